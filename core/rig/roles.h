#pragma once

#include "core/base/errors.h"
#include "core/model/project.h"

#include <span>

namespace clipweave::rig {

/// Finds the parts of a figure from the bones' names, or from the shape of the rest pose where names say nothing.
/// The skeleton must be in metres with Y up. Root is the hips: use `assignRoles` when there are clips.
RoleMap guessRoles(const Skeleton& skeleton);

/// By its name, as against a node that only holds the figure in its scene.
bool isMeantAsRoot(const Skeleton& skeleton, int bone);

/// The bone that carries the travel in these clips: the hips if they do, else the animated or floor-level bone
/// above them. Of a skeleton with no hips, the first bone that moves.
int chooseRootBone(const Skeleton& skeleton, std::span<const Shared<Clip>> clips);

/// Sets all roles, Root included. Importers call it once the skeleton and its clips are in their final units.
void assignRoles(Skeleton& skeleton, std::span<const Shared<Clip>> clips);

/// The clips that were made for a skeleton, and not retargeted to it.
std::vector<Shared<Clip>> clipsMadeFor(const Project& project, SkeletonId skeleton);

/// Of a bone that is both the root and the hips, the hips.
std::optional<Role> roleOf(const Skeleton& skeleton, int bone);

/// Whether a role is the second or a later one of its limb: a forearm, hand, shin, foot or toe.
bool continuesLimb(Role role);

/// The bone in the nearest filled role on the way from `role` to the hips.
int leadingBone(const Skeleton& skeleton, Role role);

/// Whether it has hips, and a thigh, shin and foot on both sides.
bool hasLegs(const Skeleton& skeleton);
/// Whether each of those bones also lies below the one before it, and does not hang from the root.
bool hasJointedLegs(const Skeleton& skeleton);

/// From hip to ankle along the bones, in metres. Without legs, half the size of the rest pose.
double legLength(const Skeleton& skeleton);

/// The way that the rest pose faces, in radians about the vertical from +Z, to the nearest quarter turn.
double restHeading(const Skeleton& skeleton);

/// Overrules one role; `noBone` clears it. Fails if the bone is not below the role that leads to it, unless it hangs
/// from the root. A reference pose is worked out again.
Result<Project> setRole(const Project& project, SkeletonId skeleton, Role role, int bone);

/// Guesses all of a skeleton's roles again, and works out its reference pose.
Result<Project> resetRoles(const Project& project, SkeletonId skeleton);

} // namespace clipweave::rig
