#pragma once

#include "core/posing/gizmo_drag.h"
#include "core/solve/keying.h"
#include "widgets/viewport/stage_grip.h"

#include <QCoreApplication>
#include <QString>

class QKeyEvent;

namespace clipweave::widgets {

class Editor;
class ViewOptions;

/// What keeps a key from reaching a bone's property at the playhead; null if nothing does.
const solve::Obstacle* obstacleOn(const Editor& editor, const std::string& bone, Property property);

/// The gizmo, and the drag that is under way. It poses bones into TweakState's pending pose, places a strip, or moves a
/// StageGrip.
class Manipulator {
    Q_DECLARE_TR_FUNCTIONS(Manipulator)

public:
    Manipulator(Editor& editor, const ViewOptions& options) : editor_(editor), options_(options) {}

    /// Of the active bone or strip; unset if there is nothing to drag.
    std::optional<posing::GizmoFrame> frame() const;
    /// Empty while there is no gizmo to grab.
    std::vector<posing::HandleOutline> outlines(const render::Lens& lens) const;
    /// What keeps a key from reaching the property that the gizmo changes; null if nothing does.
    const solve::Obstacle* obstacle() const;

    /// False if there is nothing to drag.
    bool begin(const posing::GizmoHandle& handle, const render::Lens& lens, const render::ScreenPoint& pixel);
    /// How dragging the active bone itself moves it: hands, feet and the root go along, and the others turn.
    posing::GizmoHandle directHandle() const;

    bool isDragging() const { return gesture_.has_value(); }
    /// Null while there is none.
    const posing::GizmoDrag* drag() const { return gesture_ ? &gesture_->drag : nullptr; }
    /// Whether a target is dragged freely: it then takes its depth from the prop under the pointer.
    bool landsOnProps() const;
    /// Ctrl turns snapping on or off for the moment.
    void moveTo(const render::ScreenPoint& pixel, Qt::KeyboardModifiers modifiers, std::optional<Vec3> onProp);
    /// X, Y and Z limit the drag, and digits give its amount.
    void type(const QKeyEvent& key);
    /// Such as "12.5° about local X".
    QString readout() const;
    void finish();
    void cancel();

private:
    struct Gesture {
        posing::GizmoDrag drag;
        CharacterId character;
        Frame frame = 0;
        Quat ownAxes;
        bool isLocal = false;
        std::vector<int> bones{};
        pose::Pose pose{};
        bool hadPendingPose = false;
        StripId strip{};
        std::optional<eval::Evaluator> evaluator{}; ///< Of the committed project, when a strip is placed.
        std::optional<StageGrip> grip{};
        std::optional<Vec3> onProp{};
        bool snaps = false;
        QString typed{};
    };

    std::optional<posing::GizmoFrame> ownFrame() const;
    bool placesStrip() const;
    posing::GizmoChange change(const Gesture& gesture) const;
    void apply(const Gesture& gesture);
    void limitTo(Gesture& gesture, int axis, bool isPlane) const;

    Editor& editor_;
    const ViewOptions& options_;
    std::optional<Gesture> gesture_;
};

} // namespace clipweave::widgets
