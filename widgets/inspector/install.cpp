#include "widgets/inspector/install.h"

#include "core/base/limits.h"
#include "core/edit/action.h"
#include "core/edit/characters.h"
#include "core/edit/scene.h"
#include "core/edit/tracks.h"
#include "widgets/document/text.h"
#include "widgets/inspector/number_box.h"
#include "widgets/inspector/strip_form.h"
#include "widgets/models/strip_words.h"
#include "widgets/shell/controls.h"
#include "widgets/shell/shell.h"
#include "widgets/shell/theme.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>

namespace clipweave {
namespace {

/// A section about one thing, which makes way for the strips when any is selected.
class SceneForm : public PropertyForm {
    Q_DECLARE_TR_FUNCTIONS(clipweave::SceneForm)

public:
    using PropertyForm::PropertyForm;

protected:
    virtual bool hasSubject() = 0;
    bool collect() override { return editor().selection().strips().empty() && hasSubject(); }
    QString subject() const override { return QString::number(characterId().value); }
    CharacterId characterId() const { return editor().selection().character(); }

    static std::function<std::vector<double>()> one(std::function<double()> read) {
        return [readOne = std::move(read)] { return std::vector{readOne()}; };
    }
};

class TrackForm : public SceneForm {
    Q_DECLARE_TR_FUNCTIONS(clipweave::TrackForm)

public:
    explicit TrackForm(Editor& owner) : SceneForm(owner) {
        addRow(tr("Name"), {text(
                               "trackName", tr("Track name"), [this] { return track_->name; },
                               [this](const Project& before, const std::string& name) {
                                   return renameTrack(before, track_->id, name);
                               })});
        addRow({}, {trackSwitch("trackMute", tr("Mute"), TrackSwitch::Mute),
                    trackSwitch("trackSolo", tr("Solo"), TrackSwitch::Solo),
                    trackSwitch("trackLock", tr("Lock"), TrackSwitch::Lock)});
    }

private:
    bool hasSubject() override {
        const Character* character = editor().character();
        const Shared<Track> track =
            character ? findById(character->tracks, editor().selection().track()) : Shared<Track>();
        track_ = track ? track : track_;
        return static_cast<bool>(track);
    }

    QWidget* trackSwitch(const char* id, const QString& name, TrackSwitch which) {
        return toggle({id, name, one([this, which] { return isSwitchedOn(*track_, which); }),
                       [this, which](const Project& before, double on) {
                           return switchTrack(before, track_->id, which, on != 0);
                       }},
                      name);
    }

    Shared<Track> track_;
};

class ActionForm : public SceneForm {
    Q_DECLARE_TR_FUNCTIONS(clipweave::ActionForm)

public:
    explicit ActionForm(Editor& owner) : SceneForm(owner) {
        const Setting blend = actionSetting(
            "actionBlend", tr("Blend Mode"), [this] { return static_cast<int>(action_.blend); },
            [](Action& action, double value) { action.blend = static_cast<BlendMode>(static_cast<int>(value)); });
        const Setting influence = actionSetting(
            "actionInfluence", tr("Influence"), [this] { return action_.influence * 100; },
            [](Action& action, double value) { action.influence = value / 100; });
        const Setting extend = actionSetting(
            "actionExtend", tr("Extension"), [this] { return static_cast<int>(action_.extend); },
            [](Action& action, double value) { action.extend = static_cast<Extend>(static_cast<int>(value)); });
        addRow(tr("Blend"),
               {choice(blend, StripWords::blendModes()),
                actionButton("track.pushDown", "push-down", tr("Push down: turn the action into a strip"))});
        addRow(tr("Influence"), {number(influence, 0, 100, tr(" %"), 5)});
        addRow(tr("Outside"), {choice(extend, StripWords::extensions())});
    }

private:
    bool hasSubject() override {
        const Character* character = editor().character();
        action_ = character ? character->action.value_or(Action{}) : Action{};
        return static_cast<bool>(action_.clip);
    }

    Setting actionSetting(const char* id, const QString& name, std::function<double()> read,
                          void (*set)(Action&, double)) {
        return {id, name, one(std::move(read)), [this, set](const Project& before, double value) {
                    return changeAction(before, characterId(), [&](Action& action) { set(action, value); });
                }};
    }

    Action action_;
};

class CharacterForm : public SceneForm {
    Q_DECLARE_TR_FUNCTIONS(clipweave::CharacterForm)

public:
    explicit CharacterForm(Editor& owner) : SceneForm(owner), skeleton_(mutedLabel()) {
        QLineEdit* name = text(
            "characterName", tr("Character name"), [this] { return editor().character()->name; },
            [this](const Project& before, const std::string& wanted) {
                return renameCharacter(before, characterId(), wanted);
            });
        const Setting tint{"characterColour", tr("Character Colour"), one([this] {
                               return editor().character()->colour.value_or(theme().figure.rgb() & 0xFFFFFFU);
                           }),
                           [this](const Project& before, double value) {
                               return colourCharacter(before, characterId(), static_cast<Rgb>(value));
                           }};
        addRow(tr("Name"), {name, colour(tint)});
        skeleton_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        addRow(tr("Skeleton"), {skeleton_});
        addRow(tr("Place"),
               {placeField("placeX", tr("Place X, in Metres"), 0), placeField("placeY", tr("Place Y, in Metres"), 1),
                placeField("placeZ", tr("Place Z, in Metres"), 2)});
        const Setting heading{
            "heading", tr("Heading"), one([this] { return toDegrees(editor().character()->place.turn); }),
            [this](const Project& before, double value) {
                return placeCharacter(before, characterId(), {editor().character()->place.move, toRadians(value)});
            }};
        addRow(tr("Heading"), {number(heading, -360, 360, QStringLiteral("°"), 5)});
    }

private:
    NumberBox* placeField(const char* id, const QString& name, int axis) {
        const Setting place{id, name, one([this, axis] { return editor().character()->place.move[axis]; }),
                            [this, axis](const Project& before, double value) {
                                Placement wanted = editor().character()->place;
                                wanted.move[axis] = value;
                                return placeCharacter(before, characterId(), wanted);
                            }};
        return number(place, -1e5, 1e5, {}, 0.05);
    }

    bool hasSubject() override {
        const Character* character = editor().character();
        if (character) {
            const Skeleton& skeleton = *skeletonOf(project(), *character);
            skeleton_->setText(tr("%1, %n bone(s)", nullptr, skeleton.boneCount()).arg(toQt(skeleton.name)));
        }
        return character != nullptr;
    }

    QLabel* skeleton_;
};

class ProjectForm : public SceneForm {
    Q_DECLARE_TR_FUNCTIONS(clipweave::ProjectForm)

public:
    explicit ProjectForm(Editor& owner) : SceneForm(owner) {
        addRow(tr("Rate"), {number({"rate", tr("Frame Rate"), one([this] { return project().fps; }), setProjectRate},
                                   limits::minRate, limits::maxRate, tr(" fps"))});
        addRow(tr("Range"), {rangeEnd("rangeStart", tr("Range Start"), &FrameRange::first),
                             rangeEnd("rangeEnd", tr("Range End"), &FrameRange::last),
                             actionButton("range.fit", "frame-all", tr("Fit the range to all strips"))});
    }

private:
    bool hasSubject() override { return true; }

    QWidget* rangeEnd(const char* id, const QString& name, Frame FrameRange::* end) {
        const auto write = [end](const Project& before, double value) {
            FrameRange range = before.range;
            range.*end = value;
            return setPlaybackRange(before, range);
        };
        return number({id, name, one([this, end] { return project().range.*end; }), write}, -limits::frames,
                      limits::frames);
    }
};

} // namespace

void installInspector(Editor& editor, Shell& shell) {
    shell.addInspectorSection({}, new StripForm(editor), 0);
    shell.addInspectorSection(SceneForm::tr("Track"), new TrackForm(editor), 10);
    shell.addInspectorSection(SceneForm::tr("Action"), new ActionForm(editor), 20);
    shell.addInspectorSection(SceneForm::tr("Character"), new CharacterForm(editor), 30);
    shell.addInspectorSection(SceneForm::tr("Project"), new ProjectForm(editor), 40);
}

} // namespace clipweave
