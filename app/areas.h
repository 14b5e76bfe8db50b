#pragma once

namespace clipweave {

class Editor;
class Shell;

/// Plugs every area of the interface into the window. Their order is that of the tabs and of the menus' items.
void installAreas(Editor& editor, Shell& shell);

} // namespace clipweave
