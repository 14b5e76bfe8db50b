#pragma once

#include "core/eval/evaluator.h"
#include "core/io/formats.h"
#include "core/io/project/project_file.h"
#include "core/model/lookup.h"

#include <cstdint>
#include <cstdlib>
#include <iostream>

/// Each NAME_fuzz.cpp takes its seeds from tests/data/NAME.
namespace clipweave::fuzzing {

inline std::string bytesOf(const std::uint8_t* data, size_t size) {
    return {data, data + size};
}

inline void require(bool holds, std::string_view what) {
    if (!holds) {
        std::cerr << what << '\n';
        std::abort();
    }
}

/// Whatever a reader accepts must save, open again as the same project, and play.
inline void checkAccepted(const Project& project) {
    const std::string saved = io::project_file::projectToText(project);
    const Result<Project> opened = io::project_file::projectFromText(saved, "saved");
    require(static_cast<bool>(opened), opened ? "" : opened.error().message.text);
    require(io::project_file::projectToText(*opened) == saved, "saving twice gave other bytes");
    constexpr Frame longestPlayed = 2000; // Foot lock works through a whole strip.
    if (stripSpan(project).value_or(FrameRange()).length() < longestPlayed) {
        std::vector<pose::WorldPose> poses;
        eval::SceneEvaluator(project).evaluateWorld(7.5, poses);
    }
}

/// The file is said to lie in a folder that does not exist, so no name in it can lead to a real file.
inline void importAs(std::string_view extension, const std::uint8_t* data, size_t size) {
    const std::filesystem::path path = "no-such-folder/fuzz" + std::string(extension);
    const Result<io::ImportedMotion> motion = io::importMotionBytes(bytesOf(data, size), path);
    if (!motion) {
        require(motion.error().message.text.find("fuzz") != std::string::npos, motion.error().message.text);
        return;
    }
    const Result<Project> project = io::projectFromMotion(*motion);
    require(static_cast<bool>(project), "an import gave no project");
    checkAccepted(*project);
}

} // namespace clipweave::fuzzing
