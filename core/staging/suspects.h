#pragma once

#include "core/cleanup/capture.h"
#include "core/model/project.h"

namespace clipweave::staging {

/// The faults that a strip's Clean Up fills in, where the strip plays them, in the frames of its row and by their
/// starts. It is quick while an evaluator plays the strip.
std::vector<cleanup::Suspect> suspectsOf(const Project& project, const Character& character, const ClipStrip& strip);

/// The strip's clip as its Clean Up leaves it; unset without one.
std::optional<Clip> cleanedClipOf(const Project& project, const Character& character, const ClipStrip& strip);

} // namespace clipweave::staging
