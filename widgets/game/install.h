#pragma once

namespace clipweave::widgets {

class Editor;
class Shell;

/// The export list, and the watch on the clips' source files.
void installGame(Editor& editor, Shell& shell);

} // namespace clipweave::widgets
