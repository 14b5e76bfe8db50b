#pragma once

#include "core/pose/pose.h"

#include <vector>

namespace clipweave::io {

/// The evaluator blends a quaternion's components. Over this many radians that is within 0.015 degrees of slerp.
constexpr double widestPlainTurn = 0.4;

/// One property of one node over time, as glTF and FBX have it: in the parent, not relative to the rest pose.
struct NodeTrack {
    int bone = 0;
    Property property = Property::Location; ///< Never RotationEuler.
    /// Linear rotations turn at a steady rate. Bezier stands for a cubic with the slopes below.
    Interpolation interpolation = Interpolation::Linear;
    std::vector<double> seconds; ///< Rising.
    std::vector<ChannelValue> values;
    std::vector<ChannelValue> slopesIn; ///< Per second.
    std::vector<ChannelValue> slopesOut;
};

/// With a unit quaternion.
ChannelValue propertyOf(const Transform& transform, Property property);

/// The rest transform nearest to `local` that animation can be relative to: no scale in it is zero.
Transform usableRest(Transform local);

/// Adds curves that play as `track` does. Time `origin`, in seconds, becomes frame 0.
void addNodeTrack(Clip& clip, const Skeleton& skeleton, NodeTrack track, double fps, double origin = 0);
/// The same for a morph's weight or a visibility, whose values are the first of each of the track's.
void addScalarTrack(Clip& clip, const Channel& channel, const NodeTrack& track, double fps, double origin = 0);

} // namespace clipweave::io
