#include "core/model/skeleton.h"

namespace clipweave {

int Skeleton::findBone(std::string_view boneName) const {
    const auto found = std::ranges::find(bones, boneName, &Bone::name);
    return found != bones.end() ? static_cast<int>(found - bones.begin()) : noBone;
}

bool Skeleton::isWithin(int bone, int ancestor) const {
    while (bone != noBone && bone != ancestor) {
        bone = bones[bone].parent;
    }
    return bone != noBone;
}

Transform Skeleton::restInWorld(int bone) const {
    Transform world;
    for (; bone != noBone; bone = bones[bone].parent) {
        world = bones[bone].rest * world;
    }
    return world;
}

} // namespace clipweave
