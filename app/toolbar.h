#pragma once

#include <vector>

class QToolBar;
class QWidget;

namespace clipweave {

class Editor;

/// The job from left to right: bring in, layer and key, merge, export. `keyControls` stand by the key destination.
QToolBar* buildToolbar(Editor& editor, const std::vector<QWidget*>& keyControls);

} // namespace clipweave
