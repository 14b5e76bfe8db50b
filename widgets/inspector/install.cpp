#include "widgets/inspector/install.h"

#include "widgets/document/text.h"
#include "widgets/inspector/staging_forms.h"
#include "widgets/inspector/strip_form.h"
#include "widgets/shell/controls.h"
#include "widgets/shell/shell.h"
#include "widgets/theme/theme.h"

#include <QCoreApplication>
#include <QLabel>

namespace clipweave::widgets {
namespace {

/// A section about one thing, which makes way for the strips when any is selected. Each field sets one parameter of
/// an operation.
class SceneForm : public PropertyForm {
    Q_DECLARE_TR_FUNCTIONS(clipweave::widgets::SceneForm)

public:
    static void addAll(Editor& editor, Shell& shell) {
        const auto add = [&](const QString& title, int order, void (SceneForm::*layOut)(),
                             bool (*hasSubject)(const Editor&)) {
            auto* form = new SceneForm(editor, hasSubject);
            (form->*layOut)();
            shell.addInspectorSection(title, form, order);
        };
        add(tr("Track"), 10, &SceneForm::addTrackRows, [](const Editor& shown) { return trackOf(shown) != nullptr; });
        add(tr("Action"), 20, &SceneForm::addActionRows,
            [](const Editor& shown) { return shown.character() && shown.character()->action; });
        add(tr("Character"), 30, &SceneForm::addCharacterRows,
            [](const Editor& shown) { return shown.character() != nullptr; });
        add(tr("Project"), 40, &SceneForm::addProjectRows, [](const Editor&) { return true; });
    }

private:
    SceneForm(Editor& owner, bool (*hasSubject)(const Editor&)) : PropertyForm(owner), hasSubject_(hasSubject) {}

    static const Track* trackOf(const Editor& shown) {
        return shown.character() ? findById(shown.character()->tracks, shown.selection().track()).get() : nullptr;
    }
    const Character& character() const { return *editor().character(); }
    QString subject() const override { return QString::number(editor().selection().character().value); }

    bool collect() override {
        if (skeleton_ && editor().character()) {
            const Skeleton& skeleton = *skeletonOf(project(), character());
            skeleton_->setText(tr("%1, %n bone(s)", nullptr, skeleton.boneCount()).arg(toQt(skeleton.name)));
        }
        return editor().selection().strips().empty() && hasSubject_(editor());
    }

    std::vector<QWidget*> field(std::string_view verb, const char* parameter, const char* id, const QString& name,
                                const std::function<Value()>& read) {
        const ops::Operation& operation = *ops::findOperation(verb);
        // A field may finish its editing after its subject has gone.
        const auto readAll = [this, read] {
            return hasSubject_(editor()) ? std::vector{read()} : std::vector<Value>();
        };
        const auto write = [this, &operation, parameter, readAll](const Project& before,
                                                                  const Update& change) -> Result<Project> {
            const std::vector<Value> present = readAll();
            if (present.empty()) {
                return before;
            }
            const auto values = ops::argumentsFor(operation, ops::MenuItem().with(parameter, change(present.front())),
                                                  editor().context());
            return values ? ops::edited(operation.name, before, *values) : values.error();
        };
        return fields(
            {&*std::ranges::find(operation.parameters, parameter, &schema::Parameter::name), id, name, readAll, write});
    }

    void addTrackRows() {
        addRow(tr("Name"),
               {field("set-track", "name", "trackName", tr("Track name"), [this] { return trackOf(editor())->name; })});
        addRow({}, {field("set-track", "mute", "trackMute", tr("Mute"), [this] { return trackOf(editor())->mute; }),
                    field("set-track", "solo", "trackSolo", tr("Solo"), [this] { return trackOf(editor())->solo; }),
                    field("set-track", "lock", "trackLock", tr("Lock"), [this] { return trackOf(editor())->locked; })});
    }

    void addActionRows() {
        const auto action = [this] { return character().action.value_or(Action{}); };
        addRow(tr("Blend"),
               {field("set-action", "blend", "actionBlend", tr("Blend Mode"),
                      [action] { return std::string(toWord(action().blend)); }),
                {actionButton("track.pushDown", "push-down", tr("Push down: turn the action into a strip"))}});
        addRow(tr("Influence"), {field("set-action", "influence", "actionInfluence", tr("Influence"),
                                       [action] { return action().influence; })});
        addRow(tr("Outside"), {field("set-action", "extend", "actionExtend", tr("Extension"),
                                     [action] { return std::string(toWord(action().extend)); })});
    }

    void addCharacterRows() {
        addRow(tr("Name"),
               {field("rename-character", "name", "characterName", tr("Character name"),
                      [this] { return character().name; }),
                {colour(
                    tr("Character Colour"),
                    [this] { return character().colour.value_or(theme().figure.rgb() & 0xFFFFFFU); },
                    [this] { return schema::Values{{"of-character", editor().selection().character()}}; })}});
        skeleton_ = mutedLabel();
        skeleton_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        addRow(tr("Skeleton"), {{skeleton_}});
        const auto place = [this](const char* parameter, const char* id, const QString& name, int axis) {
            return field("place-character", parameter, id, name, [this, axis] { return character().place.move[axis]; });
        };
        addRow(tr("Place"),
               {place("x", "placeX", tr("Place X, in Metres"), 0), place("y", "placeY", tr("Place Y, in Metres"), 1),
                place("z", "placeZ", tr("Place Z, in Metres"), 2)});
        addRow(tr("Heading"), {field("place-character", "turn", "heading", tr("Heading"),
                                     [this] { return toDegrees(character().place.turn); })});
    }

    void addProjectRows() {
        addRow(tr("Rate"), {field("rate", "to", "rate", tr("Frame Rate"), [this] { return project().fps; })});
        addRow(tr("Range"), {field("range", "frames", "range", tr("Range"), [this] { return project().range; }),
                             {actionButton("range.fit", "frame-all", tr("Fit the range to all strips"))}});
    }

    bool (*hasSubject_)(const Editor&);
    QLabel* skeleton_ = nullptr;
};

} // namespace

void installInspector(Editor& editor, Shell& shell) {
    shell.addInspectorSection({}, new StripForm(editor), 0);
    SceneForm::addAll(editor, shell);
    addStagingForms(editor, shell);
}

} // namespace clipweave::widgets
