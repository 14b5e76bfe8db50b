#include "core/motion/standard_pose.h"

#include "core/eval/evaluator.h"
#include "core/eval/foot_lock_legs.h"
#include "core/motion/bone_names.h"
#include "core/motion/roles.h"

namespace clipweave {

namespace {

constexpr Vec3 upwards{0, 1, 0};
/// From ankle to toe in a flat foot: 25 degrees down.
constexpr Vec3 alongFlatFoot{0, -0.4226, 0.9063};

/// The whole quarter turns about `axis` that are nearest to `turn`.
Quat quarterTurnsAbout(const Vec3& axis, const Quat& turn) {
    const double angle = 2 * std::atan2(dot({turn.x, turn.y, turn.z}, axis), turn.w);
    return fromAxisAngle(axis, std::round(angle / (pi / 2)) * (pi / 2));
}

Vec3 nearestAxis(const Vec3& direction) {
    const int axis = std::ranges::max({0, 1, 2}, {}, [&](int index) { return std::abs(direction[index]); });
    Vec3 snapped;
    snapped[axis] = direction[axis] < 0 ? -1 : 1;
    return snapped;
}

/// Turns the parts of a rest pose one after another, parents first.
class Straightener {
public:
    explicit Straightener(const Skeleton& skeleton)
        : skeleton_(skeleton), isFolded_(isFoldedAtRest(skeleton)), turns_(skeleton.bones.size()) {
        for (const Bone& bone : skeleton.bones) {
            rest_.push_back(bone.parent == noBone ? bone.rest : rest_[bone.parent] * bone.rest);
        }
    }

    std::vector<Quat> run() {
        std::ranges::fill(turns_, facing());
        if (isFolded_) {
            raiseSpine();
        }
        for (const Side side : bothSides) {
            const auto on = [side](Role role) { return onSide(role, side); };
            const Vec3 outwards{side == Side::Left ? 1.0 : -1.0, 0, 0};
            if (isFolded_) {
                aim(on(Role::LeftShoulder), on(Role::LeftUpperArm), outwards);
            }
            aim(on(Role::LeftUpperArm), on(Role::LeftForearm), outwards);
            aim(on(Role::LeftForearm), on(Role::LeftHand), outwards);
            if (isFolded_) {
                turnThumbForwards(side);
            }
            straightenLeg(side);
        }
        std::vector<Quat> rotations(turns_.size());
        for (size_t bone = 0; bone < turns_.size(); ++bone) {
            rotations[bone] = normalised(turns_[bone] * rest_[bone].rotation);
        }
        return rotations;
    }

private:
    bool has(Role role) const { return skeleton_.roles[role] != noBone; }
    Vec3 at(Role role) const { return rest_[skeleton_.roles[role]].translation; }
    Vec3 way(Role from, Role to) const { return turns_[skeleton_.roles[from]] * (at(to) - at(from)); }

    Quat facing() const {
        if (has(Role::LeftThigh) && has(Role::RightThigh) && has(Role::Hips) && has(Role::Head)) {
            const Vec3 left = normalised(at(Role::LeftThigh) - at(Role::RightThigh));
            const Vec3 rise = at(isFolded_ && has(Role::Spine) ? Role::Spine : Role::Head) - at(Role::Hips);
            const Vec3 forwards = normalised(cross(left, rise));
            const Vec3 up = cross(forwards, left);
            if (length(up) > 0.5 && angleBetween(up, upwards) > toRadians(40)) {
                return inverse(fromAxes(left, up, forwards));
            }
        }
        return fromHeading(-restHeading(skeleton_));
    }

    void turnFrom(int top, const Quat& turn) {
        for (int bone = top; bone < skeleton_.boneCount(); ++bone) {
            if (skeleton_.isWithin(bone, top)) {
                turns_[bone] = turn * turns_[bone];
            }
        }
    }

    void raiseSpine() {
        std::vector<int> spine;
        for (int bone = skeleton_.roles[Role::Head]; bone != noBone && bone != skeleton_.roles[Role::Hips];
             bone = skeleton_.bones[bone].parent) {
            spine.insert(spine.begin(), bone);
        }
        for (size_t index = 0; index + 1 < spine.size(); ++index) {
            const Vec3 next =
                turns_[spine[index]] * (rest_[spine[index + 1]].translation - rest_[spine[index]].translation);
            if (length(next) > 1e-6) {
                turnFrom(spine[index], rotationBetween(next, upwards));
            }
        }
        const Role collar =
            has(Role::LeftShoulder) && has(Role::RightShoulder) ? Role::LeftShoulder : Role::LeftUpperArm;
        if (!spine.empty() && has(Role::Chest) && has(collar) && has(onSide(collar, Side::Right))) {
            const Vec3 across = turns_[skeleton_.roles[Role::Chest]] * (at(collar) - at(onSide(collar, Side::Right)));
            turnFrom(spine.front(), fromHeading(std::atan2(across.z, across.x)));
        }
    }

    /// Palms face down in a T-pose, which tells how a straight arm is rolled.
    void turnThumbForwards(Side side) {
        const int hand = skeleton_.roles[onSide(Role::LeftHand, side)];
        const Role top = onSide(has(onSide(Role::LeftShoulder, side)) ? Role::LeftShoulder : Role::LeftUpperArm, side);
        for (int bone = hand + 1; hand != noBone && has(top) && bone < skeleton_.boneCount(); ++bone) {
            if (skeleton_.isWithin(bone, hand) && parseBoneName(skeleton_.bones[bone].name).part.ends_with("thumb")) {
                const Vec3 thumb = turns_[hand] * (rest_[bone].translation - rest_[hand].translation);
                const Quat roll = fromAxisAngle({1, 0, 0}, std::atan2(thumb.y, thumb.z));
                turnFrom(skeleton_.roles[top], quarterTurnsAbout({1, 0, 0}, roll));
                return;
            }
        }
    }

    void aim(Role from, Role to, const Vec3& direction) {
        if (has(from) && has(to) && length(way(from, to)) > 1e-6) {
            turnFrom(skeleton_.roles[from], rotationBetween(way(from, to), direction));
        }
    }

    void straightenLeg(Side side) {
        const Role thigh = onSide(Role::LeftThigh, side);
        const Role shin = onSide(Role::LeftShin, side);
        const Role foot = onSide(Role::LeftFoot, side);
        const Role toe = onSide(Role::LeftToe, side);
        if (!has(thigh) || !has(shin) || !has(foot)) {
            return;
        }
        // A modelled figure stands with flat feet. Legs splayed further than anyone stands take their feet along.
        const int ankle = skeleton_.roles[foot];
        const bool standsFlat = !isFolded_ && angleBetween(way(thigh, foot), -upwards) < toRadians(15);
        const Quat flat = turns_[ankle];
        aim(thigh, shin, -upwards);
        aim(shin, foot, -upwards);
        if (standsFlat) {
            turnFrom(ankle, flat * inverse(turns_[ankle]));
        }
        if (has(toe) && isFolded_) {
            aim(foot, toe, alongFlatFoot);
            turnFrom(skeleton_.roles[toe], rotationBetween(alongFlatFoot, {0, 0, 1}));
        } else if (has(toe)) {
            const Vec3 forwards = way(foot, toe);
            if (length(onFloor(forwards)) > 0.3 * length(forwards)) {
                turnFrom(ankle, fromHeading(-std::atan2(forwards.x, forwards.z)));
            }
        }
    }

    const Skeleton& skeleton_;
    bool isFolded_;
    std::vector<Transform> rest_;
    std::vector<Quat> turns_;
};

} // namespace

std::vector<Quat> standardPose(const Skeleton& skeleton) {
    return Straightener(skeleton).run();
}

bool isFoldedAtRest(const Skeleton& skeleton) {
    if (!hasLegs(skeleton) || skeleton.roles[Role::Head] == noBone) {
        return false;
    }
    const auto at = [&](Role role) { return skeleton.restInWorld(skeleton.roles[role]).translation; };
    const auto isRaised = [&](Side side) {
        const Vec3 leg = at(onSide(Role::LeftFoot, side)) - at(onSide(Role::LeftThigh, side));
        return angleBetween(at(Role::Head) - at(Role::Hips), leg) < toRadians(50);
    };
    // A mesh is modelled around its rest pose, whatever that is.
    return !skeleton.mesh && std::ranges::any_of(bothSides, isRaised);
}

Skeleton unfolded(Skeleton skeleton) {
    if (isFoldedAtRest(skeleton)) {
        const std::vector<Quat> world = standardPose(skeleton);
        for (size_t index = 0; index < world.size(); ++index) {
            Bone& bone = skeleton.bones[index];
            bone.rest.rotation = bone.parent == noBone ? world[index] : inverse(world[bone.parent]) * world[index];
        }
    }
    return skeleton;
}

std::vector<Quat> standardPose(const Shared<Skeleton>& skeleton, const Shared<Clip>& clip) {
    std::vector<Quat> standard = standardPose(*skeleton);
    if (!isFoldedAtRest(*skeleton)) {
        return standard;
    }
    // How a bone is usually turned against its parent, beyond the standard pose. Whole quarter turns of that are
    // the rig's convention, and not the performer's posture.
    const Evaluator player(skeleton, clip);
    const FrameRange span = clip->span();
    const auto usualTurn = [&](int bone) {
        constexpr int samples = 24;
        const int parent = skeleton->bones[bone].parent;
        Quat sum{0, 0, 0, 0};
        for (int index = 0; index < samples; ++index) {
            const WorldPose world = player.worldAt(span.first + span.length() * index / (samples - 1));
            sum = sum + nearTo(standard[parent] * inverse(world.rotation(parent)) * world.rotation(bone) *
                                   inverse(standard[bone]),
                               sum);
        }
        return normalised(sum);
    };
    const auto correct = [&](int top, const Quat& turn) {
        for (int bone = top; bone < skeleton->boneCount(); ++bone) {
            standard[bone] = skeleton->isWithin(bone, top) ? turn * standard[bone] : standard[bone];
        }
    };
    const int head = skeleton->roles[Role::Head];
    if (skeleton->bones[head].parent != noBone) {
        const Quat usual = usualTurn(head);
        const Vec3 x = nearestAxis(usual * Vec3{1, 0, 0});
        const Vec3 y = usual * upwards;
        const Vec3 squareY = nearestAxis(y - x * dot(x, y));
        correct(head, fromAxes(x, squareY, cross(x, squareY)));
    }
    for (const Side side : bothSides) {
        const int foot = skeleton->roles[onSide(Role::LeftFoot, side)];
        const Quat roll = quarterTurnsAbout(normalised(alongFlatFoot), usualTurn(foot));
        const int toe = skeleton->roles[onSide(Role::LeftToe, side)];
        correct(foot, roll);
        if (toe != noBone) {
            correct(toe, rotationBetween(roll * Vec3{0, 0, 1}, {0, 0, 1}));
        }
    }
    return standard;
}

} // namespace clipweave
