#pragma once

#include "core/model/mesh.h"

namespace clipweave::render {

/// Dual-quaternion skinning, under which a twisted limb keeps its width.
class DualQuaternionSkin {
public:
    /// One for each joint.
    explicit DualQuaternionSkin(std::span<const Matrix> matrices);

    Matrix blended(std::span<const JointWeight> weights) const;

private:
    /// A dual quaternion holds no scale, so a matrix is split into a stretch, which blends linearly, and a rigid move.
    struct Joint {
        Matrix stretch;
        Quat real;
        Quat dual;
    };

    std::vector<Joint> joints_;
};

} // namespace clipweave::render
