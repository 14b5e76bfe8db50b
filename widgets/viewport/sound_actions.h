#pragma once

#include "core/model/project.h"

#include <QStringList>

namespace clipweave::widgets {

class Editor;
class Shell;

/// "sound.*".
void addSoundActions(Editor& editor, Shell& shell);

/// Reads the files in the background, and adds them as one undo step. `start` is unset for the playhead.
void addSoundFiles(Editor& editor, const QStringList& paths, std::optional<Frame> start = {});

} // namespace clipweave::widgets
