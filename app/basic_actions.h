#pragma once

namespace clipweave::widgets {
class Editor;
}

namespace clipweave::app {

/// Undo, redo and the transport.
void addBasicActions(widgets::Editor& editor);

} // namespace clipweave::app
