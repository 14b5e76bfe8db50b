#include "core/io/export_job.h"

#include "core/base/limits.h"
#include "core/io/refusal.h"

namespace clipweave {

void ExportJob::advance(double done) const {
    if (!progress.advance(done)) {
        throw Refusal(cancelled());
    }
}

void ExportJob::checkSize(double bytes) const {
    if (bytes > static_cast<double>(limits::fileBytes)) {
        throw Refusal(
            badInput("%1: the export would be larger than the limit of %2 MiB. Export fewer frames or characters.",
                     pathText(path), limits::fileBytes >> 20U));
    }
}

TakeSampler::TakeSampler(const ExportJob& job, const Evaluator& character, FrameRange frames, End end)
    : character_(&character), frames_(frames), fps_(job.project.fps), step_(job.project.fps / job.rate) {
    constexpr double slack = 1e-3;
    const double steps = frames.length() / step_;
    count_ = static_cast<size_t>(end == End::Exact ? std::max(0.0, std::ceil(steps - slack)) : steps + slack) + 1;
    if (job.options.inPlace) {
        travel_ = measureTravel(job.rate);
    }
}

Frame TakeSampler::frameAt(size_t sample) const {
    return std::min(frames_.last, frames_.first + step_ * static_cast<double>(sample));
}

/// The body's path over the floor, averaged over a second so that the sway of the hips stays in the motion.
std::vector<Vec3> TakeSampler::measureTravel(double rate) const {
    const Skeleton& skeleton = character_->skeleton();
    std::vector<Vec3> path(count_);
    WorldPose world;
    for (size_t sample = 0; sample < count_; ++sample) {
        character_->evaluateWorld(frameAt(sample), world);
        path[sample] = onFloor(world.position(skeleton.rootBone()));
    }
    // Beyond its ends the path is mirrored through them, so a cycle still ends where it began.
    const auto last = static_cast<std::ptrdiff_t>(count_) - 1;
    const auto at = [&](std::ptrdiff_t sample) {
        const std::ptrdiff_t inside = std::clamp<std::ptrdiff_t>(sample, 0, last);
        return path[inside] * 2 - path[2 * inside - sample];
    };
    const std::ptrdiff_t reach = std::min(last, static_cast<std::ptrdiff_t>(rate / 2));
    Vec3 sum;
    for (std::ptrdiff_t sample = -reach; sample < reach; ++sample) {
        sum += at(sample);
    }
    std::vector<Vec3> travel(count_);
    for (std::ptrdiff_t sample = 0; sample <= last; ++sample) {
        sum += at(sample + reach);
        travel[sample] = sum / static_cast<double>(2 * reach + 1) - path[0];
        sum -= at(sample - reach);
    }
    return travel;
}

void TakeSampler::poseAt(size_t sample, Pose& pose) const {
    character_->evaluate(frameAt(sample), pose);
    if (!travel_.empty()) {
        const Skeleton& skeleton = character_->skeleton();
        const int root = skeleton.rootBone();
        const Transform parent = skeleton.restInWorld(skeleton.bones[root].parent);
        const Vec3 inParent = scaled(inverse(parent).scale, inverse(parent.rotation) * travel_[sample]);
        pose.setLocation(root, pose.location(root) - inverse(skeleton.bones[root].rest.rotation) * inParent);
    }
}

} // namespace clipweave
