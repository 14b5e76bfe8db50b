#include "core/constraints/reach.h"

#include "core/rig/reference_pose.h"

namespace clipweave::constraints {
namespace {

constexpr double mostHipsMove = 0.36; ///< Of the leg's length.
constexpr double standingGrip = 5;    ///< Of a foot without a goal: enough to outweigh any pull of the other.

void turnLimb(const Limb& limb, const Vec3& way, Puppet& puppet) {
    const pose::LimbTurns turns = limb.turnsTo(puppet, way);
    puppet.turn(limb.bones.upper, turns.upper);
    puppet.turn(limb.bones.lower, turns.lower * inverse(turns.upper));
}

/// The place at `u` from one goal to the next. A foot goes straight, and so stays above a floor; a hand goes round
/// its shoulder. A goal that is far out of reach does not hurry it.
Vec3 placeBetween(const Limb& limb, const Puppet& puppet, const Vec3& from, const Vec3& to, double u) {
    const Vec3 joint = puppet.at(limb.bones.upper);
    const double first = distance(from, joint);
    const double last = distance(to, joint);
    const double size = limb.lengthIn(puppet) + 1e-9;
    const double paced = u / (u + (1 - u) * std::hypot(size, last) / std::hypot(size, first));
    return limb.isLeg || u == 1
               ? lerp(from, to, paced)
               : joint + limb.directionBetween(puppet, from - joint, to - joint, u) * std::lerp(first, last, paced);
}

/// How far the hips move for feet that are wanted at these places.
Vec3 hipsMoveFor(const Pair<std::optional<Stretch>>& legs, const Pair<Vec3>& ways, const Pair<bool>& stays) {
    Pair<Vec3> wishes{};
    Pair<double> spans{};
    for (const size_t side : {0U, 1U}) {
        if (legs[side]) {
            wishes[side] = normalised(ways[side]) * (mostHipsMove * legs[side]->length());
            spans[side] = length(ways[side]) / legs[side]->length();
        }
    }
    const Pair<double> grips = gripsFor(spans, {1, 1});
    const Tug tug{wishes, {stays[0] ? standingGrip : grips[0], stays[1] ? standingGrip : grips[1]}};
    const auto moveAt = [&](const Pair<double>& strains) {
        return tug.given({helpFor(strains[0]), helpFor(strains[1])});
    };
    return moveAt(balanceBoth([&](size_t side, const Pair<double>& strains) {
        return legs[side] ? legs[side]->strainOf(ways[side] - moveAt(strains)) : 0;
    }));
}

} // namespace

/// All goals of a limb as one, which it reaches at a weight of 1.
struct Reach::Aim {
    Transform target;
    double weight = 0;
    double rotationWeight = 0;
    double carried = 0; ///< As in ArmPull.

    /// The ease is in the elbow's angle, so that a straight arm does not snap into a bend.
    void bendArm(const Limb& arm, Puppet& puppet) const {
        const Stretch stretch(arm, puppet);
        const int hand = arm.bones.end;
        const Vec3 own = arm.wayOf(puppet);
        const Vec3 way = stretch.covered(target.translation - puppet.at(arm.bones.upper));
        const auto angleOf = [&](const Vec3& of) { return std::acos(std::min(1.0, length(of) / stretch.length())); };
        // The wrist eases to the turn that it has at the goal. One in the world's axes could pass half a turn, and
        // flip.
        const Quat wrist = inverse(arm.turnsTo(puppet, way).lower * puppet[hand].rotation) * target.rotation;
        turnLimb(arm,
                 arm.directionBetween(puppet, own, way, weight) *
                     (stretch.length() * std::cos(std::lerp(angleOf(own), angleOf(way), weight))),
                 puppet);
        if (rotationWeight > 0) {
            puppet.setRotation(hand, puppet[hand].rotation * power(wrist, rotationWeight));
        }
    }

    /// The foot stays level.
    void bendLeg(const Limb& leg, Puppet& puppet) const {
        const Stretch stretch(leg, puppet);
        const Transform& own = puppet.before(leg.bones.end);
        const Vec3 joint = puppet.at(leg.bones.upper);
        turnLimb(leg,
                 lerp(stretch.covered(own.translation - joint), stretch.covered(target.translation - joint), weight),
                 puppet);
        puppet.setRotation(leg.bones.end, slerp(own.rotation, target.rotation, rotationWeight));
    }
};

Reach::Reach(const Skeleton& skeleton) : reference_(rig::referencePose(skeleton)), trunk_(reference_) {
    for (const bool isLeg : {true, false}) {
        for (const Side side : rig::bothSides) {
            if (const auto limb = Limb::of(reference_, side, isLeg)) {
                limbs_.push_back(*limb);
            }
        }
    }
}

const Limb* Reach::limbOf(int end) const {
    const auto found = std::ranges::find(limbs_, end, [](const Limb& limb) { return limb.bones.end; });
    return found != limbs_.end() ? &*found : nullptr;
}

bool Reach::isInLimb(int end, int bone) const {
    return isEnd(end) && reference_.tree().carries(limbOf(end)->bones.upper, bone);
}

bool Reach::mayChange(int end, int bone) const {
    const Limb* own = limbOf(end);
    if (!own || bone == noBone) {
        return false;
    }
    const auto isIn = [&](const Limb& limb) {
        return (&limb == own || (own->isLeg && limb.isLeg)) && (bone == limb.bones.upper || bone == limb.bones.lower ||
                                                                bone == limb.bones.end || bone == limb.shoulder);
    };
    const auto hangs = [&](const Limb& limb) { return !own->isLeg && !limb.isLeg && bone == limb.bones.upper; };
    return std::ranges::any_of(limbs_, isIn) || std::ranges::any_of(limbs_, hangs) ||
           (own->isLeg ? bone == reference_.skeleton().roles[Role::Hips] : trunk_.mayChange(bone));
}

/// Goals that ride on a bone find it in `ridden`, as far as its own goals hold it, and else in `puppet`.
Reach::Aim Reach::aimOf(const Limb& limb, std::span<const ReachGoal> goals, const Puppet& puppet,
                        const Puppet& ridden) const {
    Aim aim{puppet[limb.bones.end]};
    for (size_t index = 0; index < goals.size(); ++index) {
        const ReachGoal& goal = goals[index];
        if (goal.end != limb.bones.end || goal.weight <= 0) {
            continue;
        }
        Transform to = goal.target;
        double carried = 0;
        if (const int bone = goal.ridesOn; bone != noBone) {
            double held = 0;
            for (const ReachGoal& other : goals) {
                held = std::lerp(held, 1.0, isInLimb(other.end, bone) ? other.weight : 0);
            }
            carried = trunk_.chest() != noBone && reference_.tree().carries(trunk_.chest(), bone) ? 1 - held : 0;
            to = Transform{lerp(ridden.at(bone), puppet.at(bone), carried),
                           slerp(ridden[bone].rotation, puppet[bone].rotation, carried)} *
                 to;
        }
        // While a later goal eases in as this one eases out, the limb goes straight from the one to the other.
        double left = 1;
        for (const ReachGoal& later : goals.subspan(index + 1)) {
            left *= later.end == goal.end ? 1 - later.weight : 1;
        }
        const double u = goal.weight < left ? goal.weight / left : 1;
        // Shares are of all that moves or turns the bone, so that an earlier goal counts for nothing as its ease ends.
        aim.weight = std::lerp(aim.weight, 1.0, u);
        aim.rotationWeight = std::lerp(aim.rotationWeight, goal.holdsRotation ? 1.0 : 0.0, u);
        const double share = std::min(1.0, u / aim.weight);
        aim.target = {placeBetween(limb, puppet, aim.target.translation, to.translation, share),
                      slerp(aim.target.rotation, to.rotation, goal.holdsRotation ? u / aim.rotationWeight : 0)};
        aim.carried = std::lerp(aim.carried, carried, share);
    }
    return aim;
}

/// A foot without a goal stays where it is. An ease mixes the moves for a foot at its own place and at its goal: the
/// legs reach in each of those, so they reach in the mix.
bool Reach::moveHips(std::span<const ReachGoal> goals, const Puppet& ridden, Puppet& puppet) const {
    Pair<std::optional<Stretch>> legs;
    Pair<Pair<Vec3>> ways{};
    Pair<Pair<double>> shares{{{1, 0}, {1, 0}}};
    for (const Limb& leg : limbs_) {
        if (const size_t side = rig::indexOf(leg.side); leg.isLeg) {
            const Aim aim = aimOf(leg, goals, puppet, ridden);
            legs[side].emplace(leg, puppet);
            ways[side] = {leg.wayOf(puppet), aim.target.translation - puppet.at(leg.bones.upper)};
            shares[side] = {1 - aim.weight, aim.weight};
        }
    }
    Vec3 move;
    for (const auto& [left, right] : {std::pair(1U, 0U), {0U, 1U}, {1U, 1U}}) {
        if (const double share = shares[0][left] * shares[1][right]; share > 0) {
            move += hipsMoveFor(legs, {ways[0][left], ways[1][right]}, {left == 0, right == 0}) * share;
        }
    }
    const int hips = reference_.skeleton().roles[Role::Hips];
    if (hips == noBone || move == Vec3{}) {
        return false;
    }
    puppet.move(hips, move);
    return true;
}

void Reach::reach(std::span<const ReachGoal> goals, const Puppet& ridden, Puppet& puppet) const {
    const bool movedHips = moveHips(goals, ridden, puppet);
    Pair<ArmPull> pulls;
    std::vector<const Limb*> order;
    for (const Limb& limb : limbs_) {
        const Aim aim = aimOf(limb, goals, puppet, ridden);
        if (!limb.isLeg) {
            pulls[rig::indexOf(limb.side)] = {&limb, aim.target.translation, aim.weight, aim.carried};
        }
        if (aim.weight > 0 || (limb.isLeg && movedHips)) {
            order.push_back(&limb);
        }
    }
    trunk_.help(pulls, puppet);
    // What is ridden on has to be in its place first.
    std::ranges::stable_partition(order, [&](const Limb* limb) {
        return std::ranges::any_of(goals, [&](const ReachGoal& goal) {
            return goal.ridesOn != noBone && isInLimb(limb->bones.end, goal.ridesOn);
        });
    });
    for (const Limb* limb : order) {
        const Aim aim = aimOf(*limb, goals, puppet, puppet);
        if (limb->isLeg) {
            aim.bendLeg(*limb, puppet);
        } else {
            aim.bendArm(*limb, puppet);
        }
    }
}

void Reach::solve(std::span<const ReachGoal> goals, pose::Pose& pose) const {
    Puppet puppet(reference_, pose);
    Puppet ridden = puppet;
    std::vector<ReachGoal> fixed;
    std::ranges::copy_if(goals, std::back_inserter(fixed),
                         [](const ReachGoal& goal) { return goal.ridesOn == noBone; });
    // A rider's need of help is known only once the other goals have moved what it rides on.
    if (!fixed.empty() && fixed.size() < goals.size()) {
        reach(fixed, puppet, ridden);
    }
    reach(goals, ridden, puppet);
    puppet.writeTo(pose);
}

} // namespace clipweave::constraints
