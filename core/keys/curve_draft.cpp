#include "core/keys/curve_draft.h"

#include "core/base/limits.h"
#include "core/keys/curve_surgery.h"
#include "core/keys/euler_curves.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace clipweave::keys {
namespace {

/// Poses are single precision, and products of values must stay finite in it.
constexpr double largestKeyValue = 1e12;

bool isUsablePoint(const CurvePoint& point) {
    return std::abs(point.frame) <= limits::frames && std::abs(point.value) <= largestKeyValue;
}

void storeInClip(Clip& clip, const CurveRef& ref, Curve curve) {
    const auto found = std::ranges::find_if(
        clip.curves, [&](const ClipCurve& entry) { return entry.index == ref.index && entry.channel == ref.channel; });
    if (curve.keyCount() == 0) {
        if (found != clip.curves.end()) {
            clip.curves.erase(found);
        }
    } else if (found != clip.curves.end()) {
        found->curve = std::move(curve);
    } else {
        clip.curves.push_back({ref.channel, ref.index, std::move(curve)});
    }
}

} // namespace

Curve& CurveDraft::edit(const CurveRef& ref) {
    const auto [entry, isNew] = changed_.try_emplace(ref);
    if (const Curve* old = before_.find(ref); isNew && old) {
        entry->second = *old;
    }
    return entry->second;
}

Curve& CurveDraft::editKeys(const CurveRef& ref) {
    Curve& curve = edit(ref);
    if (curve.isSampled()) {
        convertToKeys(curve);
    }
    return curve;
}

void CurveDraft::select(const CurveRef& ref, std::vector<Frame> frames) {
    if (!frames.empty()) {
        selection_[ref] = std::move(frames);
    }
}

Status CurveDraft::check(const CurveRef& ref, const Curve& curve) const {
    if (ref.kind == CurveKind::Clip ? !before_.clip() : !before_.find(ref)) {
        return badInput("These keys have no curve to go into here.");
    }
    bool isUsable = std::ranges::all_of(
        curve.keys, [](const Key& key) { return isUsablePoint(key.left) && isUsablePoint(key.right); });
    for (size_t index = 0; isUsable && index < curve.keyCount(); ++index) {
        isUsable = isUsablePoint(keyPoint(curve, index));
    }
    if (!isUsable) {
        return badInput("A key must lie within %1 frames of frame 0, and its value within %2 of 0.",
                        static_cast<int>(limits::frames), largestKeyValue);
    }
    return {};
}

void CurveDraft::store(TimedStrip& strip, const CurveRef& ref, Curve curve) const {
    Shared<Curve>& slot = ref.kind == CurveKind::Influence ? strip.influenceCurve : strip.get<ClipStrip>().timeCurve;
    if (curve.keyCount() > 0) {
        slot = std::move(curve);
        return;
    }
    slot = {};
    if (ref.kind == CurveKind::Influence) {
        strip.influence = std::clamp(keyPoint(*before_.find(ref), 0).value, 0.0, 1.0);
    }
}

Result<KeyEdit> CurveDraft::finish() && {
    std::optional<StripPath> path;
    if (before_.owner().strip) {
        const auto found = findEditableStrip(project_, before_.owner().strip);
        CLIPWEAVE_TRY(found);
        path = *found;
    }
    KeyEdit result{project_, std::move(selection_)};
    std::set<std::string> turnedBones;
    std::map<std::string, EulerCurves> angles;
    std::optional<Clip> clip;
    for (auto& [ref, curve] : changed_) {
        CLIPWEAVE_TRY(check(ref, curve));
        updateAutoHandles(curve);
        if (const Curve* old = before_.find(ref); old && old->isSampled()) {
            restoreSamples(curve, old->samples);
        }
        if (before_.hasKeys(ref) && curve == *before_.find(ref)) {
            continue;
        }
        if (before_.standsForQuaternion(ref)) {
            const std::string& bone = ref.channel.bone;
            angles.try_emplace(bone, eulerCurvesOf(*before_.clip(), bone)).first->second[ref.index] =
                curve.keyCount() > 0 ? std::move(curve) : Shared<Curve>();
        } else if (ref.kind == CurveKind::Clip) {
            storeInClip(clip ? *clip : clip.emplace(*before_.clip()), ref, std::move(curve));
        } else if (path) {
            store(editStripAt(result.project, *path).get<TimedStrip>(), ref, std::move(curve));
        }
        if (ref.isQuaternion()) {
            turnedBones.insert(ref.channel.bone);
        }
    }
    for (const auto& [bone, curves] : angles) {
        setEulerCurves(clip ? *clip : clip.emplace(*before_.clip()), bone, curves);
    }
    if (clip) {
        for (const std::string& bone : turnedBones) {
            keepOneHemisphere(*clip, bone);
        }
        recordEdit(*before_.clip(), *clip, EditReach::Whole);
        const CurveOwner& owner = before_.owner();
        const Result<ClipId> keyed =
            path          ? edit::clipToKey(result.project, characterAt(project_, *path).id, {owner.strip}, owner.scope)
            : owner.actor ? edit::clipToKey(result.project, owner.actor, {}, owner.scope)
                          : clip->id;
        CLIPWEAVE_TRY(keyed);
        editById(result.project.clips, *keyed)->curves = std::move(clip->curves);
    }
    return result;
}

} // namespace clipweave::keys
