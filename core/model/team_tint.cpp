#include "core/model/team_tint.h"

#include <cmath>

namespace clipweave {

std::optional<Rgb> teamColourOf(const Character& character) {
    return character.team.empty() ? std::nullopt : character.colour;
}

std::array<float, 4> tintedForTeam(std::array<float, 4> colour, Rgb team) {
    constexpr float gamma = 2.2F;
    for (size_t part = 0; part < 3; ++part) {
        const float own = std::pow(std::max(colour[part], 0.0F), 1 / gamma);
        const float theirs = static_cast<float>(team >> (16 - 8 * part) & 0xffU) / 255;
        colour[part] = std::pow(std::lerp(own * std::lerp(1.0F, theirs, teamStain), theirs, teamDyeShare), gamma);
    }
    return colour;
}

} // namespace clipweave
