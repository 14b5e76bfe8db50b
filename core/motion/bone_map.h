#pragma once

#include "core/base/errors.h"
#include "core/model/skeleton.h"

#include <vector>

namespace clipweave::motion {

/// Which source bone each target bone follows. A target stands in it at most once.
using BoneMap = std::vector<BonePair>;

/// Pairs bones by role, spines, necks and tails by how far along they are, fingers by name, and the rest by equal
/// names.
BoneMap guessBoneMap(const Skeleton& source, const Skeleton& target);

/// Makes `target` follow `source`, or nothing if that is empty.
void bindBone(BoneMap& map, const std::string& target, const std::string& source);

/// For each bone of `target`, the bone of `source` that it follows, or `noBone`.
std::vector<int> sourcesOfBones(const BoneMap& map, const Skeleton& source, const Skeleton& target);

/// The bones that `clip` moves and whose motion is lost: no target follows them or a bone below them.
std::vector<std::string> unboundBones(const Clip& clip, const Skeleton& source, const BoneMap& map);

/// Fails on a bone that either skeleton lacks.
Status checkBoneMap(const BoneMap& map, const Skeleton& source, const Skeleton& target);

} // namespace clipweave::motion
