#pragma once

#include "core/io/formats.h"
#include "core/motion/bone_map.h"

#include <optional>
#include <span>

namespace clipweave::io {

struct SequenceOptions {
    std::optional<Frame> overlap;       ///< The length of plain fades. Unset for natural joins.
    Shared<Skeleton> onto;              ///< Empty for the skeleton of the first motion.
    std::optional<motion::BoneMap> map; ///< In place of the guess, for the motions whose skeleton it fits.
    std::string clip;                   ///< The name or index of the clip to take from a motion that has several.
    bool match = true;
    bool bestJoin = false;
    bool footLock = false;
    bool inPlace = false; ///< Gaits that play in place stay there. Between natural joins they otherwise travel.
};

/// A project with one character, who plays one clip of each motion in turn from frame 0.
/// The motions must have been imported at one rate.
Result<Project> sequenceMotions(std::span<const ImportedMotion> motions, const SequenceOptions& options,
                                Warnings* warnings = nullptr, const Progress& progress = {});

/// Whether a file holds a skinned character and no motion but a pose, such as the T-pose that it was saved in.
bool isBareCharacter(const ImportedMotion& motion);

} // namespace clipweave::io
