#include "widgets/travel/path_form.h"

#include "core/model/names.h"
#include "widgets/document/text.h"

#include <QSpinBox>

namespace clipweave::widgets {
namespace {

const schema::Parameter& pathParameter(std::string_view name, std::string_view verb = "set-path-point") {
    return *std::ranges::find(ops::findOperation(verb)->parameters, name, &schema::Parameter::name);
}

} // namespace

PathForm::PathForm(Editor& owner, PathSession& session)
    : PropertyForm(owner), session_(session), number_(new QSpinBox) {
    setObjectName("pathForm");
    number_->setObjectName("path-point");
    number_->setAccessibleName(tr("Point"));
    number_->setKeyboardTracking(false);
    connect(number_, &QSpinBox::valueChanged, this,
            [this](int shown) { session_.setPoint(static_cast<size_t>(shown - 1)); });
    connect(&session, &PathSession::changed, this, &PathForm::scheduleRefresh);
    addRow(tr("Point"), {{number_, actionButton("path.addPoint", "add", tr("Add a point after this one")),
                          actionButton("path.deletePoint", "remove", tr("Delete this point"))}});
    addPlaceRows();
    addTimingRows();
    const auto followsFloor = [this] {
        return travel::pathOf(findStripAs<TimedStrip>(project(), session_.meta()))->followsFloor;
    };
    addRow({}, {field(
                    pathParameter("follow-floor", "solve-path"), tr("Follow the floor"), followsFloor,
                    [](const Value& on) { return schema::Values{{"follow-floor", on}}; }, "solve-path"),
                {actionButton("path.clips", "clip", tr("Choose the clips that are searched")),
                 actionButton("path.solve", "refresh", tr("Solve the whole path again"))}});
}

bool PathForm::collect() {
    if (const travel::PathInScene* path = session_.path()) {
        const QSignalBlocker quiet(number_);
        number_->setRange(1, static_cast<int>(path->points.size()));
        number_->setSuffix(tr(" of %1").arg(path->points.size()));
        number_->setValue(static_cast<int>(session_.point()) + 1);
    }
    return session_.path() != nullptr;
}

QString PathForm::subject() const {
    return QStringLiteral("%1/%2").arg(session_.meta().value).arg(session_.point());
}

Frame PathForm::arrival() const {
    const travel::PathInScene& path = *session_.path();
    const Frame reached = session_.point() < path.arrivals.size() ? path.arrivals[session_.point()] : path.start;
    return point().time ? path.start + point().time.value_or(0) * project().fps : std::round(reached);
}

std::vector<QWidget*> PathForm::field(const schema::Parameter& parameter, const QString& name,
                                      std::function<Value()> read,
                                      std::function<schema::Values(const Value&)> arguments, std::string_view verb) {
    const auto readAll = [this, readOne = std::move(read)] {
        const Value value = session_.path() ? readOne() : Value();
        return value != Value() ? std::vector{value} : std::vector<Value>();
    };
    const auto write = [this, verb, readAll, argumentsFor = std::move(arguments)](
                           const Project& before, const Update& change) -> Result<Project> {
        if (readAll().empty()) {
            return before;
        }
        schema::Values values = argumentsFor(change(readAll().front()));
        if (verb == "set-path-point") {
            values["point"] = std::uint64_t{session_.point() + 1};
        }
        editor().selection().setStrips({session_.meta()});
        Result<ops::Outcome> outcome = session_.run(verb, std::move(values));
        CLIPWEAVE_TRY(outcome);
        session_.showWarnings(outcome->report.warnings);
        return std::move(outcome->project);
    };
    return fields({&parameters_.emplace_back(parameter), "path-" + toQt(parameter.name), name, readAll, write});
}

void PathForm::addPlaceRows() {
    const auto axis = [this](const char* id, const QString& name, int index) {
        return field(
            schema::number(id, schema::Unit::Metres, pathParameter("at").help), name,
            [this, index] { return point().at[index]; },
            [this, index](const Value& metres) {
                Vec3 moved = point().at;
                moved[index] = std::get<double>(metres);
                return schema::Values{{"at", moved}};
            });
    };
    addRow(tr("Place"), {axis("x", tr("Point X, in Metres"), 0), axis("z", tr("Point Z, in Metres"), 2)});
    const auto degrees = [this] {
        return std::round(toDegrees(wrapAngle(session_.facingAt(session_.point()))) * 10) / 10;
    };
    addRow(tr("Facing"), {field(pathParameter("face"), tr("Facing"), degrees,
                                [](const Value& face) { return schema::Values{{"face", face}}; }),
                          field(
                              schema::onOff("keeps-facing", "Whether it must face this way"_tr), tr("Fixed"),
                              [this] { return point().facing.has_value(); },
                              [degrees](const Value& on) {
                                  return std::get<bool>(on) ? schema::Values{{"face", degrees()}}
                                                            : schema::Values{{"any-facing", true}};
                              })});
}

void PathForm::addTimingRows() {
    const auto ifSearched = [this](const Value& value) { return session_.path()->isBent ? Value() : value; };
    const auto ifReached = [this, ifSearched](const Value& value) {
        return session_.point() > 0 ? ifSearched(value) : Value();
    };
    const auto as = [](const char* name) {
        return [name](const Value& value) { return schema::Values{{name, value}}; };
    };
    addRow(tr("Arrival"),
           {field(
                pathParameter("time"), tr("Arrival"), [this, ifReached] { return ifReached(arrival()); }, as("time")),
            field(
                schema::onOff("keeps-time", "Whether it must be reached on this frame"_tr), tr("Fixed"),
                [this, ifReached] { return ifReached(point().time.has_value()); },
                [this](const Value& on) {
                    return std::get<bool>(on) ? schema::Values{{"time", arrival()}}
                                              : schema::Values{{"any-time", true}};
                })});
    addRow(tr("Gait"), {field(
                           pathParameter("gait"), tr("Gait"),
                           [this, ifReached] { return ifReached(std::string(toWord(point().gait))); }, as("gait"))});
    addRow(tr("Wait"), {field(
                           pathParameter("wait"), tr("Wait"),
                           [this, ifSearched] { return ifSearched(point().wait * project().fps); }, as("wait"))});
}

} // namespace clipweave::widgets
