#include "core/io/motion_arrays.h"

#include "core/base/limits.h"
#include "core/io/finish_import.h"
#include "core/io/node_tracks.h"
#include "core/model/names.h"

#include <cmath>

namespace clipweave::io {
namespace {

Result<NodeTrack> trackOfArray(const MotionArrays& arrays, int bone, Property property, size_t frames) {
    const auto width = static_cast<size_t>(componentCount(property));
    const std::span<const double> numbers = isQuaternion(property) ? arrays.rotations : arrays.positions;
    NodeTrack track{bone, property};
    for (size_t frame = 0; frame < frames; ++frame) {
        ChannelValue& value = track.values.emplace_back();
        std::ranges::copy(numbers.subspan((frame * arrays.bones.size() + bone) * width, width), value.begin());
        const auto size = static_cast<float>(std::hypot(value[0], value[1]) + std::hypot(value[2], value[3]));
        if (!std::isfinite(size) || (isQuaternion(property) && size == 0)) {
            return badInput("%1, frame %2: the %3 of \"%4\" is not a usable number.", arrays.name, frame,
                            toWord(property), arrays.bones[bone].name);
        }
        track.seconds.push_back(static_cast<double>(frame) / arrays.fps);
    }
    return track;
}

bool staysAtOffset(const NodeTrack& track, const Bone& bone) {
    constexpr double floatNoise = 1e-6; // Metres.
    return track.property == Property::Location && std::ranges::all_of(track.values, [&](const ChannelValue& value) {
               return distance(pose::asVec3(value), bone.rest.translation) < floatNoise;
           });
}

} // namespace

Result<ImportedMotion> motionFromArrays(const MotionArrays& arrays, const Progress& progress) {
    const size_t bones = arrays.bones.size();
    const size_t frames = bones > 0 ? arrays.rotations.size() / 4 / bones : 0;
    if (frames == 0 || arrays.rotations.size() != frames * bones * 4 || arrays.positions.size() != frames * bones * 3) {
        return badInput("%1: there must be a frame, and in each a rotation and a position for every bone.",
                        arrays.name);
    }
    if (static_cast<double>(frames) > limits::frames) {
        return badInput("%1 is longer than the limit of %2 frames.", arrays.name, static_cast<long>(limits::frames));
    }
    if (!(arrays.fps >= limits::minRate && arrays.fps <= limits::maxRate)) {
        return badInput("The rate is %1; the limits are %2 and %3 frames a second", arrays.fps, limits::minRate,
                        limits::maxRate);
    }
    Skeleton skeleton{.name = arrays.name, .bones = arrays.bones};
    for (Bone& bone : skeleton.bones) {
        bone.rest = usableRest(bone.rest);
    }
    Clip clip;
    for (int bone = 0; bone < skeleton.boneCount(); ++bone) {
        for (const Property property : {Property::Location, Property::Rotation}) {
            Result<NodeTrack> track = trackOfArray(arrays, bone, property, frames);
            CLIPWEAVE_TRY(track);
            if (!staysAtOffset(*track, skeleton.bones[bone])) {
                addNodeTrack(clip, skeleton, *std::move(track), arrays.fps);
            }
        }
        if (!progress.advance(static_cast<double>(bone) / skeleton.boneCount())) {
            return cancelled();
        }
    }
    ImportedMotion motion{.name = arrays.name, .fps = arrays.fps, .skeleton = std::move(skeleton)};
    motion.clips.emplace_back(std::move(clip));
    motion.report.sourceRate = arrays.fps;
    CLIPWEAVE_TRY(finishImport(motion, {{}, {}, arrays.name, {}, progress}));
    return motion;
}

} // namespace clipweave::io
