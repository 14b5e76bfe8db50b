#pragma once

namespace clipweave::widgets {

class Editor;
class Shell;

/// Adds an action for each menu item in the table of operations.
void installOperations(Editor& editor, Shell& shell);

} // namespace clipweave::widgets
