#include "core/posing/strip_placing.h"

#include "core/eval/timing.h"

namespace clipweave::posing {

std::optional<GizmoFrame> stripFooting(const Project& project, const eval::Evaluator& evaluator, StripId strip,
                                       Frame frame) {
    const auto path = findStrip(project, strip);
    if (!path || stripAt(project, *path).type == StripType::Transition) {
        return std::nullopt;
    }
    const Frame inside =
        eval::outerFrame(project, *path, stripAt(project, *path).span().clamp(eval::innerFrame(project, *path, frame)));
    const pose::WorldPose world = evaluator.worldAt(inside, {trackAt(project, *path).id, strip});
    const int root = evaluator.skeleton().rootBone();
    const double heading = headingOf(world.rotation(root) * inverse(evaluator.skeleton().restInWorld(root).rotation));
    return GizmoFrame{onFloor(world.position(root)), fromHeading(heading)};
}

std::optional<Placement> placementAfter(const eval::Evaluator& evaluator, StripId strip, const GizmoChange& change,
                                        const Vec3& pivot) {
    const double turn = change.angle * change.axis.y;
    if (turn == 0 && onFloor(change.move) == Vec3{}) {
        return std::nullopt;
    }
    const Placement shift = Placement{onFloor(pivot + change.move), turn} * Placement{onFloor(-pivot), 0};
    return evaluator.placementFieldFor(strip, shift * evaluator.placementOf(strip));
}

} // namespace clipweave::posing
