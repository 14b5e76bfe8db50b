#pragma once

#include <cstddef>

/// Input past one of these is refused. docs/limits.md lists them for users.
namespace clipweave::limits {

constexpr size_t fileBytes = size_t{1} << 30;
constexpr size_t glbBytes = 0xFFFF'FFFF; ///< Of an export: the most that the format's header can state.
constexpr int bones = 4096;
constexpr int morphs = 4096;
constexpr int visibilities = 65536;
constexpr int boneDepth = 512;
constexpr int jsonDepth = 128;
constexpr int metaDepth = 32;
/// The length of a range, a clip or an export, and the furthest that anything lies from frame 0.
constexpr double frames = 2'000'000;
constexpr int strips = 1'000'000;
constexpr int fighters = 10'000;
constexpr double minRate = 0.01; ///< Frames a second.
constexpr double maxRate = 10'000;

} // namespace clipweave::limits
