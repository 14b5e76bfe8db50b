#pragma once

namespace clipweave::widgets {

class Editor;
class Shell;

/// Tweak mode, keying, layers and saved poses.
void installTweak(Editor& editor, Shell& shell);

} // namespace clipweave::widgets
