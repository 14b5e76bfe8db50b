#pragma once

#include "core/eval/evaluator.h"
#include "core/io/sequence.h"
#include "core/mannequin/mannequin.h"

#include <string>
#include <vector>

/// Scenes and measures for the tests of joins, layers and retargeting. All run at 30 frames a second.
namespace clipweave::scenes {

io::ImportedMotion motionFile(const std::filesystem::path& path);
/// From the samples, such as "bvh/cmu/02_01.bvh".
io::ImportedMotion sampleMotion(const std::string& relative);
bool hasSamples();

/// A mannequin clip as a file would bring it: `cycles` times over, without contacts, and begun at `from`.
io::ImportedMotion mannequinMotion(mannequin::MannequinClip which, double cycles = 1, const Placement& from = {});
/// The same, by a performer whose bones are `size` times as long and whose shins are longer still.
io::ImportedMotion otherPerformer(io::ImportedMotion motion, double size);

Project sequenced(const std::vector<io::ImportedMotion>& motions, Frame overlap, bool bestJoin = false,
                  bool footLock = false);

/// Of the first character's bottom track.
const ClipStrip& stripNumber(const Project& project, size_t index);
std::vector<StripId> allStrips(const Project& project);
eval::Evaluator playerOf(const Project& project);
Vec3 jointAt(const eval::Evaluator& evaluator, Role role, Frame frame);

/// The root's top floor speed in the fade into a strip, over its top speed in the 12 frames on either side.
double fadeSpeedRatio(const Project& project, size_t laterIndex);
/// The height of the lowest ankle or toe.
double lowestFoot(const eval::Evaluator& evaluator, Frame frame);

} // namespace clipweave::scenes
