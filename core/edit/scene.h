#pragma once

#include "core/model/lookup.h"

namespace clipweave::edit {

FrameRange wholeFramesAround(FrameRange range);
Result<Project> setPlaybackRange(const Project& project, FrameRange range);

/// From the start of the first strip to the end of the last, in whole frames. Fails if there are no strips.
Result<Project> fitRangeToStrips(const Project& project);

/// Widens the playback range, to whole frames, until it holds `frames`.
void growRange(Project& project, FrameRange frames);

/// Everything keeps its time in seconds: clips, strips, curves, contacts, markers, sounds and the range.
Result<Project> setProjectRate(const Project& project, double fps);

/// Multiplies every time in a clip, or in a strip and its clip range, by `factor`, for a change of rate.
void changeRate(Clip& clip, double factor);
void changeRate(Strip& strip, double factor);

} // namespace clipweave::edit
