#include "core/mannequin/motions.h"

namespace clipweave::mannequin {
namespace {

/// The left foot leads. The hips stay square, so that they point at the opponent.
constexpr Body onGuard{{0, 0.915, 0.01},
                       {5, 0, 0},
                       {8, -12, 0},
                       {-6, 12, 0},
                       {{44, 10, 0}, {18, 108, 10}},
                       {{24, 10, 0}, {20, 132, 10}},
                       {{0.13, 0, 0.15}, 0, 4},
                       {{-0.14, 0, -0.17}, 0, -14}};

Foot movedBy(Foot foot, const Vec3& move) {
    foot.at += move;
    return foot;
}

Body guardBody(double t) {
    const double turn = 2 * pi * t / 48;
    const auto trailing = [](double angle, double lag) { return std::sin(angle - lag) + std::sin(lag); };
    Body body = onGuard;
    body.hips += {0.012 * std::sin(turn), 0.011 * (std::cos(2 * turn) - 1), 0.012 * std::sin(turn)};
    body.spine += {1.5 * trailing(2 * turn, 0.6), 3 * trailing(turn, 0.5), 0};
    body.head += {-1.5 * trailing(2 * turn, 1), -3 * trailing(turn, 0.6), 0};
    body.leftArm.upper.x += 3 * trailing(2 * turn, 1.2);
    body.rightArm.upper.x += 2.5 * trailing(2 * turn, 1.6);
    body.leftArm.lower.y += 4 * trailing(turn, 1);
    return body;
}

/// A straight right.
Body punchBody(double t) {
    const Body& g = onGuard;
    Body b = g;
    b.hips = keyed3(
        t, {{2, g.hips}, {8, {-0.025, 0.89, -0.04}}, {14, {0.03, 0.89, 0.13}}, {17, {0.03, 0.89, 0.13}}, {29, g.hips}});
    b.pelvis = keyed3(t, {{2, g.pelvis}, {8, {4, -8, 0}}, {13, {9, 14, 0}}, {17, {9, 13, 0}}, {28, g.pelvis}});
    b.spine = keyed3(t, {{2, g.spine}, {9, {4, -26, 0}}, {14, {12, 30, 0}}, {17, {13, 31, 0}}, {30, g.spine}});
    b.head = keyed3(t, {{2, g.head}, {9, {-3, 32, 0}}, {14, {-13, -40, 0}}, {17, {-13, -40, 0}}, {31, g.head}});
    b.rightArm = {
        keyed3(
            t,
            {{3, g.rightArm.upper}, {9, {6, 20, 0}}, {14, {108, 8, -24}}, {16, {106, 8, -24}}, {26, g.rightArm.upper}}),
        keyed3(
            t,
            {{3, g.rightArm.lower}, {10, {20, 138, 10}}, {14, {70, 6, 0}}, {16, {70, 12, 0}}, {25, g.rightArm.lower}})};
    b.leftArm = {keyed3(t, {{3, g.leftArm.upper}, {9, {56, 10, 0}}, {15, {16, 14, 0}}, {31, g.leftArm.upper}}),
                 keyed3(t, {{3, g.leftArm.lower}, {9, {18, 92, 10}}, {16, {18, 136, 14}}, {32, g.leftArm.lower}})};
    b.rightFoot.pitch = keyed(t, {{7, 0}, {15, 22}, {18, 22}, {27, 0}});
    return b;
}

/// A wide left.
Body hookBody(double t) {
    const Body& g = onGuard;
    Body b = g;
    b.hips = keyed3(
        t, {{2, g.hips}, {10, {0.06, 0.86, 0.05}}, {16, {-0.01, 0.9, 0.15}}, {20, {-0.03, 0.9, 0.12}}, {33, g.hips}});
    b.pelvis = keyed3(t, {{2, g.pelvis}, {9, {8, 12, 0}}, {16, {9, -13, 0}}, {20, {8, -14, 0}}, {32, g.pelvis}});
    b.spine = keyed3(t, {{2, g.spine}, {10, {14, 26, -8}}, {16, {12, -30, 4}}, {20, {12, -44, 6}}, {34, g.spine}});
    b.head = keyed3(t, {{2, g.head}, {10, {-14, -34, 4}}, {16, {-12, 38, 0}}, {21, {-10, 48, 0}}, {35, g.head}});
    b.leftArm = {
        keyed3(
            t,
            {{3, g.leftArm.upper}, {11, {10, 62, -14}}, {16, {22, 98, 42}}, {20, {22, 92, 66}}, {33, g.leftArm.upper}}),
        keyed3(t,
               {{3, g.leftArm.lower}, {11, {4, 84, 0}}, {16, {6, 42, 4}}, {21, {8, 84, 12}}, {34, g.leftArm.lower}})};
    b.rightArm.upper = keyed3(t, {{3, g.rightArm.upper}, {11, {40, 8, 0}}, {19, {12, 16, 0}}, {35, g.rightArm.upper}});
    b.rightFoot.pitch = keyed(t, {{7, 0}, {16, 16}, {20, 16}, {30, 0}});
    return b;
}

/// A push with the right foot.
Body kickBody(double t) {
    const Body& g = onGuard;
    const Vec3 home = g.rightFoot.at;
    Body b = g;
    b.hips = keyed3(t, {{2, g.hips},
                        {9, {0.08, 0.89, 0.09}},
                        {15, {0.1, 0.94, 0.12}},
                        {19, {0.09, 0.93, 0.17}},
                        {26, {0.09, 0.92, 0.1}},
                        {33, {0.02, 0.885, 0}},
                        {41, g.hips}});
    b.pelvis = keyed3(
        t, {{2, g.pelvis}, {9, {10, -3, 0}}, {19, {-24, 12, -4}}, {26, {-4, 5, -2}}, {33, {9, 0, 0}}, {40, g.pelvis}});
    b.spine = keyed3(t, {{2, g.spine}, {10, {12, -4, 0}}, {20, {14, -28, 4}}, {34, {12, -10, 0}}, {42, g.spine}});
    b.head = keyed3(t, {{2, g.head}, {10, {-12, 6, 0}}, {21, {16, 16, 0}}, {35, {-10, 10, 0}}, {42, g.head}});
    b.rightArm = {keyed3(t, {{4, g.rightArm.upper}, {11, {40, 12, 0}}, {20, {-34, 26, 0}}, {38, g.rightArm.upper}}),
                  keyed3(t, {{10, g.rightArm.lower}, {21, {10, 44, 0}}, {39, g.rightArm.lower}})};
    b.leftArm.upper = keyed3(t, {{4, g.leftArm.upper}, {20, {32, 28, 0}}, {40, g.leftArm.upper}});
    b.rightFoot.at = keyed3(t, {{8, home},
                                {9, home + Vec3{0, 0.04, 0}},
                                {15, {-0.08, 0.52, 0.32}},
                                {19, {-0.02, 0.86, 0.94}},
                                {21, {-0.02, 0.84, 0.9}},
                                {25, {-0.08, 0.46, 0.26}},
                                {31, home + Vec3{0, 0.04, 0}},
                                {32, home}});
    b.rightFoot.pitch = keyed(t, {{4, 0}, {9, 14}, {14, 30}, {19, -62}, {21, -60}, {26, 24}, {32, 12}, {37, 0}});
    return b;
}

/// Throws both arms out from the guard by `amount`, 0 to 1.
void flail(Body& b, double amount) {
    b.leftArm = {lerp(b.leftArm.upper, {30, 42, 0}, amount), lerp(b.leftArm.lower, {0, 52, 24}, amount)};
    b.rightArm = {lerp(b.rightArm.upper, {16, 36, 0}, amount), lerp(b.rightArm.lower, {0, 70, 24}, amount)};
}

// The blow lands at time 3 of every reaction.

Body punchReactionBody(double t) {
    const Body& g = onGuard;
    Body b = g;
    b.head = keyed3(t, {{2, g.head}, {6, {-40, 18, 6}}, {13, {-8, 12, 2}}, {19, {4, 10, 0}}, {28, g.head}});
    b.spine = keyed3(t, {{3, g.spine}, {8, {-20, -18, 3}}, {19, {11, -10, 0}}, {28, g.spine}});
    b.pelvis = keyed3(t, {{3, g.pelvis}, {9, {-5, -4, 0}}, {24, g.pelvis}});
    b.hips = keyed3(t, {{3, g.hips}, {11, {-0.02, 0.885, -0.11}}, {26, g.hips}});
    b.leftFoot.pitch = keyed(t, {{5, 0}, {11, -14}, {19, 0}});
    flail(b, keyed(t, {{3, 0}, {10, 0.7}, {25, 0}}));
    return b;
}

Body hookReactionBody(double t) {
    const Body& g = onGuard;
    Body b = g;
    b.head = keyed3(t, {{2, g.head}, {6, {-8, 58, -20}}, {14, {10, 26, -10}}, {23, {0, 2, 4}}, {32, g.head}});
    b.spine = keyed3(t, {{3, g.spine}, {9, {12, 24, -24}}, {15, {20, 16, -18}}, {31, g.spine}});
    b.pelvis = keyed3(t, {{3, g.pelvis}, {11, {8, 12, -4}}, {28, g.pelvis}});
    b.hips = keyed3(t, {{3, g.hips}, {13, {0.09, 0.84, -0.04}}, {30, g.hips}});
    flail(b, keyed(t, {{3, 0}, {11, 0.85}, {29, 0}}));
    return b;
}

/// Doubles over, and gives ground.
Body kickReactionBody(double t) {
    const Body& g = onGuard;
    const Vec3 back{0, 0, -0.24};
    Body b = g;
    b.hips = keyed3(t, {{2, g.hips},
                        {8, {0.02, 0.88, -0.17}},
                        {16, {-0.04, 0.82, -0.33}},
                        {24, {-0.02, 0.85, -0.3}},
                        {37, g.hips + back}});
    b.pelvis = keyed3(t, {{2, g.pelvis}, {8, {24, 0, 0}}, {19, {27, -4, 0}}, {36, g.pelvis}});
    b.spine = keyed3(t, {{2, g.spine}, {9, {34, -4, 0}}, {20, {30, -4, 0}}, {38, g.spine}});
    b.head = keyed3(t, {{2, g.head}, {6, {-22, 6, 0}}, {13, {12, 4, 0}}, {26, {-22, 8, 0}}, {39, g.head}});
    const double clutch = keyed(t, {{3, 0}, {11, 1}, {23, 1}, {37, 0}});
    b.leftArm = {lerp(g.leftArm.upper, {22, 14, 0}, clutch), lerp(g.leftArm.lower, {68, 88, 20}, clutch)};
    b.rightArm = {lerp(g.rightArm.upper, {12, 14, 0}, clutch), lerp(g.rightArm.lower, {70, 96, 20}, clutch)};
    b.rightFoot = stepped(g.rightFoot, movedBy(g.rightFoot, back), t, {6, 14}, 0.08);
    b.leftFoot = stepped(g.leftFoot, movedBy(g.leftFoot, back), t, {15, 24}, 0.08);
    return b;
}

Body deathBackwardBody(double t) {
    const Body& g = onGuard;
    Body b = g;
    b.hips = keyed3(t, {{3, g.hips},
                        {10, {0, 0.88, -0.16}},
                        {17, {0, 0.66, -0.42}},
                        {24, {0, 0.13, -0.64}},
                        {27, {0, 0.16, -0.67}},
                        {31, {0, 0.11, -0.68}}});
    b.pelvis = keyed3(t, {{3, g.pelvis}, {10, {-10, 0, 0}}, {18, {-18, 4, 0}}, {24, {-52, 4, 0}}, {30, {-89, 4, 0}}});
    b.spine = keyed3(t, {{3, g.spine},
                         {8, {-24, -10, 0}},
                         {20, {20, 0, 0}},
                         {26, {26, 0, 0}},
                         {32, {-2, 0, 0}},
                         {36, {5, 0, 0}},
                         {41, {0, 0, 0}}});
    b.head = keyed3(t, {{2, g.head},
                        {6, {-44, 10, 0}},
                        {20, {10, 0, 0}},
                        {28, {30, 0, 0}},
                        {34, {-4, 6, 0}},
                        {38, {8, 16, 0}},
                        {50, {0, 48, 0}}});
    b.leftArm = {keyed3(t, {{3, g.leftArm.upper},
                            {13, {70, 40, 0}},
                            {26, {72, 44, 0}},
                            {36, {-9, 62, 0}},
                            {39, {-2, 63, 0}},
                            {44, {-9, 64, 0}}}),
                 keyed3(t, {{3, g.leftArm.lower}, {14, {0, 46, 20}}, {32, {-30, 50, 20}}, {43, {-88, 44, 0}}})};
    b.rightArm = {keyed3(t, {{3, g.rightArm.upper}, {14, {46, 46, 0}}, {27, {56, 30, 0}}, {38, {-9, 28, 0}}}),
                  keyed3(t, {{3, g.rightArm.lower}, {15, {0, 60, 20}}, {34, {10, 46, 20}}, {46, {80, 12, 0}}})};
    const Foot braced = movedBy(g.rightFoot, {0, 0, -0.14});
    b.rightFoot = t < 18 ? stepped(g.rightFoot, braced, t, {6, 14}, 0.08)
                         : stepped(braced, {{-0.17, 0, -0.02}, 0, -20}, t, {19, 33}, 0.2);
    b.leftFoot = stepped(g.leftFoot, {{0.24, 0, 0.24}, -62, 24}, t, {20, 38}, 0.26);
    return b;
}

/// Sinks to the knees, then topples to the left.
Body deathSidewaysBody(double t) {
    const Body& g = onGuard;
    Body b = g;
    b.hips = keyed3(t, {{3, g.hips},
                        {11, {0.03, 0.86, -0.08}},
                        {17, {0.02, 0.78, -0.08}},
                        {25, {0.02, 0.5, -0.04}},
                        {28, {0.03, 0.52, -0.05}},
                        {34, {0.1, 0.49, -0.08}},
                        {38, {0.21, 0.43, -0.11}},
                        {44, {0.42, 0.17, -0.14}},
                        {47, {0.44, 0.19, -0.14}},
                        {51, {0.45, 0.17, -0.14}}});
    b.pelvis = keyed3(t, {{3, g.pelvis}, {11, {6, 10, -3}}, {25, {8, 4, 0}}, {34, {10, 4, -12}}, {45, {0, 4, -79}}});
    b.spine = keyed3(t, {{3, g.spine},
                         {9, {-6, 24, -18}},
                         {20, {8, 6, 4}},
                         {29, {26, 0, 0}},
                         {41, {20, 0, 12}},
                         {48, {22, 0, -8}},
                         {55, {24, 0, -7}}});
    b.head = keyed3(t, {{2, g.head},
                        {6, {-16, 56, -20}},
                        {20, {-14, 10, 4}},
                        {31, {34, 0, 0}},
                        {43, {14, 0, 18}},
                        {50, {14, 0, -30}},
                        {58, {18, 6, -26}}});
    b.leftArm = {keyed3(t, {{3, g.leftArm.upper},
                            {12, {20, 40, 0}},
                            {28, {16, 12, 0}},
                            {37, {50, 32, 0}},
                            {44, {88, 1, 0}},
                            {48, {92, 0, 0}}}),
                 keyed3(t, {{3, g.leftArm.lower}, {14, {0, 50, 20}}, {30, {10, 14, 10}}, {50, {0, 38, 0}}})};
    b.rightArm = {
        keyed3(t, {{3, g.rightArm.upper}, {12, {24, 34, 0}}, {29, {18, 10, 0}}, {43, {24, 30, 0}}, {54, {46, -26, 0}}}),
        keyed3(t, {{3, g.rightArm.lower}, {15, {0, 60, 20}}, {31, {10, 16, 10}}, {56, {46, 44, 16}}})};
    Foot left = stepped(g.leftFoot, {{0.12, 0, -0.36}, 0, 4}, t, {6, 16}, 0.09);
    Foot right = stepped(g.rightFoot, {{-0.12, 0, -0.4}, 0, -6}, t, {14, 22}, 0.07);
    left.pitch = keyed(t, {{15, 0}, {27, 62}});
    right.pitch = keyed(t, {{14, 0}, {26, 62}});
    b.leftFoot = stepped(left, {{-0.1, 0, -0.38}, 20, 4, -75}, t, {36, 48}, 0.08);
    b.rightFoot = stepped(right, {{-0.3, 0.02, -0.2}, 20, -6, -65}, t, {35, 52}, 0.18);
    return b;
}

Body cheerBody(double t) {
    const Body& g = onGuard;
    const double up = keyed(t, {{5, 0}, {17, 1}, {50, 1}, {66, 0}});
    const double pump = keyed(t, {{17, 0}, {25, 1}, {32, 0}, {40, 1}, {47, 0}});
    Body b = g;
    b.hips.y += keyed(t, {{0, 0}, {7, -0.05}, {16, 0.035}, {50, 0.035}, {64, 0}}) - 0.04 * pump;
    b.spine = lerp(g.spine, {-12 + 8 * pump, 0, 0}, up);
    b.head = lerp(g.head, {-18, 0, 0}, keyed(t, {{7, 0}, {20, 1}, {52, 1}, {68, 0}}));
    const Arm raised{{160 - 36 * pump, 24 + 10 * pump, 0}, {10, 14 + 62 * pump, 10}};
    b.leftArm = {lerp(g.leftArm.upper, raised.upper, up), lerp(g.leftArm.lower, raised.lower, up)};
    b.rightArm = {lerp(g.rightArm.upper, raised.upper, up), lerp(g.rightArm.lower, raised.lower, up)};
    return b;
}

} // namespace

Motion guard() {
    return {48, guardBody};
}
Motion punch() {
    return {33, punchBody};
}
Motion hook() {
    return {36, hookBody};
}
Motion kick() {
    return {43, kickBody};
}
Motion punchReaction() {
    return {29, punchReactionBody};
}
Motion hookReaction() {
    return {33, hookReactionBody};
}
Motion kickReaction() {
    return {40, kickReactionBody};
}
Motion deathBackward() {
    return {52, deathBackwardBody};
}
Motion deathSideways() {
    return {60, deathSidewaysBody};
}
Motion cheer() {
    return {70, cheerBody};
}

} // namespace clipweave::mannequin
