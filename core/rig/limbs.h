#pragma once

#include "core/model/skeleton.h"

#include <array>
#include <optional>
#include <span>
#include <vector>

namespace clipweave::rig {

constexpr std::array<Side, 2> bothSides{Side::Left, Side::Right};

constexpr size_t indexOf(Side side) {
    return static_cast<size_t>(side);
}

/// Thigh, shin and foot, or upper arm, forearm and hand. Twist bones may stand between them.
struct Limb {
    int upper = noBone;
    int lower = noBone;
    int end = noBone;
};

/// The limb that starts with this thigh or upper arm, wherever its bones hang. Unset unless all three roles are filled.
std::optional<Limb> limbFrom(const Skeleton& skeleton, Role upper);

/// Unset unless all three roles are filled, each below the last.
std::optional<Limb> legOf(const Skeleton& skeleton, Side side);
std::optional<Limb> armOf(const Skeleton& skeleton, Side side);

/// The bones below `top`, down to and with `bottom`. Empty unless one is below the other.
std::vector<int> chainBetween(const Skeleton& skeleton, int top, int bottom);

/// The bone and the longest chain below it.
std::vector<int> chainFrom(const Skeleton& skeleton, int top);

/// The joints of the thumb and the four fingers, without the bones of the palm. A missing finger is empty.
std::array<std::vector<int>, 5> fingersOf(const Skeleton& skeleton, Side side);

/// The tree of the body, where that of the bones differs: game rigs hang feet, whole limbs and IK helpers from the
/// root.
struct BodyTree {
    explicit BodyTree(const Skeleton& skeleton);

    /// Also true of the bone itself.
    bool carries(int top, int bone) const;

    std::vector<int> carriers; ///< The bone that each moves with: mostly its parent.
    std::vector<int> order;    ///< Carriers first.
};

} // namespace clipweave::rig
