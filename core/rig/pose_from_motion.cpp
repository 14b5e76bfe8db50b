#include "core/rig/pose_sources.h"
#include "core/rig/roles.h"

#include <unordered_map>

namespace clipweave::rig {

namespace {

/// One clip's curves for one bone.
struct BoneCurves {
    std::array<const Curve*, 4> location{};
    std::array<const Curve*, 4> rotation{};

    Transform inParent(const Bone& bone, Frame frame) const {
        const auto value = [frame](const Curve* curve, double unkeyed = 0) {
            return curve && curve->keyCount() > 0 ? curve->valueAt(frame) : unkeyed;
        };
        const Quat turn =
            bone.rotationMode == RotationMode::Quaternion
                ? normalised(Quat{value(rotation[0], 1), value(rotation[1]), value(rotation[2]), value(rotation[3])})
                : fromEuler({value(rotation[0]), value(rotation[1]), value(rotation[2])}, bone.rotationMode);
        const Vec3 move{value(location[0]), value(location[1]), value(location[2])};
        return {bone.rest.translation + bone.rest.rotation * move, bone.rest.rotation * turn, bone.rest.scale};
    }
};

/// 1 for one direction, and a third for two that are `degrees` apart. Never 0, so that some pose always counts.
double agreement(const Vec3& a, const Vec3& b, double degrees) {
    return std::exp(-std::pow(angleBetween(a, b) / toRadians(degrees), 2)) + 1e-9;
}

/// Poses a figure bone by bone, from where the directions of its body lie in each bone's own axes.
class MotionSurvey {
public:
    explicit MotionSurvey(std::span<const FigurePose> poses)
        : poses_(poses), skeleton_(poses.front().skeleton()), result_(poses.front()) {
        for (const FigurePose& pose : poses) {
            upright_.push_back(agreement(trunkOf(pose), upwards, 25));
        }
    }

    FigurePose run(std::vector<int>& inDoubt) {
        takeUsualPose();
        raiseTrunk();
        for (const Side side : bothSides) {
            setLimb(onSide(Role::LeftUpperArm, side), outwards(side), inDoubt);
            setLimb(onSide(Role::LeftThigh, side), -upwards, inDoubt);
            plantFoot(side, inDoubt);
        }
        return result_;
    }

private:
    using Direction = std::function<Vec3(const FigurePose&)>;

    static Vec3 trunkOf(const FigurePose& pose) {
        for (const Role top : {Role::Head, Role::Neck, Role::Chest, Role::Spine}) {
            if (pose.has(top)) {
                return normalised(pose.at(top) - pose.middle(Role::LeftThigh));
            }
        }
        return upwards;
    }

    /// The weighted mean of a direction, in a bone's own axes.
    Vec3 usual(int bone, const Direction& direction, const std::vector<double>& weights) const {
        Vec3 sum;
        double total = 0;
        for (size_t index = 0; index < poses_.size(); ++index) {
            sum += inverse(poses_[index][bone].rotation) * normalised(direction(poses_[index])) * weights[index];
            total += weights[index];
        }
        return normalised(sum / total);
    }

    /// Turns a bone so that `main`, in its own axes, points along `mainGoal`, and `second` as near as it can to its
    /// goal.
    void orient(int bone, const Vec3& main, const Vec3& mainGoal, const Vec3& second, const Vec3& secondGoal) {
        result_.aim(bone, result_[bone].rotation * main, mainGoal);
        const Vec3 now = result_[bone].rotation * second;
        result_.turn(bone,
                     fromAxisAngle(mainGoal, std::atan2(dot(cross(now, secondGoal), mainGoal), dot(now, secondGoal))));
    }

    Transform usualInCarrier(int bone, const std::vector<double>& weights) const {
        Transform sum{{}, {0, 0, 0, 0}};
        double total = 0;
        for (size_t index = 0; index < poses_.size(); ++index) {
            const Transform one = poses_[index].relativeTo(result_.tree().carriers[bone], bone);
            sum = {sum.translation + one.translation * weights[index],
                   sum.rotation + nearTo(one.rotation, sum.rotation) * weights[index], one.scale};
            total += weights[index];
        }
        return {sum.translation / total, normalised(sum.rotation * (1 / total)), sum.scale};
    }

    /// Wrists, collarbones and thumbs have no axis to go by, and are taken to swing about their neutral pose.
    void takeUsualPose() {
        const int hips = skeleton_.roles[Role::Hips];
        result_ = FigurePose(skeleton_);
        for (const int bone : result_.tree().order) {
            if (bone != hips && result_.tree().carries(hips, bone)) {
                result_[bone] = result_[result_.tree().carriers[bone]] * usualInCarrier(bone, upright_);
            }
        }
    }

    void raiseTrunk() {
        const int hips = skeleton_.roles[Role::Hips];
        const int head = skeleton_.roles[Role::Head];
        const Role shoulders = result_.hasBoth(Role::LeftUpperArm) ? Role::LeftUpperArm : Role::LeftThigh;
        std::vector<int> spine = chainBetween(skeleton_, hips, head != noBone ? head : skeleton_.roles[Role::Chest]);
        spine.insert(spine.begin(), hips);
        const auto chest = std::ranges::find(spine, skeleton_.roles[Role::Chest]) - spine.begin();
        for (int index = 0; index < std::ssize(spine); ++index) {
            const int bone = spine[index];
            const double share = index < chest ? index / static_cast<double>(chest) : 1;
            const Direction left = [&](const FigurePose& pose) {
                return lerp(normalised(pose.across(Role::LeftThigh)), normalised(pose.across(shoulders)), share);
            };
            // People hold the head level while the trunk leans.
            const Direction up = [&](const FigurePose& pose) {
                return bone == head && dot(trunkOf(pose), upwards) > 0.8 ? upwards : trunkOf(pose);
            };
            orient(bone, usual(bone, left, upright_), outwards(Side::Left), usual(bone, up, upright_), upwards);
        }
        if (result_.hasBoth(Role::LeftShoulder) && result_.hasBoth(Role::LeftUpperArm)) {
            const auto collar = [&](Side side) {
                return result_.at(onSide(Role::LeftUpperArm, side)) - result_.at(onSide(Role::LeftShoulder, side));
            };
            const Vec3 left = collar(Side::Left) + scaled(collar(Side::Right), {-1, 1, 1});
            result_.aim(skeleton_.roles[Role::LeftShoulder], collar(Side::Left), left);
            result_.aim(skeleton_.roles[Role::RightShoulder], collar(Side::Right), scaled(left, {-1, 1, 1}));
        }
    }

    void setLimb(Role upper, const Vec3& direction, std::vector<int>& inDoubt) {
        const std::optional<Limb> limb = limbFrom(skeleton_, upper);
        if (!limb) {
            return;
        }
        const Hinge hinge = hingeOf(*limb, poses_);
        for (const auto& [bone, next, axis] :
             {std::tuple{limb->upper, limb->lower, hinge.inUpper}, {limb->lower, limb->end, hinge.inLower}}) {
            // A limb that never bends keeps the roll that it usually has.
            result_.aim(bone, result_.way(bone, next), direction);
            if (length(axis) > 0) {
                orient(bone, inverse(result_[bone].rotation) * direction, direction, axis, hingeInTPose(upper));
            }
            if (!hinge.isSure) {
                inDoubt.push_back(bone);
            }
        }
    }

    /// A sole is flat when its leg is the lower one, and stands straight over it.
    void plantFoot(Side side, std::vector<int>& inDoubt) {
        const Limb leg = limbFrom(skeleton_, onSide(Role::LeftThigh, side)).value();
        const Role otherFoot = side == Side::Left ? Role::RightFoot : Role::LeftFoot;
        const double size = legLength(skeleton_);
        std::vector<double> planted;
        for (const FigurePose& pose : poses_) {
            const double lift = (pose[leg.end].translation.y - pose.at(otherFoot).y) / size;
            planted.push_back(agreement(pose.way(leg.end, leg.upper), upwards, 10) *
                              (1.000001 - smoothStep(lift / 0.03)));
        }
        const bool stands = std::ranges::max(planted) > 0.05;
        const Vec3 up = usual(
            leg.end, [&](const FigurePose& pose) { return stands ? upwards : pose.way(leg.end, leg.lower); }, planted);
        const Quat shin = result_[leg.lower].rotation;
        const Vec3 left = usual(
            leg.end,
            [&](const FigurePose& pose) { return pose[leg.lower].rotation * inverse(shin) * outwards(Side::Left); },
            planted);
        orient(leg.end, up, upwards, left, outwards(Side::Left));
        if (const int toe = skeleton_.roles[onSide(Role::LeftToe, side)];
            toe != leg.end && result_.tree().carries(leg.end, toe)) {
            const Quat flat = result_[result_.tree().carriers[toe]].rotation * usualInCarrier(toe, planted).rotation;
            result_.turn(toe, flat * inverse(result_[toe].rotation));
        }
        if (!stands) {
            inDoubt.push_back(leg.end);
        }
    }

    std::span<const FigurePose> poses_;
    const Skeleton& skeleton_;
    FigurePose result_;
    std::vector<double> upright_; ///< For each pose, 0 to 1.
};

} // namespace

std::vector<FigurePose> samplePoses(const Skeleton& skeleton, std::span<const Shared<Clip>> clips) {
    constexpr size_t mostPoses = 120;
    constexpr size_t mostClips = 20;
    std::unordered_map<std::string_view, int> bones;
    for (int bone = 0; bone < skeleton.boneCount(); ++bone) {
        bones.emplace(skeleton.bones[bone].name, bone);
    }
    std::vector<FigurePose> poses;
    FigurePose pose(skeleton);
    const size_t clipCount = std::min(clips.size(), mostClips);
    for (size_t index = 0; index < clipCount; ++index) {
        const Clip& clip = *clips[index * clips.size() / clipCount];
        std::vector<BoneCurves> curves(skeleton.bones.size());
        for (const ClipCurve& entry : clip.curves) {
            const auto found = bones.find(entry.channel.bone);
            if (found != bones.end() && entry.channel.property == Property::Location) {
                curves[found->second].location[entry.index] = entry.curve.get();
            } else if (found != bones.end() &&
                       entry.channel.property == skeleton.bones[found->second].rotationProperty()) {
                curves[found->second].rotation[entry.index] = entry.curve.get();
            }
        }
        const size_t count = clip.curves.empty() ? 0 : mostPoses / clipCount;
        const FrameRange span = clip.span();
        for (size_t sample = 0; sample < count; ++sample) {
            const double share = (static_cast<double>(sample) + 0.5) / static_cast<double>(count);
            pose.assign([&](int bone) {
                return curves[bone].inParent(skeleton.bones[bone], std::lerp(span.first, span.last, share));
            });
            poses.push_back(pose);
        }
    }
    return poses;
}

Hinge hingeOf(const Limb& limb, std::span<const FigurePose> poses) {
    Hinge hinge;
    double total = 0;
    double widest = 0;
    for (const FigurePose& pose : poses) {
        // Deep bends count for most: the plane of a limb that is all but straight is noise.
        const Vec3 normal =
            cross(normalised(pose.way(limb.upper, limb.lower)), normalised(pose.way(limb.lower, limb.end)));
        hinge.inUpper += inverse(pose[limb.upper].rotation) * normal * length(normal);
        hinge.inLower += inverse(pose[limb.lower].rotation) * normal * length(normal);
        total += dot(normal, normal);
        widest = std::max(widest, length(normal));
    }
    if (widest < std::sin(toRadians(5))) {
        return {};
    }
    return {normalised(hinge.inUpper), normalised(hinge.inLower),
            widest > std::sin(toRadians(12)) && length(hinge.inUpper) > 0.8 * total};
}

Vec3 hingeInTPose(Role upper) {
    // Knees bend backwards, and elbows forwards.
    return upper == Role::LeftUpperArm ? -upwards : (upper == Role::RightUpperArm ? upwards : outwards(Side::Left));
}

FigurePose poseFromMotion(std::span<const FigurePose> poses, std::vector<int>& inDoubt) {
    return MotionSurvey(poses).run(inDoubt);
}

} // namespace clipweave::rig
