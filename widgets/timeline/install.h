#pragma once

namespace clipweave::widgets {

class Editor;
class Shell;

/// Adds the timeline's dock, and the actions on strips, tracks, characters, markers and the range.
void installTimeline(Editor& editor, Shell& shell);

} // namespace clipweave::widgets
