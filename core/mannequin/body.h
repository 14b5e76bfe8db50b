#pragma once

#include "core/pose/pose.h"

#include <functional>
#include <initializer_list>

/// The controls with which the mannequin is animated. Angles are in degrees, and times in 30ths of a second.
namespace clipweave::mannequin {

constexpr double authoredRate = 30;

/// Measured from an arm that hangs, and the same for both sides.
struct Arm {
    Vec3 upper{0, 7, 0};   ///< Swing forward, spread outward, then sweep across the chest.
    Vec3 lower{10, 12, 5}; ///< Twist inward, bend of the elbow, bend of the wrist.
};

struct Foot {
    Vec3 at;          ///< Under the ankle when the foot is flat. `y` lifts it off the floor.
    double pitch = 0; ///< Positive raises the heel about the ball; negative raises the toes about the heel.
    double yaw = 0;
    double roll = 0;
};

/// Turns are pitch (forward), yaw (to the left) and roll (to the right), each relative to the part below.
struct Body {
    Vec3 hips;
    Vec3 pelvis;
    Vec3 spine;
    Vec3 head;
    Arm leftArm;
    Arm rightArm;
    Foot leftFoot;
    Foot rightFoot;
};

struct Motion {
    int length = 0;
    std::function<Body(double)> bodyAt;
};

/// Legs reach their feet by IK, and the hips sink if they must.
pose::Pose poseOf(const Skeleton& skeleton, const Body& body);

template <class Value>
struct TimedValue {
    double time = 0;
    Value value{};
};

/// A smooth curve through the keys that never overshoots them, and is level at both ends.
double keyed(double time, std::initializer_list<TimedValue<double>> keys);
Vec3 keyed3(double time, std::initializer_list<TimedValue<Vec3>> keys);

/// As smoothStep, and with no acceleration at either end.
double smootherStep(double u);

/// Carries a foot to `to` through the air between two times. It rises before it travels.
Foot stepped(const Foot& from, const Foot& to, double time, FrameRange during, double height);

} // namespace clipweave::mannequin
