#include "core/motion/pose_features.h"

#include "core/eval/foot_contacts.h"
#include "core/motion/join/strip_pair.h"
#include "core/rig/roles.h"

namespace clipweave::motion {

namespace {

/// A velocity counts as the distance that it covers in this time.
constexpr double velocitySeconds = 0.12;
constexpr double contactLegLengths = 0.06;

struct WeightedBone {
    int bone = 0;
    double weight = 1;
};

/// Their squared weights add up to 1.
std::vector<WeightedBone> bonesToCompare(const Skeleton& skeleton, bool isOnFourLegs) {
    std::vector<WeightedBone> bones;
    const auto add = [&](Role role, double weight) {
        if (skeleton.roles[role] != noBone) {
            bones.push_back({skeleton.roles[role], weight});
        }
    };
    if (rig::hasLegs(skeleton)) {
        add(Role::Hips, 1);
        add(Role::Head, 0.6);
        for (const Side side : rig::bothSides) {
            add(onSide(Role::LeftShin, side), 0.8);
            add(onSide(Role::LeftFoot, side), 1);
            add(onSide(Role::LeftToe, side), 0.8);
            add(onSide(Role::LeftForearm, side), isOnFourLegs ? 0.8 : 0.4);
            add(onSide(Role::LeftHand, side), isOnFourLegs ? 1 : 0.4);
        }
    } else {
        constexpr int mostBones = 32;
        for (int bone = skeleton.boneCount() - 1; bone >= 0; bone -= 1 + skeleton.boneCount() / mostBones) {
            bones.push_back({bone, 1});
        }
    }
    double total = 0;
    for (const WeightedBone& item : bones) {
        total += item.weight * item.weight;
    }
    for (WeightedBone& item : bones) {
        item.weight /= std::sqrt(total);
    }
    return bones;
}

} // namespace

eval::Evaluator evaluatorOfStripAlone(const Project& project, const StripWithClip& strip) {
    return evaluatorOfRow(project, strip.skeleton->id, {bareStrip(*strip.strip)});
}

Frame comparisonStep(double fps) {
    return std::max(1.0, std::floor(fps / 30 + 0.01));
}

PoseFeatures::PoseFeatures(const eval::Evaluator& evaluator, FrameRange playing, Frame first, Frame step, size_t count,
                           double fps, std::span<const Contact> contacts)
    : count_(count) {
    const Skeleton& skeleton = evaluator.skeleton();
    const std::optional<eval::LegRig> frontLegs = eval::LegRig::ofFrontLegs(skeleton);
    const std::vector<WeightedBone> bones = bonesToCompare(skeleton, frontLegs.has_value());
    std::vector<std::vector<Contact>> pairs{{contacts.begin(), contacts.end()}};
    if (frontLegs) {
        // With a second more at each end, in which the floor shows.
        const FrameRange frames{playing.clamp(first - fps),
                                playing.clamp(first + step * static_cast<double>(count) + fps)};
        pairs.push_back(eval::findContacts(*frontLegs, frames, fps,
                                           [&](Frame frame, pose::Pose& pose) { evaluator.evaluate(frame, pose); }));
    }
    const int body = skeleton.roles[Role::Hips] != noBone ? skeleton.roles[Role::Hips] : skeleton.rootBone();
    const Quat fromRest = inverse(skeleton.restInWorld(body).rotation);
    const double contactSize = contactLegLengths * rig::legLength(skeleton);
    const auto push = [&](const Vec3& v) {
        values_.insert(values_.end(), {static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)});
    };
    pose::WorldPose before;
    pose::WorldPose now;
    pose::WorldPose after;
    for (size_t sample = 0; sample < count; ++sample) {
        const Frame frame = playing.clamp(first + step * static_cast<double>(sample));
        const FrameRange around{playing.clamp(frame - step), playing.clamp(frame + step)};
        evaluator.evaluateWorld(around.first, before);
        evaluator.evaluateWorld(frame, now);
        evaluator.evaluateWorld(around.last, after);
        const Quat toBody = fromHeading(-headingOf(now.rotation(body) * fromRest));
        const double toDistance = around.length() > 0 ? velocitySeconds * fps / around.length() : 0;
        for (const auto& [bone, weight] : bones) {
            push(toBody * (now.position(bone) - onFloor(now.position(body))) * weight);
            push(toBody * (after.position(bone) - before.position(bone)) * (weight * toDistance));
        }
        for (const std::vector<Contact>& pair : pairs) {
            Vec3 planted;
            for (const Contact& contact : pair) {
                if (contact.frames.contains(frame)) {
                    planted[static_cast<int>(contact.foot)] = contactSize;
                }
            }
            push(planted);
        }
    }
}

double PoseFeatures::difference(size_t sample, const PoseFeatures& other, size_t otherSample) const {
    const size_t width = values_.size() / count_;
    float sum = 0;
    for (size_t index = 0; index < width; ++index) {
        const float gap = values_[sample * width + index] - other.values_[otherSample * width + index];
        sum += gap * gap;
    }
    return std::sqrt(sum);
}

} // namespace clipweave::motion
