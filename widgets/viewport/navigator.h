#pragma once

#include "core/model/basics.h"
#include "core/render/camera.h"

#include <QPointF>

class QMouseEvent;
class QWheelEvent;

namespace clipweave::widgets {

class Cast;
class Editor;
class ViewOptions;

/// Moves the camera: by mouse and trackpad, to frame things, and after the selected character.
class Navigator {
public:
    enum class Move : std::uint8_t { Orbit, Pan, Zoom };

    Navigator(Editor& editor, ViewOptions& options, Cast& cast) : editor_(editor), options_(options), cast_(cast) {}

    render::Camera& camera() { return camera_; }
    const render::Camera& camera() const { return camera_; }

    /// What this press means in the current keymap; unset if it is not for the camera.
    std::optional<Move> moveFor(const QMouseEvent& press) const;
    /// `by` is in pixels, in a picture `height` high.
    void drag(Move move, QPointF by, double height);
    /// A wheel zooms. Two fingers on a trackpad orbit, pan with Shift, and zoom with Ctrl.
    void scroll(const QWheelEvent& event, double height);

    void frameAll(double aspect);
    void frameSelected(double aspect);
    /// The first view of a scene: at one character and following it, or over a crowd.
    void startOver(double aspect);

    /// Keeps the selected character where it is in the picture, if Follow is on. Call it before each redraw.
    /// While `isHeld`, as in a drag, the camera stays still.
    void follow(bool isHeld, double aspect);

private:
    struct Anchor {
        CharacterId character;
        Frame frame = 0;
        Vec3 place;
        bool wasFollowed = false;
        bool isAudition = false;
    };

    std::optional<Anchor> anchorNow();

    Editor& editor_;
    ViewOptions& options_;
    Cast& cast_;
    render::Camera camera_;
    std::optional<Anchor> anchor_;
    bool isHeld_ = false;
};

} // namespace clipweave::widgets
