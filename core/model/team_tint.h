#pragma once

#include "core/model/project.h"

namespace clipweave {

/// The colour of a fighter's team. Unset for any other character.
std::optional<Rgb> teamColourOf(const Character& character);

/// In sRGB, a team's mesh is multiplied by white mixed with this much of its colour,
constexpr float teamStain = 0.5F;
/// and this much of the result then gives way to that colour, so that dark parts show it too.
constexpr float teamDyeShare = 0.34F;

/// A material's linear colour with a team's tint. One with a colour texture needs `render::tintedTexture`.
std::array<float, 4> tintedForTeam(std::array<float, 4> colour, Rgb team);

} // namespace clipweave
