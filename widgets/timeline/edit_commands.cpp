#include "core/edit/copies.h"
#include "widgets/timeline/commands.h"
#include "widgets/timeline/timeline_view.h"

namespace clipweave::widgets {
namespace {

/// The edits that need the timeline itself: its clipboard, its drags and its name fields.
class EditCommands : public TimelineCommands {
    Q_DECLARE_TR_FUNCTIONS(clipweave::widgets::EditCommands)

public:
    EditCommands(TimelineState& timeline, TimelinePanel& owner) : TimelineCommands(timeline, owner) {
        addClipboard();
        addGrabs();
        addRenaming();
    }

private:
    void addClipboard() {
        beginGroup(Menu::Edit, 20, state.editor.needsStrips());
        add({.id = "strip.cut", .text = tr("Cut Strips")}, "Ctrl+X", [this] {
            copied_ = edit::copyStrips(project(), selection.strips());
            state.editor.perform("delete",
                                 {{"strips", selection.strips()}, {"ripple", state.editor.ripple == edit::Ripple::On}},
                                 tr("Cut Strips"));
        });
        add({.id = "strip.copy", .text = tr("Copy Strips")}, "Ctrl+C",
            [this] { copied_ = edit::copyStrips(project(), selection.strips()); });
        add({.id = "strip.paste",
             .text = tr("Paste Strips"),
             .tip = tr("At the playhead, on the selected track."),
             .enabled = {[this] { return !copied_.empty() && selection.character(); }, tr("Nothing has been copied.")}},
            "Ctrl+V", [this] { paste(); });
    }

    void addGrabs() {
        const auto grab = [this](DragMode mode) { return [this, mode] { panel.view().grabSelection(mode); }; };
        const QString how = tr("Move the pointer, press the arrow keys or type frames; then click or press Enter.");
        beginGroup(Menu::Strip, 30, state.editor.needsStrips(), tr("Timing"));
        add({.id = "strip.move", .text = tr("Move Strips"), .tip = how}, "G|W", grab(DragMode::Trim));
        add({.id = "strip.scale", .text = tr("Scale Strip"), .tip = how}, "S|R", grab(DragMode::Scale));
        add({.id = "strip.repeat", .text = tr("Repeat Strip"), .tip = how}, "R|E", grab(DragMode::Repeat));
        add({.id = "strip.slip", .text = tr("Slip Strip"), .tip = how}, "Shift+G|Shift+W", grab(DragMode::Slip));
    }

    void addRenaming() {
        beginGroup(Menu::Strip, 20, state.editor.needsStrips());
        add({.id = "strip.rename", .text = tr("Rename Strip")}, "F2",
            [this] { rename(ItemKey::of(selection.activeStrip())); });
        beginGroup(Menu::Track, 10,
                   {[this] { return static_cast<bool>(selection.track()); }, tr("No track is selected.")});
        add({.id = "track.rename", .text = tr("Rename Track")}, "Shift+F2",
            [this] { rename(ItemKey::of(selection.track())); });
        beginGroup(Menu::Track, 40, state.editor.needsCharacter());
        add({.id = "character.rename", .text = tr("Rename Character")}, "",
            [this] { rename(ItemKey::of(selection.character())); });
    }

    void paste() {
        schema::Values values{
            {"copied", schema::objectOf(copied_)}, {"character", selection.character()}, {"to", playhead()}};
        if (const Track* track = state.editor.context().selectedTrack()) {
            values["to-track"] = track->name;
        }
        state.editor.perform("copy", std::move(values), tr("Paste Strips"));
    }

    edit::CopiedStrips copied_;
};

} // namespace

void addEditCommands(TimelineState& state, TimelinePanel& panel) {
    new EditCommands(state, panel);
}

} // namespace clipweave::widgets
