#pragma once

#include "widgets/timeline/timeline_panel.h"

namespace clipweave::widgets {

/// A set of the timeline's actions, with what they remember between runs. It lives as long as the panel.
class TimelineCommands : public QObject {
    Q_OBJECT

public:
    TimelineCommands(TimelineState& timeline, TimelinePanel& owner)
        : QObject(&owner), state(timeline), panel(owner), selection(timeline.editor.selection()) {}

    TimelineState& state;
    TimelinePanel& panel;
    Selection& selection;

protected:
    const Project& project() const { return state.editor.document().committed(); }
    /// The playhead, or while it runs the nearest whole frame.
    Frame playhead() const;

    /// The actions added from here on go in this menu and group, and apply if `enabled` says so.
    void beginGroup(Menu menu, int group, Condition enabled = {}, const QString& submenu = {});
    /// `keys` is the shortcuts of the Blender keymap, then after "|" those of Maya's if they differ.
    void add(ActionSpec spec, const char* keys, std::function<void()> run);
    /// Shows the row and opens the field in which it is renamed.
    void rename(ItemKey key);

private:
    ActionSpec group_;
};

void addEditCommands(TimelineState& state, TimelinePanel& panel);
void addStagingCommands(TimelineState& state, TimelinePanel& panel);
void addViewCommands(TimelineState& state, TimelinePanel& panel);

} // namespace clipweave::widgets
