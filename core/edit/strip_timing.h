#pragma once

#include "core/edit/strips.h"

namespace clipweave::edit {

enum class Edge : std::uint8_t { Start, End };

/// No edit makes a strip shorter.
constexpr Frame shortestStrip = 0.01;

struct StripMove {
    Frame frames = 0;
    int tracks = 0; ///< Upwards, each strip within its own character. One past the top makes a new track.
    Ripple ripple = Ripple::Off;
};

/// A strip that comes to follow a Replace strip is matched to it. One that loses its neighbour stays where it is on
/// the floor. Fails if a strip would lie inside another, or three would overlap.
Result<Project> moveStrips(const Project& project, const StripIds& strips, const StripMove& move);

/// Moves one edge to `frame`; what is left plays when it did. A repeated strip gains or loses repeats.
/// With ripple the strip keeps its start, and what follows keeps its distance from the end.
Result<Project> trimStrip(const Project& project, StripId strip, Edge edge, Frame frame, Ripple ripple = Ripple::Off);

/// Moves one edge to `frame` by changing the speed.
Result<Project> scaleStrip(const Project& project, StripId strip, Edge edge, Frame frame, Ripple ripple = Ripple::Off);

/// Makes the motion happen `frames` later inside a clip strip, which stays where it is.
Result<Project> slipStrip(const Project& project, StripId strip, Frame frames);

/// These three take a clip strip, and keep its start. `scale` is scene frames for each clip frame.
Result<Project> setStripScale(const Project& project, StripId strip, double scale, Ripple ripple = Ripple::Off);
Result<Project> setClipRange(const Project& project, StripId strip, FrameRange range, Ripple ripple = Ripple::Off);
/// A strip that begins to repeat carries on from where each cycle ends, unless it plays in place.
Result<Project> repeatStrip(const Project& project, StripId strip, double repeat, Ripple ripple = Ripple::Off);

/// Each plays what it played, backwards.
Result<Project> reverseStrips(const Project& project, const StripIds& strips);

} // namespace clipweave::edit
