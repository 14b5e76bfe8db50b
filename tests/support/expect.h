#pragma once

#include <clipweave/result.h>

#include <filesystem>
#include <stdexcept>
#include <string_view>

namespace clipweave {

/// The value of a result that the test expects to be good. Qt Test reports the exception with its message.
template <class T>
T valueOf(Result<T> result) {
    if (!result) {
        throw std::runtime_error(result.error().message.text);
    }
    return *std::move(result);
}

inline void valueOf(const Status& status) {
    if (!status) {
        throw std::runtime_error(status.error().message.text);
    }
}

/// The command-line program: $CLIPWEAVE_CLI, or the one of this build.
std::filesystem::path cliPath();

/// A real motion file below $CLIPWEAVE_SAMPLES. Their licences keep them out of the repository, so the path
/// is empty where the file is missing, and the test should skip.
std::filesystem::path samplePath(std::string_view relative);

} // namespace clipweave
