#include "python/native/poses.h"

#include "core/base/parallel.h"
#include "core/eval/evaluator.h"

#include <atomic>

namespace clipweave::python {
namespace {

void store(std::span<float> array, size_t item, size_t width, const ChannelValue& value) {
    for (size_t index = 0; index < width; ++index) {
        array[item * width + index] = static_cast<float>(value[index]);
    }
}

void storePose(const eval::Evaluator& evaluator, const pose::Pose& pose, const pose::WorldPose& world, Space space,
               size_t frame, const PoseArrays& arrays) {
    const Skeleton& skeleton = evaluator.skeleton();
    for (int bone = 0; bone < skeleton.boneCount(); ++bone) {
        const Transform placed =
            space == Space::World
                ? Transform{world.position(bone), world.rotation(bone), toTransform(world.matrices[bone]).scale}
            : space == Space::Local ? pose.local(skeleton, bone)
                                    : Transform{pose.location(bone), pose.rotation(skeleton, bone), pose.scale(bone)};
        const size_t item = frame * skeleton.bones.size() + bone;
        store(arrays.positions, item, 3, pose::asValue(placed.translation));
        store(arrays.rotations, item, 4, pose::asValue(placed.rotation));
        store(arrays.scales, item, 3, pose::asValue(placed.scale));
    }
    std::ranges::copy(world.morphs, arrays.morphs.subspan(frame * skeleton.morphs.size()).begin());
}

} // namespace

Status samplePoses(const Project& project, const Shared<Character>& character, std::span<const Frame> frames,
                   Space space, const PoseArrays& arrays, const Progress& progress) {
    const eval::Evaluator evaluator(project, character);
    const size_t items = frames.size() * evaluator.skeleton().bones.size();
    if (arrays.positions.size() != items * 3 || arrays.rotations.size() != items * 4 ||
        arrays.scales.size() != items * 3 ||
        arrays.morphs.size() != frames.size() * evaluator.skeleton().morphs.size()) {
        return Error{ErrorKind::BadInput, {"The arrays do not fit the poses."}};
    }
    std::atomic<size_t> done = 0;
    parallelFor(frames.size(), 256, [&](size_t begin, size_t end) {
        pose::Pose pose;
        pose::WorldPose world;
        for (size_t frame = begin;
             frame < end && progress.advance(static_cast<double>(done) / static_cast<double>(frames.size()));
             ++frame, ++done) {
            evaluator.evaluate(frames[frame], pose);
            evaluator.kinematics().toWorld(pose, world);
            storePose(evaluator, pose, world, space, frame, arrays);
        }
    });
    return done == frames.size() ? Status() : cancelled();
}

} // namespace clipweave::python
