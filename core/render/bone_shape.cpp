#include "core/render/body_shapes.h"

namespace clipweave::render {
namespace {

void addRod(ShapeBuilder& builder, int bone, const Vec3& end, double size) {
    Loft rod;
    rod.from = builder.position(bone);
    rod.to = end;
    const double span = clipweave::distance(rod.from, rod.to);
    if (span < size * 1e-3) {
        return;
    }
    const double radius = std::clamp(span * 0.1, size * 0.003, size * 0.016);
    rod.sections = {{0.15, radius, radius, 0}, {1, radius * 0.3, radius * 0.3, 0}};
    rod.startRound = 0.25;
    rod.endRound = 0.05;
    rod.bone = bone;
    builder.addLoft(rod);
}

} // namespace

Shape boneShape(const Skeleton& skeleton, Detail detail, double size) {
    ShapeBuilder builder(skeleton, detail);
    const int hips = skeleton.roles[Role::Hips];
    // A rod from a bone on the floor up to the hips would swing about, and is no part of the body.
    const auto carriesBody = [&](int bone) { return hips != noBone && bone != hips && skeleton.isWithin(hips, bone); };
    for (int index = 0; index < skeleton.boneCount(); ++index) {
        const Bone& bone = skeleton.bones[index];
        builder.addBall(index, builder.position(index), size * 0.009, 0.7F);
        if (bone.parent != noBone && !carriesBody(bone.parent)) {
            addRod(builder, bone.parent, builder.position(index), size);
        }
        if (bone.tip) {
            addRod(builder, index, builder.rest(index) * *bone.tip, size);
        }
    }
    return std::move(builder).finish();
}

} // namespace clipweave::render
