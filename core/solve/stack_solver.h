#pragma once

#include "core/eval/blend_rules.h"
#include "core/eval/layers.h"
#include "core/solve/keying.h"

#include <functional>

namespace clipweave::solve {

/// The one solver: at one frame, the value that one strip must play for the stack to give a wanted result.
/// Keying calls it at one frame, and merging at many. Its answers are to be confirmed by evaluating forward.
class StackSolver {
public:
    /// Given the value keyed on the solved strip, what another instance of the same clip then plays.
    using InstanceValue = std::function<ChannelValue(const ChannelValue& keyed, const eval::Layer& other)>;

    /// False if the strip does not play at that frame. An unset `strip` means the action.
    /// `stack` must outlive the calls that follow.
    bool prepare(const eval::BoundStack& stack, Frame frame, const eval::StackView& view, StripId strip);

    const eval::Layer& own() const { return layers_[own_]; }
    /// Whether another layer plays the same curves at this frame.
    bool hasOtherInstance(pose::Slot slot) const;
    /// The first modifier that holds this slot at this frame, if any.
    std::optional<Obstacle> holderOf(pose::Slot slot) const;

    /// Chooses the channel for the calls below. The strip counts as having curves for all of it.
    void select(pose::Slot slot);

    /// What the strip plays now; where it has no curve, a value that changes nothing.
    ChannelValue startingValue() const;

    /// `target` is the stack's result before the modifiers that follow it.
    /// Of several answers, one near `near`. A component that the strip cannot affect keeps its value from `near`.
    /// A search that is not `thorough` is quicker to give up.
    std::optional<ChannelValue> solve(const ChannelValue& target, const ChannelValue& near,
                                      const InstanceValue& instance = {}, bool thorough = true);

    /// What leaves the strip with no effect on some component, if anything does.
    std::optional<Obstacle> blocker() const;
    /// Why `solve` found nothing for `target`.
    Obstacle obstacleTo(const ChannelValue& target) const;
    /// `layer` as the thing in the way of the selected channel.
    Obstacle obstacleAt(const eval::Layer& layer, Hindrance hindrance) const;

private:
    /// A layer as it acts on the selected channel.
    struct Term {
        const eval::Layer* layer = nullptr;
        ChannelValue value{};
        std::array<double, 3> weights{}; ///< As many as `partCount` says.
    };

    /// How much of a change to the own layer's result reaches the top.
    struct Gain {
        double factor = 0;
        const eval::Layer* lostAt = nullptr;
        Hindrance cause = Hindrance::Replaced;
    };

    /// A value of the selected channel with a layer's turn into the character's space put in, or taken out.
    ChannelValue asPlayed(const eval::Layer& layer, const ChannelValue& value, int sign = 1) const;
    /// `solve`, in values as they are played.
    std::optional<ChannelValue> solveAsPlayed(const ChannelValue& target, const ChannelValue& near,
                                              const InstanceValue& instance, bool thorough);
    eval::ScalarRule scalarRule(BlendMode mode, double weight) const;
    bool isOtherInstance(const eval::Layer& layer, pose::Slot slot) const;
    ChannelValue blended(const Term& term, BlendMode mode, const ChannelValue& lower, const ChannelValue& top) const;
    /// The top of the stack after the first `count` terms.
    ChannelValue play(size_t count, const ChannelValue& ownValue, const InstanceValue& instance = {}) const;
    Gain gainOf(int component) const;
    std::optional<Obstacle> blockerOf(int component) const;
    std::optional<ChannelValue> solveScalars(const ChannelValue& target, const ChannelValue& near) const;
    /// The best start for each component on its own. Clamped handles give another instance flat stretches that Newton
    /// cannot leave.
    ChannelValue scanScalars(const ChannelValue& target, const ChannelValue& near, const InstanceValue& instance) const;
    std::optional<Quat> peelRotation(const Quat& target, const Quat& near, const eval::Layer** stuckAt) const;
    std::optional<ChannelValue> search(const ChannelValue& target, const std::vector<ChannelValue>& starts,
                                       const InstanceValue& instance) const;

    const eval::BoundStack* stack_ = nullptr;
    eval::Layers layers_;
    size_t own_ = 0;
    size_t first_ = 0; ///< The layers before this one do not depend on the strip, and are played into `lower_`.
    pose::Pose lower_;

    Frame frame_ = 0;
    pose::Slot slot_;
    std::vector<Term> terms_;
    size_t ownTerm_ = 0;
};

/// The name of the strip, or of the action's clip.
std::string destinationName(const Project& project, const KeyDestination& destination);

/// The first few of at least one obstacle, and how many more there are.
Message describeAll(const std::vector<Obstacle>& obstacles);

/// How far a value is from its target, as three numbers: radians for a rotation, else relative to the target's size.
Vec3 missBetween(Property property, const ChannelValue& value, const ChannelValue& target);

/// `value` moved by three numbers: a rotation turns by them.
ChannelValue nudged(Property property, const ChannelValue& value, const Vec3& by);

} // namespace clipweave::solve
