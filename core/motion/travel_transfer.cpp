#include "core/motion/travel_transfer.h"

#include "core/rig/reference_pose.h"
#include "core/rig/roles.h"

namespace clipweave::motion {

namespace {

/// The lower of the two soles, with the corner rounded where they change places.
double lowerSole(const rig::Footing& footing, double stature) {
    const double width = 0.04 * stature;
    const double overlap = std::max(0.0, width - std::abs(footing.soles[0] - footing.soles[1]));
    return footing.sole() - overlap * overlap / (4 * width);
}

/// A longer tail than the source's is swung back until its tip clears the floor.
void liftTail(rig::FigurePose& pose, double floor) {
    const std::vector<int> tail = rig::chainFrom(pose.skeleton(), pose.skeleton().roles[Role::Tail]);
    if (tail.size() < 2) {
        return;
    }
    // Its last bone has no end, and is taken to be as long as the one before.
    const Vec3 way = pose.way(tail.front(), tail.back()) + pose.way(tail[tail.size() - 2], tail.back());
    const double room = std::max(0.0, pose[tail.front()].translation.y - floor);
    if (-way.y > room) {
        const Vec3 left = normalised(onFloor(pose.across(Role::LeftThigh)));
        const double aside = dot(way, left);
        const double back = std::sqrt(std::max(0.0, dot(way, way) - room * room - aside * aside));
        pose.aim(tail.front(), way, left * aside + cross(rig::upwards, left) * back - rig::upwards * room);
    }
}

rig::Footing footingIn(const rig::Soles& soles, const rig::FigurePose& pose) {
    return soles.footing([&](int bone) { return pose[bone]; });
}

} // namespace

TravelTransfer::TravelTransfer(const Skeleton& source, const Skeleton& target, int sourceHips)
    : reference_(rig::referencePose(target)), sourceHips_(sourceHips), theirs_(rig::Soles::of(source)),
      mine_(rig::Soles::of(target)), scale_(theirs_ && mine_ ? mine_->stature() / theirs_->stature()
                                                             : rig::legLength(target) / rig::legLength(source)) {
    if (mine_) {
        targetFloor_ = lowerSole({}, mine_->stature());
        if (!target.mesh && target.roles[Role::LeftToe] != noBone) {
            // A bare skeleton rests on its very joints, but they lie inside the foot.
            targetFloor_ = std::max(targetFloor_, 0.025 * mine_->stature() - mine_->thickness());
        }
    }
}

/// Copied angles shorten two animals' legs unequally, which would leave one pair in the air.
void TravelTransfer::pitchOnToPaws(const rig::FigurePose& source, rig::FigurePose& target) const {
    const double wanted = theirs_->hindToFront([&](int bone) { return source[bone]; }).y * scale_;
    const Vec3 way = mine_->hindToFront([&](int bone) { return target[bone]; });
    const double stature = mine_->stature();
    // One that rears stands on one pair only.
    const double standing = 1 - smoothStep(std::abs(wanted) / stature);
    const double angle = std::atan2(wanted - way.y, std::max(length(onFloor(way)), 0.5 * stature));
    target.turn(target.skeleton().roles[Role::Hips],
                fromAxisAngle(normalised(target.across(Role::LeftThigh)), -angle * standing));
}

void TravelTransfer::watch(const rig::FigurePose& source, const Quat& turn) {
    // This shrinks to nothing upside down, where a heading means nothing.
    facings_.push_back(facings_.back() + Vec3{2 * turn.w * turn.y, 0, turn.w * turn.w - turn.y * turn.y});
    if (theirs_) {
        footings_.push_back(footingIn(*theirs_, source));
    }
}

void TravelTransfer::findFloor(double seconds) {
    if (!theirs_) {
        return;
    }
    const double stature = theirs_->stature();
    const bool climbs = rig::changesLevel(footings_, seconds, stature);
    if (!climbs) {
        levelFloor();
    }
    std::vector<double> soles;
    for (const rig::Footing& footing : footings_) {
        soles.push_back(lowerSole(footing, stature) - dot(footing.hips - footings_.front().hips, floorSlope_));
    }
    std::ranges::sort(soles);
    const double usual = soles[climbs ? 0 : soles.size() / 4];
    const double nominal = lowerSole({}, stature);
    sourceFloor_ = std::abs(usual - nominal) < 0.1 * stature ? usual : nominal;
}

/// The floor of a capture stage is seldom quite level. Finds its slope along the figure's way.
void TravelTransfer::levelFloor() {
    const Vec3 start = footings_.front().hips;
    const Vec3 way = onFloor(footings_.back().hips - start);
    if (length(way) < 1.5 * theirs_->stature()) {
        return;
    }
    // In each half of the way, a low sample stands for the floor.
    std::array<std::vector<Vec3>, 2> halves;
    for (const rig::Footing& footing : footings_) {
        const bool isLater = dot(footing.hips - start, way) > dot(way, way) / 2;
        halves[isLater ? 1 : 0].push_back(onFloor(footing.hips) +
                                          rig::upwards * lowerSole(footing, theirs_->stature()));
    }
    std::array<Vec3, 2> floors;
    for (size_t half = 0; half < 2; ++half) {
        std::ranges::sort(halves[half], {}, &Vec3::y);
        for (const Vec3& place : halves[half]) {
            floors[half] += onFloor(place) / static_cast<double>(halves[half].size());
        }
        floors[half].y = halves[half][halves[half].size() / 4].y;
    }
    const Vec3 run = onFloor(floors[1] - floors[0]);
    const double slope = (floors[1].y - floors[0].y) / length(run);
    constexpr double leastSlope = 0.005;
    if (std::abs(slope) > leastSlope && std::abs(slope) < rig::leastRealSlope) {
        floorSlope_ = normalised(run) * slope;
    }
}

double TravelTransfer::headingAround(size_t sample) const {
    const size_t count = facings_.size() - 1;
    const size_t reach = count / 2 < 60 ? count : 60;
    const Vec3 sum = facings_[std::min(sample + reach, count)] - facings_[sample - std::min(sample, reach)];
    return std::atan2(sum.x, sum.z) - reference_.heading();
}

void TravelTransfer::apply(size_t sample, const rig::FigurePose& source, rig::FigurePose& target,
                           bool turnsRoot) const {
    const int hips = target.skeleton().roles[Role::Hips];
    if (pitches()) {
        pitchOnToPaws(source, target);
    }
    Vec3 move = source[sourceHips_].translation * scale_ - target[hips].translation;
    if (theirs_ && mine_) {
        const rig::Footing& theirs = footings_[sample];
        const rig::Footing mine = footingIn(*mine_, target);
        const double floor = sourceFloor_ + dot(theirs.hips - footings_.front().hips, floorSlope_);
        move = theirs.hips * scale_ - mine.hips;
        move.y =
            targetFloor_ + (lowerSole(theirs, theirs_->stature()) - floor) * scale_ - lowerSole(mine, mine_->stature());
    }
    if (const int root = target.skeleton().rootBone(); root != hips) {
        const Quat turn = fromHeading(turnsRoot ? headingAround(sample) : 0);
        const Vec3 beneath = onFloor(target[hips].translation + move - turn * target[hips].translation);
        const Transform placed{beneath, turn};
        target.transform(root, placed);
        target.transform(hips, Transform{move} * inverse(placed));
    } else {
        target.transform(hips, {move});
    }
    if (pitches() && target.has(Role::Tail)) {
        liftTail(target, std::min(0.0, footingIn(*mine_, target).sole()));
    }
}

} // namespace clipweave::motion
