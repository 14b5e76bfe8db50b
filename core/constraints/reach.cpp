#include "core/constraints/reach.h"

#include "core/pose/two_bone_ik.h"
#include "core/rig/reference_pose.h"

#include <map>

namespace clipweave::constraints {
namespace {

// Shares of a limb's length. Near 1 the middle joint moves without bound for a small move of the end, which is a pop.
constexpr double easySpan = 0.95;
constexpr double helpedSpan = 0.988;
constexpr double longestSpan = 0.996;

constexpr double mostShoulderTurn = toRadians(22);
constexpr double mostTrunkTurn = toRadians(50);
constexpr double mostTrunkTwist = toRadians(45);
constexpr double backwardShare = 0.45; ///< A back bends less than half as far backwards.
constexpr double mostHipsMove = 0.3;   ///< Of the leg's length.
constexpr double hangShare = 0.8;      ///< Of a bow, which a hanging arm does not take part in.
constexpr int helpRounds = 10;
// A lean is found in small steps, as shares of the arm. Large ones overshoot, and the body then shakes between two
// goals that it cannot both reach.
constexpr int leanRounds = 24;
constexpr double shoulderStep = 0.015;
constexpr double trunkStep = 0.05;

Vec3 atMost(const Vec3& v, double most) {
    return length(v) > most ? normalised(v) * most : v;
}

/// Turns `bones`, each by at most `most` in all, so that `joint` comes about `by` nearer to `goal`.
void leanTowards(Puppet& puppet, std::span<const int> bones, int joint, const Vec3& goal, double by, double most,
                 std::map<int, Vec3>& turns) {
    const Vec3 from = puppet.at(joint);
    std::vector<Vec3> levers;
    double squares = 1e-12;
    for (const int bone : bones) {
        const Vec3 arm = from - puppet.at(bone);
        const Vec3& lever = levers.emplace_back(cross(arm, normalised(goal - from)));
        squares += dot(lever, lever) + 0.1 * dot(arm, arm); // Damped, for a bone that points at the goal already.
    }
    for (size_t index = 0; by > 0 && index < bones.size(); ++index) {
        Vec3& total = turns[bones[index]];
        const Vec3 was = std::exchange(total, atMost(total + levers[index] * (by / squares), most));
        puppet.turn(bones[index], fromRotationVector(total) * inverse(fromRotationVector(was)));
    }
}

} // namespace

struct Reach::Task {
    const Chain* chain = nullptr;
    Transform goal;
    double rotationWeight = 0;
    int ridesOn = noBone;
    Quat rotationBefore;
    double length = 0;
    double span = 0; ///< To which the limb stretches by itself.
    double longest = 0;
    Vec3 jointBefore{};
    Vec3 ownMove{};       ///< Of that joint: what the body has done for this limb, and not for another.
    double looseness = 1; ///< How much of an arm's goal is still its own motion, which goes with its shoulder.
    double twist = 0;
    Quat swing{}; ///< What the trunk's lean turns a free arm by.

    Transform goalIn(const Puppet& puppet) const {
        if (ridesOn != noBone) {
            return Transform{puppet.at(ridesOn), puppet[ridesOn].rotation} * goal;
        }
        if (chain->isLeg || looseness == 0) {
            return goal;
        }
        const Vec3 joint = puppet.at(chain->limb.upper);
        const Vec3 way = goal.translation + (joint - jointBefore - ownMove) * looseness - joint;
        return {joint + power(swing, looseness) * way, goal.rotation};
    }
    double shortfall(const Puppet& puppet) const {
        return std::max(0.0, distance(puppet.at(chain->limb.upper), goalIn(puppet).translation) - span);
    }

    static Task keeping(const Chain& chain, const Puppet& puppet) {
        const auto [upper, lower, end] = chain.limb;
        const double whole = distance(puppet.at(upper), puppet.at(lower)) + distance(puppet.at(lower), puppet.at(end));
        const double present = distance(puppet.at(upper), puppet.at(end));
        return {&chain,
                {puppet.at(end), puppet[end].rotation},
                0,
                noBone,
                puppet[end].rotation,
                whole,
                std::max(easySpan * whole, present),
                std::max(longestSpan * whole, present),
                puppet.at(upper)};
    }
};

Reach::Reach(const Skeleton& skeleton)
    : reference_(rig::referencePose(skeleton)), front_(fromHeading(reference_.heading()) * Vec3{0, 0, 1}) {
    const rig::BodyTree& tree = reference_.tree();
    for (const Side side : rig::bothSides) {
        for (const bool isLeg : {true, false}) {
            const auto limb = rig::limbFrom(skeleton, onSide(isLeg ? Role::LeftThigh : Role::LeftUpperArm, side));
            const int carrier = limb ? tree.carriers[limb->upper] : noBone;
            if (carrier == noBone || !tree.carries(limb->upper, limb->lower) || !tree.carries(limb->lower, limb->end)) {
                continue;
            }
            const Vec3 upper = normalised(reference_.way(limb->upper, limb->lower));
            const Vec3 lower = normalised(reference_.way(limb->lower, limb->end));
            const Vec3 bend = angleBetween(upper, lower) > toRadians(15) ? upper - lower : (isLeg ? front_ : -front_);
            const int shoulder = isLeg ? noBone : skeleton.roles[onSide(Role::LeftShoulder, side)];
            chains_.push_back({*limb, isLeg, tree.carries(shoulder, limb->upper) ? shoulder : noBone,
                               inverse(reference_[limb->upper].rotation) * bend,
                               inverse(reference_[carrier].rotation) * front_, side == Side::Left ? -1.0 : 1.0});
        }
    }
    const int spine = skeleton.roles[Role::Spine];
    if (spine != noBone && std::ranges::none_of(chains_, [&](const Chain& chain) {
            return chain.isLeg && tree.carries(spine, chain.limb.upper);
        })) {
        trunk_ = {spine};
    }
    std::ranges::copy(rig::chainBetween(skeleton, spine, skeleton.roles[Role::Chest]), std::back_inserter(trunk_));
    for (const Role role : {Role::Neck, Role::Head}) {
        if (const int bone = skeleton.roles[role];
            bone != noBone && !trunk_.empty() && bone != trunk_.back() && tree.carries(trunk_.back(), bone)) {
            neck_.push_back(bone);
        }
    }
}

const Reach::Chain* Reach::chainOf(int end) const {
    const auto found = std::ranges::find(chains_, end, [](const Chain& chain) { return chain.limb.end; });
    return found != chains_.end() ? &*found : nullptr;
}

bool Reach::isInLimb(int end, int bone) const {
    return isEnd(end) && reference_.tree().carries(chainOf(end)->limb.upper, bone);
}

bool Reach::mayChange(int end, int bone) const {
    const Chain* own = chainOf(end);
    if (!own || bone == noBone) {
        return false;
    }
    const auto isIn = [&](const Chain& chain) {
        return (&chain == own || (own->isLeg && chain.isLeg)) &&
               (bone == chain.limb.upper || bone == chain.limb.lower || bone == chain.limb.end ||
                bone == chain.shoulder);
    };
    const auto hangs = [&](const Chain& chain) { return !own->isLeg && !chain.isLeg && bone == chain.limb.upper; };
    return std::ranges::any_of(chains_, isIn) || std::ranges::any_of(chains_, hangs) ||
           (own->isLeg ? bone == reference_.skeleton().roles[Role::Hips]
                       : std::ranges::count(trunk_, bone) + std::ranges::count(neck_, bone) > 0);
}

/// The direction half way. Between opposite ones the shortest arc is any, so a wide swing goes by the front.
Vec3 Reach::wayBetween(const Puppet& puppet, const Chain& chain, const Vec3& from, const Vec3& to) const {
    const Vec3 front = puppet[reference_.tree().carriers[chain.limb.upper]].rotation * chain.front;
    return normalised(from + to + front * smoothStep((angleBetween(from, to) - pi / 2) / (pi / 2)));
}

/// An arm that reached across the chest would pass through it, so the trunk turns that way, by these radians.
double Reach::twistFor(const Task& task, const Vec3& goal, const Puppet& puppet) const {
    if (task.chain->isLeg || trunk_.empty()) {
        return 0;
    }
    const Vec3 joint = puppet.at(task.chain->limb.upper);
    const Vec3 front = frontOf(puppet);
    const Vec3 inwards = normalised(cross(rig::upwards, front)) * task.chain->inwards;
    const double free = std::max(1.2 * dot(puppet.at(trunk_.back()) - joint, inwards),
                                 dot(puppet.at(task.chain->limb.end) - joint, inwards));
    const double across = (dot(goal - joint, inwards) - free) / task.length;
    return task.chain->inwards * mostTrunkTwist * smoothStep(across / 0.6) *
           smoothStep(1 + dot(goal - joint, front) / (0.3 * task.length));
}

/// Of what carries the trunk.
Vec3 Reach::frontOf(const Puppet& puppet) const {
    const int base = trunk_.empty() ? noBone : reference_.tree().carriers[trunk_.front()];
    return (base != noBone ? puppet[base].rotation * inverse(reference_[base].rotation) : Quat{}) * front_;
}

std::vector<Reach::Task> Reach::plan(std::span<const ReachGoal> goals, const Puppet& puppet) const {
    std::vector<Task> tasks;
    for (const ReachGoal& wanted : goals) {
        const Chain* chain = chainOf(wanted.end);
        if (!chain) {
            continue;
        }
        const auto known = std::ranges::find(tasks, chain, &Task::chain);
        Task& task = known != tasks.end() ? *known : tasks.emplace_back(Task::keeping(*chain, puppet));
        const Transform space = wanted.ridesOn != noBone
                                    ? Transform{puppet.at(wanted.ridesOn), puppet[wanted.ridesOn].rotation}
                                    : Transform{};
        const Transform from = task.goalIn(puppet);
        const Transform to = space * wanted.target;
        // An ease goes round the limb's first joint, where a straight line might pass through it.
        const Vec3 joint = puppet.at(chain->limb.upper);
        const Vec3 start = normalised(from.translation - joint);
        const Vec3 end = normalised(to.translation - joint);
        // On its way across the body, a hand goes round in front of it.
        const Vec3 front = puppet[reference_.tree().carriers[chain->limb.upper]].rotation * chain->front;
        const double crossing = chain->isLeg ? 0 : dot(end - start, cross(rig::upwards, front)) * chain->inwards;
        const Vec3 middle = normalised(wayBetween(puppet, *chain, start, end) +
                                       front * (1.5 * std::max(0.0, crossing) * smoothStep(1 + 3 * dot(end, front))));
        // While a later goal eases in as this one eases out, the limb goes straight from the one to the other.
        double left = 1;
        for (const ReachGoal& later : goals.subspan(static_cast<size_t>(&wanted - goals.data()) + 1)) {
            left *= later.end == wanted.end ? 1 - later.weight : 1;
        }
        const double u = wanted.weight < left ? wanted.weight / left : 1;
        const Vec3 way = normalised(lerp(lerp(start, middle, u), lerp(middle, end, u), u));
        const double away = std::lerp(distance(from.translation, joint), distance(to.translation, joint), u);
        const double turning = wanted.holdsRotation ? u : 0;
        task.rotationWeight = std::lerp(task.rotationWeight, wanted.holdsRotation ? 1.0 : 0.0, u);
        // Its share of all that turns the bone, so that an earlier goal counts for nothing as its ease ends.
        const Quat rotation = slerp(from.rotation, to.rotation, turning > 0 ? turning / task.rotationWeight : 0);
        task.goal = inverse(space) * Transform{joint + way * away, rotation};
        task.ridesOn = wanted.ridesOn;
        task.looseness *= 1 - u;
        task.twist = std::lerp(task.twist, wanted.ridesOn == noBone ? twistFor(task, to.translation, puppet) : 0, u);
    }
    for (Task& task : tasks) {
        if (const double room = helpedSpan * task.length - task.span; room > 0) {
            task.span += room * (1 - std::exp(-task.shortfall(puppet) / room));
        }
    }
    return tasks;
}

void Reach::lowerHips(std::vector<Task>& tasks, Puppet& puppet) const {
    const int hips = reference_.skeleton().roles[Role::Hips];
    const auto needsHelp = [&](const Task& task) { return task.chain->isLeg && task.shortfall(puppet) > 1e-9; };
    if (hips == noBone || std::ranges::none_of(tasks, needsHelp)) {
        return;
    }
    // The other foot stays where it is.
    for (const Chain& chain : chains_) {
        if (chain.isLeg && std::ranges::count(tasks, &chain, &Task::chain) == 0) {
            tasks.push_back(Task::keeping(chain, puppet));
        }
    }
    Vec3 total;
    for (int round = 0; round < helpRounds; ++round) {
        for (const Task& task : tasks) {
            if (needsHelp(task)) {
                const Vec3 way = normalised(task.goalIn(puppet).translation - puppet.at(task.chain->limb.upper));
                const Vec3 was =
                    std::exchange(total, atMost(total + way * task.shortfall(puppet), mostHipsMove * task.length));
                puppet.move(hips, total - was);
            }
        }
    }
}

void Reach::leanIn(std::span<Task> tasks, Puppet& puppet) const {
    std::map<int, Vec3> turns;
    const Vec3 front = frontOf(puppet);
    const Quat chestBefore = trunk_.empty() ? Quat{} : puppet[trunk_.back()].rotation;
    for (Task& task : tasks) {
        const Vec3 joint = puppet.at(task.chain->limb.upper);
        for (size_t index = 0; task.twist != 0 && index < trunk_.size(); ++index) {
            puppet.turn(trunk_[index], fromHeading(task.twist / static_cast<double>(trunk_.size())));
        }
        task.ownMove += puppet.at(task.chain->limb.upper) - joint;
    }
    for (int round = 0; round < leanRounds; ++round) {
        for (Task& task : tasks) {
            const Chain& chain = *task.chain;
            if (chain.isLeg || task.shortfall(puppet) < 1e-9) {
                continue;
            }
            const Vec3 goal = task.goalIn(puppet).translation;
            const Vec3 joint = puppet.at(chain.limb.upper);
            const auto left = [&] { return distance(puppet.at(chain.limb.upper), goal) - task.span; };
            if (chain.shoulder != noBone) {
                leanTowards(puppet, {&chain.shoulder, 1}, chain.limb.upper, goal,
                            std::min(left() / 2, shoulderStep * task.length), mostShoulderTurn, turns);
            }
            const double behind = -dot(front, normalised(goal - joint));
            const double most = mostTrunkTurn * std::lerp(1.0, backwardShare, smoothStep(behind / 0.6));
            leanTowards(puppet, trunk_, chain.limb.upper, goal, std::min(left(), trunkStep * task.length),
                        most / static_cast<double>(std::max<size_t>(1, trunk_.size())), turns);
            task.ownMove += puppet.at(chain.limb.upper) - joint;
        }
    }
    if (!trunk_.empty() && puppet[trunk_.back()].rotation != chestBefore) {
        steady(tasks, puppet[trunk_.back()].rotation * inverse(chestBefore), front, puppet);
    }
}

/// The head keeps its aim, and arms hang as the trunk bows. In a lean to the side they go with it, or the far one would
/// hang into it.
void Reach::steady(std::span<Task> tasks, const Quat& lean, const Vec3& front, Puppet& puppet) const {
    for (const int bone : neck_) {
        puppet.turn(bone, power(lean, -1 / static_cast<double>(neck_.size())));
    }
    const Vec3 across = normalised(cross(rig::upwards, front));
    const Quat hang = fromRotationVector(across * (-hangShare * dot(toRotationVector(lean), across)));
    for (const Chain& chain : chains_) {
        if (!chain.isLeg) {
            puppet.turn(chain.limb.upper, hang);
        }
    }
    for (Task& task : tasks) {
        task.swing = hang * lean;
    }
}

void Reach::bendLimb(const Task& task, Puppet& puppet) const {
    const auto [upper, lower, end] = task.chain->limb;
    const Transform goal = task.goalIn(puppet);
    const Vec3 joint = puppet.at(upper);
    const Vec3 from = normalised(puppet.at(end) - joint);
    const Vec3 to = atMost(goal.translation - joint, task.longest);
    const Vec3 middle = wayBetween(puppet, *task.chain, from, normalised(to));
    puppet.turn(upper, rotationBetween(middle, to) * rotationBetween(from, middle));
    const pose::LimbTurns turns = pose::solveTwoBones({joint, puppet.at(lower), puppet.at(end)}, joint + to,
                                                      puppet[upper].rotation * task.chain->bend);
    puppet.turn(upper, turns.upper);
    puppet.turn(lower, turns.lower * inverse(turns.upper));
    // A foot stays level, while a hand goes round with its forearm.
    if (task.chain->isLeg || task.rotationWeight > 0) {
        const Quat own = task.chain->isLeg ? task.rotationBefore : puppet[end].rotation;
        puppet.setRotation(end, slerp(own, goal.rotation, task.rotationWeight));
    }
}

void Reach::solve(std::span<const ReachGoal> goals, pose::Pose& pose) const {
    Puppet puppet(reference_, pose);
    std::vector<Task> tasks = plan(goals, puppet);
    std::ranges::stable_partition(tasks, [](const Task& task) { return task.ridesOn == noBone; });
    lowerHips(tasks, puppet);
    const auto riders = std::ranges::find_if(tasks, [](const Task& task) { return task.ridesOn != noBone; });
    if (riders != tasks.end()) {
        // What these ride on has to be in its place before their need of help is known.
        std::for_each(tasks.begin(), riders, [&](const Task& task) { bendLimb(task, puppet); });
    }
    leanIn(tasks, puppet);
    for (const Task& task : tasks) {
        bendLimb(task, puppet);
    }
    puppet.writeTo(pose);
}

} // namespace clipweave::constraints
