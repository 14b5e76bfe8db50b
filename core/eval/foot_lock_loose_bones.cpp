#include "core/eval/foot_lock_loose_bones.h"

#include "core/model/channel_samples.h"
#include "core/pose/channel_layout.h"
#include "core/rig/figure_pose.h"

namespace clipweave::eval {
namespace {

/// What Combine makes of a value and a change to it or, with `sign` = -1, the change from `value` to `other`.
ChannelValue combined(Property property, const ChannelValue& value, const ChannelValue& other, double sign = 1) {
    return isQuaternion(property)
               ? pose::asValue((sign < 0 ? inverse(pose::asQuat(value)) : pose::asQuat(value)) * pose::asQuat(other))
               : pose::asValue(pose::asVec3(other) + pose::asVec3(value) * sign);
}

} // namespace

void carryLooseBones(const FootLockRun& run, Clip& correction) {
    const Skeleton& skeleton = *run.skeleton;
    rig::FigurePose was(skeleton);
    const rig::BodyTree& tree = was.tree();
    std::vector<pose::Slot> loose;
    for (int bone = 0; bone < skeleton.boneCount(); ++bone) {
        if (tree.carriers[bone] != skeleton.bones[bone].parent && tree.carries(skeleton.roles[Role::Hips], bone)) {
            loose.insert(loose.end(), {{bone, Property::Location}, {bone, skeleton.bones[bone].rotationProperty()}});
        }
    }
    if (loose.empty()) {
        return;
    }
    const pose::ChannelLayout layout(skeleton);
    const Samples grid = correction.curves.front().curve->samples;
    std::vector<ChannelSamples> changes(loose.size());
    rig::FigurePose now = was;
    pose::Pose plain;
    pose::Pose locked;
    pose::Pose change = layout.rest();
    for (size_t sample = 0; sample < grid.values.size(); ++sample) {
        const Frame frame = grid.start + grid.step * static_cast<double>(sample);
        (run.sampleTweaked ? run.sampleTweaked : run.sample)(run.frames.clamp(frame), plain);
        locked = plain;
        for (const ClipCurve& entry : correction.curves) {
            const pose::Slot slot = layout.find(entry.channel).value();
            change.at(slot, entry.index) = entry.curve->samples.values[sample];
            locked.set(slot, combined(slot.property, plain.get(slot), change.get(slot)));
        }
        was.assign([&](int bone) { return plain.local(skeleton, bone); });
        for (const int bone : tree.order) {
            const int parent = skeleton.bones[bone].parent;
            const int carrier = tree.carriers[bone];
            const auto worldOf = [](const rig::FigurePose& pose, int of) {
                return of != noBone ? pose[of] : Transform{};
            };
            const Transform above = carrier == parent
                                        ? worldOf(now, parent)
                                        : worldOf(now, carrier) * inverse(worldOf(was, carrier)) * worldOf(was, parent);
            now[bone] = above * locked.local(skeleton, bone);
        }
        for (size_t index = 0; index < loose.size(); ++index) {
            const pose::Slot slot = loose[index];
            locked.setLocal(skeleton, slot.owner, now.relativeTo(skeleton.bones[slot.owner].parent, slot.owner));
            changes[index].push(combined(slot.property, plain.get(slot), locked.get(slot), -1));
        }
    }
    for (size_t index = 0; index < loose.size(); ++index) {
        const Channel channel = layout.channelOf(loose[index]);
        std::erase_if(correction.curves, [&](const ClipCurve& entry) { return entry.channel == channel; });
        changes[index].moveInto(correction.curves, channel, grid.start, grid.step);
    }
}

} // namespace clipweave::eval
