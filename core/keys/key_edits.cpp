#include "core/keys/key_edits.h"

#include "core/keys/curve_draft.h"
#include "core/keys/curve_surgery.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace clipweave::keys {
namespace {

/// Calls `change(draft, ref, indices)` for each curve that has selected keys. They stay selected unless it says
/// otherwise.
template <class Change>
Result<KeyEdit> editSelected(const Project& project, const CurveOwner& owner, const KeySelection& selection,
                             const Change& change) {
    CurveDraft draft(project, owner);
    const KeySelection present = draft.before().existing(selection);
    if (present.empty()) {
        return badInput("No keys are selected.");
    }
    for (const auto& [ref, frames] : present) {
        draft.select(ref, frames);
        change(draft, ref, keysAt(*draft.before().find(ref), frames));
    }
    return std::move(draft).finish();
}

/// A key that is edited by itself becomes the user's. A stretch of samples that is edited as one stays samples.
void claimLoneKeys(Curve& curve, const std::vector<size_t>& indices) {
    for (size_t at = 0; at < indices.size(); ++at) {
        const size_t index = indices[at];
        if ((at > 0 && indices[at - 1] + 1 == index) || (at + 1 < indices.size() && indices[at + 1] == index + 1)) {
            continue;
        }
        if (!curve.isSampled()) {
            curve.keys[index].origin = KeyOrigin::User;
            continue;
        }
        std::vector<int>& claimed = curve.samples.userKeys;
        const auto place = std::ranges::lower_bound(claimed, static_cast<int>(index));
        if (place == claimed.end() || *place != static_cast<int>(index)) {
            claimed.insert(place, static_cast<int>(index));
        }
    }
}

CurvePoint transformedPoint(const KeyTransform& transform, const TimeMap& time, CurvePoint point) {
    const CurvePoint& pivot = transform.pivot;
    if (transform.timeScale != 1 || transform.shift.frame != 0) {
        const Frame scene = pivot.frame + (time.toScene(point.frame) - pivot.frame) * transform.timeScale;
        point.frame = time.toCurve(scene + transform.shift.frame);
    }
    if (transform.valueScale != 1) {
        point.value = pivot.value + (point.value - pivot.value) * transform.valueScale;
    }
    point.value += transform.shift.value;
    return point;
}

void transformCurve(CurveDraft& draft, const CurveRef& ref, const std::vector<size_t>& indices,
                    KeyTransform transform) {
    transform.pivot.frame = draft.before().unrepeated(ref, transform.pivot.frame);
    const TimeMap& time = draft.before().timeOf(ref);
    const auto move = [&](CurvePoint point) { return transformedPoint(transform, time, point); };
    Curve& curve = draft.edit(ref);
    const bool staysInPlace = transform.timeScale == 1 && transform.shift.frame == 0;
    if (staysInPlace && transform.valueScale == 1 && transform.shift.value == 0) {
        return;
    }
    claimLoneKeys(curve, indices);
    const bool movesAsOne = indices.size() == curve.keyCount() && time.isLinear() && transform.timeScale > 0 &&
                            curve.samples.step * transform.timeScale > 10 * frameEpsilon;
    if (curve.isSampled() && (staysInPlace || movesAsOne)) {
        // Long captures are dragged live, so they skip the round trip through keys.
        Samples& samples = curve.samples;
        samples.start = move({samples.start, 0}).frame;
        samples.step *= transform.timeScale;
        const double offset = move({0, 0}).value;
        std::vector<Frame> frames;
        frames.reserve(indices.size());
        for (const size_t index : indices) {
            samples.values[index] = static_cast<float>(samples.values[index] * transform.valueScale + offset);
            frames.push_back(samples.frameOf(index));
        }
        draft.select(ref, std::move(frames));
        return;
    }
    std::vector<KeyRun> runs = takeRuns(draft.editKeys(ref), indices);
    for (KeyRun& run : runs) {
        mapRun(run, move);
    }
    draft.select(ref, placeRuns(curve, runs));
}

bool hasNoHandles(const Key& key) {
    return key.frame - key.left.frame <= frameEpsilon && key.right.frame - key.frame <= frameEpsilon;
}

void placeHandle(Key& key, Side side, CurvePoint point) {
    constexpr Frame shortestReach = 1e-3;
    if (side == Side::Left) {
        key.left = {std::min(point.frame, key.frame - shortestReach), point.value};
    } else {
        key.right = {std::max(point.frame, key.frame + shortestReach), point.value};
    }
    if (key.handles != HandleType::Free) {
        key.handles = HandleType::Aligned;
        alignHandles(key, side);
    }
    key.origin = KeyOrigin::User;
}

} // namespace

Result<KeyEdit> transformKeys(const Project& project, const CurveOwner& owner, const KeySelection& selection,
                              const KeyTransform& transform) {
    if (transform.timeScale == 0 ||
        !std::isfinite(transform.timeScale * transform.pivot.frame + transform.shift.frame)) {
        return badInput("Keys cannot be scaled in time by %1.", transform.timeScale);
    }
    return editSelected(project, owner, selection, [&](CurveDraft& draft, const CurveRef& ref, const auto& indices) {
        transformCurve(draft, ref, indices, transform);
    });
}

Result<KeyEdit> setKeyValues(const Project& project, const CurveOwner& owner, const KeySelection& selection,
                             double value) {
    return editSelected(project, owner, selection, [&](CurveDraft& draft, const CurveRef& ref, const auto& indices) {
        Curve& curve = draft.editKeys(ref);
        claimLoneKeys(curve, indices);
        for (const size_t index : indices) {
            setValueOf(curve.keys[index], value);
        }
    });
}

Result<KeyEdit> deleteKeys(const Project& project, const CurveOwner& owner, const KeySelection& selection) {
    auto edit =
        editSelected(project, owner, selection, [](CurveDraft& draft, const CurveRef& ref, const auto& indices) {
            takeRuns(draft.editKeys(ref), indices);
        });
    if (edit) {
        edit->selection.clear();
    }
    return edit;
}

Result<KeyEdit> insertKeys(const Project& project, const CurveOwner& owner, const std::vector<CurveRef>& curves,
                           Frame frame, std::optional<double> value) {
    if (curves.empty()) {
        return badInput("There is no curve to key.");
    }
    CurveDraft draft(project, owner);
    for (const CurveRef& ref : curves) {
        const Frame at = draft.before().frameInCurve(ref, frame);
        Curve& curve = draft.editKeys(ref);
        if (curve.keys.empty() || (ref.kind == CurveKind::Influence && !draft.before().hasKeys(ref))) {
            const double now =
                curve.keys.empty() ? defaultComponent(ref.channel.property, ref.index) : curve.valueAt(at);
            curve.keys.clear();
            setKey(curve, at, value.value_or(now));
        } else if (value) {
            setKey(curve, at, *value);
        } else {
            const size_t index = splitAt(curve, at, KeyOrigin::User);
            curve.keys[index].origin = KeyOrigin::User;
        }
        draft.select(ref, {at});
    }
    return std::move(draft).finish();
}

CopiedKeys copyKeys(const CurveSet& curves, const KeySelection& selection) {
    CopiedKeys copied;
    for (const auto& [ref, frames] : curves.existing(selection)) {
        const Curve& curve = *curves.find(ref);
        const TimeMap& time = curves.timeOf(ref);
        KeyRun& run = copied[ref];
        for (const size_t index : keysAt(curve, frames)) {
            run.push_back(curve.keyAt(index));
        }
        mapRun(run, [&](CurvePoint point) { return CurvePoint{time.toScene(point.frame), point.value}; });
    }
    return copied;
}

Result<KeyEdit> pasteKeys(const Project& project, const CurveOwner& owner, const CopiedKeys& keys, Frame frame) {
    if (keys.empty()) {
        return badInput("No keys have been copied.");
    }
    Frame earliest = std::numeric_limits<Frame>::max();
    for (const auto& entry : keys) {
        earliest = std::min(earliest, entry.second.front().frame);
    }
    CurveDraft draft(project, owner);
    for (const auto& [ref, copied] : keys) {
        const TimeMap& time = draft.before().timeOf(ref);
        const Frame shift = draft.before().unrepeated(ref, frame) - earliest;
        std::vector<KeyRun> runs{copied};
        mapRun(runs.front(),
               [&](CurvePoint point) { return CurvePoint{time.toCurve(point.frame + shift), point.value}; });
        Curve& curve = draft.editKeys(ref);
        if (!draft.before().hasKeys(ref)) {
            curve.keys.clear();
        }
        draft.select(ref, placeRuns(curve, runs));
    }
    return std::move(draft).finish();
}

Result<KeyEdit> setInterpolation(const Project& project, const CurveOwner& owner, const KeySelection& selection,
                                 Interpolation interpolation) {
    return editSelected(project, owner, selection, [&](CurveDraft& draft, const CurveRef& ref, const auto& indices) {
        std::vector<Key>& keys = draft.editKeys(ref).keys;
        for (const size_t index : indices) {
            keys[index].interpolation = interpolation;
            for (const size_t end : {index, std::min(index + 1, keys.size() - 1)}) {
                if (interpolation == Interpolation::Bezier && hasNoHandles(keys[end])) {
                    keys[end].handles = HandleType::Auto;
                }
            }
        }
    });
}

Result<KeyEdit> setHandleType(const Project& project, const CurveOwner& owner, const KeySelection& selection,
                              HandleType type) {
    return editSelected(project, owner, selection, [&](CurveDraft& draft, const CurveRef& ref, const auto& indices) {
        Curve& curve = draft.editKeys(ref);
        for (const size_t index : indices) {
            Key& key = curve.keys[index];
            key.handles = type;
            if (type == HandleType::Aligned) {
                alignHandles(key, key.right.frame - key.frame >= key.frame - key.left.frame ? Side::Right : Side::Left);
            }
        }
    });
}

Result<KeyEdit> setExtrapolation(const Project& project, const CurveOwner& owner, const KeySelection& selection,
                                 Extrapolation extrapolation) {
    return editSelected(project, owner, selection, [&](CurveDraft& draft, const CurveRef& ref, const auto&) {
        draft.edit(ref).extrapolation = extrapolation;
    });
}

Result<KeyEdit> moveHandles(const Project& project, const CurveOwner& owner, const KeySelection& selection, Side side,
                            CurvePoint offset) {
    return editSelected(project, owner, selection, [&](CurveDraft& draft, const CurveRef& ref, const auto& indices) {
        const TimeMap& time = draft.before().timeOf(ref);
        const Side inCurve = (side == Side::Left) != time.isReversed() ? Side::Left : Side::Right;
        for (const size_t index : indices) {
            Key& key = draft.editKeys(ref).keys[index];
            placeHandle(key, inCurve, {time.toCurve(time.toScene(key.frame) + offset.frame), key.value + offset.value});
        }
    });
}

} // namespace clipweave::keys
