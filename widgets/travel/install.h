#pragma once

namespace clipweave::widgets {

class Editor;
class Shell;

/// Paths: drawing and dragging them in the viewport, which must be there already, and their section of the inspector.
void installTravel(Editor& editor, Shell& shell);

} // namespace clipweave::widgets
