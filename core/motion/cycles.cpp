#include "core/motion/cycles.h"

#include "core/edit/strips.h"
#include "core/motion/clip_grid.h"
#include "core/motion/pose_features.h"
#include "core/path/body_reader.h"

namespace clipweave::motion {

bool isClosedCycle(const Shared<Skeleton>& skeleton, const Shared<Clip>& clip, FrameRange frames) {
    if (frames.length() < frameEpsilon || clip->span().length() < frameEpsilon) {
        return false;
    }
    if (clip->looping && std::abs(clip->looping->frames.first - frames.first) < frameEpsilon &&
        std::abs(clip->looping->frames.last - frames.last) < frameEpsilon) {
        return true;
    }
    const eval::Evaluator player(skeleton, clip);
    const path::BodyReader reader(*skeleton);
    const pose::WorldPose first = player.worldAt(frames.first);
    const Placement fromFirst = inverse(reader.read(player.poseAt(frames.first)).hips);
    const int hips = skeleton->roles[Role::Hips];
    const auto distanceFromFirst = [&](Frame frame) {
        const Placement carried = reader.read(player.poseAt(frame)).hips * fromFirst;
        const pose::WorldPose other = player.worldAt(frame);
        double furthest = 0;
        for (int bone = 0; bone < skeleton->boneCount(); ++bone) {
            if (hips == noBone || skeleton->isWithin(bone, hips)) {
                furthest = std::max(furthest, distance(carried * first.position(bone), other.position(bone)));
            }
        }
        return furthest;
    };
    // The ends of an animator's quick cycle often miss by a small part of what it moves in a frame.
    const double miss = distanceFromFirst(frames.last);
    return miss <= 0.002 * reader.stature() || miss <= 0.2 * distanceFromFirst(frames.clamp(frames.first + 1));
}

FrameRange loopableFrames(const Clip& clip) {
    return {clip.span().first, clip.span().last + clip.span().length() / 10};
}

Clip carriedOnTo(Clip clip, Frame last) {
    const ClipGrid grid = gridOf(clip);
    for (ClipCurve& entry : clip.curves) {
        if (grid.count > 1 && !ruleOf(entry.channel.property).steps) {
            std::vector<float> values;
            for (size_t sample = 0; sample < grid.count; ++sample) {
                values.push_back(static_cast<float>(entry.curve->valueAt(grid.frameOf(sample))));
            }
            while (grid.frameOf(values.size() - 1) < last - frameEpsilon) {
                values.push_back(2 * values.back() - values[values.size() - 2]);
            }
            entry.curve = sampledCurve(grid.start, grid.step, std::move(values));
        }
    }
    return clip;
}

double seamOf(const Shared<Skeleton>& skeleton, const Shared<Clip>& clip, FrameRange frames, double fps) {
    const eval::Evaluator player(skeleton, clip);
    const auto at = [&](Frame frame) {
        return PoseFeatures(player, clip->span(), frame, comparisonStep(fps), 1, fps, {});
    };
    return at(frames.first).difference(0, at(frames.last), 0);
}

std::vector<LoopCandidate> cyclesIn(const Shared<Skeleton>& skeleton, const Shared<Clip>& clip, FrameRange frames,
                                    double fps, const LoopSearch& search) {
    ClipStrip strip = edit::stripOfClip(*clip, 0);
    strip.clipRange = frames;
    const StripId id = strip.id;
    Track track;
    track.strips.emplace_back(std::move(strip));
    Character character;
    character.skeleton = skeleton->id;
    character.tracks.emplace_back(std::move(track));
    Project alone;
    alone.fps = fps;
    alone.skeletons = {skeleton};
    alone.clips = {clip};
    alone.characters.emplace_back(std::move(character));
    Result<std::vector<LoopCandidate>> found = findLoops(alone, id, search);
    return found ? *std::move(found) : std::vector<LoopCandidate>();
}

} // namespace clipweave::motion
