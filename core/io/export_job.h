#pragma once

#include "core/eval/evaluator.h"
#include "core/io/formats.h"

namespace clipweave {

/// What a format's writer is given, with the options checked. A writer may throw a Refusal.
struct ExportJob {
    const Project& project;
    const std::filesystem::path& path;
    const ExportOptions& options;
    const Progress& progress;
    std::vector<Evaluator> characters; ///< At least one.
    std::vector<Take> takes;           ///< At least one, and more only for glTF.
    double rate = 30;                  ///< Samples a second.
    ExportReport report;

    /// Throws if the user has cancelled.
    void advance(double done) const;
    /// Throws if so many bytes are past the limit on files.
    void checkSize(double bytes) const;
};

/// One character's poses through a take, at the export's rate. It is safe to call from many threads.
class TakeSampler {
public:
    enum class End : std::uint8_t {
        OnGrid, ///< All steps are equal, so the last sample may be less than a step short of the end.
        Exact,  ///< The last step may be shorter.
    };

    TakeSampler(const ExportJob& job, const Evaluator& character, FrameRange frames, End end);

    size_t count() const { return count_; }
    /// From the take's start.
    double secondsAt(size_t sample) const { return (frameAt(sample) - frames_.first) / fps_; }
    void poseAt(size_t sample, Pose& pose) const;

private:
    Frame frameAt(size_t sample) const;
    std::vector<Vec3> measureTravel(double rate) const;

    const Evaluator* character_;
    FrameRange frames_;
    double fps_;
    Frame step_;
    size_t count_;
    std::vector<Vec3> travel_; ///< What an export in place takes out at each sample; else empty.
};

Result<std::vector<OutputFile>> writeBvh(ExportJob& job);
Result<std::vector<OutputFile>> writeGltf(ExportJob& job);
Result<std::vector<OutputFile>> writeTaleSpire(ExportJob& job);
/// The job's path or, as the format holds one character or a pair, a file beside it for each character.
std::vector<std::filesystem::path> taleSpireFiles(const ExportJob& job);

} // namespace clipweave
