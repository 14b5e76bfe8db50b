#include "widgets/timeline/install.h"

#include "widgets/timeline/commands.h"
#include "widgets/timeline/timeline_panel.h"

namespace clipweave::widgets {

void installTimeline(Editor& editor, Shell& shell) {
    auto* state = new TimelineState(editor, shell);
    auto* panel = new TimelinePanel(*state);
    addEditCommands(*state, *panel);
    addStagingCommands(*state, *panel);
    addViewCommands(*state, *panel);
    panel->addTransport();
    editor.actions().attach(Panel::Timeline, panel);
    shell.addDock({.id = "timeline", .title = TimelinePanel::tr("Timeline"), .place = DockPlace::Bottom}, panel);
}

} // namespace clipweave::widgets
