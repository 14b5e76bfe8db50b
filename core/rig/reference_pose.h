#pragma once

#include "core/base/errors.h"
#include "core/model/project.h"
#include "core/rig/figure_pose.h"

#include <span>

// The pose in which all rigs agree, whatever their rest poses and bone axes: a T-pose with straight limbs and fingers,
// palms down and flat soles. An animal stands on its four legs as it was modelled.

namespace clipweave::rig {

/// Works out the reference pose of a skeleton that has its roles. It starts from the bind pose, of `skin` or else of
/// the mesh; else from zero rotations or the rest pose, if either is a figure that stands; else from the clips.
void findReferencePose(Skeleton& skeleton, std::span<const Shared<Clip>> clips, std::span<const MeshJoint> skin = {});

/// For a skeleton with no skin that was saved in a pose, whose reference pose is a guess from its motion: the same with
/// that of a skinned `model`. Unset unless the two have the same names and axes, as the files of one pack do.
std::optional<Skeleton> withReferencePoseOf(const Skeleton& source, const Skeleton& model);

/// The skeleton itself if it has a reference pose; else a copy that has one.
Shared<Skeleton> withReferencePose(Shared<Skeleton> skeleton, std::span<const Shared<Clip>> clips);

/// It faces the way that the rig was built. A skeleton that has none gives its rest pose.
FigurePose referencePose(const Skeleton& skeleton);

/// The same, turned to face +Z.
FigurePose referenceFacingAhead(const Skeleton& skeleton);

/// The same bones, at rest in their reference pose.
Skeleton restingInReferencePose(Skeleton skeleton);

/// Whether the rest pose is a figure that stands at ease, and not one in mid-stride or folded along an axis.
/// Also true of what has no two legs.
bool restsAtEase(const Skeleton& skeleton);

/// Whether the figure stands on its arms too.
bool isOnFourLegs(const FigurePose& pose);

/// The names of the bones whose roll is a guess.
std::vector<std::string> bonesInDoubt(const Skeleton& skeleton);

/// Corrects the reference pose: rolls one bone about its own length, which settles any doubt about it.
Result<Project> rollReferenceBone(const Project& project, SkeletonId skeleton, int bone, double radians);

} // namespace clipweave::rig
