#include "core/eval/character_space.h"

#include "core/eval/clip_path.h"
#include "core/pose/two_bone_ik.h"

namespace clipweave::eval {
namespace {

bool needsTurns(const Layer& layer) {
    return layer.playsStrip() && !layer.source->freedBones().empty() && !layer.turns;
}

/// Follows the layers as a PoseStack does. What other blends add to the hips counts as turning the figure.
class SwingStack {
public:
    explicit SwingStack(const BoundStack& stack)
        : hips_{stack.rig->body, stack.rig->skeleton->bones[stack.rig->body].rotationProperty()}, fps_(stack.fps) {}

    double top() const { return swings_.back(); }

    void play(const Layer& layer) {
        const double share = layer.weight * weightOfHips(layer);
        const double before = top();
        if (layer.step == Layer::Step::Fork) {
            swings_.push_back(before);
        } else if (layer.step == Layer::Step::Swap) {
            std::swap(swings_.back(), swings_[swings_.size() - 2]);
        } else if (layer.step == Layer::Step::Mix) {
            swings_.pop_back();
            swings_.back() = std::lerp(top(), before, share);
        } else if (layer.blend == BlendMode::Replace && share > 0) {
            swings_.back() = std::lerp(before, swingAt(*layer.source, layer.clipTime, fps_), share);
        }
    }

private:
    /// The sources that a merge silences still give the swing, since the merged strip may blend in any way.
    double weightOfHips(const Layer& layer) const {
        if (layer.playsStrip()) {
            const Shared<Merge>& merge = layer.played().merge;
            return merge && merge->silences ? 0 : layer.source->weightOfHips();
        }
        return layer.weights ? layer.weights->at(hips_, 0) : 1;
    }

    pose::Slot hips_;
    double fps_;
    std::vector<double> swings_{0};
};

BoneTurns turnsOver(const pose::Pose& lower, double lowerSwing, const Layer& layer, double fps) {
    const BoundSkeleton& rig = layer.source->rig();
    const Skeleton& skeleton = *rig.skeleton;
    const auto facingOf = [&](const Transform& hips, double swing) {
        return headingOf(hips.rotation * inverse(rig.bodyAtRest)) - swing;
    };
    const Quat toLowerFacing = fromHeading(
        facingOf(pose::boneInWorld(skeleton, lower, rig.body), lowerSwing) -
        facingOf(boneInClip(*layer.source, rig.body, layer.clipTime), swingAt(*layer.source, layer.clipTime, fps)));
    BoneTurns turns;
    for (const int bone : layer.source->freedBones()) {
        const Bone& freed = skeleton.bones[bone];
        const Quat own = toLowerFacing * boneInClip(*layer.source, freed.parent, layer.clipTime).rotation;
        const Quat given = pose::boneInWorld(skeleton, lower, freed.parent).rotation;
        turns.push_back({bone, normalised(inverse(given * freed.rest.rotation) * own * freed.rest.rotation)});
    }
    return turns;
}

} // namespace

void turnIntoCharacterSpace(const BoundStack& stack, std::span<Layer> layers) {
    const auto end = std::find_if(layers.rbegin(), layers.rend(), needsTurns).base();
    if (end == layers.begin()) {
        return;
    }
    thread_local pose::Pose lower;
    PoseStack poses(*stack.rig, lower);
    SwingStack swings(stack);
    for (Layer& layer : std::span(layers.begin(), end)) {
        if (needsTurns(layer)) {
            layer.turns = std::make_shared<BoneTurns>(turnsOver(lower, swings.top(), layer, stack.fps));
        }
        poses.play(layer);
        swings.play(layer);
    }
}

double swingOf(const BoundStack& stack, std::span<const Layer> layers) {
    SwingStack swings(stack);
    for (const Layer& layer : layers) {
        swings.play(layer);
    }
    return swings.top();
}

} // namespace clipweave::eval
