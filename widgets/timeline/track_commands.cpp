#include "core/edit/action.h"
#include "core/edit/characters.h"
#include "core/edit/tracks.h"
#include "core/mannequin/mannequin.h"
#include "widgets/document/text.h"
#include "widgets/timeline/commands.h"

#include <QInputDialog>

namespace clipweave {
namespace {

class TrackCommands : public TimelineCommands {
    Q_DECLARE_TR_FUNCTIONS(clipweave::TrackCommands)

public:
    TrackCommands(TimelineState& timeline, TimelinePanel& owner) : TimelineCommands(timeline, owner) {
        addTracks();
        addCharacters();
    }

private:
    QModelIndex trackIndex() const { return state.model.indexOf(ItemKey::of(selection.track())); }

    void addSwitch(ActionSpec spec, const char* keys, TrackSwitch which, int role) {
        // Actions are refreshed before the model follows a change, so this asks the project.
        const auto isOn = [this, which] {
            const auto path = findTrack(project(), selection.track());
            return path && isSwitchedOn(trackAt(project(), *path), which);
        };
        spec.checked = isOn;
        add(std::move(spec), keys, [this, isOn, role] { state.model.setData(trackIndex(), !isOn(), role); });
    }

    void addTracks() {
        const auto hasTrack = [this] { return static_cast<bool>(selection.track()); };
        beginGroup(Menu::Track, 10, hasTrack);
        add({.id = "track.add",
             .text = tr("Add Track"),
             .icon = "add",
             .tip = tr("Above the selected track, or on top."),
             .enabled = [this] { return static_cast<bool>(selection.character()); }},
            "Shift+A|Ctrl+T", [this] { addTrackAbove(); });
        add({.id = "track.rename", .text = tr("Rename Track")}, "Shift+F2",
            [this] { rename(ItemKey::of(selection.track())); });
        add({.id = "track.up", .text = tr("Move Track Up")}, "PgUp", [this] { moveTrackBy(1); });
        add({.id = "track.down", .text = tr("Move Track Down")}, "PgDown", [this] { moveTrackBy(-1); });
        add({.id = "track.delete", .text = tr("Delete Track"), .icon = "delete"}, "Ctrl+Del",
            [this] { commit(tr("Delete Track"), deleteTrack(project(), selection.track())); });
        beginGroup(Menu::Track, 20, hasTrack);
        addSwitch({.id = "track.mute", .text = tr("Mute Track")}, "Shift+H", TrackSwitch::Mute, SceneModel::MuteRole);
        addSwitch({.id = "track.solo", .text = tr("Solo Track")}, "Alt+H", TrackSwitch::Solo, SceneModel::SoloRole);
        addSwitch({.id = "track.lock", .text = tr("Lock Track")}, "L", TrackSwitch::Lock, SceneModel::LockRole);
        beginGroup(Menu::Track, 30, [this] { return state.editor.character() && state.editor.character()->action; });
        add({.id = "track.pushDown",
             .text = tr("Push Down Action"),
             .icon = "push-down",
             .tip = tr("Turns the character's action into a strip on a new track.")},
            "Ctrl+P", [this] {
                if (StripId strip; commit(tr("Push Down"), pushDown(project(), selection.character(), &strip))) {
                    selection.setStrips({strip});
                }
            });
        add({.id = "track.clearAction", .text = tr("Clear Action"), .tip = tr("Its clip stays in the library.")}, "",
            [this] { commit(tr("Clear Action"), setAction(project(), selection.character(), {})); });
    }

    void addCharacters() {
        beginGroup(Menu::Track, 40, [this] { return static_cast<bool>(selection.character()); });
        add({.id = "character.add", .text = tr("Add Character…"), .icon = "character", .enabled = [] { return true; }},
            "", [this] { askForCharacter(); });
        add({.id = "character.duplicate",
             .text = tr("Duplicate Character"),
             .tip = tr("The copy shares the clips, and stands a metre aside.")},
            "", [this] {
                if (CharacterId copy;
                    commit(tr("Duplicate Character"), duplicateCharacter(project(), selection.character(), 1, &copy))) {
                    selection.setCharacter(copy);
                }
            });
        add({.id = "character.rename", .text = tr("Rename Character")}, "",
            [this] { rename(ItemKey::of(selection.character())); });
        add({.id = "character.delete", .text = tr("Delete Character")}, "",
            [this] { commit(tr("Delete Character"), deleteCharacter(project(), selection.character())); });
    }

    void addTrackAbove() {
        Track track;
        track.name = toCore(tr("Track"));
        const auto below = findTrack(project(), selection.track());
        const auto place = below ? std::optional(below->track + 1) : std::nullopt;
        if (commit(tr("Add Track"), addTrack(project(), selection.character(), track, place))) {
            state.layout.reveal(selection.character());
            selection.setStrips({});
            selection.setTrack(track.id);
        }
    }

    void moveTrackBy(int levels) {
        if (const auto path = findTrack(project(), selection.track())) {
            const auto level = static_cast<size_t>(std::max(0, static_cast<int>(path->track) + levels));
            commit(tr("Reorder Track"), moveTrack(project(), selection.track(), level));
        }
    }

    /// Offers the project's skeletons, and the mannequin.
    void askForCharacter() {
        Project start = project();
        if (Skeleton mannequin = mannequinSkeleton(); !findByName(start.skeletons, mannequin.name)) {
            start.skeletons.emplace_back(std::move(mannequin));
        }
        QStringList names;
        for (const Shared<Skeleton>& skeleton : start.skeletons) {
            names << toQt(skeleton->name);
        }
        bool accepted = true;
        const QString name = names.size() == 1 ? names.front()
                                               : QInputDialog::getItem(state.shell.dialogParent(), tr("Add Character"),
                                                                       tr("Skeleton:"), names, 0, false, &accepted);
        const Shared<Skeleton> chosen = findByName(start.skeletons, toCore(name));
        if (!accepted || !chosen) {
            return;
        }
        start = project();
        if (!findById(start.skeletons, chosen->id)) {
            start.skeletons.push_back(chosen);
        }
        Character character;
        character.skeleton = chosen->id;
        if (commit(tr("Add Character"), addCharacter(start, character))) {
            state.layout.reveal(character.id);
            selection.setCharacter(character.id);
        }
    }
};

} // namespace

void addTrackCommands(TimelineState& state, TimelinePanel& panel) {
    new TrackCommands(state, panel);
}

} // namespace clipweave
