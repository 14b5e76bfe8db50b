#pragma once

#include "core/eval/evaluator.h"
#include "core/model/lookup.h"
#include "core/model/staging.h"

namespace clipweave::staging {

/// Adds a constraint, or replaces the one with its id. A new one gets a name that its character does not have yet.
/// Fails, with the chain named, if it would make a cycle; and if a pin's bone is no hand or foot.
Result<Project> putConstraint(const Project& project, CharacterId character, Constraint constraint);
Result<Project> deleteConstraint(const Project& project, CharacterId character, ConstraintId constraint);

/// A bone by its name, or else by the word for its role, such as "right_hand"; `noBone` if there is none.
int boneByNameOrRole(const Skeleton& skeleton, std::string_view word);

/// Where a target is in the world.
Transform targetAt(const Project& project, const Target& target, Frame frame);
Transform targetAt(const eval::SceneEvaluator& scene, const Target& target, Frame frame);
/// `target`, with the point and rotation that put it on `inWorld` at that frame.
Target movedOnto(const Project& project, Target target, const Transform& inWorld, Frame frame);

/// Where a prop sits on a bone: on a socket below it, such as "handslot.r"; else in the palm, if it is a hand, with its
/// Y axis out past the thumb; else on the bone itself.
Target socketOn(const Project& project, const Character& carrier, int bone);

/// The frames in which a pin's hand or foot is more than a millimetre from its target.
struct Shortfall {
    std::vector<FrameRange> frames;
    double metres = 0; ///< At the worst.
};

/// Empty for any other constraint, and for a pin that is muted or weakened. Over a long pin it looks at fewer frames.
Shortfall shortfallOf(const eval::Evaluator& character, const Constraint& pin);

} // namespace clipweave::staging
