#include "core/motion/self_contact.h"

#include "core/pose/two_bone_ik.h"
#include "core/rig/roles.h"

namespace clipweave::motion {

namespace {

/// 1 up to `near`, and 0 from `far` on.
double closeness(double value, double near, double far) {
    return 1 - smoothStep((value - near) / (far - near));
}

rig::Limb armIn(const rig::FigurePose& pose, Side side) {
    return rig::limbFrom(pose.skeleton(), onSide(Role::LeftUpperArm, side)).value();
}

/// For each sample, side and joint.
using ArmSamples = std::vector<std::array<std::array<Vec3, 2>, 2>>;

/// By a Gaussian of `deviation` samples.
ArmSamples smoothedArms(const ArmSamples& rough, double deviation) {
    const auto last = std::ssize(rough) - 1;
    const auto reach = std::min(last, static_cast<std::ptrdiff_t>(std::ceil(3 * deviation)));
    ArmSamples smooth = rough;
    for (std::ptrdiff_t sample = 0; sample <= last; ++sample) {
        for (size_t slot = 0; slot < 4; ++slot) {
            const auto at = [&](std::ptrdiff_t index) { return rough[static_cast<size_t>(index)][slot / 2][slot % 2]; };
            Vec3 sum;
            double total = 0;
            for (std::ptrdiff_t index = sample - reach; index <= sample + reach; ++index) {
                // Reflected through its end values, which stay as they are: a cycle still closes.
                const std::ptrdiff_t end = std::clamp<std::ptrdiff_t>(index, 0, last);
                const double weight = std::exp(-std::pow(static_cast<double>(index - sample) / deviation, 2) / 2);
                sum += (at(end) * 2 - at(2 * end - index)) * weight;
                total += weight;
            }
            smooth[static_cast<size_t>(sample)][slot / 2][slot % 2] = sum / total;
        }
    }
    return smooth;
}

} // namespace

std::optional<SelfContact> SelfContact::between(const Skeleton& source, const Skeleton& target, double rate,
                                                bool isCycle) {
    const std::optional<rig::BodyCapsules> theirs = rig::BodyCapsules::of(source);
    const std::optional<rig::BodyCapsules> mine = rig::BodyCapsules::of(target);
    if (!theirs || !mine) {
        return std::nullopt;
    }
    SelfContact contact;
    contact.theirs_ = *theirs;
    contact.mine_ = *mine;
    contact.leg_ = rig::legLength(source);
    contact.scale_ = rig::legLength(target) / contact.leg_;
    contact.rate_ = rate;
    contact.isCycle_ = isCycle;
    return contact;
}

void SelfContact::watch(const rig::FigurePose& source) {
    const Transform& trunk = source[theirs_.body[1].bone];
    const auto palm = [&](size_t side) {
        return inverse(trunk.rotation) * (theirs_.palms[side].axisAt(source, 0) - trunk.translation);
    };
    palms_.push_back({palm(0), palm(1)});
}

double SelfContact::palmSpeed(size_t side) const {
    const size_t now = shifts_.size();
    const size_t end = palms_.size() - 1;
    const auto reach = static_cast<size_t>(std::ceil(0.1 * rate_));
    if (isCycle_ && end > 2 * reach) {
        return distance(palms_[(now + end - reach) % end][side], palms_[(now + reach) % end][side]) * rate_ /
               static_cast<double>(2 * reach);
    }
    const size_t first = now - std::min(now, reach);
    const size_t last = std::min(now + reach, end);
    return distance(palms_[first][side], palms_[last][side]) * rate_ /
           static_cast<double>(std::max<size_t>(1, last - first));
}

SelfContact::Goal SelfContact::touchOnBody(size_t side, const rig::FigurePose& source,
                                           const rig::FigurePose& target) const {
    const Vec3 palm = theirs_.palms[side].axisAt(source, 0);
    const Vec3 copied = mine_.palms[side].axisAt(target, 0);
    Vec3 sum;
    double total = 0;
    double hold = 0;
    for (size_t part = 0; part < theirs_.body.size(); ++part) {
        const double along = theirs_.body[part].nearest(source, palm);
        const Vec3 away = palm - theirs_.body[part].axisAt(source, along);
        const double gap = length(away) - theirs_.body[part].radius - theirs_.palms[side].radius;
        const double touch = closeness(gap / leg_, 0.02, 0.12);
        const double weight = touch * std::exp(-gap / (0.02 * leg_));
        const double clearance = mine_.body[part].radius + mine_.palms[side].radius + gap * scale_;
        sum += (mine_.body[part].axisAt(target, along) + normalised(away) * clearance) * weight;
        total += weight;
        hold = std::max(hold, touch);
    }
    // A hand that swings past the hip is not resting on it.
    hold *= closeness(palmSpeed(side) / leg_, 0.4, 1.2);
    return {total > 0 ? lerp(copied, sum / total, hold) : copied, hold};
}

std::vector<double> SelfContact::gapsOf(const Vec3& point, double radius, size_t count,
                                        const rig::FigurePose& source) const {
    std::vector<double> gaps;
    for (const rig::Capsule& part : std::span(theirs_.body).first(count)) {
        gaps.push_back(part.distanceTo(source, point) - radius);
    }
    return gaps;
}

Vec3 SelfContact::wayOut(const Vec3& point, double radius, std::span<const double> sourceGaps,
                         const rig::FigurePose& target) const {
    Vec3 moved = point;
    for (size_t index = 0; index < sourceGaps.size(); ++index) {
        const rig::Capsule& part = mine_.body[index];
        const Vec3 away = moved - part.axisAt(target, part.nearest(target, moved));
        const double depth = part.radius + radius + std::min(0.0, sourceGaps[index]) * scale_ - length(away);
        // A little further, since smoothing takes the peaks off.
        moved += normalised(away) * std::max(0.0, depth + std::min(depth, 0.01 * leg_ * scale_));
    }
    return moved - point;
}

SelfContact::ArmShift SelfContact::reach(Side side, const Goal& goal, const rig::FigurePose& source,
                                         const rig::FigurePose& target) const {
    const rig::Limb arm = armIn(target, side);
    const rig::Capsule& palm = mine_.palms[rig::indexOf(side)];
    const pose::LimbPoints copied{target[arm.upper].translation, target[arm.lower].translation,
                                  target[arm.end].translation};
    const Vec3 toPalm = palm.axisAt(target, 0) - copied.end;
    const double upper = distance(copied.upper, copied.lower);
    const double lower = distance(copied.lower, copied.end);

    // An elbow snaps as it locks, so an arm stretches no further than it did, or than nearly straight.
    const double longest = std::max(distance(copied.upper, copied.end), 0.97 * (upper + lower));
    const Vec3 way = goal.place - toPalm - copied.upper;
    const Vec3 wanted = copied.upper + normalised(way) * std::min(length(way), longest);
    const Vec3 backwards =
        cross(target.middle(Role::LeftUpperArm) - target.middle(Role::LeftThigh), target.across(Role::LeftUpperArm));
    const pose::LimbTurns turns = pose::solveTwoBones(copied, wanted, backwards);
    Vec3 elbow = copied.upper + turns.upper * (copied.lower - copied.upper);
    Vec3 wrist = elbow + turns.lower * (copied.end - copied.lower);

    const rig::Limb theirArm = armIn(source, side);
    const rig::Capsule& theirPalm = theirs_.palms[rig::indexOf(side)];
    const auto forearmGaps = [&](double along) {
        return gapsOf(lerp(source[theirArm.lower].translation, source[theirArm.end].translation, along),
                      theirs_.armRadius, rig::BodyCapsules::trunkCount, source);
    };
    const std::vector<double> elbowGaps = forearmGaps(0);
    const std::vector<double> middleGaps = forearmGaps(0.5);
    const std::vector<double> palmGaps =
        gapsOf(theirPalm.axisAt(source, 0), theirPalm.radius, theirs_.body.size(), source);
    constexpr int rounds = 10;
    for (int round = 0; round < rounds; ++round) {
        Vec3 push = wayOut(elbow, mine_.armRadius, elbowGaps, target);
        push += wayOut(lerp(elbow, wrist, 0.5) + push, mine_.armRadius, middleGaps, target);
        // A free hand goes along with its elbow. One that touches stays, and the elbow swings about it.
        wrist = lerp(wrist + push, wanted, goal.hold * goal.hold);
        wrist += wayOut(wrist + toPalm, palm.radius, palmGaps, target);
        elbow = wrist + normalised(elbow + push - wrist) * lower;
        elbow = copied.upper + normalised(elbow - copied.upper) * upper;
        wrist = elbow + normalised(wrist - elbow) * lower;
    }
    const Quat toChest = inverse(target[mine_.body[rig::BodyCapsules::trunkCount - 1].bone].rotation);
    return {toChest * (elbow - copied.lower), toChest * (wrist - copied.end)};
}

void SelfContact::solve(const rig::FigurePose& source, const rig::FigurePose& target) {
    std::array goals{touchOnBody(0, source, target), touchOnBody(1, source, target)};

    const Vec3 apart = theirs_.palms[0].axisAt(source, 0) - theirs_.palms[1].axisAt(source, 0);
    const double gap = length(apart) - theirs_.palms[0].radius - theirs_.palms[1].radius;
    const double together = closeness(gap / leg_, 0.05, 0.4);
    const double clearance = mine_.palms[0].radius + mine_.palms[1].radius + gap * scale_;
    // Palms that overlap have no direction between them to go by.
    const Vec3 wanted =
        gap > 0 ? normalised(apart) * clearance : apart * (clearance - gap * scale_) / (length(apart) - gap);
    const Vec3 closing = (wanted - (goals[0].place - goals[1].place)) * (together / 2);
    goals[0].place += closing;
    goals[1].place -= closing;

    // Hands that are together leave the body together.
    std::array<Vec3, 2> pushes;
    for (size_t side = 0; side < 2; ++side) {
        const rig::Capsule& palm = theirs_.palms[side];
        pushes[side] = wayOut(goals[side].place, mine_.palms[side].radius,
                              gapsOf(palm.axisAt(source, 0), palm.radius, theirs_.body.size(), source), target);
    }
    for (size_t side = 0; side < 2; ++side) {
        goals[side].place += lerp(pushes[side], (pushes[0] + pushes[1]) / 2, together);
        goals[side].hold = std::max(goals[side].hold, together);
    }
    shifts_.push_back({reach(Side::Left, goals[0], source, target), reach(Side::Right, goals[1], source, target)});
    const Quat toChest = inverse(target[mine_.body[rig::BodyCapsules::trunkCount - 1].bone].rotation);
    const auto jointsOf = [&](const rig::Limb& arm) {
        const Vec3 shoulder = target[arm.upper].translation;
        return ArmShift{toChest * (target[arm.lower].translation - shoulder),
                        toChest * (target[arm.end].translation - shoulder)};
    };
    copied_.push_back({jointsOf(armIn(target, Side::Left)), jointsOf(armIn(target, Side::Right))});
}

void SelfContact::smooth() {
    constexpr double correctionSeconds = 0.1;
    constexpr double tremorSeconds = 0.02;
    shifts_ = smoothedArms(shifts_, correctionSeconds * rate_);
    // An arm that is held out swings on a longer lever, which would enlarge the tremor of the capture.
    const ArmSamples calm = smoothedArms(copied_, tremorSeconds * rate_);
    for (size_t sample = 0; sample < shifts_.size(); ++sample) {
        for (size_t slot = 0; slot < 4; ++slot) {
            Vec3& shift = shifts_[sample][slot / 2][slot % 2];
            const Vec3 tremor = copied_[sample][slot / 2][slot % 2] - calm[sample][slot / 2][slot % 2];
            shift -= tremor * std::min(1.0, length(shift) / (0.5 * leg_ * scale_));
        }
    }
}

void SelfContact::apply(size_t sample, rig::FigurePose& target) const {
    const Quat chest = target[mine_.body[rig::BodyCapsules::trunkCount - 1].bone].rotation;
    for (const Side side : rig::bothSides) {
        const rig::Limb arm = armIn(target, side);
        const ArmShift& shift = shifts_[sample][rig::indexOf(side)];
        const Vec3 elbow = target[arm.lower].translation + chest * shift[0];
        const Vec3 wrist = target[arm.end].translation + chest * shift[1];
        const Quat hand = target[arm.end].rotation;
        target.aim(arm.upper, target.way(arm.upper, arm.lower), elbow - target[arm.upper].translation);
        target.aim(arm.lower, target.way(arm.lower, arm.end), wrist - target[arm.lower].translation);
        target.turn(arm.end, hand * inverse(target[arm.end].rotation));
    }
}

bool SelfContact::changesArm(Side side) const {
    return std::ranges::any_of(shifts_, [&](const std::array<ArmShift, 2>& shift) {
        return length(shift[rig::indexOf(side)][0]) + length(shift[rig::indexOf(side)][1]) > 1e-3 * leg_ * scale_;
    });
}

} // namespace clipweave::motion
