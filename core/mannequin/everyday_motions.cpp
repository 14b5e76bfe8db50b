#include "core/mannequin/motions.h"

namespace clipweave::mannequin {
namespace {

constexpr int idleLength = 120;
constexpr int walkLength = 32;
constexpr int runLength = 22;

/// A cosine of period 1 that peaks at `peak`.
double swell(double phase, double peak) {
    return std::cos(2 * pi * (phase - peak));
}

struct Gait {
    double stride = 0;  ///< Metres in one cycle.
    double stance = 0;  ///< The share of the cycle for which a foot is down.
    double landing = 0; ///< How far ahead of the hips it lands.
    double width = 0;   ///< From the middle line.
    double (*pitch)(double phase) = nullptr;
    double (*lift)(double swing) = nullptr;
};

/// The left foot lands at phase 0, and the right at one half.
Foot gaitFoot(const Gait& gait, double phase, Side side) {
    const double sign = side == Side::Left ? 1 : -1;
    const double delay = side == Side::Left ? 0 : 0.5;
    const double cycle = std::floor(phase - delay);
    const double own = phase - delay - cycle;
    const double swing = std::max(0.0, (own - gait.stance) / (1 - gait.stance));
    // The foot travels only while it is well clear of the floor.
    const double z = gait.landing + gait.stride * (cycle + delay + smootherStep((swing - 0.04) / 0.93));
    return {{sign * (gait.width + 0.015 * std::sin(pi * swing)), gait.lift(swing), z}, gait.pitch(own), sign * 6};
}

constexpr Gait walking{1.32,
                       0.6,
                       0.29,
                       0.075,
                       [](double phase) {
                           return keyed(phase, {{0, -16},
                                                {0.13, 0},
                                                {0.27, 0},
                                                {0.4, 8},
                                                {0.5, 23},
                                                {0.6, 48},
                                                {0.66, 56},
                                                {0.82, 12},
                                                {0.94, -13},
                                                {1, -16}});
                       },
                       [](double swing) {
                           return keyed(swing,
                                        {{0, 0}, {0.09, 0.048}, {0.28, 0.075}, {0.58, 0.055}, {0.86, 0.045}, {1, 0}});
                       }};

constexpr Gait running{
    2.1,
    0.32,
    0.21,
    0.06,
    [](double phase) {
        return keyed(phase, {{0, -4},
                             {0.04, 0},
                             {0.06, 0},
                             {0.17, 10},
                             {0.25, 20},
                             {0.32, 42},
                             {0.5, 85},
                             {0.72, 40},
                             {0.92, -6},
                             {1, -4}});
    },
    [](double swing) { return keyed(swing, {{0, 0}, {0.08, 0.06}, {0.36, 0.3}, {0.62, 0.2}, {0.9, 0.065}, {1, 0}}); }};

Body walkBody(double time) {
    const double phase = time / walkLength;
    Body body;
    body.hips = {0.022 * swell(phase, 0.3), 0.953 - 0.016 * swell(2 * phase, 0.08),
                 walking.stride * phase + 0.008 * std::sin(4 * pi * phase)};
    body.pelvis = {3, -6 * swell(phase, 0), 2.5 * swell(phase, 0.16)};
    body.spine = {1 + swell(2 * phase, 0.25), 11 * swell(phase, 0.02), -3.5 * swell(phase, 0.18)};
    body.head = {-2 - 1.2 * swell(2 * phase, 0.35), -4.5 * swell(phase, 0.04), swell(phase, 0.22)};
    const auto arm = [&](double forwardAt) {
        return Arm{{-3 + 19 * swell(phase, forwardAt), 7, 0},
                   {12, 23 + 12 * swell(phase, forwardAt + 0.07), 6 + 5 * swell(phase, forwardAt + 0.16)}};
    };
    body.leftArm = arm(0.52);
    body.rightArm = arm(0.02);
    body.leftFoot = gaitFoot(walking, phase, Side::Left);
    body.rightFoot = gaitFoot(walking, phase, Side::Right);
    return body;
}

Body runBody(double time) {
    const double phase = time / runLength;
    Body body;
    body.hips = {0.012 * swell(phase, 0.18), 0.925 - 0.032 * swell(2 * phase, 0.3), running.stride * phase};
    body.pelvis = {8, -8 * swell(phase, 0.9), 3 * swell(phase, 0.14)};
    body.spine = {4 + 2 * swell(2 * phase, 0.4), 21 * swell(phase, 0.9), -4 * swell(phase, 0.16)};
    body.head = {-8 - 2 * swell(2 * phase, 0.5), -12 * swell(phase, 0.91), swell(phase, 0.2)};
    const auto arm = [&](double forwardAt) {
        return Arm{{-10 + 36 * swell(phase, forwardAt), 12, 0},
                   {20, 88 + 16 * swell(phase, forwardAt + 0.06), 8 + 6 * swell(phase, forwardAt + 0.15)}};
    };
    body.leftArm = arm(0.4);
    body.rightArm = arm(0.9);
    body.leftFoot = gaitFoot(running, phase, Side::Left);
    body.rightFoot = gaitFoot(running, phase, Side::Right);
    return body;
}

Body idleBody(double time) {
    const double phase = time / idleLength;
    const double shift = swell(phase, 0.25);
    const double breath = swell(2 * phase, 0.25);
    Body body;
    body.hips = {0.025 * shift, 0.969 - 0.003 * shift * shift, 0.02};
    body.pelvis = {1, 2 * shift, 2 * shift};
    body.spine = {1 - 1.2 * breath, -2.5 * swell(phase, 0.3), -3 * swell(phase, 0.28)};
    body.head = {0.8 * swell(2 * phase, 0.35), 7 * swell(phase, 0.75) * swell(phase, 0.6), swell(phase, 0.35)};
    body.leftArm = {{1 + swell(phase, 0.4), 7.5 + 0.7 * breath, 0}, {14, 13 + 1.5 * swell(2 * phase, 0.4), 8}};
    body.rightArm = {{1 - swell(phase, 0.4), 7.5 + 0.7 * breath, 0}, {14, 14 + 1.5 * swell(2 * phase, 0.45), 8}};
    body.leftFoot = {{0.11, 0, 0}, 0, 8};
    body.rightFoot = {{-0.11, 0, 0}, 0, -8};
    return body;
}

Body mixedBody(const Body& a, const Body& b, double u) {
    const auto arm = [u](const Arm& p, const Arm& q) {
        return Arm{lerp(p.upper, q.upper, u), lerp(p.lower, q.lower, u)};
    };
    const auto foot = [u](const Foot& p, const Foot& q) {
        return Foot{lerp(p.at, q.at, u), std::lerp(p.pitch, q.pitch, u), std::lerp(p.yaw, q.yaw, u)};
    };
    return {lerp(a.hips, b.hips, u),      lerp(a.pelvis, b.pelvis, u),   lerp(a.spine, b.spine, u),
            lerp(a.head, b.head, u),      arm(a.leftArm, b.leftArm),     arm(a.rightArm, b.rightArm),
            foot(a.leftFoot, b.leftFoot), foot(a.rightFoot, b.rightFoot)};
}

/// From the left foot's push at time 7, through a landing on both feet at 25, to standing.
Body leapBody(double t) {
    constexpr double landing = 2.5;
    const Body end = idleBody(0);
    Body body;
    const double flight = (t - 7) / 18;
    const double height = t < 25
                              ? 0.95 + 4 * 0.4 * flight * (1 - flight) - 0.05 * flight
                              : keyed(t, {{24, 0.98}, {25, 0.9}, {27, 0.75}, {31, 0.64}, {40, 0.86}, {50, end.hips.y}});
    body.hips = {
        0, t < 7 ? runBody(t).hips.y : height,
        keyed(t, {{-11, -1.05}, {0, 0}, {7, 0.66}, {16, 1.45}, {25, 2.22}, {31, 2.42}, {46, landing + end.hips.z}})};
    body.pelvis = keyed3(t, {{7, {6, 5, 0}}, {15, {0, 0, 0}}, {24, {10, 0, 0}}, {31, {30, 0, 0}}, {50, end.pelvis}});
    body.spine = keyed3(t, {{7, {0, -10, 0}}, {14, {-4, 0, 0}}, {24, {14, 0, 0}}, {33, {22, 0, 0}}, {53, end.spine}});
    body.head = keyed3(t, {{7, {-8, 5, 0}}, {18, {6, 0, 0}}, {27, {-8, 0, 0}}, {35, {-20, 0, 0}}, {56, end.head}});
    const auto arm = [&](double late, double first, const Arm& last) {
        return Arm{
            keyed3(t - late, {{5, {first, 14, 0}},
                              {14, {118, 26, 0}},
                              {24, {48, 34, 0}},
                              {32, {62, 18, 0}},
                              {48, {-4, 8, 0}},
                              {56, last.upper}}),
            keyed3(t - late,
                   {{6, {20, 85, 8}}, {16, {10, 38, -8}}, {26, {10, 26, 4}}, {35, {20, 48, 14}}, {57, last.lower}})};
    };
    body.leftArm = arm(0, 30, end.leftArm);
    body.rightArm = arm(1.5, -25, end.rightArm);
    body.leftFoot = {keyed3(t, {{7, {0.06, 0, 0.21}},
                                {9, {0.06, 0.2, 0.3}},
                                {15, {0.09, 0.66, 1.08}},
                                {20, {0.11, 0.56, 2.02}},
                                {24, {0.11, 0.1, landing - 0.02}},
                                {25, {0.11, 0, landing}}}),
                     keyed(t, {{7, 42}, {12, 75}, {21, 5}, {25, -12}, {28, 0}}), 8};
    body.rightFoot = {keyed3(t, {{4, {-0.07, 0.26, 0.05}},
                                 {8, {-0.08, 0.42, 0.9}},
                                 {15, {-0.1, 0.78, 1.68}},
                                 {20, {-0.11, 0.58, 2.2}},
                                 {24, {-0.11, 0.1, landing - 0.01}},
                                 {25, {-0.11, 0, landing}}}),
                      keyed(t, {{4, 60}, {12, 22}, {21, 0}, {25, -12}, {28, 0}}), -8};
    return body;
}

Body jumpBody(double time) {
    Body body = mixedBody(runBody(time), leapBody(time), smoothStep((time - 4) / 6));
    body.leftFoot = time <= 7 ? runBody(time).leftFoot : leapBody(time).leftFoot;
    return body;
}

Body waveBody(double t) {
    Body body = idleBody(0);
    const double raised = keyed(t, {{2, 0}, {16, 1}, {56, 1}, {73, 0}});
    const double waving = keyed(t, {{10, 0}, {18, 1}, {50, 1}, {60, 0}});
    const double beat = t / 14;
    const Arm down = body.rightArm;
    body.rightArm.upper = lerp(down.upper, {14, 82 + 5 * waving * swell(beat, 0.4), 18}, raised);
    body.rightArm.lower = {std::lerp(down.lower.x, -78.0, raised),
                           keyed(t, {{0, down.lower.y}, {12, 88}, {58, 84}, {75, down.lower.y}}) +
                               22 * waving * swell(beat, 0.5),
                           std::lerp(down.lower.z, -8.0, raised) + 10 * waving * swell(beat, 0.65)};
    body.hips.x += 0.02 * raised;
    body.spine += Vec3{-2, -5, -4} * raised;
    body.head += Vec3{-3, -4, 6} * keyed(t, {{5, 0}, {20, 1}, {58, 1}, {75, 0}});
    return body;
}

} // namespace

Motion idle() {
    return {idleLength, idleBody};
}
Motion walk() {
    return {walkLength, walkBody};
}
Motion run() {
    return {runLength, runBody};
}
Motion jump() {
    return {60, jumpBody};
}
Motion wave() {
    return {75, waveBody};
}

} // namespace clipweave::mannequin
