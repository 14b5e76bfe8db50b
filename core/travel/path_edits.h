#pragma once

#include "core/model/lookup.h"
#include "core/model/travel_path.h"

#include <unordered_set>

// Paths in a project. The points that these take and give are in the scene, with the character's place and the meta's
// own. Their times are seconds from the meta's start.

namespace clipweave::travel {

/// A meta's path, as the user sees it.
struct PathInScene {
    std::vector<PathPoint> points;
    std::vector<Frame> arrivals; ///< Empty if they are not known.
    Frame start = 0;
    bool isBent = false;
    bool isAnchored = false; ///< Its first point is where the strip before it leaves the figure.
};

/// Null unless it is a meta that has one.
const TravelPath* pathOf(const Strip* strip);
/// The bent clips that the strips of paths play. They come and go with each solve.
std::unordered_set<ClipId> clipsOfPaths(const Project& project);
/// Fails if the strip has none.
Result<PathInScene> pathInScene(const Project& project, StripId meta);

/// Seconds from the start of a path. Fails if `frame` lies before it.
Result<double> timeOfArrival(Frame frame, Frame start, double fps);

struct NewPath {
    TrackId track;
    std::optional<Frame> start; ///< Unset: in a join with the track's last strip, or at frame 0.
    /// Their times count from the scene's frame 0. After a strip, they are led to from where that one ends.
    std::vector<PathPoint> points;
    std::vector<ClipId> clips; ///< See `clipsForTravel`.
};

/// Adds a meta that goes along the points. A time that cannot be met is a warning.
Result<Project> addPath(const Project& project, NewPath wanted, StripId* meta = nullptr, Warnings* warnings = nullptr);

struct PathChange {
    std::optional<std::vector<PathPoint>> points;
    std::optional<std::vector<ClipId>> clips;
    std::optional<bool> followsFloor;
    bool isAfresh = false; ///< Else the steps that are far from the points that differ stay.
};

/// Solves a meta's path again. It keeps its start and its settings, and the strips that it led into move with its end.
Result<Project> changePath(const Project& project, StripId meta, const PathChange& change,
                           Warnings* warnings = nullptr);

/// Puts a meta in a strip's place that plays its motion along the points. After another strip, they are led to from
/// where this one begins.
Result<Project> bendStrip(const Project& project, StripId strip, std::vector<PathPoint> points, StripId* meta = nullptr,
                          Warnings* warnings = nullptr);

/// Where a character's hips are over its floor, and the way that they face. Unset if it is no figure.
std::optional<PathPoint> standpointOf(const Project& project, const Shared<Character>& character, Frame frame);

} // namespace clipweave::travel
