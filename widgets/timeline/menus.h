#pragma once

#include "widgets/document/actions.h"
#include "widgets/models/scene_model.h"

#include <QStringList>

class QMenu;

/// The timeline's menus, as lists of action ids. "-" is a line; ">Title" opens a submenu and "<" closes it.
namespace clipweave::widgets {

QStringList laneMenuIds(ItemKind kind);
QStringList rulerMenuIds();

/// Ids that no area has added are left out.
void fillActionMenu(QMenu& menu, const Actions& actions, const QStringList& ids);
void showActionMenu(const Actions& actions, const QStringList& ids, QWidget& parent, QPoint globalPosition);

} // namespace clipweave::widgets
