#include "tests/support/motion_scenes.h"

#include "core/motion/clip_grid.h"
#include "core/motion/joins.h"
#include "core/motion/place_clip.h"
#include "tests/support/expect.h"

namespace clipweave::scenes {

io::ImportedMotion motionFile(const std::filesystem::path& path) {
    io::ImportOptions options;
    options.fps = 30;
    return valueOf(io::importMotion(path, options));
}

io::ImportedMotion sampleMotion(const std::string& relative) {
    return motionFile(samplePath(relative));
}

bool hasSamples() {
    return !samplePath("bvh/cmu/02_01.bvh").empty();
}

io::ImportedMotion mannequinMotion(mannequin::MannequinClip which, double cycles, const Placement& from) {
    Project project = mannequin::mannequinProject();
    const Shared<Skeleton> skeleton = project.skeletons.front();
    const Shared<Clip> cycle = mannequin::mannequinClip(which, skeleton->id);
    const ClipId id = motion::addClips(project, skeleton, std::array{cycle}).clips.front();
    ClipStrip strip = valueOf(motion::makeStrip(project, project.characters.front()->id, id, 0));
    strip.repeat = cycles;
    strip.placement = from;
    const motion::ClipGrid grid{0, 1, static_cast<size_t>(strip.span().last) + 1};
    project.characters.front().edit().tracks.front().edit().strips.emplace_back(std::move(strip));

    std::vector<Channel> channels{{skeleton->bones[skeleton->rootBone()].name, Property::Location}};
    for (const Bone& bone : skeleton->bones) {
        channels.push_back({bone.name, Property::Rotation});
    }
    motion::ChannelRecorder recorder(*skeleton, channels);
    const eval::Evaluator evaluator = playerOf(project);
    for (size_t sample = 0; sample < grid.count; ++sample) {
        recorder.add(evaluator.poseAt(grid.frameOf(sample)));
    }
    Clip clip;
    clip.name = cycle->name;
    clip.skeleton = skeleton->id;
    clip.curves = std::move(recorder).curves(grid);
    io::ImportedMotion motion;
    motion.name = clip.name;
    motion.skeleton = skeleton;
    motion.clips.emplace_back(std::move(clip));
    return motion;
}

io::ImportedMotion otherPerformer(io::ImportedMotion motion, double size) {
    Skeleton& skeleton = motion.skeleton.edit();
    skeleton.id = SkeletonId::fresh();
    for (Bone& bone : skeleton.bones) {
        bone.rest.translation = bone.rest.translation * size;
    }
    double added = 0;
    for (const Role ankle : {Role::LeftFoot, Role::RightFoot}) {
        Vec3& shin = skeleton.bones[skeleton.roles[ankle]].rest.translation;
        added = length(shin) * 0.04;
        shin = shin * 1.04;
    }
    skeleton.bones[skeleton.rootBone()].rest.translation.y += added;
    Clip& clip = motion.clips.front().edit();
    clip.skeleton = skeleton.id;
    for (ClipCurve& curve : clip.curves) {
        if (curve.channel.property == Property::Location) {
            for (float& value : curve.curve.edit().samples.values) {
                value *= static_cast<float>(size * 1.02);
            }
        }
    }
    return motion;
}

Project sequenced(const std::vector<io::ImportedMotion>& motions, Frame overlap, bool bestJoin, bool footLock) {
    io::SequenceOptions options;
    options.overlap = overlap;
    options.bestJoin = bestJoin;
    options.footLock = footLock;
    return valueOf(io::sequenceMotions(motions, options));
}

const ClipStrip& stripNumber(const Project& project, size_t index) {
    return project.characters.front()->tracks.front()->strips.at(index)->get<ClipStrip>();
}

std::vector<StripId> allStrips(const Project& project) {
    std::vector<StripId> strips;
    for (const Shared<Strip>& strip : project.characters.front()->tracks.front()->strips) {
        strips.push_back(strip->id);
    }
    return strips;
}

eval::Evaluator playerOf(const Project& project) {
    return {project, project.characters.front()};
}

Vec3 jointAt(const eval::Evaluator& evaluator, Role role, Frame frame) {
    return evaluator.worldAt(frame).position(evaluator.skeleton().roles[role]);
}

double fadeSpeedRatio(const Project& project, size_t laterIndex) {
    const eval::Evaluator evaluator = playerOf(project);
    const FrameRange fade = motion::joinFrames(project, stripNumber(project, laterIndex).id).value_or(FrameRange{});
    const auto topSpeed = [&](Frame first, Frame frames) {
        double top = 0;
        for (int index = 0; index < std::max(1.0, frames); ++index) {
            const Frame frame = first + index;
            top = std::max(top, length(onFloor(jointAt(evaluator, Role::Hips, frame + 1) -
                                               jointAt(evaluator, Role::Hips, frame))));
        }
        return top;
    };
    return topSpeed(fade.first, fade.length()) / std::max(topSpeed(fade.first - 12, 12), topSpeed(fade.last, 12));
}

double lowestFoot(const eval::Evaluator& evaluator, Frame frame) {
    const pose::WorldPose world = evaluator.worldAt(frame);
    double lowest = 1e9;
    for (const Role role : {Role::LeftFoot, Role::LeftToe, Role::RightFoot, Role::RightToe}) {
        if (const int bone = evaluator.skeleton().roles[role]; bone != noBone) {
            lowest = std::min(lowest, world.position(bone).y);
        }
    }
    return lowest;
}

} // namespace clipweave::scenes
