#include "core/eval/cleaned_clip.h"

#include "core/base/weak_cache.h"
#include "core/eval/strip_source.h"

#include <tuple>

namespace clipweave::eval {

std::shared_ptr<const CleanedClip> CleanedClip::of(const Clip& clip, const Shared<CleanUp>& settings,
                                                   const Shared<Skeleton>& skeleton, double fps) {
    const std::shared_ptr<const BoundSkeleton> rig = BoundSkeleton::of(skeleton);
    Clip captured = earlierVersion(clip, &ClipCurve::untweaked);
    std::vector<std::tuple<const Curve*, Channel, int>> curves;
    for (const ClipCurve& entry : captured.curves) {
        curves.emplace_back(entry.curve.get(), entry.channel, entry.index);
    }
    const std::tuple key(settings.get(), rig.get(), fps, std::move(curves));
    static WeakCache<std::remove_const_t<decltype(key)>, CleanedClip> cache;
    return cache.get(key, [&] {
        cleanup::Cleaned result = cleanup::cleanCapture(captured, *settings, fps);
        if (settings->levelsFloor) {
            levelFloor(result.clip, *settings, rig, fps);
        }
        if (settings->plantsFeet) {
            plantFeet(result.clip, *settings, rig, fps);
        }
        return std::make_shared<CleanedClip>(CleanedClip{std::move(result), std::move(captured), settings, rig});
    });
}

Clip CleanedClip::withKeysOf(const Clip& clip) const {
    Clip played = clip;
    played.curves = result.clip.curves;
    for (const ClipCurve& own : clip.curves) {
        if (!own.untweaked) {
            continue;
        }
        const Curve* cleaned = result.clip.findCurve(own.channel, own.index);
        played.editCurve(own.channel, own.index) =
            cleaned && cleaned != own.untweaked.get() && own.untweaked->keyCount() > 0
                ? cleanup::withDifference(*own.curve, *own.untweaked, *cleaned)
                : *own.curve;
    }
    return played;
}

Shared<CleanUp> activeCleanUp(const ClipStrip& strip) {
    return strip.cleanUp && strip.cleanUp->isOn && strip.cleanUp->strength > 0 ? strip.cleanUp : Shared<CleanUp>();
}

ChannelValue beforeCleanUp(const StripSource& source, const Channel& channel, Frame clipTime,
                           const ChannelValue& value) {
    if (!source.options().cleanUp) {
        return value;
    }
    const auto curvesOf = [&](const Clip& clip) {
        Quat all{0, 0, 0, 0};
        for (int index = 0; index < componentCount(channel.property); ++index) {
            const Curve* curve = clip.findCurve(channel, index);
            all[index] = curve ? curve->valueAt(clipTime) : defaultComponent(channel.property, index);
        }
        return all;
    };
    const Quat played = curvesOf(*source.table().clip());
    const Quat change = played - curvesOf(*source.options().clip);
    if (!isQuaternion(channel.property)) {
        return pose::asValue(pose::asQuat(value) - change);
    }
    // A key is of unit length, so it is the multiple of the wanted rotation that makes it so.
    const Quat wanted = nearTo(normalised(pose::asQuat(value)), played);
    const double along = dot(wanted, change);
    const double root = std::sqrt(std::max(0.0, along * along - dot(change, change) + 1));
    return pose::asValue(wanted * (along > 1 ? along - root : along + root) - change);
}

} // namespace clipweave::eval
