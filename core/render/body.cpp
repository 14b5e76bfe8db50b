#include "core/render/body.h"

#include "core/render/body_shapes.h"
#include "core/render/shape_poser.h"
#include "core/rig/reference_pose.h"

namespace clipweave::render {
namespace {

double longestSideOf(const Bounds& bounds) {
    const Vec3 sides = bounds.high - bounds.low;
    const double longest = std::max({sides.x, sides.y, sides.z});
    return longest > 1e-4 ? longest : 1;
}

/// A mesh is bound to the rest pose, whatever that is. A lay figure is built around the reference pose.
Skeleton standingForBody(const Skeleton& skeleton) {
    return skeleton.mesh ? skeleton : rig::restingInReferencePose(*rig::withReferencePose(skeleton, {}));
}

Body bodyFittedByClips(const Shared<Skeleton>& skeleton, std::span<const Shared<Clip>> clips) {
    std::vector<Shared<Clip>> own;
    std::ranges::copy_if(clips, std::back_inserter(own),
                         [&](const Shared<Clip>& clip) { return clip->skeleton == skeleton->id; });
    return Body(*rig::withReferencePose(skeleton, own));
}

} // namespace

Body::Body(const Skeleton& rig) {
    const Skeleton skeleton = standingForBody(rig);
    isLayFigure_ = isHumanoid(skeleton);
    const pose::WorldPose rest = pose::Kinematics(skeleton).toWorld(pose::Pose(skeleton.boneCount()));
    Bounds joints;
    const int hips = isLayFigure_ ? skeleton.roles[Role::Hips] : noBone;
    for (int bone = 0; bone < skeleton.boneCount(); ++bone) {
        // Capture may rest its hips where the take began, metres from the root that carries them.
        if (hips != noBone && bone != hips && skeleton.isWithin(hips, bone)) {
            continue;
        }
        joints.add(rest.position(bone));
        joints.add(rest.matrices[bone] * skeleton.bones[bone].tip.value_or(Vec3{}));
    }
    size_ = longestSideOf(joints);
    if (skeleton.mesh) {
        if (Shape skin = shapeOfMesh(*skeleton.mesh); !skin.parts.empty()) {
            skin_ = std::make_shared<const Shape>(std::move(skin));
            fitHulls(*skin_, rest);
            size_ = longestSideOf(boundsIn(rest));
        }
    }
    const bool hasManyBones = skeleton.boneCount() > 200;
    bones_ = std::make_shared<const Shape>(boneShape(skeleton, hasManyBones ? Detail::Coarse : Detail::Medium, size_));
    for (const Detail detail : {Detail::Coarse, Detail::Medium, Detail::Fine}) {
        ShapeHandle& handle = standIn_[static_cast<size_t>(detail)];
        if (isLayFigure_) {
            handle = std::make_shared<const Shape>(layFigureShape(skeleton, detail));
        } else {
            handle =
                detail == Detail::Coarse ? std::make_shared<const Shape>(boneShape(skeleton, detail, size_)) : bones_;
        }
    }
    if (!skin_) {
        fitHulls(*standIn(Detail::Medium), rest);
    }
}

Bounds Body::boundsIn(const pose::WorldPose& pose) const {
    Bounds bounds;
    for (const Hull& hull : hulls_) {
        if (hull.bone < pose.boneCount()) {
            const Matrix& matrix = pose.matrices[hull.bone];
            Vec3 reach;
            for (int axis = 0; axis < 3; ++axis) {
                const Vec3 side = matrix.column(static_cast<size_t>(axis)) * hull.halfSides[axis];
                reach += {std::abs(side.x), std::abs(side.y), std::abs(side.z)};
            }
            const Vec3 centre = matrix * hull.centre;
            bounds.add(Bounds{centre - reach, centre + reach});
        }
    }
    return bounds;
}

void Body::fitHulls(const Shape& drawn, const pose::WorldPose& rest) {
    std::vector<Bounds> boxes(drawn.joints.size());
    const auto add = [&](const Vertex& vertex, const Vec3& offset) {
        if (const size_t joint = mainJointOf(vertex); joint < boxes.size()) {
            boxes[joint].add(drawn.joints[joint].inverseBind * (positionOf(vertex) + offset));
        }
    };
    // What the file hides, such as a collider, should not decide how the figure is framed.
    const ShapePoser poser(drawn, &rest);
    const bool showsAny = std::ranges::any_of(drawn.parts, [&](const ShapePart& part) { return poser.shows(part); });
    for (const ShapePart& part : drawn.parts) {
        if (showsAny && !poser.shows(part)) {
            continue;
        }
        for (const Vertex& vertex : *part.vertices) {
            add(vertex, {});
        }
        for (const MorphTarget& target : part.targets) {
            for (const MorphOffset& offset : *target.offsets) {
                add((*part.vertices)[offset.vertex], toVec3(offset.position));
            }
        }
    }
    for (size_t joint = 0; joint < boxes.size(); ++joint) {
        const int bone = drawn.joints[joint].bone;
        if (!boxes[joint].isEmpty() && bone >= 0 && bone < rest.boneCount()) {
            hulls_.push_back({bone, boxes[joint].centre(), (boxes[joint].high - boxes[joint].low) / 2});
        }
    }
}

const Body& BodyCache::bodyOf(const Shared<Skeleton>& skeleton, std::span<const Shared<Clip>> clips) {
    auto found = entries_.find(skeleton.get());
    if (found == entries_.end()) {
        found = entries_.emplace(skeleton.get(), Entry{skeleton, bodyFittedByClips(skeleton, clips)}).first;
    }
    return found->second.body;
}

void BodyCache::keepOnly(const std::vector<Shared<Skeleton>>& skeletons) {
    std::erase_if(entries_, [&](const auto& entry) {
        return std::ranges::find(skeletons, entry.second.skeleton) == skeletons.end();
    });
}

} // namespace clipweave::render
