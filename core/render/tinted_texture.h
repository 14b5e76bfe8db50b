#pragma once

#include "core/model/mesh.h"

#include <optional>
#include <span>

namespace clipweave::render {

/// A colour texture as a fighter of that team shows it, with its material's linear `colour` multiplied in. It is a
/// PNG with no name. Unset if the bytes are no image that we read.
std::optional<Texture> tintedTexture(std::span<const std::uint8_t> bytes, const std::array<float, 4>& colour, Rgb team);

} // namespace clipweave::render
