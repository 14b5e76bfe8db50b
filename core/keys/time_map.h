#pragma once

#include "core/model/lookup.h"

#include <vector>

namespace clipweave::keys {

/// Between the time in which a curve is keyed and scene time, one to one, so that every key has one place in the
/// scene. It runs on beyond both ends of a strip. The default is the identity.
class TimeMap {
public:
    /// For the curves of a clip strip's clip. A repeated strip maps to its first cycle, and a time warp that holds
    /// or turns back maps to the first time that it plays each clip frame.
    static TimeMap ofClip(const Project& project, const StripPath& path);
    /// For a strip's influence and time curves, which only reversed metas around it bend.
    static TimeMap ofStrip(const Project& project, const StripPath& path);

    Frame toScene(Frame curveFrame) const;
    Frame toCurve(Frame sceneFrame) const;
    /// The curve's frames that lie in a range of the scene.
    FrameRange toCurve(FrameRange scene) const;

    bool isReversed() const { return isReversed_; }
    bool isLinear() const { return curve_.size() == 2; }

private:
    void follow(const ClipStrip& warped);
    void leaveMetas(const Project& project, const StripPath& path);

    // Matching points. Both lists rise: a reversed map keeps scene frames negated.
    std::vector<Frame> curve_{0, 1};
    std::vector<Frame> scene_{0, 1};
    bool isReversed_ = false;
};

} // namespace clipweave::keys
