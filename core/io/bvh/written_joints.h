#pragma once

#include "core/io/export_job.h"

namespace clipweave::io::bvh {

/// A joint as BVH has it: with no angles it has the world's axes, and no scale.
struct WrittenJoint {
    std::string name;
    int parent = noBone; ///< Among the written joints. Parents come first, and only the first has none.
    size_t who = 0;
    int bone = noBone;           ///< What it follows. With none it stays at the origin.
    Transform zero;              ///< That bone in the world when all angles are zero.
    std::optional<Vec3> endSite; ///< From the joint, in the world's axes.
    bool mayMove = true;         ///< Whether it gets position channels if it leaves its offset.
};

/// Every bone of every character. Many readers take one ROOT, so several are put below one more.
std::vector<WrittenJoint> jointsOfScene(const ExportJob& job);

} // namespace clipweave::io::bvh
