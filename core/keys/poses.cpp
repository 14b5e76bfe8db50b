#include "core/keys/poses.h"

#include "core/keys/keying_set.h"
#include "core/model/lookup.h"

#include <algorithm>

namespace clipweave::keys {

Result<SavedPose> savePose(const Project& project, CharacterId character, const pose::Pose& pose,
                           const std::vector<int>& bones, std::string_view name) {
    const Shared<Character>& owner = findById(project.characters, character);
    if (!owner) {
        return badInput("There is no character to take a pose from.");
    }
    const Skeleton& skeleton = *skeletonOf(project, *owner);
    if (pose.boneCount() != skeleton.boneCount()) {
        return badInput("The pose does not fit the skeleton of \"%1\".", owner->name);
    }
    Clip clip;
    clip.name = uniqueNameAmong(project.clips, name.empty() ? "Pose" : name);
    clip.skeleton = skeleton.id;
    const pose::ChannelLayout layout(skeleton);
    for (const solve::KeyTarget& target : keyTargets(skeleton, KeyingSet::WholeCharacter, pose, pose, {})) {
        if (!bones.empty() && std::ranges::find(bones, target.slot.bone()) == bones.end()) {
            continue;
        }
        const Channel channel = layout.channelOf(target.slot);
        for (int index = 0; index < componentCount(target.slot.property); ++index) {
            // Two keys, since a strip needs a length.
            Curve curve = constantCurve(target.value[index]);
            curve.keys.push_back(constantCurve(target.value[index], KeyOrigin::Baked, 1).keys.front());
            clip.curves.push_back({channel, index, std::move(curve)});
        }
    }
    SavedPose saved{project, clip.id};
    saved.project.clips.emplace_back(std::move(clip));
    return saved;
}

} // namespace clipweave::keys
