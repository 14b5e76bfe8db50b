#include "core/constraints/trunk.h"

namespace clipweave::constraints {
namespace {

constexpr double mostShoulderTurn = toRadians(25);
constexpr double mostBow = toRadians(58);
constexpr double mostSideLean = toRadians(22);
constexpr double mostTwist = toRadians(45);
constexpr double backwardShare = 0.4; ///< A back bends less than half as far backwards.
constexpr double hangShare = 0.9;     ///< Of a bow, which a hanging arm does not take part in.
constexpr int turnParts = 4;          ///< In which a turn is tried out beforehand.

/// The rotation vector that turns `from` towards `to` by up to `most`. It fades between opposite directions, where
/// any axis would do.
Vec3 turnTowards(const Vec3& from, const Vec3& to, double most) {
    const Vec3 turn = cross(normalised(from), normalised(to)) * (1.6 - 0.6 * dot(normalised(from), normalised(to)));
    return softlyWithin(turn, most);
}

Vec3 collarOf(const Limb& arm, const Puppet& puppet) {
    return puppet.at(arm.shoulder != noBone ? arm.shoulder : arm.bones.upper);
}

/// The shoulder goes ahead of the trunk, and at most half way to pointing at `place`.
Vec3 shrugFor(const Limb& arm, const Vec3& place, double strain, const Puppet& puppet) {
    const Vec3 collar = collarOf(arm, puppet);
    return turnTowards(puppet.at(arm.bones.upper) - collar, place - collar, 2 * mostShoulderTurn) *
           (strain * strain / 2);
}

} // namespace

Trunk::Trunk(const rig::FigurePose& reference) : front_(fromHeading(reference.heading()) * Vec3{0, 0, 1}) {
    const Skeleton& skeleton = reference.skeleton();
    const rig::BodyTree& tree = reference.tree();
    const int spine = skeleton.roles[Role::Spine];
    if (spine != noBone && std::ranges::none_of(rig::bothSides, [&](Side side) {
            const auto leg = rig::limbFrom(skeleton, onSide(Role::LeftThigh, side));
            return leg && tree.carries(spine, leg->upper);
        })) {
        spine_ = {spine};
    }
    std::ranges::copy(rig::chainBetween(skeleton, spine, skeleton.roles[Role::Chest]), std::back_inserter(spine_));
    if (spine_.empty()) {
        return;
    }
    for (const Role role : {Role::Neck, Role::Head}) {
        if (const int bone = skeleton.roles[role]; bone != noBone && bone != chest() && tree.carries(chest(), bone)) {
            neck_.push_back(bone);
        }
    }
    base_ = tree.carriers[spine_.front()];
    front_ = base_ != noBone ? inverse(reference[base_].rotation) * front_ : front_;
}

bool Trunk::mayChange(int bone) const {
    return std::ranges::count(spine_, bone) + std::ranges::count(neck_, bone) > 0;
}

Vec3 Trunk::frontOf(const Puppet& puppet) const {
    return base_ != noBone ? puppet[base_].rotation * front_ : front_;
}

void Trunk::turnSpine(const Vec3& rotation, Puppet& puppet) const {
    for (size_t index = 0; rotation != Vec3{} && index < spine_.size(); ++index) {
        puppet.turn(spine_[index], fromRotationVector(rotation / static_cast<double>(spine_.size())));
    }
}

/// What `turnSpine` would do to all that the chest carries.
Transform Trunk::moveOfChest(const Vec3& rotation, const Puppet& puppet) const {
    const Quat each = fromRotationVector(rotation / static_cast<double>(std::max<size_t>(1, spine_.size())));
    Transform move;
    for (const int bone : spine_) {
        move = move * Transform{puppet.at(bone) - each * puppet.at(bone), each};
    }
    return move;
}

/// An arm that reached across the chest would pass through it, so the trunk turns that way, by these radians.
double Trunk::twistFor(const ArmPull& pull, const Puppet& puppet) const {
    if (pull.weight == 0 || spine_.empty()) {
        return 0;
    }
    const Vec3 joint = puppet.at(pull.arm->bones.upper);
    const Vec3 front = frontOf(puppet);
    const double sign = pull.arm->side == Side::Left ? -1 : 1;
    const Vec3 inwards = normalised(cross(rig::upwards, front)) * sign;
    const double size = pull.arm->lengthIn(puppet);
    const double free = std::max(1.2 * dot(puppet.at(chest()) - joint, inwards), dot(pull.arm->wayOf(puppet), inwards));
    // A far place counts by its direction, or the trunk would whip round as it passes.
    const Vec3 way = softlyWithin(pull.place - joint, 1.2 * size);
    return sign * mostTwist * pull.weight * (1 - pull.carried) * smoothStep((dot(way, inwards) - free) / (0.7 * size)) *
           smoothStep(1 + dot(way, front) / size);
}

/// The most that the trunk would turn for this arm alone. The bow is the same for two hands that reach alike, and
/// their leans to the side cancel.
Vec3 Trunk::leanFor(const ArmPull& pull, const Puppet& puppet) const {
    if (spine_.empty()) {
        return {};
    }
    const Vec3 joint = puppet.at(pull.arm->bones.upper);
    const Vec3 waist = lerp(puppet.at(spine_.front()), puppet.at(chest()), 0.5);
    const Vec3 across = normalised(cross(rig::upwards, frontOf(puppet)));
    const Vec3 aside = across * dot(joint - puppet.at(chest()), across);
    const Vec3 way = normalised(pull.place - joint);
    const Vec3 turn = turnTowards(joint - aside - waist, pull.place - aside - waist, mostBow) +
                      cross(normalised(aside), way) * mostSideLean;
    const Vec3 whole = turn * std::lerp(1.0, backwardShare, smoothStep(-dot(frontOf(puppet), way) / 0.6));
    // Where a lean brings the shoulder hardly nearer, the trunk would race for the last centimetre. That part is left.
    double useful = 0;
    Vec3 from = joint;
    for (int part = 1; part <= turnParts; ++part) {
        const Vec3 to = moveOfChest(whole * part / turnParts, puppet) * joint;
        const double gain = (distance(from, pull.place) - distance(to, pull.place)) / (distance(from, to) + 1e-3);
        useful += smoothStep((gain - 0.1) / 0.6) / turnParts;
        from = to;
    }
    return whole * useful;
}

/// The share of its turn that the trunk may take for one arm. More would bring the other shoulder up to its own goal,
/// and the elbow would whip round as it passed.
double Trunk::leewayFor(const ArmPull& pull, const ArmPull& other, const Puppet& puppet) const {
    if (pull.weight == 0 || other.weight == 0) {
        return 1;
    }
    const Vec3 whole = leanFor(pull, puppet) + rig::upwards * twistFor(pull, puppet);
    const Vec3 joint = puppet.at(other.arm->bones.upper);
    const double clear = std::min(distance(joint, other.place), 0.5 * other.arm->lengthIn(puppet)) + 1e-9;
    double open = 1;
    double leeway = 0;
    for (int part = 1; part <= turnParts; ++part) {
        const double gap = distance(moveOfChest(whole * part / turnParts, puppet) * joint, other.place);
        open *= smoothStep(gap / clear);
        leeway += open / turnParts;
    }
    return std::lerp(1.0, leeway, other.weight * (1 - other.carried));
}

void Trunk::lean(const Pair<ArmPull>& pulls, const Pair<double>& leeways, Puppet& puppet) const {
    Pair<std::optional<Stretch>> stretches;
    Pair<Vec3> leans{};
    Pair<double> spans{};
    for (const size_t side : {0U, 1U}) {
        if (const ArmPull& pull = pulls[side]; pull.weight > 0) {
            const Vec3 joint = puppet.at(pull.arm->bones.upper);
            spans[side] = distance(pull.place, joint) / stretches[side].emplace(*pull.arm, puppet).length();
            leans[side] = leanFor(pull, puppet) * leeways[side];
        }
    }
    const Pair<double> eased{pulls[0].weight, pulls[1].weight};
    const Pair<double> pulling{eased[0] * (1 - pulls[0].carried), eased[1] * (1 - pulls[1].carried)};
    const Tug tug{leans, gripsFor(spans, pulling)};
    const auto leanAt = [&](const Pair<double>& strains, const Pair<double>& weights) {
        return tug.given({helpFor(strains[0]) * weights[0] * (1 - pulls[0].carried),
                          helpFor(strains[1]) * weights[1] * (1 - pulls[1].carried)});
    };
    // Where the hand is wanted as the chest sees it, before that has moved.
    const auto placeAfter = [&](const Vec3& lean, const ArmPull& pull) {
        return lerp(inverse(moveOfChest(lean, puppet)) * pull.place, pull.place, pull.carried);
    };
    const auto weighted = [&](Pair<double> weights) -> StrainUnder {
        return [&, weights](size_t side, const Pair<double>& strains) {
            if (!stretches[side]) {
                return 0.0;
            }
            const Limb& arm = *pulls[side].arm;
            const Vec3 lean = leanAt(strains, weights);
            const Vec3 place = placeAfter(lean, pulls[side]);
            const Vec3 collar = collarOf(arm, puppet);
            const Quat shrug = fromRotationVector(shrugFor(arm, place, strains[side], puppet));
            const Vec3 way = place - collar - shrug * (puppet.at(arm.bones.upper) - collar);
            return stretches[side]->strainOf(fromRotationVector(lean) * way);
        };
    };
    // An arm that eases takes its weight of the help that it will need, so the trunk moves all through the ease.
    // Each is balanced again with what the other takes meanwhile, which keeps a hand that is held on its place.
    const Pair<double> whole = balanceBoth(weighted({1, 1}));
    const Pair<double> strains{eased[1] < 1 ? balanceOne(weighted({1, eased[1]}), 0, whole) : whole[0],
                               eased[0] < 1 ? balanceOne(weighted({eased[0], 1}), 1, whole) : whole[1]};
    for (const size_t side : {0U, 1U}) {
        if (strains[side] > 0 && pulls[side].arm->shoulder != noBone) {
            const Vec3 place = placeAfter(leanAt(strains, eased), pulls[side]);
            puppet.turn(pulls[side].arm->shoulder,
                        fromRotationVector(shrugFor(*pulls[side].arm, place, strains[side], puppet) * eased[side]));
        }
    }
    turnSpine(leanAt(strains, eased), puppet);
}

void Trunk::help(const Pair<ArmPull>& pulls, Puppet& puppet) const {
    const auto rotationOfChest = [&] { return spine_.empty() ? Quat{} : puppet[chest()].rotation; };
    const Quat before = rotationOfChest();
    const Pair<double> leeways{leewayFor(pulls[0], pulls[1], puppet), leewayFor(pulls[1], pulls[0], puppet)};
    const Vec3 twist =
        rig::upwards * (twistFor(pulls[0], puppet) * leeways[0] + twistFor(pulls[1], puppet) * leeways[1]);
    Pair<ArmPull> twisted = pulls;
    for (ArmPull& pull : twisted) {
        pull.place = lerp(pull.place, moveOfChest(twist, puppet) * pull.place, pull.carried);
    }
    turnSpine(twist, puppet);
    lean(twisted, leeways, puppet);
    if (rotationOfChest() == before) {
        return;
    }
    // The head keeps its aim, and arms hang as the trunk bows. In a lean to the side they go with it, or the far one
    // would hang into it.
    const Quat turn = rotationOfChest() * inverse(before);
    for (const int bone : neck_) {
        puppet.turn(bone, power(turn, -1 / static_cast<double>(neck_.size())));
    }
    const Vec3 across = normalised(cross(rig::upwards, frontOf(puppet)));
    for (const ArmPull& pull : pulls) {
        if (pull.arm) {
            puppet.turn(pull.arm->bones.upper,
                        fromRotationVector(across * (-hangShare * dot(toRotationVector(turn), across))));
        }
    }
}

} // namespace clipweave::constraints
