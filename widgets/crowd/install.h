#pragma once

namespace clipweave::widgets {

class Editor;
class Shell;

/// Adds the Crowd dock and the actions "crowd.*".
void installCrowd(Editor& editor, Shell& shell);

} // namespace clipweave::widgets
