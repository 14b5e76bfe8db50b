#pragma once

#include "core/model/clip.h"

#include <functional>
#include <vector>

namespace clipweave::keys {

// The steps that key edits are made of, on one curve or channel and in its own time.

/// Rising keys that were neighbours in their curve.
using KeyRun = std::vector<Key>;

/// Sends a run and its handles through `move`. If that turns time round, the run still rises afterwards, and each
/// span keeps its interpolation.
void mapRun(KeyRun& run, const std::function<CurvePoint(CurvePoint)>& move);

/// Removes the keys at these rising indices from a curve in key form, and returns them.
std::vector<KeyRun> takeRuns(Curve& curve, const std::vector<size_t>& indices);

/// Adds runs to a curve in key form, in place of the keys on the same frames, and of the keys under a run that are
/// not the user's. Returns the rising frames of what it added.
std::vector<Frame> placeRuns(Curve& curve, const std::vector<KeyRun>& runs);

/// Moves a key up or down, with its handles.
void setValueOf(Key& key, double value);

/// Turns the handle opposite `leader` into line with it, keeping how far it reaches in time.
void alignHandles(Key& key, Side leader);

/// Turns keys back into samples if they are linear, and evenly spaced or timed as `former` were.
void restoreSamples(Curve& curve, const Samples& former);

/// Negates stretches of a bone's quaternion curves until no key is in the other hemisphere from the one before.
/// Every key keeps its rotation.
void keepOneHemisphere(Clip& clip, const std::string& bone);

} // namespace clipweave::keys
