#pragma once

#include "core/base/limits.h"
#include "core/eval/baked_scene.h"
#include "core/io/takes.h"

namespace clipweave::io {

struct BakedTake {
    std::string name;
    eval::BakedScene scene; ///< Any writer can sample it. Its poses have the scalars too, such as morph weights.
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
    double rate = 30;                  ///< Samples a second.
    std::vector<pose::Pose> idlePoses; ///< For each character: what an ease leads from and back to.
    ExportReport report;
    bool isStill = false; ///< A model with no clips is converted: the one take is its rest pose, and may be left out.
    double aspect = 16.0 / 9; ///< Of the cameras' picture.

    const eval::BakedScene& scene() const { return takes.front().scene; }
    /// What goes before a figure's names where a file has several figures: its own name, and the separator.
    std::string namePrefix(size_t who, char separator) const;
    /// With that prefix. A prop's or a camera's first bone has the object's name.
    std::string boneName(size_t who, int bone, char separator) const;
    /// Throws if the user has cancelled.
    void advance(double done) const;
    /// Throws if so many bytes are past the limit.
    void checkSize(double bytes, size_t limit = limits::fileBytes) const;
};

namespace bvh {
Result<std::vector<system::OutputFile>> writeBvh(ExportJob& job);
}
namespace fbx_writer {
Result<std::vector<system::OutputFile>> writeFbx(ExportJob& job);
}
namespace gltf {
Result<std::vector<system::OutputFile>> writeGltf(ExportJob& job);
Result<std::vector<system::OutputFile>> writeVrma(ExportJob& job);
} // namespace gltf
namespace talespire {
Result<std::vector<system::OutputFile>> writeTaleSpire(ExportJob& job);
/// The job's path for one character. Else a file beside it for each, after the path itself if they are a pair.
/// Throws a Refusal if a pair is not two.
std::vector<std::filesystem::path> taleSpireFiles(const ExportJob& job);
} // namespace talespire

} // namespace clipweave::io
