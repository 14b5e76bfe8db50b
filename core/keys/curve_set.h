#pragma once

#include "core/edit/clips.h"
#include "core/keys/time_map.h"

#include <map>
#include <optional>
#include <vector>

namespace clipweave::keys {

enum class CurveKind : std::uint8_t { Influence, Time, Clip };

/// Names one curve of a CurveSet.
struct CurveRef {
    CurveKind kind = CurveKind::Clip;
    Channel channel; ///< This and `index` are for clip curves only.
    int index = 0;

    bool isQuaternion() const { return kind == CurveKind::Clip && clipweave::isQuaternion(channel.property); }
    auto operator<=>(const CurveRef&) const = default;
};

/// Whose curves: a strip's, a character's action's, or else those of a clip by itself, for all that play it.
struct CurveOwner {
    StripId strip;
    ClipId clip;
    edit::KeyScope scope = edit::KeyScope::Strip; ///< For the clip of a strip.
    bool asEuler = false; ///< Quaternion curves stand as the Euler angles that they give, and are edited as those.
    CharacterId actor{};  ///< Whose action.

    bool operator==(const CurveOwner&) const = default;
};

/// For each curve, the rising frames of its selected keys, in the curve's own time. No list is empty.
using KeySelection = std::map<CurveRef, std::vector<Frame>>;

/// A stretch of the scene in which a curve appears `offset` frames later than its TimeMap says: one repeat.
struct Showing {
    FrameRange scene;
    Frame offset = 0;

    FrameRange unshifted() const { return {scene.first - offset, scene.last - offset}; }
};

/// The curves of one owner in one version of a project, and their places in scene time.
class CurveSet {
public:
    CurveSet() = default;
    /// Empty if the owner is gone, or is a transition.
    CurveSet(const Project& project, const CurveOwner& owner);

    const CurveOwner& owner() const { return owner_; }
    /// Null for a clip by itself.
    const TimedStrip* strip() const { return strip_ ? strip_->as<TimedStrip>() : nullptr; }
    const ClipStrip* clipStrip() const { return strip_ ? strip_->as<ClipStrip>() : nullptr; }
    /// Empty for a meta.
    const Shared<Clip>& clip() const { return clip_; }

    /// A strip's influence and time curves are here even while it has none. They then follow its plain settings.
    const std::map<CurveRef, Shared<Curve>>& curves() const { return curves_; }
    /// Null if there is none.
    const Curve* find(const CurveRef& ref) const;
    /// Whether it is one of the Euler curves that stand for a bone's quaternions, or would be if it had keys.
    bool standsForQuaternion(const CurveRef& ref) const;
    /// False for an influence or time curve that only stands in for the strip's plain settings.
    bool hasKeys(const CurveRef& ref) const;
    const TimeMap& timeOf(const CurveRef& ref) const { return ref.kind == CurveKind::Clip ? clipTime_ : stripTime_; }

    /// The strip's span in the scene; of a clip by itself, from its first key to its last.
    FrameRange span() const;
    /// Cuts a range of the scene at the strip's loop seams. Too many repeats to tell apart count as one.
    std::vector<Showing> showings(const CurveRef& ref, FrameRange scene) const;
    /// Takes a scene frame in any repeat to the same place in the one that `timeOf` maps to.
    Frame unrepeated(const CurveRef& ref, Frame scene) const { return scene - showings(ref, {scene, scene})[0].offset; }
    /// The curve's own frame that is shown at a scene frame.
    Frame frameInCurve(const CurveRef& ref, Frame scene) const { return timeOf(ref).toCurve(unrepeated(ref, scene)); }

    /// The keys of these curves within a range of the scene, or anywhere; of one origin, or of any.
    KeySelection select(const std::vector<CurveRef>& refs, std::optional<FrameRange> scene = {},
                        std::optional<KeyOrigin> origin = {}) const;
    /// Without the keys that are not in this version.
    KeySelection existing(const KeySelection& selection) const;
    /// In scene time; unset if nothing is selected.
    std::optional<FrameRange> spanOf(const KeySelection& selection) const;
    /// Halfway between the lowest selected key and the highest.
    double middleValueOf(const KeySelection& selection) const;
    /// The scene frame of the nearest key after `frame`, or before it. Samples count only where the user keyed them.
    std::optional<Frame> nextKey(const std::vector<CurveRef>& refs, Frame frame, bool forward) const;
    std::vector<CurveRef> refs() const;

private:
    CurveOwner owner_;
    Shared<Strip> strip_;
    Shared<Clip> clip_;
    std::map<CurveRef, Shared<Curve>> curves_;
    Shared<Skeleton> skeleton_; ///< The clip's, if that is known.
    TimeMap clipTime_;
    TimeMap stripTime_;
};

/// The indices of a curve's keys at these rising frames. Frames with no key are passed over.
std::vector<size_t> keysAt(const Curve& curve, const std::vector<Frame>& frames);
/// The indices, from the first up to but not including the second, of a curve's keys in a range of its own time.
std::pair<size_t, size_t> keysWithin(const Curve& curve, FrameRange frames);
/// Quicker than Curve::keyAt, for those who visit every key.
inline CurvePoint keyPoint(const Curve& curve, size_t index) {
    return curve.isSampled() ? CurvePoint{curve.samples.frameOf(index), curve.samples.values[index]}
                             : CurvePoint{curve.keys[index].frame, curve.keys[index].value};
}

size_t selectedKeyCount(const KeySelection& selection);
/// Whether any of a selection's rising frames lies in `range`.
bool selectsAny(const std::vector<Frame>& frames, FrameRange range);
KeySelection selectionWith(KeySelection selection, const KeySelection& added);
KeySelection selectionWithout(KeySelection selection, const KeySelection& removed);

} // namespace clipweave::keys
