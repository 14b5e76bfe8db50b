#pragma once

namespace clipweave::widgets {

class Editor;
class Shell;

/// The inspector's sections for a constraint, a shot, a prop or camera, and a sound.
void addStagingForms(Editor& editor, Shell& shell);

} // namespace clipweave::widgets
