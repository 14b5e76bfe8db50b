#pragma once

#include "core/base/errors.h"

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace clipweave::system {

/// Whether a program called ffmpeg is on the search path.
bool isFfmpegInstalled();

/// A file as an argument that ffmpeg can take for neither an option nor a protocol.
std::string ffmpegFileArgument(const std::filesystem::path& path);

/// Gives the next bytes of ffmpeg's standard input; none at the end.
using FfmpegFeed = std::function<Result<std::vector<std::uint8_t>>()>;

/// Starts ffmpeg directly, with no shell, and waits for it. Its messages go to a file in `scratch`, and the last
/// of them into the error if it fails. An error from `feed`, which may be unset, stops it and is returned.
Status runFfmpeg(const std::vector<std::string>& arguments, const std::filesystem::path& scratch,
                 const FfmpegFeed& feed = {});

} // namespace clipweave::system
