#include "core/rig/limbs.h"

#include "core/rig/bone_names.h"
#include "core/rig/roles.h"

namespace clipweave::rig {

namespace {

std::optional<Limb> chainedLimb(const Skeleton& skeleton, Role upper) {
    const std::optional<Limb> limb = limbFrom(skeleton, upper);
    return limb && skeleton.isWithin(limb->lower, limb->upper) && skeleton.isWithin(limb->end, limb->lower)
               ? limb
               : std::nullopt;
}

/// 0 for the thumb to 4 for the little finger, or -1.
int fingerNamed(const std::string& boneName) {
    const BoneName name = parseBoneName(boneName);
    if (name.isHelper || name.mentions({"inhand"}) || (name.mentions({"metacarpal"}) && !name.mentions({"thumb"}))) {
        return -1;
    }
    const std::array named{name.mentions({"thumb"}), name.mentions({"index"}), name.mentions({"mid"}),
                           name.mentions({"ring"}), name.mentions({"pinky", "little"})};
    if (const auto* found = std::ranges::find(named, true); found != named.end()) {
        return static_cast<int>(found - named.begin());
    }
    // Biped numbers them: Finger0 and Finger01 are the thumb.
    const size_t digit = boneName.find_first_of("01234", boneName.rfind("inger"));
    return name.part == "finger" && digit != std::string::npos ? boneName[digit] - '0' : -1;
}

/// The bone that an IK target or pole stands for, by its name or by its place.
int boneHelpedBy(const Skeleton& skeleton, int helper) {
    const BoneName name = parseBoneName(skeleton.bones[helper].name);
    if (!name.isHelper || name.mentions({"root"})) {
        return noBone;
    }
    if (name.side) {
        for (const auto& [isNamed, role] : {std::pair{name.mentions({"elbow"}), Role::LeftUpperArm},
                                            {name.mentions({"knee", "pole"}), Role::LeftThigh},
                                            {name.mentions({"hand", "wrist"}), Role::LeftHand},
                                            {name.mentions({"foot", "ankle", "heel", "toe"}), Role::LeftFoot}}) {
            if (isNamed) {
                const bool isArmPole = role == Role::LeftThigh && name.mentions({"arm"});
                return skeleton.roles[onSide(isArmPole ? Role::LeftUpperArm : role, *name.side)];
            }
        }
    }
    for (const Role role : {Role::LeftHand, Role::RightHand, Role::LeftFoot, Role::RightFoot}) {
        const int end = skeleton.roles[role];
        if (end != noBone && distance(skeleton.restInWorld(end).translation, skeleton.restInWorld(helper).translation) <
                                 0.03 * legLength(skeleton)) {
            return end;
        }
    }
    if (!name.side || !name.mentions({"leg", "paw"})) {
        return noBone;
    }
    // An animal's paw is often the target of its leg, and no more than "IKFrontLeg.L" says which.
    int nearest = noBone;
    const auto gapTo = [&](int bone) {
        return distance(skeleton.restInWorld(bone).translation, skeleton.restInWorld(helper).translation);
    };
    for (int bone = 0; bone < skeleton.boneCount(); ++bone) {
        const BoneName other = parseBoneName(skeleton.bones[bone].name);
        if (other.side == name.side && !other.isHelper && skeleton.isWithin(bone, skeleton.roles[Role::Hips]) &&
            (nearest == noBone || gapTo(bone) < gapTo(nearest))) {
            nearest = bone;
        }
    }
    return nearest;
}

} // namespace

std::optional<Limb> limbFrom(const Skeleton& skeleton, Role upper) {
    const auto first = static_cast<size_t>(upper);
    const Limb limb{skeleton.roles.bones[first], skeleton.roles.bones[first + 1], skeleton.roles.bones[first + 2]};
    const bool isWhole =
        std::min({limb.upper, limb.lower, limb.end}) != noBone && limb.upper != limb.lower && limb.lower != limb.end;
    return isWhole ? std::optional(limb) : std::nullopt;
}

std::optional<Limb> legOf(const Skeleton& skeleton, Side side) {
    return chainedLimb(skeleton, onSide(Role::LeftThigh, side));
}

std::optional<Limb> armOf(const Skeleton& skeleton, Side side) {
    return chainedLimb(skeleton, onSide(Role::LeftUpperArm, side));
}

std::vector<int> chainBetween(const Skeleton& skeleton, int top, int bottom) {
    std::vector<int> chain;
    if (top != noBone && bottom != noBone && skeleton.isWithin(bottom, top)) {
        for (; bottom != top; bottom = skeleton.bones[bottom].parent) {
            chain.insert(chain.begin(), bottom);
        }
    }
    return chain;
}

std::vector<int> chainFrom(const Skeleton& skeleton, int top) {
    if (top == noBone) {
        return {};
    }
    std::vector<double> reach(skeleton.bones.size(), -1);
    reach[top] = 0;
    for (int bone = top + 1; bone < skeleton.boneCount(); ++bone) {
        if (const int parent = skeleton.bones[bone].parent; parent != noBone && reach[parent] >= 0) {
            reach[bone] = reach[parent] + length(skeleton.bones[bone].rest.translation);
        }
    }
    std::vector<int> chain =
        chainBetween(skeleton, top, static_cast<int>(std::ranges::max_element(reach) - reach.begin()));
    chain.insert(chain.begin(), top);
    return chain;
}

std::array<std::vector<int>, 5> fingersOf(const Skeleton& skeleton, Side side) {
    std::array<std::vector<int>, 5> fingers;
    const int hand = skeleton.roles[onSide(Role::LeftHand, side)];
    for (int bone = hand + 1; hand != noBone && bone < skeleton.boneCount(); ++bone) {
        const int finger = skeleton.isWithin(bone, hand) ? fingerNamed(skeleton.bones[bone].name) : -1;
        if (finger >= 0 && (fingers[finger].empty() || skeleton.isWithin(bone, fingers[finger].back()))) {
            fingers[finger].push_back(bone);
        }
    }
    return fingers;
}

BodyTree::BodyTree(const Skeleton& skeleton) {
    std::ranges::transform(skeleton.bones, std::back_inserter(carriers), &Bone::parent);
    const auto attach = [&](int bone, int carrier) {
        if (carrier != noBone && !carries(bone, carrier)) {
            carriers[bone] = carrier;
        }
    };
    const int hips = skeleton.roles[Role::Hips];
    for (int index = static_cast<int>(Role::Spine); hips != noBone && index < roleCount; ++index) {
        const auto role = static_cast<Role>(index);
        const int leader = leadingBone(skeleton, role);
        if (const int bone = skeleton.roles[role];
            bone != noBone && !carries(continuesLimb(role) ? leader : hips, bone)) {
            attach(bone, leader);
        }
    }
    std::vector<int> helped(carriers.size(), noBone);
    for (int bone = 0; hips != noBone && bone < skeleton.boneCount(); ++bone) {
        helped[bone] = carries(hips, bone) ? noBone : boneHelpedBy(skeleton, bone);
    }
    std::vector<bool> isListed(carriers.size());
    for (int bone = 0; bone < skeleton.boneCount(); ++bone) {
        attach(bone, helped[bone]);
    }
    for (int bone = 0; bone < skeleton.boneCount(); ++bone) {
        const auto first = std::ssize(order);
        for (int at = bone; at != noBone && !isListed[at]; at = carriers[at]) {
            isListed[at] = true;
            order.insert(order.begin() + first, at);
        }
    }
}

bool BodyTree::carries(int top, int bone) const {
    while (bone != noBone && bone != top) {
        bone = carriers[bone];
    }
    return bone != noBone;
}

} // namespace clipweave::rig
