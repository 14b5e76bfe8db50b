#pragma once

namespace clipweave::widgets {

class Editor;
class Shell;

/// Adds the Motion and Rig docks, and the commands that open their pages.
void installMotion(Editor& editor, Shell& shell);

} // namespace clipweave::widgets
