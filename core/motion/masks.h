#pragma once

#include "core/base/errors.h"
#include "core/model/project.h"

#include <optional>
#include <span>
#include <string_view>

namespace clipweave::motion {

enum class MaskPreset : std::uint8_t { UpperBody, LowerBody, LeftArm, RightArm, Head };

/// "upper_body" and so on; also the name of a preset's Mask. Works with `toWord`, `fromWord` and `wordFlag`.
std::span<const std::string_view> wordsFor(MaskPreset);

/// Fails, naming the role, if the skeleton lacks that part.
Result<Mask> presetMask(const Skeleton& skeleton, MaskPreset preset);

/// The preset that has just these weights, if any.
std::optional<MaskPreset> presetOf(const Skeleton& skeleton, const Mask& mask);

/// Gives a bone, and with `descend` all below it, a weight from 0 to 1.
void setMaskWeight(Mask& mask, const Skeleton& skeleton, int bone, double weight, bool descend);
/// For a morph or a visibility. One that a mask does not name weighs what the bone that carries it does.
void setScalarWeight(Mask& mask, const std::string& name, double weight);

/// An empty `mask` takes a strip's mask off. Fails on a bone that the skeleton lacks or a weight outside 0 to 1.
Result<Project> setMask(const Project& project, std::span<const StripId> strips, const Shared<Mask>& mask);

/// Each strip gets the preset for its own skeleton; unset takes masks off.
Result<Project> setMaskPreset(const Project& project, std::span<const StripId> strips,
                              std::optional<MaskPreset> preset);

/// Fails unless each is a clip strip with a mask.
Result<Project> setMaskSpace(const Project& project, std::span<const StripId> strips, bool isInCharacterSpace);

} // namespace clipweave::motion
