#pragma once

namespace clipweave {

class Editor;
class Shell;

/// Adds the Crowd dock and the actions "crowd.*".
void installCrowd(Editor& editor, Shell& shell);

} // namespace clipweave
