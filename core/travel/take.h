#pragma once

#include "core/eval/evaluator.h"
#include "core/eval/natural/supports.h"

/// Getting a figure from mark to mark with the steps of its own clips. solver.h is the way in.
namespace clipweave::travel {

/// A figure, and the times at which its travel is worked out.
struct Walker {
    /// Unset unless the skeleton has hips and legs.
    static std::optional<Walker> of(const Shared<Skeleton>& skeleton, double fps);

    const Shared<Skeleton>& skeleton() const { return supports->rig->skeleton; }
    /// Against a person.
    double size() const { return supports->size; }
    double rate() const { return fps / step; }
    /// The nearest whole number of samples.
    int samplesIn(double seconds) const { return static_cast<int>(std::lround(seconds * rate())); }

    std::shared_ptr<const eval::SupportRig> supports;
    double fps = 30;
    Frame step = 1; ///< Between two samples.
};

struct LegPose {
    Vec3 hip;
    Vec3 ankle;
    Vec3 ball;
    Quat turn; ///< Of the foot.
    double reach =
        0; ///< From hip to ankle: as the clip has it, until `keepFeetInReach` says how long the leg is to be.
};

/// What footwork needs of a pose.
struct BodyPose {
    Vec3 body;
    std::array<LegPose, 2> legs;

    BodyPose placed(const Placement& placement) const;
    /// The way that the hips face, in radians from +Z towards +X.
    double facing() const;
};

/// A pose, relative to the figure's path.
struct TakeSample {
    Placement path; ///< On the floor of the clip.
    BodyPose pose;
    std::array<Vec3, 5> others;     ///< The knees, the hands and the head.
    std::array<double, 2> soles{};  ///< Above the floor.
    std::array<double, 2> speeds{}; ///< Of each foot's stiller end, up to the next sample, at a person's size.
    std::vector<Transform> bones;   ///< Each in the bone that carries it, and the root in the path.
    std::vector<float> scalars;     ///< In the order of the layout.
};

/// A motion, sampled evenly.
struct Take {
    Shared<Clip> clip;
    bool mirror = false;
    bool isCycle = false; ///< It is several rounds of one.
    bool climbs = false;
    std::vector<TakeSample> samples;
    std::vector<pose::Slot> animated;
    std::vector<ClipEvent> events; ///< Their times are in samples.

    int last() const { return static_cast<int>(samples.size()) - 1; }
    /// The nearer end stands in for a sample outside it.
    const TakeSample& at(int sample) const { return samples[static_cast<size_t>(std::clamp(sample, 0, last()))]; }
    /// Where the path is at the second sample, seen from the first.
    Placement advance(int from, int to) const { return inverse(at(from).path) * at(to).path; }
};

/// Makes a sample relative to another path. The figure stays where it is.
void changePathOf(const Walker& walker, TakeSample& sample, const Placement& path);

/// The clip if it is a closed cycle, or a closed copy if it only lacks its last frame, as those of games often do.
/// Else null.
Shared<Clip> asCycle(const Walker& walker, const Shared<Clip>& clip);

/// Of two or more poses, a sample apart. It has no clip.
Take takeOfPoses(const Walker& walker, std::span<const pose::Pose> poses);
/// What a strip of `clip` plays by itself.
Take takeOfStrip(const Walker& walker, const Shared<Clip>& clip, const ClipStrip& strip);

/// A whole clip on a level floor. A cycle is repeated, and gets its travel if it plays in place.
Take takeOfClip(const Walker& walker, const Shared<Clip>& clip, bool mirror);

/// The runs of samples in which `holds` is true, each from its first to its last.
template <class Test>
std::vector<std::pair<int, int>> runsWhere(int count, Test holds) {
    std::vector<std::pair<int, int>> runs;
    for (int sample = 0; sample < count; ++sample) {
        if (!holds(sample)) {
            continue;
        }
        if (runs.empty() || runs.back().second + 1 < sample) {
            runs.emplace_back(sample, sample);
        }
        runs.back().second = sample;
    }
    return runs;
}

/// The value that this share of the others lies below. There must be one.
double quantileOf(std::vector<double> values, double share = 0.5);

} // namespace clipweave::travel
