#pragma once

#include <vector>

class QToolBar;
class QWidget;

namespace clipweave::widgets {
class Editor;
}

namespace clipweave::app {

/// The job from left to right: bring in, layer and key, merge, export. `keyControls` stand by the key destination.
QToolBar* buildToolbar(widgets::Editor& editor, const std::vector<QWidget*>& keyControls);

} // namespace clipweave::app
