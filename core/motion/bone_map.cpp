#include "core/motion/bone_map.h"

#include "core/rig/bone_names.h"
#include "core/rig/limbs.h"
#include "core/rig/roles.h"

#include <algorithm>
#include <map>
#include <set>

namespace clipweave::motion {

namespace {

using BoneChain = std::vector<int>;

/// Every bone of the shorter chain gets the one that is as far along the longer.
void pairChains(const BoneChain& source, const BoneChain& target, std::vector<int>& sources) {
    const size_t pairs = std::min(source.size(), target.size());
    for (size_t index = 1; index <= pairs; ++index) {
        const auto along = [&](const BoneChain& chain) {
            return chain[(index * chain.size() + pairs / 2) / pairs - 1];
        };
        sources[along(target)] = along(source);
    }
}

void pairFingers(const Skeleton& source, const Skeleton& target, Side side, std::vector<int>& sources) {
    const auto from = rig::fingersOf(source, side);
    const auto to = rig::fingersOf(target, side);
    size_t leader = 0;
    for (size_t finger = 0; finger < from.size(); ++finger) {
        // Where the source has a mitten, or fewer fingers, the others curl with the last one that it has.
        leader = leader == 0 || !from[finger].empty() ? finger : leader;
        for (size_t joint = 0; joint < std::min(from[leader].size(), to[finger].size()); ++joint) {
            sources[to[finger][joint]] = from[leader][joint];
        }
    }
}

/// The role of the nearest bone above that has one, so that namesakes in different parts of the body stay apart.
int regionOf(const Skeleton& skeleton, int bone) {
    for (; bone != noBone; bone = skeleton.bones[bone].parent) {
        for (int role = roleCount - 1; role > 0; --role) {
            if (skeleton.roles.bones[role] == bone) {
                return role;
            }
        }
    }
    return 0;
}

void pairNamesakes(const Skeleton& source, const Skeleton& target, std::vector<int>& sources) {
    const auto keyOf = [](const Skeleton& skeleton, int bone) {
        const rig::BoneName name = rig::parseBoneName(skeleton.bones[bone].name);
        const bool isNameless = name.part.empty() || name.part == "node";
        return std::tuple(regionOf(skeleton, bone), name.side, isNameless ? skeleton.bones[bone].name : name.part,
                          name.number);
    };
    const std::set<int> taken(sources.begin(), sources.end());
    std::map<decltype(keyOf(source, 0)), int> free;
    for (int bone = 0; bone < source.boneCount(); ++bone) {
        if (!taken.contains(bone)) {
            free.emplace(keyOf(source, bone), bone);
        }
    }
    const int hips = target.roles[Role::Hips];
    for (int bone = 0; bone < target.boneCount(); ++bone) {
        const bool isAboveHips = hips != noBone && target.isWithin(hips, bone);
        if (const auto found = free.find(keyOf(target, bone));
            sources[bone] == noBone && !isAboveHips && found != free.end()) {
            sources[bone] = found->second;
            free.erase(found);
        }
    }
}

bool isStill(const Curve& curve) {
    for (size_t index = 1; index < curve.keyCount(); ++index) {
        if (std::abs(curve.keyAt(index).value - curve.keyAt(0).value) > 1e-4) {
            return false;
        }
    }
    return true;
}

} // namespace

BoneMap guessBoneMap(const Skeleton& source, const Skeleton& target) {
    std::vector<int> sources(target.bones.size(), noBone);
    for (const auto& [top, bottom] : {std::pair{Role::Hips, Role::Chest}, std::pair{Role::Chest, Role::Head}}) {
        pairChains(rig::chainBetween(source, source.roles[top], source.roles[bottom]),
                   rig::chainBetween(target, target.roles[top], target.roles[bottom]), sources);
    }
    pairChains(rig::chainFrom(source, source.roles[Role::Tail]), rig::chainFrom(target, target.roles[Role::Tail]),
               sources);
    for (int index = static_cast<int>(Role::Hips); index < roleCount; ++index) {
        const auto role = static_cast<Role>(index);
        if (role != Role::Spine && role != Role::Neck && role != Role::Tail && target.roles[role] != noBone) {
            sources[target.roles[role]] = source.roles[role];
        }
    }
    pairFingers(source, target, Side::Left, sources);
    pairFingers(source, target, Side::Right, sources);
    pairNamesakes(source, target, sources);

    BoneMap map;
    for (int bone = 0; bone < target.boneCount(); ++bone) {
        if (sources[bone] != noBone) {
            map.push_back({source.bones[sources[bone]].name, target.bones[bone].name});
        }
    }
    return map;
}

void bindBone(BoneMap& map, const std::string& target, const std::string& source) {
    std::erase_if(map, [&](const BonePair& pair) { return pair.target == target; });
    if (!source.empty()) {
        map.push_back({source, target});
    }
}

std::vector<int> sourcesOfBones(const BoneMap& map, const Skeleton& source, const Skeleton& target) {
    std::vector<int> sources(target.bones.size(), noBone);
    for (const BonePair& pair : map) {
        if (const int bone = target.findBone(pair.target); bone != noBone) {
            sources[bone] = source.findBone(pair.source);
        }
    }
    return sources;
}

std::vector<std::string> unboundBones(const Clip& clip, const Skeleton& source, const BoneMap& map) {
    std::set<std::string> settled;
    for (const BonePair& pair : map) {
        for (int bone = source.findBone(pair.source); bone != noBone; bone = source.bones[bone].parent) {
            // A bone above a mapped one lends it its turn, but a limb's own direction is lost.
            const auto limbs = std::span(source.roles.bones).subspan(static_cast<size_t>(Role::LeftShoulder));
            const bool isShoulder =
                bone == source.roles[Role::LeftShoulder] || bone == source.roles[Role::RightShoulder];
            if (source.bones[bone].name == pair.source || isShoulder || std::ranges::find(limbs, bone) == limbs.end()) {
                settled.insert(source.bones[bone].name);
            }
        }
    }
    // An IK helper only repeats what its hand or foot does.
    const rig::BodyTree tree(source);
    for (int bone = 0; bone < source.boneCount(); ++bone) {
        if (tree.carriers[bone] != source.bones[bone].parent && !rig::roleOf(source, bone)) {
            settled.insert(source.bones[bone].name);
        }
    }
    std::vector<std::string> unbound;
    for (const ClipCurve& curve : clip.curves) {
        if (belongsToBone(curve.channel.property) && !settled.contains(curve.channel.bone) && !isStill(*curve.curve)) {
            settled.insert(curve.channel.bone);
            unbound.push_back(curve.channel.bone);
        }
    }
    return unbound;
}

Status checkBoneMap(const BoneMap& map, const Skeleton& source, const Skeleton& target) {
    for (const BonePair& pair : map) {
        if (source.findBone(pair.source) == noBone) {
            return badInput("The map takes motion from \"%1\", but the skeleton \"%2\" has no such bone.", pair.source,
                            source.name);
        }
        if (target.findBone(pair.target) == noBone) {
            return badInput("The map gives motion to \"%1\", but the skeleton \"%2\" has no such bone.", pair.target,
                            target.name);
        }
    }
    return {};
}

} // namespace clipweave::motion
