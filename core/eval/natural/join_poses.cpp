#include "core/eval/natural/join_poses.h"

#include "core/model/channel_samples.h"
#include "core/pose/two_bone_ik.h"

namespace clipweave::eval {
namespace {

/// As far from the hip as `wanted`, but short of where the knee would snap straight. `usual` is reached exactly.
double softReach(double wanted, double usual, double straight) {
    const double slack = 0.8 * std::max(straight - usual, 0.0);
    return wanted <= usual || slack <= 0 ? std::min(wanted, usual)
                                         : usual + slack * std::tanh((wanted - usual) / slack);
}

class JoinPoser {
public:
    JoinPoser(const SupportRig& rig, const GaitBlend& blend, const std::array<MotionSampler, 2>& play,
              const Placement& link)
        : rig_(rig), bound_(*rig.rig), skeleton_(*bound_.skeleton), blend_(blend), play_(play), link_(link),
          figure_(rig.figure) {
        for (const int bone : figure_.tree().order) {
            if (figure_.tree().carriers[bone] != skeleton_.bones[bone].parent) {
                loose_.push_back(bone);
            }
        }
        posed_ = loose_;
        posed_.insert(posed_.end(), {bound_.root, bound_.body});
        for (const FootPath& foot : blend.feet) {
            const rig::Limb& limb = rig.supports[foot.support].limb;
            posed_.insert(posed_.end(), {limb.upper, limb.lower, limb.end});
        }
    }

    void fade(double seconds, double share, pose::Pose& pose) { mix({seconds, seconds}, share, pose); }

    /// `faded` is the fade at that sample.
    void join(size_t sample, const pose::Pose& faded, pose::Pose& pose) {
        const WarpedTime& time = blend_.times[sample];
        mix(time.seconds, time.weight, pose);
        // A change of Euler angles does not hold once the strips are turned, so such a root turns as it does in a fade.
        const pose::Slot rootTurn = bound_.rigidSlots(bound_.root)[1];
        const bool turnsRoot = isQuaternion(rootTurn.property);
        if (!turnsRoot) {
            pose.set(rootTurn, faded.get(rootTurn));
        }
        figure_.assign([&](int bone) { return pose.local(skeleton_, bone); });
        seatLooseBones(time.weight);
        if (turnsRoot || bound_.body != bound_.root) {
            figure_.turn(bound_.body, blend_.bodyTurns[sample] * inverse(figure_[bound_.body].rotation));
        }
        const Vec3 move = blend_.body[sample] - figure_[bound_.body].translation;
        figure_.transform(bound_.root, {onFloor(move)});
        figure_.transform(bound_.body, {rig::upwards * move.y});
        for (const FootPath& foot : blend_.feet) {
            reach(rig_.supports[foot.support].limb, foot.points[sample], foot.reach[sample], foot.support < 2);
        }
        for (const int bone : posed_) {
            const Bone& spec = skeleton_.bones[bone];
            const Transform local = figure_.relativeTo(spec.parent, bone);
            pose.setRotation(skeleton_, bone, normalised(inverse(spec.rest.rotation) * local.rotation));
            pose.setLocation(bone, inverse(spec.rest.rotation) * (local.translation - spec.rest.translation));
        }
    }

private:
    void mix(const std::array<double, 2>& seconds, double share, pose::Pose& pose) {
        play_[0](seconds[0], sides_[0]);
        play_[1](seconds[1], sides_[1]);
        bound_.place(link_, sides_[1]);
        pose = sides_[0];
        pose::blendSegments(BlendMode::Replace, sides_[1], static_cast<float>(share), bound_.ones,
                            bound_.layout.segments(), pose);
    }

    /// Bones that hang from the root are blended as if they hung from the bones that carry them.
    void seatLooseBones(double share) {
        for (const int bone : loose_) {
            const int carrier = figure_.tree().carriers[bone];
            const auto seatIn = [&](const pose::Pose& pose) {
                return inverse(pose::boneInWorld(skeleton_, pose, carrier)) * pose::boneInWorld(skeleton_, pose, bone);
            };
            const Transform a = seatIn(sides_[0]);
            const Transform b = seatIn(sides_[1]);
            const Transform seat = figure_[carrier] * Transform{lerp(a.translation, b.translation, share),
                                                                slerp(a.rotation, b.rotation, share)};
            figure_.turn(bone, seat.rotation * inverse(figure_[bone].rotation));
            figure_.transform(bone, {seat.translation - figure_[bone].translation});
        }
    }

    void reach(const rig::Limb& limb, const SupportPoints& goal, double usual, bool isLeg) {
        const pose::LimbPoints points{figure_[limb.upper].translation, figure_[limb.lower].translation,
                                      figure_[limb.end].translation};
        const double straight = distance(points.upper, points.lower) + distance(points.lower, points.end);
        const Vec3 way = goal.ankle - points.upper;
        const Vec3 end = points.upper + normalised(way) * softReach(length(way), usual, straight);
        const pose::LimbTurns turns = pose::solveTwoBones(points, end, (goal.ball - goal.ankle) * (isLeg ? 1 : -1));
        figure_.turn(limb.upper, turns.upper);
        figure_.turn(limb.lower, turns.lower * inverse(turns.upper));
        figure_.turn(limb.end, goal.turn * inverse(figure_[limb.end].rotation));
    }

    const SupportRig& rig_;
    const BoundSkeleton& bound_;
    const Skeleton& skeleton_;
    const GaitBlend& blend_;
    const std::array<MotionSampler, 2>& play_;
    Placement link_;
    rig::FigurePose figure_;
    std::vector<int> loose_; ///< Carriers first.
    std::vector<int> posed_; ///< Those that differ from the blend in their parents.
    std::array<pose::Pose, 2> sides_;
};

ChannelValue changeBetween(Property property, const ChannelValue& from, const ChannelValue& to) {
    if (isQuaternion(property)) {
        return pose::asValue(nearTo(normalised(inverse(pose::asQuat(from)) * pose::asQuat(to)), {}));
    }
    return pose::asValue(pose::asVec3(to) - pose::asVec3(from));
}

} // namespace

Clip correctionOfFade(const SupportRig& rig, const GaitBlend& blend, const std::array<MotionSampler, 2>& play,
                      const Placement& link, Frame frames) {
    const pose::ChannelLayout& layout = rig.rig->layout;
    std::vector<pose::Slot> slots;
    std::ranges::copy_if(layout.all(), std::back_inserter(slots), BoundSkeleton::isRigid);
    std::vector<ChannelSamples> changes(slots.size());
    std::vector<bool> isChanged(slots.size());
    JoinPoser poser(rig, blend, play, link);
    pose::Pose faded = layout.rest();
    pose::Pose joined = faded;
    const auto steps = static_cast<double>(blend.count() - 1);
    for (size_t sample = 0; sample < blend.count(); ++sample) {
        if (sample > 0 && sample + 1 < blend.count()) {
            poser.fade(blend.step * static_cast<double>(sample), smoothStep(static_cast<double>(sample) / steps),
                       faded);
            poser.join(sample, faded, joined);
        } else {
            joined = faded;
        }
        for (size_t index = 0; index < slots.size(); ++index) {
            const Property property = slots[index].property;
            const ChannelValue change = changeBetween(property, faded.get(slots[index]), joined.get(slots[index]));
            const Vec3 size = isQuaternion(property) ? Vec3{change[1], change[2], change[3]} : pose::asVec3(change);
            isChanged[index] = isChanged[index] || dot(size, size) > 1e-11;
            changes[index].push(change);
        }
    }
    Clip correction;
    for (size_t index = 0; index < slots.size(); ++index) {
        if (isChanged[index]) {
            changes[index].moveInto(correction.curves, layout.channelOf(slots[index]), 0, frames / steps);
        }
    }
    return correction;
}

} // namespace clipweave::eval
