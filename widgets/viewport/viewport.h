#pragma once

#include "core/render/floor_axes.h"
#include "widgets/viewport/manipulator.h"
#include "widgets/viewport/motion_aids.h"
#include "widgets/viewport/navigator.h"
#include "widgets/viewport/scene_picture.h"
#include "widgets/viewport/stage_view.h"
#include "widgets/viewport/view_options.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

namespace clipweave::widgets {

class Shell;

/// The 3D view. viewport.cpp draws it, and viewport_input.cpp hands its events to the camera, the gizmo and picking.
class Viewport : public QWidget {
    Q_OBJECT

public:
    Viewport(Editor& editor, Shell& shell, QWidget* parent = nullptr);

    ViewOptions& options() { return options_; }
    const render::Camera& camera() const { return navigator_.camera(); }
    void setCamera(const render::Camera& camera);
    const StageView& stage() const { return stage_; }
    void lookThroughCamera(bool on);
    void frameAll();
    void frameSelected();
    /// Looks at the target from the positive end of a world axis; from the negative end if it already does.
    void lookAlong(int axis);

    /// In the widget's own coordinates.
    render::Lens lens() const { return {camera(), static_cast<double>(width()), static_cast<double>(height())}; }
    std::vector<posing::HandleOutline> gizmo() const { return manipulator_.outlines(lens()); }
    const ScenePicture& picture() const { return picture_; }
    /// The lines in the corner, as last painted.
    std::vector<ViewCaption> captions() const;

    /// Starts a drag that follows the pointer with no button held, until a click, Enter or Esc.
    void beginGrab(posing::GizmoKind kind);
    bool isDragging() const { return manipulator_.isDragging(); }

    QSize minimumSizeHint() const override { return {200, 120}; }

signals:
    void menuRequested(QPoint globalPoint);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// What the pointer is doing.
    enum class Mode : std::uint8_t { Idle, Camera, Compass, OnBone, Box, Gizmo, Grab };

    double aspect() const { return static_cast<double>(std::max(1, width())) / std::max(1, height()); }
    void redraw();
    void reposeAndRedraw();
    void onProjectChanged(const Project& before, bool isAnotherProject);
    void drawPicture();
    void paintTools(QPainter& painter);

    void pressLeft(Qt::KeyboardModifiers modifiers);
    void select(const BonePick& picked, bool extends);
    void selectInBox(bool extends);
    void hover();
    void endMode(bool keeps);

    Editor& editor_;
    Shell& shell_;
    ViewOptions& options_; ///< The editor owns them, since its actions read them for as long as it lives.
    Cast cast_{editor_, options_};
    MotionAids aids_{editor_, options_, cast_};
    Navigator navigator_{editor_, options_, cast_};
    Manipulator manipulator_{editor_, options_};
    render::FloorAxes axes_;
    StageView stage_{editor_};
    ScenePicture picture_;
    QSize pictureSize_;
    bool isPictureStale_ = true;
    bool startsOver_ = true;
    QElapsedTimer sincePicture_;
    int quickPictures_ = 0;
    QTimer refineTimer_;

    Mode mode_ = Mode::Idle;
    Navigator::Move cameraMove_ = Navigator::Move::Orbit;
    Qt::MouseButton button_ = Qt::NoButton;
    QPointF pressedAt_;
    QPointF pointer_;
    bool hasDragged_ = false;
    bool swallowsMenu_ = false;
    BonePick hoveredBone_;
    std::optional<posing::GizmoHandle> hoveredHandle_;
    bool isOverCompass_ = false;
};

} // namespace clipweave::widgets
