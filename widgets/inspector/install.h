#pragma once

namespace clipweave::widgets {

class Editor;
class Shell;

/// Adds the inspector's sections for the selected strips or, without any, for the track, the action, the character
/// and the project.
void installInspector(Editor& editor, Shell& shell);

} // namespace clipweave::widgets
