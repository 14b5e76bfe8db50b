#pragma once

#include "core/math/line_segment.h"
#include "core/motion/join/motion_measures.h"

namespace clipweave::motion {

constexpr int measureRate = 30;

using PointPath = std::vector<Vec3>;

struct LegPaths {
    PointPath knee;
    PointPath ankle;
    PointPath ball;
};

struct ArmPaths {
    PointPath shoulder;
    PointPath elbow;
    PointPath wrist;
};

/// The paths of what is measured. The samples from `first` to `last` count, and the others give the floor.
struct MeasuredPaths {
    int first = 0;
    int last = 0;
    int count = 0;
    PointPath hips;
    std::vector<std::pair<Measure, PointPath>> joints;
    std::vector<LegPaths> legs; ///< In pairs.
    std::vector<ArmPaths> arms; ///< Empty for an animal.
    Treadmills treadmills;

    Vec3 chestAt(int sample) const { return lerp(arms[0].shoulder[sample], arms[1].shoulder[sample], 0.5); }
    /// Metres that a point moves over the floor, from one sample to the next.
    double stepOf(const PointPath& path, int sample) const {
        return distanceToSegment(onFloor(path[sample + 1] - path[sample]), treadmills[0] / measureRate,
                                 treadmills[1] / measureRate);
    }
};

/// Sets Skate, Slide, Drag, Air, Hover and Sink. Heights are scaled by `size`.
void measureFeet(const MeasuredPaths& paths, double size, MotionMeasures& measures);

double longestGlide(const MeasuredPaths& paths, double size);

double deepestClash(const MeasuredPaths& paths, double size);

double widestSwivel(const MeasuredPaths& paths, double size);

} // namespace clipweave::motion
