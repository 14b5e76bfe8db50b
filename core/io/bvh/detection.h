#pragma once

#include "core/io/bvh/file.h"

#include <vector>

namespace clipweave::io::bvh {

/// Works out what a BVH file does not state, from the figure's build and a sample of its poses.
/// Lengths are in the file's unit.
class BvhDetector {
public:
    explicit BvhDetector(const BvhFile& file);

    /// The usual unit that makes the figure as tall as a person; if there is none, whatever does.
    double metresPerUnit() const;
    UpAxis upAxis() const;

    /// How many rows come before the motion: none, an added T-pose, or that and a few rows that blend out of it.
    size_t leadInRows() const;

    /// How far above the floor the motion stands, or 0 if it is near enough or never stands.
    double heightOffFloor(UpAxis up) const;
    /// Where the first root has to be for the rest pose to stand at the origin. Unset if it is no upright figure.
    std::optional<Vec3> standingRootOffset(UpAxis up) const;

private:
    /// Each joint in the world, and then the end sites. A null row gives the rest pose.
    using Points = std::vector<Vec3>;

    Points pointsIn(const float* row) const;
    double measureStature() const;
    /// A unit vector, or shorter where the names do not tell head from feet.
    Vec3 bodyDirection(const Points& points) const;
    double lowestOf(const Points& points, UpAxis up) const;
    /// Sorted, one for each sampled pose.
    std::vector<double> lowestInPoses(UpAxis up) const;

    const BvhFile& file_;
    size_t firstBodyJoint_ = 0; ///< Those before it only carry the figure, like MotionBuilder's "Reference".
    std::vector<size_t> heads_;
    std::vector<size_t> feet_;
    double stature_ = 0;
    Points rest_;
    std::vector<Points> poses_;
};

} // namespace clipweave::io::bvh
