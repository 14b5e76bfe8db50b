#pragma once

#include "core/io/import_source.h"

#include <map>

namespace clipweave::io::talespire {

/// Three numbers over the game's frames, each interpolated on its own. A key may be missing.
using TaleSpireKeys = std::map<int, Vec3>;

/// In Unity's world. Angles are degrees.
struct TaleSpireBone {
    TaleSpireKeys angles;
    TaleSpireKeys positions;
};

/// One character's bones, by name.
using TaleSpirePart = std::map<std::string, TaleSpireBone>;

/// The parts by their "character", of which the first is "{General}". Takes the source's bytes; throws a Refusal.
std::vector<TaleSpirePart> parseTaleSpire(ImportSource& source);

} // namespace clipweave::io::talespire
