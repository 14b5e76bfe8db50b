#include "widgets/timeline/menus.h"

#include <QCoreApplication>
#include <QMenu>

namespace clipweave::widgets {
namespace {

struct TimelineMenus {
    Q_DECLARE_TR_FUNCTIONS(clipweave::widgets::TimelineMenus)
};

QStringList idsIn(const char* text) {
    return QString::fromLatin1(text).split(u' ');
}

QStringList submenuOf(const QString& title, const char* ids) {
    return QStringList{u'>' + title} + idsIn(ids) + QStringList{QStringLiteral("<")};
}

QStringList stripMenuIds() {
    return idsIn("tweak.toggle tweak.toggleIsolated - strip.split strip.duplicate strip.duplicateLinked strip.cut "
                 "strip.copy strip.paste strip.delete strip.rippleDelete - strip.mute strip.rename") +
           submenuOf(TimelineMenus::tr("Timing"),
                     "strip.move strip.scale strip.repeat strip.slip - strip.trimStart "
                     "strip.trimEnd strip.reverse motion.findLoop motion.timeWarp motion.hold") +
           submenuOf(
               TimelineMenus::tr("Join"),
               "strip.blendOverlapping strip.plainFade motion.blendBest motion.joins motion.bridge strip.transition "
               "- motion.footLock motion.contacts") +
           submenuOf(TimelineMenus::tr("Layer"),
                     "tweak.addLayerOver motion.mask motion.additive motion.mirror curves.influence - "
                     "tweak.privateCopy motion.rig") +
           submenuOf(TimelineMenus::tr("Events"), "event.add event.footsteps - event.edit event.delete event.clear") +
           idsIn(
               "library.replace exportList.addStrips - cleanUp.all strip.pair strip.unpair strip.group strip.ungroup") +
           submenuOf(TimelineMenus::tr("Merge"), "merge.toNewTrack merge.convert merge.unmerge merge.simplify");
}

} // namespace

QStringList laneMenuIds(ItemKind kind) {
    switch (kind) {
    case ItemKind::Strip:
        return stripMenuIds();
    case ItemKind::Track:
        return idsIn("strip.paste track.selectStrips - tweak.toggle tweak.toggleIsolated tweak.addLayer "
                     "merge.toNewTrack - track.add track.rename track.up track.down track.delete - track.mute "
                     "track.solo track.lock");
    case ItemKind::Action:
        return idsIn("track.pushDown track.clearAction - curves.dopeSheet curves.graph");
    case ItemKind::Character:
        return idsIn("track.add tweak.addLayer track.pushDown - character.rename character.duplicate character.delete "
                     "crowd.pin - constraint.look constraint.attach constraint.follow shot.add - timeline.foldAll "
                     "timeline.unfoldAll");
    case ItemKind::Sound:
        return idsIn("sound.mute sound.offset sound.add sound.remove");
    case ItemKind::Constraint:
        return idsIn("constraint.mute constraint.delete");
    case ItemKind::Shots:
        return idsIn("shot.add shot.delete - scene.lookThrough shot.export");
    case ItemKind::Root:
        break;
    }
    return idsIn("track.add character.add sound.add - strip.paste - timeline.frameAll");
}

QStringList rulerMenuIds() {
    return idsIn("marker.add marker.rename marker.delete marker.previous marker.next - range.start range.end "
                 "range.selection range.fit - timeline.frameAll");
}

void fillActionMenu(QMenu& menu, const Actions& actions, const QStringList& ids) {
    QMenu* filling = &menu;
    for (const QString& id : ids) {
        if (id == u'-') {
            filling->addSeparator();
        } else if (id.startsWith(u'>')) {
            filling = menu.addMenu(id.mid(1));
        } else if (id == u'<') {
            filling = &menu;
        } else if (QAction* action = actions.find(id)) {
            filling->addAction(action);
        }
    }
}

void showActionMenu(const Actions& actions, const QStringList& ids, QWidget& parent, QPoint globalPosition) {
    auto* menu = new QMenu(&parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    fillActionMenu(*menu, actions, ids);
    menu->popup(globalPosition);
}

} // namespace clipweave::widgets
