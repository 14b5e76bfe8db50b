#pragma once

#include "core/model/clip.h"

#include <optional>
#include <string>
#include <string_view>

namespace clipweave::rig {

/// What a bone's name says, whatever its convention: "mixamorig:LeftUpLeg", "Bip01 L Thigh", "DEF-thigh.L".
struct BoneName {
    std::optional<Side> side;
    std::string part;      ///< Lower case, without rig prefix, side, digits or separators: "upleg", "thigh".
    std::string number;    ///< Its digits, without leading zeros.
    bool isHelper = false; ///< An IK target, a twist bone, an end marker or the like.

    /// Whether the part has any of these in it.
    bool mentions(std::initializer_list<std::string_view> words) const;
    bool operator==(const BoneName&) const = default;
};

BoneName parseBoneName(std::string_view name);

} // namespace clipweave::rig
