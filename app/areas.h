#pragma once

namespace clipweave::widgets {
class Editor;
class Shell;
} // namespace clipweave::widgets

namespace clipweave::app {

/// Plugs every area of the interface into the window. Their order is that of the tabs and of the menus' items.
void installAreas(widgets::Editor& editor, widgets::Shell& shell);

} // namespace clipweave::app
