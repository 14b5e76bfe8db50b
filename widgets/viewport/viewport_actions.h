#pragma once

class QWidget;

namespace clipweave::widgets {

class Editor;
class Viewport;

/// "view.*": the camera, and what the viewport shows.
void addViewActions(Editor& editor, Viewport& viewport);
/// "tool.*" and "pose.*".
void addPoseActions(Editor& editor, Viewport& viewport);

/// The viewport under a row of buttons for those actions. It owns the viewport.
QWidget* viewportWithHeader(Editor& editor, Viewport& viewport);

} // namespace clipweave::widgets
