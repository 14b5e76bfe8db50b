#pragma once

#include "core/crowd/bulk.h"
#include "core/eval/evaluator.h"

namespace clipweave::crowd {

/// The share of an attack's range by which its victim may stand nearer or further.
constexpr double rangeTolerance = 0.045;

/// As in a Move.
struct Blow {
    Frame impact = 0;
    double range = 0;
    double aim = 0;
};

/// Where a victim that stands as `stand` does must face the attack for it to land, and the whole frame on which it
/// does: that of the clip's event "hit" or the like, or else the first touch of the fast fist, foot or weapon that
/// reaches furthest. Unset if nothing could touch it.
std::optional<Blow> findBlow(const Bulk& bulk, const eval::Evaluator& played, const Clip& clip, const Move& attack,
                             const pose::Pose& stand);

} // namespace clipweave::crowd
