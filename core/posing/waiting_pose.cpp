#include "core/posing/waiting_pose.h"

#include "core/rig/reference_pose.h"

namespace clipweave::posing {

std::optional<pose::Pose> waitingPose(const eval::Evaluator& player) {
    const Character& character = player.character();
    const Skeleton& skeleton = player.skeleton();
    const auto isEmpty = [](const Shared<Track>& track) { return track->strips.empty(); };
    if (character.action || !std::ranges::all_of(character.tracks, isEmpty) || !skeleton.hasReferencePose ||
        rig::restsAtEase(skeleton)) {
        return std::nullopt;
    }
    pose::Pose pose = player.layout().rest();
    for (int bone = 0; bone < skeleton.boneCount(); ++bone) {
        pose.setLocal(skeleton, bone, skeleton.bones[bone].inReferencePose());
    }
    // The character's place has moved the root from its rest.
    const int root = skeleton.rootBone();
    const Transform placed = player.poseAt(0).local(skeleton, root) * inverse(skeleton.bones[root].rest);
    pose.setLocal(skeleton, root, placed * pose.local(skeleton, root));
    return pose;
}

} // namespace clipweave::posing
