#pragma once

namespace clipweave::widgets {

class Editor;
class Shell;

/// Copy as Python, and Run Script.
void installScripting(Editor& editor, Shell& shell);

} // namespace clipweave::widgets
