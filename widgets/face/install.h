#pragma once

namespace clipweave::widgets {

class Editor;
class Shell;

/// The sliders of a face, and the choice of a mesh's parts.
void installFace(Editor& editor, Shell& shell);

} // namespace clipweave::widgets
