#include "core/model/pick_up.h"

#include "core/model/lookup.h"

namespace clipweave {

std::optional<Frame> pickUpAfter(const Project& project, CharacterId owner, const Constraint& pin) {
    const Shared<Character>& prop = findById(project.characters, pin.target.object);
    const Skeleton* skeleton = prop ? skeletonOf(project, *prop).get() : nullptr;
    if (pin.kind != ConstraintKind::Pin || !skeleton || skeleton->kind == ObjectKind::Figure || prop->id == owner) {
        return std::nullopt;
    }
    std::optional<Frame> first;
    for (const Constraint& carry : prop->constraints) {
        if (carry.carries() && !carry.mute && carry.target.object == owner) {
            first = std::min(carry.frames.first, first.value_or(carry.frames.first));
        }
    }
    return first && pin.frames.first < *first ? first : std::nullopt;
}

} // namespace clipweave
