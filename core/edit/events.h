#pragma once

#include "core/edit/strips.h"

#include <span>

namespace clipweave::edit {

/// The name of the event at which a foot lands. A mirrored strip swaps the two.
std::string footstepName(Side foot);
bool isFootstep(const ClipEvent& event);

/// By rising frame, and each name once at a time.
std::vector<ClipEvent> inTimeOrder(std::vector<ClipEvent> events);

/// A clip's events as a strip plays them, in the time of its row: once for each repeat.
std::vector<ClipEvent> eventsOfStrip(const ClipStrip& strip, const Clip& clip);

/// The events that a character plays within `frames`, in scene time. Strips that are muted, or hidden by a full
/// Replace above, have none. In a fade the footsteps are those of the strip that weighs more.
std::vector<ClipEvent> eventsInScene(const Project& project, const Character& character, FrameRange frames);

/// Those of `events` that `others` lacks. Both are in time order.
std::vector<ClipEvent> eventsMissingFrom(std::span<const ClipEvent> others, std::vector<ClipEvent> events);

/// Changes the events of a strip's clip, for every strip that plays it. Fails if the track is locked, or if a new
/// event has no name or lies outside the clip.
Result<Project> changeEvents(const Project& project, StripId strip,
                             const std::function<Status(std::vector<ClipEvent>&)>& change);

/// Puts events of the scene on the clips of the strips that play at their frames: of the first that does.
void addSceneEvents(Project& project, const StripIds& strips, std::span<const ClipEvent> events);

} // namespace clipweave::edit
