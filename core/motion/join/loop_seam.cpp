#include "core/motion/join/loop_seam.h"

#include "core/eval/bound_stack.h"
#include "core/motion/clip_grid.h"
#include "core/motion/join/strip_pair.h"

namespace clipweave::motion {
namespace {

/// Plays the cycle twice. The first runs on for `after` frames, and the second sets in `before` frames early.
eval::Evaluator twoCycles(const Project& project, FrameRange frames, Frame before, Frame after, double turn) {
    ClipStrip first;
    first.clip = project.clips.front()->id;
    first.start = frames.first;
    first.clipRange = {frames.first, frames.last + after};
    first.climbs = false;
    ClipStrip second = first;
    second.id = StripId::fresh();
    second.start = frames.last - before;
    second.clipRange = {frames.first - before, frames.last};
    second.join = {FadeShape::Natural, {MatchTo::Previous}};
    const SkeletonId skeleton = project.skeletons.front()->id;
    const eval::Evaluator matched = evaluatorOfRow(project, skeleton, {first, second});
    second.placement.turn = wrapAngle(turn - matched.placementOf(second.id).turn);
    return evaluatorOfRow(project, skeleton, {first, second});
}

} // namespace

std::optional<std::vector<ClipCurve>> joinedCycle(const Shared<Skeleton>& skeleton, const Shared<Clip>& clip,
                                                  FrameRange frames, double turn, double fps) {
    const Frame wanted = std::min(0.8 * fps, 0.9 * frames.length());
    const FrameRange span = clip->span();
    const Frame after = std::min(span.last - frames.last, std::max(wanted / 2, wanted - (frames.first - span.first)));
    const Frame before = std::min(frames.first - span.first, wanted - after);
    if (before + after < briefestSeam * fps) {
        return std::nullopt;
    }
    Project project;
    project.fps = fps;
    project.skeletons = {skeleton};
    // The cycle is made of all that the clip plays, so the join has to see the user's keys too.
    for (ClipCurve& entry : project.clips.emplace_back(*clip).edit().curves) {
        entry.untweaked = {};
    }
    const eval::Evaluator player = twoCycles(project, frames, before, after, turn);
    const eval::BoundStrip& second = player.stack().tracks.front().row->strips.back();
    if (!second.natural.join) {
        return std::nullopt;
    }
    const eval::BoundSkeleton& rig = *player.stack().rig;
    std::vector<pose::Slot> slots;
    std::ranges::copy_if(rig.layout.all(), std::back_inserter(slots), [&](pose::Slot slot) {
        return second.source->table().animates(slot) || second.natural.join->holds(rig, slot) ||
               (slot.bone() == rig.root && eval::BoundSkeleton::isRigid(slot));
    });
    const ClipGrid grid = gridOf(*clip, frames);
    std::vector<ChannelSamples> samples(slots.size());
    pose::Pose pose;
    for (size_t sample = 0; sample < grid.count; ++sample) {
        // The cycle begins with the end of the join, taken back to where the first one is.
        const bool isInJoin = sample + 1 < grid.count && grid.frameOf(sample) < frames.first + after;
        player.evaluate(grid.frameOf(sample) + (isInJoin ? frames.length() : 0), pose);
        rig.place(isInJoin ? inverse(second.placement) : Placement{}, pose);
        for (size_t index = 0; index < slots.size(); ++index) {
            ChannelValue value = pose.get(slots[index]);
            for (size_t axis = 0; sample > 0 && slots[index].property == Property::RotationEuler && axis < 3; ++axis) {
                const double last = samples[index].components[axis].back();
                value[axis] = last + wrapAngle(value[axis] - last);
            }
            samples[index].push(value);
        }
    }
    std::vector<ClipCurve> curves;
    for (size_t index = 0; index < slots.size(); ++index) {
        samples[index].moveInto(curves, rig.layout.channelOf(slots[index]), grid.start, grid.step);
    }
    return curves;
}

} // namespace clipweave::motion
