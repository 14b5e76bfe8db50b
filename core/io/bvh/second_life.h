#pragma once

#include "core/io/bvh/file.h"
#include "core/io/bvh/written_joints.h"

// Second Life plays no BVH's first frame. It measures the hip's position and turn from that frame, and leaves to other
// animations each joint that never differs from it. It knows joints by name, and ignores their offsets.

namespace clipweave::io::bvh {

constexpr SourceSpace secondLifeSpace{0.0254, UpAxis::Y};

/// Whether a file of another program's has only an avatar's joints, and starts with a frame of no angles.
bool looksMadeForSecondLife(const BvhFile& file);

/// The avatar's joints, each following the bone in its role, with no angles in a T-pose. A skeleton that is an
/// avatar's already keeps all of its own. Throws a Refusal unless the scene is one figure.
std::vector<WrittenJoint> secondLifeJoints(const ExportJob& job);

/// Adds to the job's report what Second Life will not play.
void reportSecondLifeLosses(ExportJob& job);

} // namespace clipweave::io::bvh
