#pragma once

#include "core/eval/bound_stack.h"
#include "core/eval/evaluator.h"

// The one traversal. A stack at one time becomes a flat list of steps on a stack of poses, which starts with the
// rest pose. Playing, keying and merging all read this list.

namespace clipweave::eval {

struct Layer {
    enum class Step : std::uint8_t {
        Play, ///< Blends a source over the top pose.
        Fork, ///< Pushes a copy of the top pose.
        Swap, ///< Exchanges the two top poses.
        Mix,  ///< Pops the top pose, and mixes it by `weight` into the one below.
    };

    Step step = Step::Play;
    BlendMode blend = BlendMode::Replace;
    /// Set if a modifier of the track makes this step. `source` then has its change as curves, for the solver.
    const Modifier* modifier = nullptr;
    double weight = 1;
    const Strip* strip = nullptr; ///< Null for the action. Of a Mix: the meta, the transition or the later strip.
    const pose::Pose* weights = nullptr; ///< Scales `weight`, number by number.
    const StripSource* source = nullptr;
    const Coverage* coverage = nullptr;
    Frame clipTime = 0;
    Placement placement;
    std::shared_ptr<const BoneTurns> turns; ///< Set if its mask is in the character's space.

    const ClipStrip& played() const { return strip->get<ClipStrip>(); }
    bool playsStrip() const { return step == Step::Play && strip && !modifier; }
};

using Layers = std::vector<Layer>;

/// Replaces the contents of `layers`, which point into `stack`.
void resolveStack(const BoundStack& stack, Frame frame, const StackView& view, Layers& layers);

/// The layer of the stack's action, which must exist, whether or not it plays at that frame.
Layer actionLayer(const BoundStack& stack, Frame frame);

/// These two give what foot lock has to correct: at full weight, with no masks and no foot lock.
void resolveBareRow(const BoundRow& row, Frame frame, Layers& layers);
void resolveBareStrip(const BoundStrip& strip, Frame frame, Layers& layers);

void playLayers(const BoundSkeleton& rig, std::span<const Layer> layers, pose::Pose& pose);

/// A stack of poses, of which `top` is the highest, that layers are played on one by one.
class PoseStack {
public:
    /// Starts with the rest pose. A thread has one of these at a time.
    PoseStack(const BoundSkeleton& rig, pose::Pose& top);
    void play(const Layer& layer);

private:
    const BoundSkeleton& rig_;
    pose::Pose& top_;
    size_t depth_ = 0;
};

} // namespace clipweave::eval
