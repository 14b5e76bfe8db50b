#include "core/staging/free_place.h"

#include "core/eval/evaluator.h"
#include "core/render/body.h"
#include "core/staging/objects.h"

namespace clipweave::staging {
namespace {

constexpr double widestProp = 3; ///< Metres, as are the next two.
constexpr double gapBetweenObjects = 0.15;
constexpr double ringSpacing = 0.1;
constexpr int ringCount = 60;
constexpr int placesPerRing = 8;

bool isSet(const render::Bounds& box) {
    return std::max(box.high.x - box.low.x, box.high.z - box.low.z) > widestProp;
}

/// Zero if all the floor around is taken.
Vec3 moveClearOf(std::span<const render::Bounds> others, const render::Bounds& own) {
    for (int index = 0; index < ringCount * placesPerRing; ++index) {
        const int ring = index / placesPerRing;
        const Vec3 move = fromHeading(2 * pi * index / placesPerRing) * Vec3{ring * ringSpacing, 0, 0};
        if (std::ranges::all_of(others, [&](const render::Bounds& other) {
                const Vec3 before = other.low - (own.high + move);
                const Vec3 after = own.low + move - other.high;
                return std::max({before.x, before.z, after.x, after.z}) > gapBetweenObjects;
            })) {
            return move;
        }
    }
    return {};
}

} // namespace

bool isAtProp(const Project& project, CharacterId prop, const Vec3& place, Frame frame) {
    constexpr double handLength = 0.2; ///< Metres. A pin holds the wrist, and the fingers touch.
    const Shared<Character>& object = findById(project.characters, prop);
    if (kindOf(project, *object) != ObjectKind::Prop) {
        return false;
    }
    render::BodyCache bodies;
    const render::Bounds box =
        bodies.bodyOf(skeletonOf(project, *object)).boundsIn(eval::Evaluator(project, object).worldAt(frame));
    return std::ranges::all_of(std::array{0, 1, 2}, [&](int axis) {
        return place[axis] > box.low[axis] - handLength && place[axis] < box.high[axis] + handLength;
    });
}

Result<Project> standClear(const Project& project, CharacterId prop, Frame frame) {
    std::vector<pose::WorldPose> poses;
    eval::SceneEvaluator(project).evaluateWorld(frame, poses);
    render::BodyCache bodies;
    std::vector<render::Bounds> others;
    render::Bounds own;
    for (size_t index = 0; index < poses.size(); ++index) {
        const Character& object = *project.characters[index];
        if (kindOf(project, object) == ObjectKind::Camera) {
            continue;
        }
        const render::Bounds box = bodies.bodyOf(skeletonOf(project, object)).boundsIn(poses[index]);
        if (object.id == prop) {
            own = box;
        } else if (!box.isEmpty() && (kindOf(project, object) == ObjectKind::Figure || !isSet(box))) {
            others.push_back(box);
        }
    }
    if (own.isEmpty() || isSet(own)) {
        return project;
    }
    ObjectPlace place = placeOf(project, *findById(project.characters, prop));
    place.at += moveClearOf(others, own) + Vec3{0, std::max(0.0, -own.low.y), 0};
    return placeObject(project, prop, place);
}

} // namespace clipweave::staging
