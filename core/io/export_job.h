#pragma once

#include "core/eval/baked_scene.h"
#include "core/io/takes.h"

namespace clipweave {

struct BakedTake {
    std::string name;
    BakedScene scene; ///< Any writer can sample it. Its poses have the scalars too, such as morph weights.
    /// Set if the take is just this clip on the only character, so that a writer may use its keys as they are. A key
    /// at `frame` is at `scene.secondsAtFrame(frame)`, which is never below 0.
    Shared<Clip> clip;
    TakeExtras extras;
};

/// What a format's writer is given, with the options checked. A writer may throw a Refusal.
struct ExportJob {
    const std::filesystem::path& path;
    const ExportOptions& options;
    const Progress& progress;
    /// At least one, and more only for a format that holds them. All have the same characters, at least one.
    std::vector<BakedTake> takes;
    double rate = 30;            ///< Samples a second.
    std::vector<Pose> idlePoses; ///< For each character: what an ease leads from and back to.
    ExportReport report;
    bool isStill = false; ///< A model with no clips is converted: the one take is its rest pose, and may be left out.

    const BakedScene& scene() const { return takes.front().scene; }
    /// Throws if the user has cancelled.
    void advance(double done) const;
    /// Throws if so many bytes are past the limit on files.
    void checkSize(double bytes) const;
};

Result<std::vector<OutputFile>> writeBvh(ExportJob& job);
Result<std::vector<OutputFile>> writeGltf(ExportJob& job);
Result<std::vector<OutputFile>> writeTaleSpire(ExportJob& job);
/// The job's path or, as the format holds one character or a pair, a file beside it for each character.
std::vector<std::filesystem::path> taleSpireFiles(const ExportJob& job);

} // namespace clipweave
