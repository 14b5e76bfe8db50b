#pragma once

#include "core/eval/bound_stack.h"

namespace clipweave::eval {

/// A constraint, with its target's names as indices.
struct BoundConstraint {
    const Constraint* constraint = nullptr; ///< The stack's character keeps it alive.
    std::optional<size_t> input; ///< Into BoundStack::inputs. Unset for the world, and for the object itself.
    int targetBone = noBone;     ///< `noBone` for the world.
};

/// Adds the modifiers of these constraints to a stack that is otherwise bound, inputs included.
void addConstraintModifiers(BoundStack& stack, std::vector<BoundConstraint> constraints);

} // namespace clipweave::eval
