#pragma once

#include "core/model/lookup.h"
#include "core/schema/parameter.h"

namespace clipweave::ops {

/// Each error lists the names that there are.
Result<Shared<Character>> characterNamed(const Project& project, std::string_view name);
Result<Shared<Clip>> clipNamed(const Project& project, std::string_view name);
Result<Shared<Track>> trackNamed(const Character& character, std::string_view name);
Result<int> boneNamed(const Skeleton& skeleton, std::string_view name);

/// The names that a value of this type can have. `character` owns the tracks, strips and bones, and may be null.
schema::Names namesOf(schema::Type type, const Project& project, const Character* character);

/// Turns names into ids, and fails on a name or an id that the project lacks. Empty lists are dropped. The argument
/// "character", if it is left out, becomes the owner of the strips or the track, or else the first.
Status resolveNames(const schema::Parameters& parameters, const Project& project, schema::Values& values);

} // namespace clipweave::ops
