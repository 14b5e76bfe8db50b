#pragma once

#include "widgets/document/actions.h"

class QMenuBar;

namespace clipweave::widgets {

/// With its mnemonic.
QString menuTitle(Menu menu);
/// Where a user finds an action, such as "Strip › Mask"; for one in no menu, its panel.
QString menuPath(const ActionSpec& spec);

/// Fills the bar from the registry. A menu with no actions is left out.
void buildMenus(QMenuBar& bar, Actions& actions);

} // namespace clipweave::widgets
