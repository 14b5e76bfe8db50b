#include "widgets/motion/reference_view.h"

#include "core/rig/reference_pose.h"
#include "widgets/theme/theme.h"

#include <QPainter>

namespace clipweave::widgets {

namespace {

void drawStickFigure(QPainter& painter, const QRectF& area, const rig::FigurePose& pose, int chosen) {
    const Skeleton& skeleton = pose.skeleton();
    // From a little to one side and above, so that feet and an animal's back have some length.
    const Quat view = fromAxisAngle({1, 0, 0}, 0.15) * fromHeading(-0.5 - pose.heading());
    const auto projected = [&](const Vec3& point) { return QPointF((view * point).x, -(view * point).y); };
    const int hips = skeleton.roles[Role::Hips];
    std::vector<std::pair<int, QLineF>> lines;
    QPolygonF joints;
    for (int bone = 0; bone < skeleton.boneCount(); ++bone) {
        const int carrier = pose.tree().carriers[bone];
        if (carrier != noBone && (hips == noBone || pose.tree().carries(hips, carrier))) {
            lines.emplace_back(carrier,
                               QLineF(projected(pose[carrier].translation), projected(pose[bone].translation)));
            joints << lines.back().second.p1() << lines.back().second.p2();
        }
    }
    const QRectF bounds = joints.boundingRect();
    const double scale =
        std::min(area.width() / std::max(bounds.width(), 1e-6), area.height() / std::max(bounds.height(), 1e-6));
    for (const auto& [bone, line] : lines) {
        const QColor plain = skeleton.bones[bone].reference.isInDoubt ? theme().warning : theme().text;
        painter.setPen(
            QPen(bone == chosen ? theme().accent : plain, bone == chosen ? 3 : 1.5, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(area.center() + (line.p1() - bounds.center()) * scale,
                         area.center() + (line.p2() - bounds.center()) * scale);
    }
}

} // namespace

ReferenceView::ReferenceView() {
    constexpr int figureHeight = 150;
    setFixedHeight(figureHeight);
    setAccessibleName(tr("Reference pose"));
}

void ReferenceView::display(const Shared<Skeleton>& skeleton, int chosen) {
    skeleton_ = skeleton;
    chosen_ = chosen;
    update();
}

void ReferenceView::paintEvent(QPaintEvent*) {
    if (!skeleton_) {
        return;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), theme().base);
    const QRectF left(0, 0, width() / 2.0, height() - 4);
    for (const bool isReference : {false, true}) {
        const QRectF half = left.translated(isReference ? left.width() : 0, 0);
        drawStickFigure(painter, half.adjusted(8, 8, -8, -fontMetrics().height() - 4),
                        isReference ? rig::referencePose(*skeleton_) : rig::FigurePose(*skeleton_), chosen_);
        painter.setPen(theme().mutedText);
        painter.drawText(half, Qt::AlignHCenter | Qt::AlignBottom,
                         isReference ? tr("Reference pose") : tr("In the file"));
    }
}

} // namespace clipweave::widgets
