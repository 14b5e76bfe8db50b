#pragma once

#include "tests/ui_support/editor_window.h"
#include "tests/ui_support/gestures.h"
#include "widgets/viewport/viewport.h"

#include <QApplication>
#include <QTest>

namespace clipweave {

/// A real window, with what it takes to aim the pointer at the figure and the gizmo in its viewport.
struct ViewportWindow : EditorWindow {
    explicit ViewportWindow(const Project& start, Frame frame = 10) : EditorWindow(start) {
        editor().playback().setFrame(frame);
        QApplication::processEvents();
    }

    widgets::Viewport& view() { return find<widgets::Viewport>(); }
    const Skeleton& skeleton() { return editor().evaluator()->skeleton(); }
    int bone(Role role) { return skeleton().roles[role]; }
    pose::Pose pose() { return editor().shownPose(editor().selection().character()); }
    pose::WorldPose world() { return editor().evaluator()->kinematics().toWorld(pose()); }
    const StripRow& baseStrips() { return project().characters[0]->tracks[0]->strips; }

    static QPoint rounded(const render::ScreenPoint& point) { return QPointF(point.x, point.y).toPoint(); }
    QPoint pixelOf(const Vec3& point) { return rounded(view().lens().project(point).value()); }
    QPoint pixelBetween(Role a, Role b) {
        return pixelOf(lerp(world().position(bone(a)), world().position(bone(b)), 0.5));
    }

    /// A point at which the pointer takes this handle and no other.
    QPoint gripOf(const posing::GizmoHandle& handle) {
        const auto outlines = view().gizmo();
        for (const posing::HandleOutline& outline : outlines) {
            for (size_t index = outline.points.size() / 2; outline.handle == handle && index < outline.points.size();
                 ++index) {
                const QPointF point = rounded(outline.points[index]);
                if (posing::handleAt(outlines, {point.x(), point.y()}) == handle) {
                    return point.toPoint();
                }
            }
        }
        throw std::runtime_error("The gizmo does not show that handle");
    }

    void press(std::initializer_list<const char*> keys) {
        for (const char* key : keys) {
            gestures::press(view(), key);
        }
    }

    QString captionText() {
        QApplication::processEvents();
        QStringList lines;
        for (const widgets::ViewCaption& caption : view().captions()) {
            lines << caption.text;
        }
        return lines.join('\n');
    }

    /// The 3D picture at full quality.
    QImage picture() {
        do {
            QTest::qWait(view().picture().isDraft() ? 50 : 0);
            view().repaint();
        } while (view().picture().isDraft());
        return view().picture().image().convertToFormat(QImage::Format_RGB32).copy();
    }
};

} // namespace clipweave
