#include "core/edit/copies.h"
#include "core/edit/fades.h"
#include "core/edit/metas.h"
#include "core/edit/rows.h"
#include "core/edit/split.h"
#include "core/eval/timing.h"
#include "core/motion/place_clip.h"
#include "widgets/timeline/commands.h"
#include "widgets/timeline/timeline_view.h"

#include <QInputDialog>

namespace clipweave {
namespace {

class StripCommands : public TimelineCommands {
    Q_DECLARE_TR_FUNCTIONS(clipweave::StripCommands)

public:
    StripCommands(TimelineState& timeline, TimelinePanel& owner) : TimelineCommands(timeline, owner) {
        addCopying();
        addTiming();
        addJoining();
        // These two ask the model, which follows a change only after the actions have been refreshed.
        connect(&state.model, &SceneModel::updated, this, [this] {
            state.editor.actions().find(QStringLiteral("strip.mute"))->setChecked(areAllMuted());
            state.editor.actions().find(QStringLiteral("strip.ungroup"))->setEnabled(!selectedMetas().empty());
        });
    }

private:
    const StripIds& strips() const { return selection.strips(); }
    std::function<bool()> anySelected() const {
        return [this] { return !strips().empty(); };
    }

    StripIds selectedWhere(bool (*holds)(const Strip&)) const {
        StripIds found = strips();
        std::erase_if(found, [&](StripId id) {
            const Strip* strip = state.model.stripAt(state.model.indexOf(ItemKey::of(id)));
            return !strip || !holds(*strip);
        });
        return found;
    }

    /// Commits an edit that makes strips, and selects them.
    void commitAndSelect(const QString& label, const std::function<Result<Project>(StripIds*)>& edit) {
        StripIds made;
        if (commit(label, edit(&made))) {
            selection.setStrips(made);
        }
    }

    void addCopying() {
        beginGroup(Menu::Strip, 20, anySelected());
        add({.id = "strip.split",
             .text = tr("Split at Playhead"),
             .icon = "split",
             .tip = tr("Cuts the selected strips in two, or else the one on the selected track."),
             .enabled = [this] { return !strips().empty() || selection.track(); }},
            "Y|1", [this] { split(); });
        add({.id = "strip.duplicate",
             .text = tr("Duplicate"),
             .icon = "duplicate",
             .tip = tr("The copies get clips of their own.")},
            "Shift+D|Ctrl+D", [this] { duplicate(ClipLink::Separate); });
        add({.id = "strip.duplicateLinked",
             .text = tr("Duplicate Linked"),
             .tip = tr("The copies share their clips with the originals.")},
            "Alt+D|Ctrl+Shift+D", [this] { duplicate(ClipLink::Linked); });
        add({.id = "strip.rename", .text = tr("Rename Strip")}, "F2",
            [this] { rename(ItemKey::of(selection.activeStrip())); });
        add({.id = "strip.mute", .text = tr("Mute Strips"), .checked = [this] { return areAllMuted(); }}, "H", [this] {
            commit(areAllMuted() ? tr("Unmute Strips") : tr("Mute Strips"),
                   muteStrips(project(), strips(), !areAllMuted()));
        });
        beginGroup(Menu::Edit, 20, anySelected());
        add({.id = "strip.cut", .text = tr("Cut Strips")}, "Ctrl+X", [this] {
            copied_ = copyStrips(project(), strips());
            commit(tr("Cut Strips"), deleteStrips(project(), strips(), state.ripple));
        });
        add({.id = "strip.copy", .text = tr("Copy Strips")}, "Ctrl+C",
            [this] { copied_ = copyStrips(project(), strips()); });
        add({.id = "strip.paste",
             .text = tr("Paste Strips"),
             .tip = tr("At the playhead, on the selected track."),
             .enabled = [this] { return !copied_.empty() && selection.character(); }},
            "Ctrl+V", [this] { commitAndSelect(tr("Paste Strips"), [this](StripIds* made) { return paste(made); }); });
        add({.id = "strip.delete", .text = tr("Delete Strips"), .icon = "delete"}, "X; Del|Del; Backspace",
            [this] { commit(tr("Delete Strips"), deleteStrips(project(), strips(), state.ripple)); });
        add({.id = "strip.rippleDelete",
             .text = tr("Ripple Delete"),
             .tip = tr("Deletes the strips and closes the gaps.")},
            "Shift+Del", [this] { commit(tr("Ripple Delete"), deleteStrips(project(), strips(), Ripple::On)); });
    }

    void addTiming() {
        const auto grab = [this](DragMode mode) { return [this, mode] { panel.view().grabSelection(mode); }; };
        const auto nudge = [this](Frame frames, int tracks) {
            return [this, frames, tracks] { nudgeBy(frames, tracks); };
        };
        const QString how = tr("Move the pointer, press the arrow keys or type frames; then click or press Enter.");
        beginGroup(Menu::Strip, 30, anySelected(), tr("Timing"));
        add({.id = "strip.move", .text = tr("Move Strips"), .tip = how}, "G|W", grab(DragMode::Trim));
        add({.id = "strip.scale", .text = tr("Scale Strip"), .tip = how}, "S|R", grab(DragMode::Scale));
        add({.id = "strip.repeat", .text = tr("Repeat Strip"), .tip = how}, "R|E", grab(DragMode::Repeat));
        add({.id = "strip.slip", .text = tr("Slip Strip"), .tip = how}, "Shift+G|Shift+W", grab(DragMode::Slip));
        add({.id = "strip.trimStart", .text = tr("Trim Start to Playhead")}, "[",
            [this] { trimToPlayhead(Edge::Start); });
        add({.id = "strip.trimEnd", .text = tr("Trim End to Playhead")}, "]", [this] { trimToPlayhead(Edge::End); });
        add({.id = "strip.reverse", .text = tr("Reverse")}, "Shift+R",
            [this] { commit(tr("Reverse Strips"), reverseStrips(project(), strips())); });
        add({.id = "strip.earlier", .text = tr("One Frame Earlier")}, "Ctrl+Left", nudge(-1, 0));
        add({.id = "strip.later", .text = tr("One Frame Later")}, "Ctrl+Right", nudge(1, 0));
        add({.id = "strip.up", .text = tr("One Track Up")}, "Ctrl+Up", nudge(0, 1));
        add({.id = "strip.down", .text = tr("One Track Down")}, "Ctrl+Down", nudge(0, -1));
    }

    void addJoining() {
        beginGroup(Menu::Strip, 40, anySelected());
        add({.id = "strip.blendOverlapping",
             .text = tr("Blend Overlapping…"),
             .icon = "fade",
             .tip = tr("Moves the selected strips so that each fades into the next."),
             .enabled = [this] { return strips().size() > 1; }},
            "B", [this] { askOverlap(); });
        add({.id = "strip.transition", .text = tr("Add Transition"), .tip = tr("Fills the gap between two strips.")},
            "Shift+T", [this] {
                commitAndSelect(tr("Add Transition"),
                                [this](StripIds* made) { return addTransitions(project(), strips(), made); });
            });
        add({.id = "strip.group", .text = tr("Group into Meta")}, "Ctrl+G", [this] {
            commitAndSelect(tr("Group Strips"),
                            [this](StripIds* made) { return groupStrips(project(), strips(), &made->emplace_back()); });
        });
        add({.id = "strip.ungroup", .text = tr("Ungroup"), .enabled = [this] { return !selectedMetas().empty(); }},
            "Ctrl+Alt+G", [this] { commitAndSelect(tr("Ungroup"), [this](StripIds* made) { return ungroup(made); }); });
    }

    bool areAllMuted() const {
        return !strips().empty() && selectedWhere([](const Strip& strip) { return !strip.mute; }).empty();
    }

    StripIds selectedMetas() const {
        return selectedWhere([](const Strip& strip) { return strip.type == StripType::Meta; });
    }

    Result<Project> ungroup(StripIds* released) const {
        Result<Project> result = project();
        for (const StripId meta : selectedMetas()) {
            result = result ? ungroupStrip(*result, meta, released) : result;
        }
        return result;
    }

    void split() {
        const Frame frame = playhead();
        StripIds candidates = strips();
        if (const auto track = findTrack(project(), selection.track()); track && candidates.empty()) {
            for (const Shared<Strip>& strip : trackAt(project(), *track).strips) {
                candidates.push_back(strip->id);
            }
        }
        StripIds crossed;
        for (const RowPick& pick : pickRows(project(), candidates)) {
            for (const size_t index : pick.indices) {
                const Strip& strip = *rowAt(project(), pick.path)[index];
                const FrameRange span = pick.path.rows.size() > 1 ? state.spanInScene(strip.id) : strip.span();
                if (strip.type != StripType::Transition && span.first < frame && frame < span.last) {
                    crossed.push_back(strip.id);
                }
            }
        }
        if (crossed.empty()) {
            state.editor.notices().inform(tr("Move the playhead into a selected strip to split it."));
            return;
        }
        commitAndSelect(tr("Split Strips"), [&](StripIds* made) {
            Result<Project> result = project();
            for (const StripId strip : crossed) {
                result = result ? splitStrip(*result, strip, frame, &made->emplace_back()) : result;
            }
            return result;
        });
    }

    void duplicate(ClipLink link) {
        commitAndSelect(tr("Duplicate Strips"),
                        [&](StripIds* made) { return duplicateStrips(project(), strips(), link, made); });
    }

    Result<Project> paste(StripIds* made) const {
        Warnings warnings;
        const auto fit = [&](Project& edited, ClipId clip, SkeletonId skeleton) {
            return clipFor(edited, clip, skeleton, &warnings);
        };
        auto result = pasteStrips(project(), copied_, selection.character(), selection.track(), playhead(), made, fit);
        state.editor.notices().warn(warnings);
        return result;
    }

    void trimToPlayhead(Edge edge) {
        Result<Project> result = project();
        for (const StripId strip :
             selectedWhere([](const Strip& each) { return each.type != StripType::Transition; })) {
            if (result) {
                const StripPath path = findStrip(*result, strip).value_or(StripPath{});
                result = trimStrip(*result, strip, edge, innerFrame(*result, path, playhead()), state.ripple);
            }
        }
        commit(tr("Trim Strips"), std::move(result));
    }

    void nudgeBy(Frame frames, int tracks) {
        const QString step = QStringLiteral("nudge %1").arg(selection.activeStrip().value);
        commit(tr("Move Strips"), moveStrips(project(), strips(), {frames, tracks, state.ripple}), step);
        selection.setStrips(strips());
    }

    void askOverlap() {
        bool accepted = false;
        const int length = QInputDialog::getInt(state.shell.dialogParent(), tr("Blend Overlapping"),
                                                tr("Overlap the selected strips, with fades of this many frames:"),
                                                overlap_, 0, 10000, 1, &accepted);
        if (accepted) {
            overlap_ = length;
            commit(tr("Blend Overlapping"), blendOverlapping(project(), strips(), length));
        }
    }

    CopiedStrips copied_;
    int overlap_ = 10;
};

} // namespace

void addStripCommands(TimelineState& state, TimelinePanel& panel) {
    new StripCommands(state, panel);
}

} // namespace clipweave
