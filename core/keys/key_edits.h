#pragma once

#include "core/keys/curve_set.h"

namespace clipweave::keys {

// Edits of the keys in a clip's curves and in a strip's influence and time curves. Frames that are passed in are scene
// frames. All keep neighbouring quaternion keys in one hemisphere, keep samples as samples while they stay evenly
// spaced and linear, and fail on a locked track.

struct KeyEdit {
    Project project;
    KeySelection selection; ///< The keys that were edited, where they are now.
};

/// Some of an owner's curves, and some of their keys.
struct PickedKeys {
    CurveOwner owner;
    KeySelection selection;
    std::vector<CurveRef> curves{};
};

/// Scales about the pivot, then shifts.
struct KeyTransform {
    CurvePoint shift;
    double timeScale = 1; ///< Negative turns the keys round; zero is refused.
    double valueScale = 1;
    CurvePoint pivot;
};

/// Keys with their handles in scene time, by rising frame.
using CopiedKeys = std::map<CurveRef, std::vector<Key>>;

/// A moved key replaces the key that it lands on, and a run of keys also the samples and baked keys under it.
Result<KeyEdit> transformKeys(const Project& project, const CurveOwner& owner, const KeySelection& selection,
                              const KeyTransform& transform);
Result<KeyEdit> setKeyValues(const Project& project, const CurveOwner& owner, const KeySelection& selection,
                             double value);
/// A curve goes with its last key. An influence curve leaves its first value as the strip's influence.
Result<KeyEdit> deleteKeys(const Project& project, const CurveOwner& owner, const KeySelection& selection);

/// Keys each curve at `frame`, with `value` or else with the value that it has there.
Result<KeyEdit> insertKeys(const Project& project, const CurveOwner& owner, const std::vector<CurveRef>& curves,
                           Frame frame, std::optional<double> value = {});

CopiedKeys copyKeys(const CurveSet& curves, const KeySelection& selection);
/// The earliest key lands on `frame`. Clip curves that are missing are made.
Result<KeyEdit> pasteKeys(const Project& project, const CurveOwner& owner, const CopiedKeys& keys, Frame frame);

/// Of the span after each key, in the curve's own time.
Result<KeyEdit> setInterpolation(const Project& project, const CurveOwner& owner, const KeySelection& selection,
                                 Interpolation interpolation);
Result<KeyEdit> setHandleType(const Project& project, const CurveOwner& owner, const KeySelection& selection,
                              HandleType type);
/// Of each curve that has a selected key.
Result<KeyEdit> setExtrapolation(const Project& project, const CurveOwner& owner, const KeySelection& selection,
                                 Extrapolation extrapolation);

/// Puts one handle of each selected key at `offset` from it; `side` is as seen in the scene. A handle stays on its
/// own side. An automatic pair becomes aligned, and the other of an aligned pair follows.
Result<KeyEdit> moveHandles(const Project& project, const CurveOwner& owner, const KeySelection& selection, Side side,
                            CurvePoint offset);

} // namespace clipweave::keys
