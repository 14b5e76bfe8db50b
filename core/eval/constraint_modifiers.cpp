#include "core/eval/constraint_modifiers.h"

#include "core/constraints/gaze.h"
#include "core/constraints/reach.h"
#include "core/eval/scene_inputs.h"
#include "core/pose/two_bone_ik.h"

namespace clipweave::eval {
namespace {

Transform targetOf(const BoundConstraint& bound, const ModifierInput& input) {
    return targetInWorld(bound.constraint->target, bound.input ? input.read[*bound.input] : nullptr, bound.targetBone);
}

bool ridesOnItself(const BoundConstraint& bound) {
    return !bound.input && bound.targetBone != noBone;
}

/// All pins of a figure are one modifier, since they share its trunk.
class PinModifier final : public Modifier {
public:
    PinModifier(const Skeleton& skeleton, std::span<const BoundConstraint> pins) : reach_(skeleton) {
        for (const BoundConstraint& pin : pins) {
            pins_.emplace_back(pin, skeleton.findBone(pin.constraint->bone));
        }
    }

    Message name() const override { return message("a pin"); }
    bool actsAt(Frame frame) const override {
        return std::ranges::any_of(pins_, [&](const auto& pin) { return pin.first.constraint->weightAt(frame) > 0; });
    }
    void apply(const ModifierInput& input, pose::Pose& pose) const override {
        std::vector<constraints::ReachGoal> goals;
        for (const auto& [pin, end] : pins_) {
            if (const double weight = pin.constraint->weightAt(input.frame); weight > 0) {
                goals.push_back({end, targetOf(pin, input), weight, pin.constraint->holdsRotation,
                                 ridesOnItself(pin) ? pin.targetBone : noBone});
            }
        }
        reach_.solve(goals, pose);
    }
    bool holds(const BoundSkeleton&, pose::Slot slot) const override {
        return BoundSkeleton::isRigid(slot) &&
               std::ranges::any_of(pins_, [&](const auto& pin) { return reach_.mayChange(pin.second, slot.owner); });
    }

private:
    constraints::Reach reach_;
    std::vector<std::pair<BoundConstraint, int>> pins_;
};

class LookModifier final : public Modifier {
public:
    LookModifier(std::shared_ptr<const constraints::Gaze> gaze, const BoundConstraint& look)
        : gaze_(std::move(gaze)), look_(look) {}

    Message name() const override { return message("the look \"%1\"", look_.constraint->name); }
    bool actsAt(Frame frame) const override { return look_.constraint->weightAt(frame) > 0; }
    void apply(const ModifierInput& input, pose::Pose& pose) const override {
        Vec3 point = targetOf(look_, input).translation;
        if (ridesOnItself(look_)) {
            const Transform bone = pose::boneInWorld(*input.rig.skeleton, pose, look_.targetBone);
            point = bone.translation + bone.rotation * point;
        }
        gaze_->solve(point, look_.constraint->weightAt(input.frame), pose);
    }
    bool holds(const BoundSkeleton&, pose::Slot slot) const override {
        return BoundSkeleton::isRigid(slot) && slot.property != Property::Location && gaze_->mayChange(slot.owner);
    }

private:
    std::shared_ptr<const constraints::Gaze> gaze_;
    BoundConstraint look_;
};

/// Moves the root by all that the carrier has moved since the pick-up. Each stays on after its end, so the next one
/// takes the object from where this one left it.
class CarryModifier final : public Modifier {
public:
    /// `stack` has the modifiers that come before it. `last` is where it lets go.
    CarryModifier(const BoundStack& stack, const BoundConstraint& carry, Frame last)
        : carry_(carry), carrier_(stack.inputs[carry.input.value()]), fps_(stack.fps),
          frames_{carry.constraint->frames.first, last}, atPickUp_(carrierAt(frames_.first)), atEnd_(carrierAt(last)) {
        if (snaps()) {
            SceneInputs inputs(frames_.first);
            const Quat onto = atPickUp_.rotation;
            atPickUp_ = targetInWorld({}, &inputs.worldOf(stack), stack.rig->root);
            // Off the identity, so that rounding does not choose the way round an exact half turn.
            wayRound_ = nearTo(onto * inverse(atPickUp_.rotation), {1, 0.011, 0.017, 0.029});
        }
    }

    Message name() const override { return message("the attachment \"%1\"", carry_.constraint->name); }
    bool actsAt(Frame frame) const override {
        return frame > frames_.first - (snaps() ? carry_.constraint->easeIn : 0) - frameEpsilon;
    }
    void apply(const ModifierInput& input, pose::Pose& pose) const override {
        const Transform carrier = input.frame >= frames_.last ? atEnd_
                                  : follows()                 ? carrierAt(input.frame)
                                                              : targetOf(carry_, input);
        const Skeleton& skeleton = *input.rig.skeleton;
        const int root = input.rig.root;
        const Transform parent = pose::boneInWorld(skeleton, pose, skeleton.bones[root].parent);
        const Transform own = parent * pose.local(skeleton, root);
        Transform carried = carrier * inverse(atPickUp_) * own;
        const double weight = carry_.constraint->weightAt(std::min(input.frame, frames_.first));
        const Quat turn = nearTo(normalised(carrier.rotation * inverse(atPickUp_.rotation)), wayRound_);
        const Vec3 axis{turn.x, turn.y, turn.z};
        const Quat eased = fromRotationVector(normalised(axis) * (2 * weight * std::atan2(length(axis), turn.w)));
        carried = {lerp(own.translation, carried.translation, weight), eased * own.rotation, own.scale};
        const Vec3 scale = pose.scale(root);
        pose.setLocal(skeleton, root, inverse(parent) * carried);
        pose.setScale(root, scale);
    }
    bool holds(const BoundSkeleton& rig, pose::Slot slot) const override {
        return slot.bone() == rig.root && BoundSkeleton::isRigid(slot);
    }

private:
    bool follows() const { return carry_.constraint->kind == ConstraintKind::Follow; }
    bool snaps() const { return carry_.constraint->snaps && !follows(); }

    Transform carrierAt(Frame frame) const {
        const auto exactly = [&](Frame time) {
            SceneInputs inputs(time);
            return targetInWorld(carry_.constraint->target, &inputs.worldOf(*carrier_), carry_.targetBone);
        };
        if (!follows()) {
            return exactly(frame);
        }
        // The mean over a stride, which takes out the sway of each step. It reads nothing outside its own frames, where
        // the scene may have ended, but turns the way about each end, which keeps a steady pace.
        const auto placeAt = [&](Frame time) {
            const Frame edge = frames_.clamp(time);
            const Vec3 inside = exactly(edge).translation;
            return onFloor(edge == time ? inside : inside * 2 - exactly(frames_.clamp(2 * edge - time)).translation);
        };
        constexpr int taps = 3;
        constexpr double secondsPerTap = 0.16;
        Vec3 mean;
        for (int tap = -taps; tap <= taps; ++tap) {
            mean += placeAt(frame + tap * secondsPerTap * fps_) / (2 * taps + 1);
        }
        return {mean};
    }

    BoundConstraint carry_;
    std::shared_ptr<const BoundStack> carrier_;
    double fps_;
    FrameRange frames_;
    Transform atPickUp_; ///< The carrier then or, if the object snaps to it, the object.
    Transform atEnd_;
    Quat wayRound_; ///< The whole turn of a snap. Its ease keeps to that side, though the other may be the shorter on
                    ///< the way.
};

std::vector<size_t> inputsOf(std::span<const BoundConstraint> constraints) {
    std::vector<size_t> inputs;
    for (const BoundConstraint& bound : constraints) {
        if (bound.input) {
            inputs.push_back(*bound.input);
        }
    }
    return inputs;
}

} // namespace

void addConstraintModifiers(BoundStack& stack, std::vector<BoundConstraint> constraints) {
    std::ranges::stable_sort(constraints, {}, [](const BoundConstraint& bound) {
        return std::pair(std::max(bound.constraint->kind, ConstraintKind::Follow), bound.constraint->frames.first);
    });
    const Skeleton& skeleton = *stack.rig->skeleton;
    std::shared_ptr<const constraints::Gaze> gaze;
    for (std::span<const BoundConstraint> left = constraints; !left.empty(); left = left.subspan(1)) {
        const Constraint& constraint = *left.front().constraint;
        if (constraint.kind == ConstraintKind::Pin) {
            stack.modifiers.push_back({std::make_shared<PinModifier>(skeleton, left), inputsOf(left)});
            break;
        }
        if (constraint.kind == ConstraintKind::Look) {
            gaze = gaze ? gaze : std::make_shared<constraints::Gaze>(skeleton);
            stack.modifiers.push_back({std::make_shared<LookModifier>(gaze, left.front()), inputsOf(left.first(1))});
        } else if (left.front().input) {
            // The next carrier takes it over.
            const Constraint* next = left.size() > 1 && left[1].constraint->carries() ? left[1].constraint : nullptr;
            const Frame last = next ? std::min(constraint.frames.last, next->frames.first) : constraint.frames.last;
            stack.modifiers.push_back(
                {std::make_shared<CarryModifier>(stack, left.front(), last), inputsOf(left.first(1))});
        }
    }
}

} // namespace clipweave::eval
