#pragma once

#include "core/eval/evaluator.h"

#include <array>

namespace clipweave::motion {

/// What gives a made motion away. Each is the worst anywhere in it, seen at 30 frames a second.
enum class Measure : std::uint8_t {
    Skate, ///< Metres that the stillest point of the feet on the floor moves in a third of a second.
    Slide, ///< The same of the feet that bear weight. Some clips scuff the floor in each swing, which hides a skate.
    Drag,  ///< The same of one foot that is flat on the floor, whatever the others do.
    Surge, ///< Metres a second squared of the hips over the floor, taken over a tenth of a second.
    Rush,  ///< The same over a quarter of a second: a leg pushes far harder than a body changes its speed.
    Head,  ///< The sharpest change of velocity, in metres a frame; and so the next three.
    Knee,
    Ankle,
    Hand,
    Air,     ///< Seconds on end with all feet off the floor.
    Hover,   ///< Seconds of such a flight in which the body does not fall freely, which a jump nearby does not excuse.
    Sink,    ///< Metres that a foot goes under it.
    Glide,   ///< Seconds on end in which the body travels and no foot stays behind, however low the feet are.
    Clash,   ///< Metres by which a shin is in the other, or a forearm in the trunk, if those are a person's.
    Swivel,  ///< Metres that the shoulders of a lying figure go around its hips in a third of a second.
    Posture, ///< Metres, at a person's size, between the postures that a join connects. 0 for a motion by itself.
};

constexpr std::array allMeasures{Measure::Skate, Measure::Slide, Measure::Drag,   Measure::Surge,
                                 Measure::Rush,  Measure::Head,  Measure::Knee,   Measure::Ankle,
                                 Measure::Hand,  Measure::Air,   Measure::Hover,  Measure::Sink,
                                 Measure::Glide, Measure::Clash, Measure::Swivel, Measure::Posture};

/// Whether it is in seconds.
constexpr bool isDuration(Measure measure) {
    return measure == Measure::Air || measure == Measure::Hover || measure == Measure::Glide;
}

/// Whether it is in metres a second squared.
constexpr bool isAcceleration(Measure measure) {
    return measure == Measure::Surge || measure == Measure::Rush;
}

struct MotionMeasures {
    std::array<double, allMeasures.size()> values{};
    double speed = 0; ///< The hips' highest over the floor for half a second, in metres a second.

    double& operator[](Measure measure) { return values[static_cast<size_t>(measure)]; }
    double operator[](Measure measure) const { return values[static_cast<size_t>(measure)]; }
};

/// The floor under a gait that plays in place moves, as a treadmill does. In a join it may move at any velocity from
/// the one to the other, in metres a second.
using Treadmills = std::array<Vec3, 2>;

/// Of what the evaluator plays over `frames`. It looks up to a second further, within `playing`, for the floor.
MotionMeasures measureMotion(const eval::Evaluator& evaluator, FrameRange frames, FrameRange playing, double fps,
                             const eval::StackView& view = {}, const Treadmills& treadmills = {});

/// The most that a join of two motions may reach: a quarter more than either does, or than people do who start, stop,
/// turn and change gait at such speeds.
MotionMeasures naturalLimits(const eval::Evaluator& evaluator, const MotionMeasures& earlier,
                             const MotionMeasures& later);

} // namespace clipweave::motion
