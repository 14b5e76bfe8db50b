#pragma once

namespace clipweave::widgets {

class Editor;
class Shell;

/// Merge to New Track, Convert, Unmerge and Simplify.
void installMerge(Editor& editor, Shell& shell);

} // namespace clipweave::widgets
