#pragma once

#include "core/base/errors.h"
#include "core/base/progress.h"
#include "core/model/project.h"

namespace clipweave::crowd {

struct WeightedClip {
    ClipId clip;
    double weight = 1;
};

struct FillOptions {
    SkeletonId skeleton;
    std::string name; ///< Of the copies, before their numbers. The skeleton's by default.
    std::vector<WeightedClip> clips;
    std::uint64_t copies = 10;
    std::uint64_t clipsEach = 5;
    std::uint64_t seed = 1;
    Frame overlap = 10; ///< Shortened to half of a short clip.
    double spacing = 2; ///< Metres between the places where neighbours start.
};

/// Each of the project's clips, with weight 1 if it suits a crowd. Layers, retargeted copies, and a battle's footwork
/// and deaths get 0.
std::vector<WeightedClip> suggestFillWeights(const Project& project);

/// Adds all the clips of `source` to the project's library, and gives them with the weights that `source` suggests.
/// The skeleton of its first character is added first. Both must have the same rate.
std::vector<WeightedClip> addFillClips(Project& project, const Project& source);

/// Adds copies of a character on a grid beside those who are there already, each with one track of matched,
/// overlapped strips drawn from the clips.
/// Clips for another rig are retargeted once. Poses are never drawn. The playback range grows to hold it all.
Result<Project> fillCrowd(const Project& project, const FillOptions& options, const Progress& progress = {},
                          Warnings* warnings = nullptr);

} // namespace clipweave::crowd
