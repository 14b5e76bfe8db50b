#pragma once

#include "core/base/errors.h"
#include "core/math/vector.h"
#include "core/model/labels.h"

#include <optional>
#include <vector>

namespace clipweave {

/// `Any` walks, and runs where a time of arrival calls for it.
enum class PathGait : std::uint8_t { Any, Walk, Run };
std::span<const std::string_view> wordsFor(PathGait);
std::span<const Text> labelsFor(PathGait);

/// A mark on the floor, in the space of its meta's strips.
struct PathPoint {
    Vec3 at;                       ///< Its height only says which storey of a set is meant.
    std::optional<double> time;    ///< Of arrival, in seconds from the start of the path.
    PathGait gait = PathGait::Any; ///< On the way to it.
    std::optional<double> facing;  ///< Radians from +Z towards +X: as the figure stands there, or else passes.
    double wait = 0;               ///< Seconds for which it stands there.

    bool operator==(const PathPoint&) const = default;
};

/// What a solve made of a point.
struct PathMark {
    double heading = 0; ///< Of the route through it, in radians.
    double along = 0;   ///< How far along the route it lies.
    double arrival = 0; ///< Seconds from the start.

    bool operator==(const PathMark&) const = default;
};

/// A start or a stop is `Made` out of a stride and a stand, where the clips have none that fits.
enum class StepKind : std::uint8_t { Stride, Start, Stop, MadeStart, MadeStop };
std::span<const std::string_view> wordsFor(StepKind);

/// A step that a solve chose. The next solve keeps those that are far from what has changed.
struct PathStep {
    ClipId clip;
    bool mirror = false;
    StepKind kind = StepKind::Stride;
    double source = 0; ///< Where it begins in the clip, in seconds.
    double from = 0;   ///< Along the route.
    double to = 0;
    double seconds = 0; ///< How long it plays.

    bool operator==(const PathStep&) const = default;
};

/// A clip that a solve laid into the meta, so that the user's changes to its strip can be told.
struct PathPiece {
    ClipId clip;
    double start = 0; ///< Seconds from the start of the path.
    double seconds = 0;
    bool operator==(const PathPiece&) const = default;
};

/// The motion of a strip that was bent, as it was before.
struct BentSource {
    ClipId clip;
    FrameRange seconds; ///< Of the clip.
    double scale = 1;
    bool mirror = false;
    bool isCycle = false; ///< It repeats for as long as the path is.

    bool operator==(const BentSource&) const = default;
};

/// What a meta's strips were solved from. Its times are seconds, so a move or a change of rate leaves it as it is.
struct TravelPath {
    std::vector<PathPoint> points;  ///< At least one.
    std::vector<ClipId> clips;      ///< Those to search. Any may be gone.
    std::optional<BentSource> bent; ///< If set, this plays along the path, and nothing is searched.
    bool followsFloor = true;
    std::vector<PathMark> marks; ///< One for each point, or none.
    std::vector<PathStep> steps;
    std::vector<PathPiece> pieces;

    bool operator==(const TravelPath&) const = default;
};

namespace limits {
constexpr size_t pathPoints = 1000;
constexpr double pathMetres = 2000;   ///< From point to point, in all.
constexpr double pathReach = 100'000; ///< Metres from the origin.
constexpr double pathSeconds = 3600;  ///< A time of arrival, or all of the waits.
} // namespace limits

/// Whether the figure stands still on a point.
inline bool isStopAt(const std::vector<PathPoint>& points, size_t index) {
    return index == 0 || index + 1 == points.size() || points[index].wait > 0;
}

Status validatePathPoints(const std::vector<PathPoint>& points);

} // namespace clipweave
