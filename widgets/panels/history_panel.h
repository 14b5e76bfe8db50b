#pragma once

namespace clipweave::widgets {

class Editor;
class Shell;

/// The list of undo steps. A click goes back, or forward, to one.
void installHistory(Editor& editor, Shell& shell);

} // namespace clipweave::widgets
