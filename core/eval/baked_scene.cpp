#include "core/eval/baked_scene.h"

#include "core/base/parallel.h"
#include "core/path/figure_path.h"

namespace clipweave::eval {
namespace {

/// The share of a step by which a sample may miss a time and still stand for it.
constexpr double sampleSlack = 1e-3;

size_t stepsToReach(double steps) {
    return static_cast<size_t>(std::max(0.0, std::ceil(steps - sampleSlack)));
}

} // namespace

BakedScene::BakedScene(std::vector<Evaluator> characters, double fps, const Sampling& sampling)
    : characters_(std::move(characters)), frames_(sampling.frames), fps_(fps), step_(fps / sampling.rate) {
    const double steps = frames_.length() / step_;
    count_ = (sampling.reachesEnd ? stepsToReach(steps) : static_cast<size_t>(steps + sampleSlack)) + 1;
    if (sampling.inPlace) {
        for (const Evaluator& character : characters_) {
            travel_.push_back(measureTravel(character, sampling.rate));
        }
    }
}

Frame BakedScene::frameAt(size_t sample) const {
    return std::min(frames_.last, frames_.first + step_ * static_cast<double>(sample));
}

std::vector<Vec3> BakedScene::measureTravel(const Evaluator& character, double rate) const {
    const path::BodyReader reader(character.skeleton());
    std::vector<path::BodySample> motion;
    pose::Pose pose;
    for (size_t sample = 0; sample < count_; ++sample) {
        character.evaluate(frameAt(sample), pose);
        motion.push_back(reader.read(pose));
    }
    return path::travelOf(reader, motion, rate);
}

void BakedScene::poseAt(size_t who, Frame frame, pose::Pose& pose) const {
    characters_[who].evaluate(frame, pose);
    if (!travel_.empty()) {
        const Skeleton& rig = skeleton(who);
        const int root = rig.rootBone();
        const Vec3& travel = travel_[who][std::min(count_ - 1, stepsToReach((frame - frames_.first) / step_))];
        const Transform parent = rig.restInWorld(rig.bones[root].parent);
        const Vec3 inParent = scaled(inverse(parent).scale, inverse(parent.rotation) * travel);
        pose.setLocation(root, pose.location(root) - inverse(rig.bones[root].rest.rotation) * inParent);
    }
}

std::vector<pose::WorldPose> BakedScene::worldPosesAt(Frame frame) const {
    constexpr size_t charactersPerTask = 8;
    std::vector<pose::WorldPose> poses(characters_.size());
    parallelFor(poses.size(), charactersPerTask, [&](size_t begin, size_t end) {
        pose::Pose pose;
        for (size_t who = begin; who < end; ++who) {
            poseAt(who, frame, pose);
            kinematics(who).toWorld(pose, poses[who]);
        }
    });
    return poses;
}

} // namespace clipweave::eval
