#include "widgets/timeline/commands.h"

#include "widgets/timeline/header_view.h"
#include "widgets/timeline/timeline_view.h"

namespace clipweave::widgets {

Frame TimelineCommands::playhead() const {
    return state.editor.context().frame;
}

void TimelineCommands::beginGroup(Menu menu, int group, Condition enabled, const QString& submenu) {
    group_ = {.menu = menu, .group = group, .submenu = submenu, .enabled = std::move(enabled)};
}

void TimelineCommands::add(ActionSpec spec, const char* keys, std::function<void()> run) {
    const QString both = QString::fromLatin1(keys);
    spec.menu = group_.menu;
    spec.group = group_.group;
    spec.submenu = group_.submenu;
    spec.keys = both.section(u'|', 0, 0);
    spec.mayaKeys = both.section(u'|', 1);
    spec.panel = Panel::Timeline;
    spec.enabled = spec.enabled.holds ? spec.enabled : group_.enabled;
    state.editor.actions().add(std::move(spec), std::move(run));
}

void TimelineCommands::rename(ItemKey key) {
    const QModelIndex index = state.model.indexOf(key);
    if (!(index.flags() & Qt::ItemIsEditable)) {
        state.editor.notices().inform(tr("Unlock the track to rename it or its strips."));
        return;
    }
    state.shell.showDock(QStringLiteral("timeline"));
    state.layout.reveal(state.model.characterAt(index)->id);
    QAbstractItemView* host = &panel.header();
    if (key.kind == ItemKind::Strip) {
        host = &panel.view();
        state.axis.reveal(state.spanInScene({key.id}).clamp(state.axis.visible().first));
    }
    host->scrollTo(index);
    host->edit(index);
}

} // namespace clipweave::widgets
