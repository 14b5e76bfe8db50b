#pragma once

#include "core/posing/gizmo_drag.h"
#include "widgets/viewport/motion_aids.h"

#include <QPainter>

/// What is painted flat over the 3D picture.
namespace clipweave::widgets {

inline QPointF toQPoint(const render::ScreenPoint& point) {
    return {point.x, point.y};
}
inline render::ScreenPoint toScreenPoint(const QPointF& point) {
    return {point.x(), point.y()};
}

render::StageColours themeStageColours();

/// A blocked gizmo is grey and dashed.
void paintGizmo(QPainter& painter, const std::vector<posing::HandleOutline>& outlines,
                const std::optional<posing::GizmoHandle>& hot, bool isBlocked);
/// The axis that a drag is held to, and the line from its pivot to the pointer.
void paintDragGuide(QPainter& painter, const posing::GizmoDrag& drag, const render::Lens& lens, QPointF pointer);
void paintBoneTrails(QPainter& painter, const std::vector<BoneTrail>& trails, const render::Lens& lens);
/// A dot on each of these joints, so that a selected bone shows though no surface follows it.
void paintJoints(QPainter& painter, const pose::WorldPose& pose, const std::vector<int>& bones,
                 const render::Lens& lens);

/// One under another, from the top left corner.
void paintCaptions(QPainter& painter, const std::vector<ViewCaption>& captions, int width);
/// A small label, kept inside `room`.
void paintTag(QPainter& painter, const QString& text, QPointF beside, const QRectF& room);

/// The compass shows the world's axes. Dragging it orbits, and clicking an axis looks along it.
QRectF compassArea(int viewWidth);
void paintCompass(QPainter& painter, const render::Camera& camera, const QRectF& area, bool isHot);
/// The axis whose knob is under a point; -1 if there is none.
int compassAxisAt(const render::Camera& camera, const QRectF& area, QPointF point);

} // namespace clipweave::widgets
