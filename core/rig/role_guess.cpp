#include "core/rig/bone_names.h"
#include "core/rig/roles.h"

#include <algorithm>
#include <initializer_list>
#include <vector>

namespace clipweave::rig {

namespace {

using PartWords = std::initializer_list<std::string_view>;

/// A skeleton with what the guess asks about each bone.
class RigSurvey {
public:
    explicit RigSurvey(const Skeleton& skeleton) : skeleton_(skeleton), children_(skeleton.bones.size()) {
        std::vector<Transform> world;
        for (int bone = 0; bone < skeleton.boneCount(); ++bone) {
            const Bone& item = skeleton.bones[bone];
            world.push_back(item.parent == noBone ? item.rest : world[item.parent] * item.rest);
            positions_.push_back(world.back().translation);
            names_.push_back(parseBoneName(item.name));
            if (item.parent != noBone) {
                children_[item.parent].push_back(bone);
            }
        }
        reach_.resize(positions_.size());
        for (int bone = skeleton.boneCount() - 1; bone >= 0; --bone) {
            if (const int above = parent(bone); above != noBone) {
                reach_[above] = std::max(reach_[above], reach_[bone] + gap(above, bone));
            }
        }
    }

    int count() const { return skeleton_.boneCount(); }
    int parent(int bone) const { return skeleton_.bones[bone].parent; }
    const std::vector<int>& children(int bone) const { return children_[bone]; }
    const Vec3& position(int bone) const { return positions_[bone]; }
    const BoneName& name(int bone) const { return names_[bone]; }
    double gap(int a, int b) const { return distance(positions_[a], positions_[b]); }
    bool isWithin(int bone, int ancestor) const { return skeleton_.isWithin(bone, ancestor); }
    /// The length of the longest chain from the bone's parent through it.
    double reach(int bone) const { return reach_[bone] + (parent(bone) != noBone ? gap(parent(bone), bone) : 0); }

    bool isCalled(int bone, PartWords words) const {
        return !names_[bone].isHelper &&
               std::ranges::any_of(words, [&](std::string_view word) { return names_[bone].part.ends_with(word); });
    }

    int commonAncestor(int a, int b) const {
        while (a != b && a != noBone && b != noBone) {
            (a > b ? a : b) = parent(std::max(a, b));
        }
        return a == b ? a : noBone;
    }

    /// The bones below `top`, down to and with `bottom`.
    std::vector<int> path(int top, int bottom) const {
        std::vector<int> bones;
        for (; bottom != top && bottom != noBone; bottom = parent(bottom)) {
            bones.push_back(bottom);
        }
        std::ranges::reverse(bones);
        return bones;
    }

    /// The bone and the longest chain below it.
    std::vector<int> longestChain(int bone) const {
        std::vector<int> chain{bone};
        while (!children(chain.back()).empty()) {
            chain.push_back(std::ranges::max(children(chain.back()), {}, [&](int child) { return reach(child); }));
        }
        return chain;
    }

private:
    const Skeleton& skeleton_;
    std::vector<std::vector<int>> children_;
    std::vector<Vec3> positions_;
    std::vector<BoneName> names_;
    std::vector<double> reach_;
};

/// Upper bone, lower bone and end.
using GuessedLimb = std::array<int, 3>;
constexpr GuessedLimb noLimb{noBone, noBone, noBone};

/// The highest of a run of bones that share a part's name, such as "thigh.L" above "thigh.L.001".
int topOfSegment(const RigSurvey& rig, int bone, PartWords words) {
    for (int above = rig.parent(bone); above != noBone; above = rig.parent(above)) {
        if (rig.name(above).side == rig.name(bone).side && rig.isCalled(above, words) &&
            rig.name(above).part == rig.name(bone).part) {
            bone = above;
        } else if (!rig.name(above).isHelper) {
            break;
        }
    }
    return bone;
}

/// The next joint up a limb, past twist bones.
int jointAbove(const RigSurvey& rig, int bone) {
    do {
        bone = rig.parent(bone);
    } while (bone != noBone && (rig.name(bone).part.ends_with("twist") || rig.name(bone).part.ends_with("roll")));
    return bone;
}

/// The words by which the bones of one kind of limb are known.
struct LimbWords {
    PartWords ends;
    PartWords segments; ///< Of bones that may come in several pieces.
    PartWords uppers;
    PartWords lowers;
};

bool isFrontLeg(const RigSurvey& rig, int bone) {
    return rig.name(bone).mentions({"front", "foreleg", "forefoot", "forepaw"});
}

/// The limb whose end hangs from the root, as an IK target does. Only names tell which bones lead to it.
GuessedLimb limbApartFrom(const RigSurvey& rig, int end, const LimbWords& words) {
    const auto firstOnSide = [&](PartWords parts, int after) {
        for (int bone = after + 1; bone < rig.count(); ++bone) {
            if (rig.name(bone).side == rig.name(end).side && rig.isCalled(bone, parts)) {
                return bone;
            }
        }
        return noBone;
    };
    const int upper = firstOnSide(words.uppers, noBone);
    int lower = firstOnSide(words.lowers, noBone);
    while (lower != noBone && rig.name(lower).part == rig.name(std::max(upper, 0)).part) {
        lower = firstOnSide(words.lowers, lower);
    }
    return upper != noBone && lower != noBone ? GuessedLimb{upper, lower, end} : noLimb;
}

/// Conventions disagree on what "leg", "hip" and "shoulder" mean but agree on hands and feet, so a limb is found
/// from its end and followed upwards.
GuessedLimb limbByName(const RigSurvey& rig, Side side, const LimbWords& words, bool inFront = false) {
    GuessedLimb apart = noLimb;
    for (int end = 0; end < rig.count(); ++end) {
        if (rig.name(end).side != side || !rig.isCalled(end, words.ends) || isFrontLeg(rig, end) != inFront) {
            continue;
        }
        const int belowKnee = jointAbove(rig, end);
        const int lower = belowKnee != noBone ? topOfSegment(rig, belowKnee, words.segments) : noBone;
        const int belowHip = lower != noBone ? jointAbove(rig, lower) : noBone;
        if (belowHip != noBone && rig.name(belowHip).side == side && !rig.name(belowHip).isHelper) {
            const auto hand = std::ranges::find_if(rig.children(end), [&](int child) {
                return rig.isCalled(end, {"wrist"}) && rig.isCalled(child, {"hand"});
            });
            return {topOfSegment(rig, belowHip, words.segments), lower, hand != rig.children(end).end() ? *hand : end};
        }
        apart = apart == noLimb ? limbApartFrom(rig, end, words) : apart;
    }
    return apart;
}

/// The two neighbouring bones of a chain that are together the longest and about equal.
GuessedLimb limbByShape(const RigSurvey& rig, int first) {
    const std::vector<int> chain = rig.longestChain(first);
    GuessedLimb best = noLimb;
    double bestScore = 0;
    for (size_t index = 0; index + 2 < chain.size(); ++index) {
        const double score =
            std::min(rig.gap(chain[index], chain[index + 1]), rig.gap(chain[index + 1], chain[index + 2]));
        if (score > bestScore) {
            bestScore = score;
            best = {chain[index], chain[index + 1], chain[index + 2]};
        }
    }
    return best;
}

struct LimbPair {
    GuessedLimb left = noLimb;
    GuessedLimb right = noLimb;
};

/// Every two limbs that leave one bone and are alike.
std::vector<LimbPair> twinLimbs(const RigSurvey& rig) {
    constexpr size_t mostBranches = 16;
    std::vector<LimbPair> pairs;
    for (int bone = 0; bone < rig.count(); ++bone) {
        const std::vector<int>& children = rig.children(bone);
        for (size_t a = 0; a < std::min(children.size(), mostBranches); ++a) {
            for (size_t b = 0; b < a; ++b) {
                const GuessedLimb one = limbByShape(rig, children[a]);
                const GuessedLimb other = limbByShape(rig, children[b]);
                if (one == noLimb || other == noLimb) {
                    continue;
                }
                const double size = rig.reach(children[a]);
                const bool alike = std::abs(size - rig.reach(children[b])) < 0.1 * size &&
                                   std::abs(rig.position(one[0]).y - rig.position(other[0]).y) < 0.1 * size &&
                                   rig.gap(one[0], other[0]) > 0.05 * size;
                if (alike && size > 0.125 * rig.reach(bone)) {
                    pairs.push_back({one, other});
                }
            }
        }
    }
    return pairs;
}

/// Puts the limb that lies towards `leftwards` on the left.
LimbPair withSides(const RigSurvey& rig, const LimbPair& pair, const Vec3& leftwards) {
    const bool isRight = dot(rig.position(pair.left[0]) - rig.position(pair.right[0]), leftwards) >= 0;
    return isRight ? pair : LimbPair{pair.right, pair.left};
}

/// Toes point forwards. Without toes that tell, the figure faces +Z.
Vec3 leftwardsOf(const RigSurvey& rig, const LimbPair& legs) {
    Vec3 forwards;
    for (const GuessedLimb& leg : {legs.left, legs.right}) {
        forwards += onFloor(rig.position(rig.longestChain(leg[2]).back()) - rig.position(leg[2]));
    }
    return length(forwards) > 0.1 * rig.gap(legs.left[0], legs.left[1]) ? cross({0, 1, 0}, forwards) : Vec3{1, 0, 0};
}

/// Whether both pairs of limbs hang from about one height and reach about as low, as an animal's do.
bool standTogether(const RigSurvey& rig, const LimbPair& a, const LimbPair& b) {
    const auto paw = [&](const LimbPair& pair) { return rig.position(rig.longestChain(pair.left[2]).back()).y; };
    const double height = rig.position(b.left[0]).y - paw(b);
    return std::abs(paw(a) - paw(b)) < 0.2 * height &&
           length(onFloor(rig.position(a.left[0]) + rig.position(a.right[0]) - rig.position(b.left[0]) -
                          rig.position(b.right[0]))) > height;
}

/// Of an animal's two pairs of legs, the hind ones are those nearer to the top of the tree.
bool isLowerOrBehind(const RigSurvey& rig, const LimbPair& pair, const LimbPair& other) {
    const auto depth = [&](const LimbPair& of) {
        return rig.path(noBone, rig.commonAncestor(of.left[0], of.right[0])).size();
    };
    return standTogether(rig, pair, other) ? depth(pair) < depth(other)
                                           : rig.position(pair.left[2]).y < rig.position(other.left[2]).y;
}

void findLimbsByShape(const RigSurvey& rig, LimbPair& legs, LimbPair& arms) {
    const std::vector<LimbPair> pairs = twinLimbs(rig);
    const auto span = [&](const LimbPair& pair) {
        return rig.gap(pair.left[0], pair.left[1]) + rig.gap(pair.left[1], pair.left[2]);
    };
    if (legs.left == noLimb || legs.right == noLimb) {
        const LimbPair* lowest = nullptr;
        for (const LimbPair& pair : pairs) {
            const double drop = rig.position(pair.left[0]).y - rig.position(pair.left[2]).y;
            if (drop > 0.6 * span(pair) && (!lowest || isLowerOrBehind(rig, pair, *lowest))) {
                lowest = &pair;
            }
        }
        if (!lowest) {
            return;
        }
        legs = withSides(rig, *lowest, leftwardsOf(rig, *lowest));
    }
    if (arms.left == noLimb || arms.right == noLimb) {
        double longest = 0.3 * span(legs);
        for (const LimbPair& pair : pairs) {
            const bool isAboveHips = rig.position(pair.left[0]).y > rig.position(legs.left[0]).y + 0.2 * span(legs);
            if ((isAboveHips || standTogether(rig, pair, legs)) && span(pair) > longest) {
                longest = span(pair);
                arms = withSides(rig, pair, rig.position(legs.left[0]) - rig.position(legs.right[0]));
            }
        }
    }
}

int toeBelow(const RigSurvey& rig, int foot) {
    for (int bone = foot + 1; bone < rig.count(); ++bone) {
        if (rig.isCalled(bone, {"toe", "toes", "ball"}) && rig.isWithin(bone, foot)) {
            return bone;
        }
    }
    const std::vector<int> chain = rig.longestChain(foot);
    return chain.size() > 1 ? chain[1] : noBone;
}

int firstCalled(const RigSurvey& rig, PartWords words, int within) {
    for (int bone = 0; bone < rig.count(); ++bone) {
        if (!rig.name(bone).side && rig.isCalled(bone, words) && (within == noBone || rig.isWithin(bone, within))) {
            return bone;
        }
    }
    return noBone;
}

void assignLimbs(const RigSurvey& rig, RoleMap& roles, Side side, const GuessedLimb& leg, const GuessedLimb& arm) {
    roles[onSide(Role::LeftThigh, side)] = leg[0];
    roles[onSide(Role::LeftShin, side)] = leg[1];
    roles[onSide(Role::LeftFoot, side)] = leg[2];
    roles[onSide(Role::LeftToe, side)] = leg[2] != noBone ? toeBelow(rig, leg[2]) : noBone;
    roles[onSide(Role::LeftUpperArm, side)] = arm[0];
    roles[onSide(Role::LeftForearm, side)] = arm[1];
    roles[onSide(Role::LeftHand, side)] = arm[2];
}

/// The branch of the chest that rises highest and is no arm.
int headByShape(const RigSurvey& rig, const RoleMap& roles) {
    int head = noBone;
    for (const int child : rig.children(roles[Role::Chest])) {
        if (rig.isWithin(roles[Role::LeftUpperArm], child) || rig.isWithin(roles[Role::RightUpperArm], child)) {
            continue;
        }
        const std::vector<int> chain = rig.longestChain(child);
        const int top = chain[std::min<size_t>(1, chain.size() - 1)];
        if (rig.position(top).y > rig.position(head != noBone ? head : roles[Role::Chest]).y) {
            head = top;
        }
    }
    return head;
}

void assignTrunk(const RigSurvey& rig, RoleMap& roles) {
    int& hips = roles[Role::Hips];
    int& chest = roles[Role::Chest];
    int& head = roles[Role::Head];
    chest = rig.commonAncestor(roles[Role::LeftUpperArm], roles[Role::RightUpperArm]);
    hips = rig.commonAncestor(roles[Role::LeftThigh], roles[Role::RightThigh]);
    // Biped hangs the thighs on the spine; others have a pelvis beside the spine. The hips carry both.
    const int named = firstCalled(rig, {"hips", "hip", "pelvis"}, noBone);
    if (hips == noBone || (named != noBone && rig.isWithin(hips, named))) {
        hips = named;
    }
    // Where limbs hang from the root, their fork is no part of the trunk, and only names can tell.
    const int namedHead = firstCalled(rig, {"head"}, named);
    const bool hasTrunk = named != noBone && namedHead != noBone;
    if (hasTrunk && hips != noBone && rig.isWithin(named, hips)) {
        hips = named;
    }
    if (hasTrunk && chest != noBone && !rig.isWithin(chest, named)) {
        const int neck = firstCalled(rig, {"neck"}, named);
        chest = rig.parent(neck != noBone ? neck : namedHead);
    }
    if (hips != noBone && chest != noBone) {
        hips = rig.commonAncestor(hips, chest);
    }
    head = firstCalled(rig, {"head"}, chest != noBone ? chest : hips);
    // An animal's neck may leave the spine before its front legs do.
    head = head == noBone && hasTrunk ? namedHead : head;
    roles[Role::Tail] = hips != noBone ? firstCalled(rig, {"tail"}, hips) : noBone;
    if (roles[Role::Tail] != noBone && chest != noBone && chest != hips && rig.isWithin(roles[Role::Tail], chest)) {
        roles[Role::Tail] = noBone; // A ponytail.
    }
    if (chest != noBone && rig.isCalled(chest, {"neck"}) && rig.parent(chest) != noBone) {
        chest = rig.parent(chest); // Biped hangs the clavicles on the neck.
    }
    if (chest != noBone && head == noBone) {
        head = headByShape(rig, roles);
    }
    if (hips != noBone && chest != hips && (chest != noBone || head != noBone)) {
        const std::vector<int> spine = rig.path(hips, chest != noBone ? chest : rig.parent(head));
        roles[Role::Spine] = !spine.empty() && spine.front() != chest && head != hips ? spine.front() : noBone;
    }
    if (chest != noBone && head != noBone && head != chest && rig.parent(head) != chest && rig.isWithin(head, chest)) {
        roles[Role::Neck] = rig.path(chest, head).front();
    }
    const int fork = rig.commonAncestor(roles[Role::LeftUpperArm], roles[Role::RightUpperArm]);
    for (const Side side : {Side::Left, Side::Right}) {
        const std::vector<int> collar = rig.path(fork, roles[onSide(Role::LeftUpperArm, side)]);
        roles[onSide(Role::LeftShoulder, side)] = fork != noBone && collar.size() > 1 ? collar.front() : noBone;
    }
    if (chest == hips) {
        chest = noBone;
    }
}

} // namespace

RoleMap guessRoles(const Skeleton& skeleton) {
    const RigSurvey rig(skeleton);
    const auto leg = [&](Side side, bool inFront = false) {
        return limbByName(rig, side,
                          {{"foot", "ankle", "paw"},
                           {"thigh", "shin", "calf", "upperleg", "lowerleg", "upleg"},
                           {"thigh", "upperleg", "upleg"},
                           {"shin", "calf", "knee", "leg"}},
                          inFront);
    };
    const auto arm = [&](Side side) {
        const GuessedLimb named = limbByName(
            rig, side,
            {{"hand", "wrist"}, {"upperarm", "lowerarm", "forearm"}, {"arm"}, {"forearm", "lowerarm", "elbow"}});
        if (named != noLimb) {
            return named;
        }
        // Below a shoulder blade and a humerus, what riggers call a horse's upper and lower leg are its forearm and
        // hand.
        const GuessedLimb front = leg(side, true);
        const int humerus = front != noLimb ? rig.parent(front[0]) : noBone;
        const bool hasHumerus = humerus != noBone && rig.name(humerus).side == side && rig.parent(humerus) != noBone &&
                                rig.name(rig.parent(humerus)).side == side;
        return hasHumerus ? GuessedLimb{humerus, front[0], front[1]} : front;
    };
    LimbPair legs{leg(Side::Left), leg(Side::Right)};
    LimbPair arms{arm(Side::Left), arm(Side::Right)};
    if (legs.left == noLimb || legs.right == noLimb || arms.left == noLimb || arms.right == noLimb) {
        findLimbsByShape(rig, legs, arms);
    }
    RoleMap roles;
    assignLimbs(rig, roles, Side::Left, legs.left, arms.left);
    assignLimbs(rig, roles, Side::Right, legs.right, arms.right);
    assignTrunk(rig, roles);
    roles[Role::Root] = roles[Role::Hips];
    return roles;
}

} // namespace clipweave::rig
