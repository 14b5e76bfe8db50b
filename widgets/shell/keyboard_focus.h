#pragma once

#include "widgets/document/shortcut_router.h"

namespace clipweave::widgets {

/// Outlines a view or list when the keyboard has moved the focus there. Controls mark their own focus.
void outlineKeyboardFocus(const ShortcutRouter& router, QWidget& window);

} // namespace clipweave::widgets
