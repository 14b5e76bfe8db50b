#pragma once

namespace clipweave::widgets {

class Editor;
class Shell;

/// The 3D view, the bone outliner, the playblast and the sound track.
void installViewport(Editor& editor, Shell& shell);

} // namespace clipweave::widgets
