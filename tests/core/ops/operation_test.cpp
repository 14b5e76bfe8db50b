#include "core/edit/tracks.h"
#include "core/io/project/project_file.h"
#include "core/mannequin/mannequin.h"
#include "core/model/validate.h"
#include "core/ops/operation.h"
#include "tests/support/expect.h"

#include <QTest>

using namespace clipweave;
using namespace clipweave::ops;

class OperationTest : public QObject {
    Q_OBJECT

    const Project demo_ = mannequin::demoProject();
    const Character& hero_ = *demo_.characters.front();

    static QString refusalOf(const Result<Outcome>& outcome) {
        return outcome ? "none" : QString::fromStdString(outcome.error().message.text);
    }

private slots:
    void theTableIsConsistent() {
        std::set<std::string_view> names;
        std::set<std::string> ids;
        for (const Operation& operation : operations()) {
            QVERIFY2(names.insert(operation.name).second, operation.name.data());
            std::set<std::string_view> own{"", "output"};
            for (const Parameter& parameter : operation.parameters) {
                QVERIFY2(own.insert(parameter.name).second && (parameter.help || parameter.type == Type::Object),
                         parameter.name.data());
                QVERIFY2(parameter.byDefault == Value() || checkValue(parameter, parameter.byDefault),
                         parameter.name.data());
            }
            for (const MenuItem& item : operation.items) {
                QVERIFY2(ids.insert(item.id).second && own.contains(item.toggled) && own.contains(item.takesPlayhead),
                         item.id.c_str());
                QVERIFY2(std::ranges::all_of(item.asks, [&](std::string_view name) { return own.contains(name); }),
                         item.id.c_str());
            }
        }
    }

    /// Whatever is selected, an item says why it does not apply, or gives arguments that its operation can use.
    void everyItemFitsItsOperation() {
        const Project empty;
        const Project marked = valueOf(run("add-marker", demo_, {{"frame", 20.0}})).project;
        const TrackId base = hero_.tracks.front()->id;
        const edit::StripIds two{findStripByName(hero_, "Run")->id, findStripByName(hero_, "Walk")->id};
        const std::vector<int> bones{3};
        for (const Context& context : {Context{empty}, Context{.project = demo_, .character = hero_.id},
                                       Context{.project = marked,
                                               .character = hero_.id,
                                               .track = base,
                                               .strips = two,
                                               .bones = bones,
                                               .frame = 20,
                                               .ripple = true}}) {
            for (const Operation& operation : operations()) {
                for (const MenuItem& item : operation.items) {
                    const Result<Values> values = argumentsFor(operation, item, context);
                    const Result<Outcome> outcome = values ? run(operation, context.project, *values) : values.error();
                    const QString refusal = refusalOf(outcome);
                    const bool asksForMore =
                        item.id.starts_with("op.") || std::ranges::any_of(item.asks, [&](std::string_view name) {
                            return refusal.contains(QString::fromStdString("(--" + std::string(name) + ')'));
                        });
                    QVERIFY2(!refusal.contains("--") || (values && asksForMore), qPrintable(item.id.c_str() + refusal));
                    QVERIFY2(!outcome || validateProject(outcome->project), item.id.c_str());
                }
            }
        }
    }

    void thingsGoByIdOrByName() {
        const Outcome byName = valueOf(run("split", demo_, {{"strips", Names{"Walk"}}, {"frame", 9.0}}));
        const Outcome byId = valueOf(
            run("split", demo_, {{"strips", edit::StripIds{findStripByName(hero_, "Walk")->id}}, {"frame", 9.0}}));
        QCOMPARE(io::project_file::projectToText(byName.project), io::project_file::projectToText(byId.project));
        QVERIFY(byName.report.picks.strips ==
                edit::StripIds{findStripByName(*byName.project.characters.front(), "Walk 2")->id});
    }

    void badArgumentsAreRefusedBeforeTheFunctionRuns() {
        const Names walk{"Walk"};
        QVERIFY(refusalOf(run("spilt", demo_, {})).contains("spilt"));
        QVERIFY(refusalOf(run("split", demo_, {{"strips", walk}})).contains("--frame"));
        QVERIFY(refusalOf(run("split", demo_, {{"strips", walk}, {"frame", true}})).contains("--frame"));
        QVERIFY(refusalOf(run("split", demo_, {{"strips", walk}, {"frame", std::nan("")}})).contains("--frame"));
        QVERIFY(refusalOf(run("reverse", demo_, {{"strips", walk}, {"frame", 1.0}})).contains("no parameter"));
        QVERIFY(refusalOf(run("reverse", demo_, {{"strips", edit::StripIds{StripId::fresh()}}})).contains("no longer"));
        QVERIFY(refusalOf(run("reverse", demo_, {{"strips", Names{""}}})).contains("No strip"));
        QVERIFY(refusalOf(run("set-strip", demo_, {{"strips", walk}, {"influence", 2.0}})).contains("from 0 to 1"));
        QVERIFY(refusalOf(run("set-strip", demo_, {{"strips", walk}, {"blend", std::string("screen")}}))
                    .contains("replace"));
    }

    void locksAndValidityAreKeptForAnOperationThatIgnoresThem() {
        Table define;
        const Operation& careless = define("careless", {}, {}, {strip()}, [](Call& call) -> Result<Project> {
            Project edited = call.project;
            editStripAt(edited, findStrip(edited, call.strip()).value()).get<ClipStrip>().scale = -1;
            return edited;
        });
        const Values walk{{"strip", std::string("Walk")}};
        QVERIFY(refusalOf(run(careless, demo_, walk)).contains("Walk"));
        const Project locked =
            valueOf(edit::switchTrack(demo_, hero_.tracks.front()->id, edit::TrackSwitch::Lock, true));
        QVERIFY(refusalOf(run(careless, locked, walk)).contains("locked"));
    }

    void listsAreCutAroundNames() {
        const auto isName = [](const std::string& name) { return name == "a,b" || name == "a,b,c"; };
        QCOMPARE(splitNames({"x,a,b,y", "a,b,c,a", ""}, isName), (Names{"x", "a,b", "y", "a,b,c", "a"}));
    }
};

QTEST_GUILESS_MAIN(OperationTest)
#include "operation_test.moc"
