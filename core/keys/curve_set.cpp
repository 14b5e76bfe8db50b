#include "core/keys/curve_set.h"

#include "core/base/limits.h"
#include "core/eval/timing.h"
#include "core/keys/euler_curves.h"

#include <algorithm>
#include <cmath>
#include <iterator>

namespace clipweave::keys {
namespace {

bool isEarlierKey(Frame a, Frame b) {
    return a < b - frameEpsilon;
}

void addFrames(std::vector<Frame>& frames, std::vector<Frame> added) {
    if (frames.empty()) {
        frames = std::move(added);
        return;
    }
    std::vector<Frame> both;
    std::ranges::set_union(frames, added, std::back_inserter(both), isEarlierKey);
    frames = std::move(both);
}

/// A time curve that plays what the strip's scale, repeats and direction play.
Curve plainTimeCurve(const ClipStrip& strip) {
    constexpr Frame jump = 1e-3;
    constexpr int mostCycles = 1000;
    const FrameRange span = strip.span();
    const Frame cycle = strip.clipRange.length() * strip.scale;
    const Frame opening = strip.reverse ? strip.clipRange.last : strip.clipRange.first;
    Curve curve;
    curve.keys.push_back({span.first, opening});
    for (int index = 1; index < mostCycles && cycle > 2 * jump; ++index) {
        const Frame seam = span.first + index * cycle;
        if (seam >= span.last - jump) {
            break;
        }
        curve.keys.push_back({seam - jump, eval::clipTimeAt(strip, seam - jump).frame});
        curve.keys.push_back({seam, opening});
    }
    if (span.length() > frameEpsilon) {
        curve.keys.push_back({span.last, eval::clipTimeAt(strip, span.last).frame});
    }
    return curve;
}

} // namespace

CurveSet::CurveSet(const Project& project, const CurveOwner& owner) : owner_(owner) {
    if (!owner.strip) {
        const Shared<Character>& actor = findById(project.characters, owner.actor);
        clip_ = findById(project.clips, actor && actor->action ? actor->action->clip : owner.clip);
    } else if (const auto path = findStrip(project, owner.strip);
               path && stripAt(project, *path).type != StripType::Transition) {
        strip_ = rowAt(project, *path)[path->rows.back()];
        stripTime_ = TimeMap::ofStrip(project, *path);
        curves_[{CurveKind::Influence, {}, 0}] =
            strip()->influenceCurve ? strip()->influenceCurve
                                    : constantCurve(strip()->influence, KeyOrigin::User, strip_->span().first);
        if (clipStrip()) {
            curves_[{CurveKind::Time, {}, 0}] =
                clipStrip()->timeCurve ? clipStrip()->timeCurve : plainTimeCurve(*clipStrip());
            clip_ = findById(project.clips, clipStrip()->clip);
            clipTime_ = TimeMap::ofClip(project, *path);
        }
    }
    if (clip_) {
        for (const ClipCurve& entry : clip_->curves) {
            curves_[{CurveKind::Clip, entry.channel, entry.index}] = entry.curve;
        }
        skeleton_ = findById(project.skeletons, clip_->skeleton);
    }
    for (const CurveRef& ref : owner.asEuler ? refs() : std::vector<CurveRef>()) {
        const EulerCurves angles =
            ref.isQuaternion() && curves_.contains(ref) ? eulerCurvesOf(*clip_, ref.channel.bone) : EulerCurves();
        for (int axis = 0; angles[0] && axis < 4; ++axis) {
            curves_.erase({CurveKind::Clip, ref.channel, axis});
            if (axis < 3) {
                curves_[{CurveKind::Clip, {ref.channel.bone, Property::RotationEuler}, axis}] = angles[axis];
            }
        }
    }
}

bool CurveSet::standsForQuaternion(const CurveRef& ref) const {
    if (!owner_.asEuler || !clip_ || ref.kind != CurveKind::Clip || ref.channel.property != Property::RotationEuler) {
        return false;
    }
    const int bone = skeleton_ ? skeleton_->findBone(ref.channel.bone) : noBone;
    return std::ranges::count(clip_->curves, ref.channel, &ClipCurve::channel) == 0 &&
           (curves_.contains(ref) || bone == noBone || skeleton_->bones[bone].rotationMode == RotationMode::Quaternion);
}

const Curve* CurveSet::find(const CurveRef& ref) const {
    const auto found = curves_.find(ref);
    return found != curves_.end() ? found->second.get() : nullptr;
}

bool CurveSet::hasKeys(const CurveRef& ref) const {
    if (ref.kind == CurveKind::Clip) {
        return curves_.contains(ref);
    }
    return ref.kind == CurveKind::Influence ? strip() && strip()->influenceCurve
                                            : clipStrip() && clipStrip()->timeCurve;
}

std::vector<CurveRef> CurveSet::refs() const {
    std::vector<CurveRef> all;
    all.reserve(curves_.size());
    for (const auto& entry : curves_) {
        all.push_back(entry.first);
    }
    return all;
}

KeySelection CurveSet::select(const std::vector<CurveRef>& refs, std::optional<FrameRange> scene,
                              std::optional<KeyOrigin> origin) const {
    KeySelection selection;
    for (const CurveRef& ref : refs) {
        if (!hasKeys(ref)) {
            continue;
        }
        const Curve& curve = *find(ref);
        for (const Showing& showing : scene ? showings(ref, *scene) : std::vector<Showing>(1)) {
            const auto [begin, end] =
                keysWithin(curve, scene ? timeOf(ref).toCurve(showing.unshifted()) : curve.span());
            std::vector<Frame> frames;
            for (size_t index = begin; index < end; ++index) {
                if (!origin || curve.keyAt(index).origin == *origin) {
                    frames.push_back(keyPoint(curve, index).frame);
                }
            }
            if (!frames.empty()) {
                addFrames(selection[ref], std::move(frames));
            }
        }
    }
    return selection;
}

FrameRange CurveSet::span() const {
    if (!strip_) {
        return clip_ ? clip_->span() : FrameRange{};
    }
    const Frame a = stripTime_.toScene(strip_->span().first);
    const Frame b = stripTime_.toScene(strip_->span().last);
    return {std::min(a, b), std::max(a, b)};
}

std::vector<Showing> CurveSet::showings(const CurveRef& ref, FrameRange scene) const {
    const bool repeats =
        ref.kind == CurveKind::Clip && clipStrip() && !clipStrip()->timeCurve && clipStrip()->repeat > 1;
    const Frame length = repeats ? clipStrip()->clipRange.length() * clipStrip()->scale : 0;
    if (length <= frameEpsilon) {
        return {{scene, 0}};
    }
    const Frame origin =
        std::min(clipTime_.toScene(clipStrip()->clipRange.first), clipTime_.toScene(clipStrip()->clipRange.last));
    const FrameRange whole = span();
    const FrameRange inside{whole.first + 2 * frameEpsilon, whole.last - 2 * frameEpsilon};
    const auto cycleAt = [&](Frame frame) { return std::floor((inside.clamp(frame) - origin) / length); };
    const double first = cycleAt(scene.first);
    constexpr double mostShowings = 200;
    const double count = cycleAt(scene.last) - first + 1;
    if (count > mostShowings) {
        return {{scene, first * length}};
    }
    std::vector<Showing> found;
    for (int index = 0; index < static_cast<int>(count); ++index) {
        const Frame offset = (first + index) * length;
        found.push_back({{origin + offset, origin + offset + length}, offset});
    }
    found.front().scene.first = scene.first;
    found.back().scene.last = scene.last;
    return found;
}

KeySelection CurveSet::existing(const KeySelection& selection) const {
    KeySelection kept;
    for (const auto& [ref, frames] : selection) {
        if (!hasKeys(ref)) {
            continue;
        }
        const Curve& curve = *find(ref);
        std::vector<Frame> found;
        for (const size_t index : keysAt(curve, frames)) {
            found.push_back(keyPoint(curve, index).frame);
        }
        if (!found.empty()) {
            kept[ref] = std::move(found);
        }
    }
    return kept;
}

std::optional<FrameRange> CurveSet::spanOf(const KeySelection& selection) const {
    std::optional<FrameRange> span;
    for (const auto& [ref, frames] : selection) {
        for (const Frame end : {frames.front(), frames.back()}) {
            const Frame frame = timeOf(ref).toScene(end);
            span = span.value_or(FrameRange{frame, frame}).united({frame, frame});
        }
    }
    return span;
}

double CurveSet::middleValueOf(const KeySelection& selection) const {
    std::optional<FrameRange> values;
    for (const auto& [ref, frames] : selection) {
        const Curve* curve = find(ref);
        for (const size_t index : curve ? keysAt(*curve, frames) : std::vector<size_t>()) {
            const double value = keyPoint(*curve, index).value;
            values = values.value_or(FrameRange{value, value}).united({value, value});
        }
    }
    return values ? (values->first + values->last) / 2 : 0;
}

std::optional<Frame> CurveSet::nextKey(const std::vector<CurveRef>& refs, Frame frame, bool forward) const {
    const double direction = forward ? 1 : -1;
    std::optional<Frame> nearest;
    for (const CurveRef& ref : refs) {
        const auto origin = hasKeys(ref) && find(ref)->isSampled() ? std::optional(KeyOrigin::User) : std::nullopt;
        KeySelection keys = select({ref}, {}, origin);
        for (const Showing& showing : showings(ref, {-limits::frames, limits::frames})) {
            for (const Frame own : keys[ref]) {
                const Frame shown = timeOf(ref).toScene(own) + showing.offset;
                if (showing.scene.contains(shown) && (shown - frame) * direction > frameEpsilon &&
                    (!nearest || (*nearest - shown) * direction > 0)) {
                    nearest = shown;
                }
            }
        }
    }
    return nearest;
}

std::vector<size_t> keysAt(const Curve& curve, const std::vector<Frame>& frames) {
    std::vector<size_t> indices;
    const size_t count = curve.keyCount();
    size_t index = frames.empty() ? count : keysWithin(curve, {frames.front(), frames.front()}).first;
    for (const Frame frame : frames) {
        while (index < count && isEarlierKey(keyPoint(curve, index).frame, frame)) {
            ++index;
        }
        if (index < count && !isEarlierKey(frame, keyPoint(curve, index).frame)) {
            indices.push_back(index++);
        }
    }
    return indices;
}

std::pair<size_t, size_t> keysWithin(const Curve& curve, FrameRange frames) {
    return {curve.firstKeyFrom(frames.first - frameEpsilon), curve.firstKeyFrom(frames.last + 3 * frameEpsilon)};
}

size_t selectedKeyCount(const KeySelection& selection) {
    size_t count = 0;
    for (const auto& entry : selection) {
        count += entry.second.size();
    }
    return count;
}

bool selectsAny(const std::vector<Frame>& frames, FrameRange range) {
    const auto found = std::ranges::lower_bound(frames, range.first - frameEpsilon);
    return found != frames.end() && range.contains(*found);
}

KeySelection selectionWith(KeySelection selection, const KeySelection& added) {
    for (const auto& [ref, frames] : added) {
        addFrames(selection[ref], frames);
    }
    return selection;
}

KeySelection selectionWithout(KeySelection selection, const KeySelection& removed) {
    for (const auto& [ref, frames] : removed) {
        std::vector<Frame> rest;
        std::ranges::set_difference(selection[ref], frames, std::back_inserter(rest), isEarlierKey);
        selection[ref] = std::move(rest);
    }
    std::erase_if(selection, [](const auto& entry) { return entry.second.empty(); });
    return selection;
}

} // namespace clipweave::keys
