#include "core/staging/fist.h"

#include "core/edit/strips.h"
#include "core/edit/tracks.h"
#include "core/rig/reference_pose.h"

namespace clipweave::staging {
namespace {

// In degrees at each joint, round a handle that is about as thick as two fingers.
constexpr std::array fingerCurl{55.0, 70.0, 40.0};
constexpr std::array thumbCurl{20.0, 25.0, 30.0};

std::string gripName(Side side) {
    return side == Side::Left ? "Left Grip" : "Right Grip";
}

Clip fistClip(const Skeleton& skeleton, Side side) {
    rig::FigurePose figure = rig::referenceFacingAhead(skeleton);
    const Vec3 along = rig::outwards(side);
    const auto fingers = rig::fingersOf(skeleton, side);
    Clip clip{.skeleton = skeleton.id};
    for (const std::vector<int>& joints : fingers) {
        // The palm is down. The fingers close downwards, and the thumb goes down and back, under the handle.
        const bool isThumb = &joints == &fingers.front();
        const Vec3 axis =
            isThumb ? normalised(cross(along + Vec3{0, 0, 1}, Vec3{0, -1, -0.5})) : cross(along, -rig::upwards);
        for (size_t joint = 0; joint < std::min(joints.size(), fingerCurl.size()); ++joint) {
            figure.turn(joints[joint], fromAxisAngle(axis, toRadians((isThumb ? thumbCurl : fingerCurl)[joint])));
            const Bone& bone = skeleton.bones[joints[joint]];
            const Quat turn = inverse(bone.rest.rotation) * figure.relativeTo(bone.parent, joints[joint]).rotation;
            const Channel channel{bone.name, bone.rotationProperty()};
            for (int index = 0; index < componentCount(channel.property); ++index) {
                const double value =
                    isQuaternion(channel.property) ? turn[index] : toEuler(turn, bone.rotationMode)[index];
                clip.editCurve(channel, index).keys = {{.frame = 0, .value = value}};
            }
        }
    }
    return clip;
}

} // namespace

Result<Project> closeHand(const Project& project, CharacterId figure, Side side, FrameRange frames, Frame ease) {
    Clip clip = fistClip(*skeletonOf(project, *findById(project.characters, figure)), side);
    if (clip.curves.empty()) {
        return project;
    }
    clip.name = uniqueNameAmong(project.clips, gripName(side));
    ClipStrip strip = edit::stripOfClip(clip, frames.first - ease, frames.length() + 2 * ease);
    strip.blendIn = strip.blendOut = ease;
    strip.extend = Extend::Nothing;
    Project result = project;
    result.range = project.range.united(strip.span()); // Or it would grow, and carry things on.
    result.clips.emplace_back(std::move(clip));
    Result<Project> closed = edit::addTrack(result, figure, {.name = gripName(side), .strips = {std::move(strip)}});
    if (closed) {
        closed->range = project.range; // An ease is no reason for the scene to grow.
    }
    return closed;
}

Project openHand(Project project, CharacterId figure, Side side, Frame frame) {
    const Shared<Character> owner = findById(project.characters, figure);
    for (const Shared<Track>& track : owner->tracks) {
        for (const Shared<Strip>& each : track->strips) {
            const auto* grip = each->as<ClipStrip>();
            if (grip && !track->locked && track->name.starts_with(gripName(side)) &&
                frame > grip->start + grip->blendIn && frame < grip->span().last - grip->blendOut) {
                editStripAt(project, findStrip(project, grip->id).value()).get<ClipStrip>().clipRange.last =
                    grip->clipRange.first + (frame + grip->blendOut - grip->start) / (grip->scale * grip->repeat);
            }
        }
    }
    return project;
}

} // namespace clipweave::staging
