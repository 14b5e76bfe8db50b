#pragma once

namespace clipweave::widgets {

class Editor;
class Shell;

/// The dope sheet and the graph editor, with their commands.
void installCurves(Editor& editor, Shell& shell);

} // namespace clipweave::widgets
