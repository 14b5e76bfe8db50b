#pragma once

namespace clipweave {

class Editor;

/// Undo, redo and the transport.
void addBasicActions(Editor& editor);

} // namespace clipweave
