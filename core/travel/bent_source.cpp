#include "core/travel/bent_source.h"

#include "core/base/limits.h"
#include "core/edit/clips.h"
#include "core/model/channel_samples.h"
#include "core/model/lookup.h"
#include "core/motion/cycles.h"
#include "core/motion/join/strip_pair.h"
#include "core/motion/strip_access.h"
#include "core/travel/clip_choice.h"

namespace clipweave::travel {
namespace {

ClipId recordStrip(Project& project, const Walker& walker, const TimedStrip& strip) {
    Shared<Strip> alone = strip.as<Meta>() ? Shared<Strip>(strip.get<Meta>()) : Shared<Strip>(strip.get<ClipStrip>());
    TimedStrip& bare = alone.edit().get<TimedStrip>();
    bare.mute = false;
    bare.influence = 1;
    bare.influenceCurve = {};
    bare.blendIn = bare.blendOut = 0;
    bare.mask = {};
    const eval::Evaluator player = motion::evaluatorOfRow(project, walker.skeleton()->id, {alone});
    const FrameRange span = strip.span();
    std::vector<pose::Pose> poses;
    for (int sample = 0; sample <= std::ceil(span.length() / walker.step - frameEpsilon); ++sample) {
        poses.push_back(player.poseAt(span.clamp(span.first + sample * walker.step)));
    }
    Clip clip;
    for (const pose::Slot slot : player.layout().all()) {
        const ChannelValue rest = player.layout().rest().get(slot);
        if (std::ranges::any_of(poses, [&](const pose::Pose& pose) { return pose.get(slot) != rest; })) {
            ChannelSamples samples;
            for (const pose::Pose& pose : poses) {
                samples.push(pose.get(slot));
            }
            samples.moveInto(clip.curves, player.layout().channelOf(slot), 0, walker.step);
        }
    }
    clip.skeleton = walker.skeleton()->id;
    clip.colour = edit::colourOf(*findById(project.clips, firstClipStrip(strip).clip));
    clip.tags = {std::string(bentTag)};
    return motion::addNamedClip(project, std::move(clip), strip.name + " unbent");
}

} // namespace

BentSource sourceOfStrip(Project& project, const Walker& walker, const TimedStrip& strip) {
    const auto* played = strip.as<ClipStrip>();
    if (played && !played->timeCurve && !played->reverse && !played->cleanUp && played->phase == 0) {
        const bool repeats = played->repeat != 1;
        const bool isCycle = repeats ? played->loop != LoopMode::Restart
                                     : motion::isClosedCycle(walker.skeleton(), findById(project.clips, played->clip),
                                                             played->clipRange);
        if (isCycle || !repeats) {
            return {played->clip,
                    {played->clipRange.first / walker.fps, played->clipRange.last / walker.fps},
                    played->scale,
                    played->mirror,
                    isCycle};
        }
    }
    return {recordStrip(project, walker, strip), {0, strip.span().length() / walker.fps}};
}

Result<Solution> bendSource(const Project& project, const Walker& walker, const BentSource& source,
                            const std::vector<PathPoint>& points, const Terrain& terrain) {
    const Shared<Clip>& clip = findById(project.clips, source.clip);
    if (!clip) {
        return badInput("The clip that was bent along this path is no longer in the project.");
    }
    ClipStrip strip;
    strip.clip = source.clip;
    strip.clipRange = {source.seconds.first * walker.fps, source.seconds.last * walker.fps};
    strip.scale = source.scale;
    strip.mirror = source.mirror;
    strip.loop = LoopMode::Travel;
    const auto checkLength = [&] {
        return strip.span().length() <= limits::pathSeconds * walker.fps
                   ? Status()
                   : badInput("Along this path \"%1\" would last longer than the limit of %2 s.", clip->name,
                              limits::pathSeconds);
    };
    CLIPWEAVE_TRY(checkLength());
    if (source.isCycle) {
        constexpr double rounds = 3;
        strip.repeat = rounds;
        const double metres = lengthOf(takeOfStrip(walker, clip, strip));
        if (metres > 0.3 * walker.size()) {
            const double speed = metres / strip.span().length() * walker.fps;
            strip.repeat = rounds * routeOfBend(walker, points, speed, terrain).end().metres / metres;
            CLIPWEAVE_TRY(checkLength());
        }
    }
    return bendTake(walker, takeOfStrip(walker, clip, strip), points, terrain);
}

} // namespace clipweave::travel
