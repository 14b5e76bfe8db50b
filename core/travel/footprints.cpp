#include "core/eval/natural/signals.h"
#include "core/travel/footwork.h"

namespace clipweave::travel {
namespace {

/// Where a foot stands, against where it would on level ground.
struct Footprint {
    int first = 0;
    int last = 0;
    Vec3 shift;
    Vec3 tilt; ///< A rotation vector.
};

/// From heel to toe, on level ground.
std::array<Vec3, 4> soleOf(const LegPose& leg, const Vec3& forwards, double size) {
    const Vec3 heel = onFloor(leg.ankle) - forwards * (0.05 * size);
    const Vec3 toe = onFloor(leg.ball) + forwards * (0.07 * size);
    return {heel, lerp(heel, toe, 1.0 / 3), lerp(heel, toe, 2.0 / 3), toe};
}

/// The nearest place, along the foot, at which all of its sole lies on one plane.
void settleFoot(const Terrain& terrain, const LegPose& leg, const Moment& moment, double size, Footprint& print) {
    const Vec3 forwards = normalised(onFloor(leg.ball - leg.ankle) + ahead(moment.path.turn) * (0.02 * size));
    const std::array<Vec3, 4> sole = soleOf(leg, forwards, size);
    const double span = distance(sole.front(), sole.back());
    double least = HUGE_VAL;
    for (int offset = -14; offset <= 14; ++offset) {
        const Vec3 shift = forwards * (0.015 * size * offset);
        std::array<double, 4> heights{};
        std::ranges::transform(sole, heights.begin(), [&](const Vec3& point) {
            return terrain.heightNear(point + shift + rig::upwards * moment.guide.at.y, moment.guide.rise);
        });
        const double slope = (heights[3] - heights[0]) / span;
        const auto bump = [&](size_t point) {
            return std::abs(heights[point] - std::lerp(heights[0], heights[3], static_cast<double>(point) / 3));
        };
        const bool isEven = std::max(bump(1), bump(2)) < 0.012 * size;
        // On a tread that is shorter than the foot, the heel hangs over the edge. The toes never go into a riser.
        const double highest = std::ranges::max(heights);
        const auto hanging = std::ranges::count_if(heights, [&](double each) { return each < highest - 0.02 * size; });
        const double cost = length(shift) / size + (isEven ? 0 : 0.3 * static_cast<double>(hanging));
        if (cost < least) {
            least = cost;
            const double underBall = heights[0] + slope * dot(onFloor(leg.ball) - sole[0], forwards);
            print.shift = shift + rig::upwards * (isEven ? underBall : highest);
            print.tilt = cross(forwards, rig::upwards) * (isEven ? std::atan(slope) : 0);
        }
    }
}

std::vector<Footprint> footprintsOf(const Walker& walker, const Terrain& terrain, const Moments& moments, size_t leg) {
    const auto at = [&](int index) -> const Moment& { return moments[static_cast<size_t>(index)]; };
    const auto isDown = [&](int index) { return at(index).feet[leg].planted > 0.15; };
    std::vector<Footprint> prints;
    for (const auto& [first, last] : runsWhere(static_cast<int>(moments.size()), isDown)) {
        if (!prints.empty() && first - prints.back().last < walker.samplesIn(0.12)) {
            prints.back().last = last;
        } else {
            prints.push_back({first, last});
        }
    }
    for (Footprint& print : prints) {
        const Moment& middle = at((print.first + print.last) / 2);
        settleFoot(terrain, middle.pose.legs[leg], middle, walker.size(), print);
    }
    return prints;
}

void moveFoot(LegPose& leg, const Vec3& shift, const Vec3& tilt) {
    const Quat turn = fromRotationVector(tilt);
    leg.ankle = leg.ball + shift + turn * (leg.ankle - leg.ball);
    leg.ball += shift;
    leg.turn = turn * leg.turn;
}

/// A foot rises early on its way up, and drops late on its way down.
void swingBetween(const Walker& walker, const Terrain& terrain, const Footprint& from, const Footprint& to, size_t leg,
                  std::span<Moment> swing) {
    const double size = walker.size();
    const auto steps = static_cast<double>(swing.size() + 1);
    const double rise = to.shift.y - from.shift.y;
    const double stair = smoothStep(std::abs(rise) / (0.15 * size)) * (1 - smoothStep(length(to.tilt) / 0.1));
    std::vector<double> lifts;
    for (size_t index = 0; index < swing.size(); ++index) {
        const double u = static_cast<double>(index + 1) / steps;
        const double early = rise > 0 ? u / (1 - 0.3 * stair) : (u - 0.15 * stair) / (1 - 0.15 * stair);
        Vec3 shift = lerp(from.shift, to.shift, smoothStep(u));
        shift.y = from.shift.y + rise * smoothStep(early);
        LegPose& own = swing[index].pose.legs[leg];
        const double sole = std::min(own.ball.y, own.ankle.y - walker.supports->supports[leg].instep);
        moveFoot(own, shift, lerp(from.tilt, to.tilt, smoothStep(u)));
        const Vec3 forwards = normalised(onFloor(own.ball - own.ankle));
        double below = -HUGE_VAL;
        for (const Vec3& point : soleOf(own, forwards, size)) {
            const double slope = dot(cross(rig::upwards, lerp(from.tilt, to.tilt, u)), point - onFloor(own.ball));
            below = std::max(
                below,
                terrain.heightNear(point + rig::upwards * swing[index].guide.at.y, swing[index].guide.rise) - slope);
        }
        lifts.push_back(std::max(0.0, below - shift.y - std::max(sole - 0.03 * size, 0.0)));
    }
    lifts = envelopeOf(lifts, 0.04 * walker.rate());
    for (size_t index = 0; index < swing.size(); ++index) {
        const double u = static_cast<double>(index + 1) / steps;
        moveFoot(swing[index].pose.legs[leg], rig::upwards * (lifts[index] * smoothStep(std::min(u, 1 - u) / 0.25)),
                 {});
    }
}

/// Returns by how much it has moved the foot at each moment, apart from its swings.
std::vector<Vec3> putFootOnFloor(const Walker& walker, const Terrain& terrain, size_t leg, Moments& moments) {
    const std::vector<Footprint> prints = footprintsOf(walker, terrain, moments, leg);
    std::vector<Vec3> shifts;
    for (size_t index = 0; index < prints.size(); ++index) {
        const Footprint& print = prints[index];
        if (index > 0) {
            const std::span swing =
                std::span(moments).subspan(shifts.size(), static_cast<size_t>(print.first) - shifts.size());
            swingBetween(walker, terrain, prints[index - 1], print, leg, swing);
            for (size_t sample = 1; sample <= swing.size(); ++sample) {
                const double u = static_cast<double>(sample) / static_cast<double>(swing.size() + 1);
                shifts.push_back(lerp(prints[index - 1].shift, print.shift, smoothStep(u)));
            }
        }
        const size_t end = index + 1 < prints.size() ? static_cast<size_t>(print.last) + 1 : moments.size();
        for (; shifts.size() < end; shifts.push_back(print.shift)) {
            moveFoot(moments[shifts.size()].pose.legs[leg], print.shift, print.tilt);
        }
    }
    // Of a foot that is never put down.
    for (; shifts.size() < moments.size(); shifts.push_back(rig::upwards * moments[shifts.size()].guide.at.y)) {
        moveFoot(moments[shifts.size()].pose.legs[leg], rig::upwards * moments[shifts.size()].guide.at.y, {});
    }
    return shifts;
}

} // namespace

void followFloor(const Walker& walker, const Terrain& terrain, Moments& moments) {
    std::vector<Vec3> mean = putFootOnFloor(walker, terrain, 0, moments);
    std::ranges::transform(mean, putFootOnFloor(walker, terrain, 1, moments), mean.begin(),
                           [](const Vec3& left, const Vec3& right) { return (left + right) / 2; });
    const std::vector<Vec3> heights = eval::smoothedSignal(mean, 0.1 * walker.rate());
    const std::vector<Vec3> places = eval::smoothedSignal(mean, 0.25 * walker.rate());
    // The body stays over feet that were moved on to their stairs, except where it has to stand on a mark.
    std::vector<double> held;
    std::ranges::transform(moments, std::back_inserter(held),
                           [](const Moment& moment) { return moment.stands ? 1 : 0; });
    held.front() = held.back() = 1;
    held = envelopeOf(held, 0.3 * walker.rate());
    for (size_t index = 0; index < moments.size(); ++index) {
        const Vec3 shift =
            onFloor(places[index]) * (1 - smoothStep(held[index] / 0.65)) + rig::upwards * heights[index].y;
        BodyPose& pose = moments[index].pose;
        for (Vec3* point : {&moments[index].path.move, &pose.body, &pose.legs[0].hip, &pose.legs[1].hip}) {
            *point += shift;
        }
    }
}

} // namespace clipweave::travel
