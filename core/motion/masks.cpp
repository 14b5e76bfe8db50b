#include "core/motion/masks.h"

#include "core/model/labels.h"
#include "core/model/lookup.h"
#include "core/model/names.h"
#include "core/pose/channel_layout.h"
#include "core/rig/limbs.h"

#include <array>

namespace clipweave::motion {

namespace {

/// The first of the roles that is filled.
Result<int> topBoneOf(const Skeleton& skeleton, std::initializer_list<Role> roles) {
    for (const Role role : roles) {
        if (skeleton.roles[role] != noBone) {
            return skeleton.roles[role];
        }
    }
    return badInput("The skeleton \"%1\" has no bone in the role %2. Give it one, or choose the bones yourself.",
                    skeleton.name, named(*std::rbegin(roles)));
}

Result<int> topBoneOf(const Skeleton& skeleton, MaskPreset preset) {
    switch (preset) {
    case MaskPreset::LeftArm:
        return topBoneOf(skeleton, {Role::LeftShoulder, Role::LeftUpperArm});
    case MaskPreset::RightArm:
        return topBoneOf(skeleton, {Role::RightShoulder, Role::RightUpperArm});
    case MaskPreset::Head:
        return topBoneOf(skeleton, {Role::Neck, Role::Head});
    case MaskPreset::UpperBody:
    case MaskPreset::LowerBody:
        break;
    }
    // Some rigs hang the thighs on the lowest bone of the spine; the upper body starts above that.
    Result<int> top = topBoneOf(skeleton, {Role::Chest, Role::Spine});
    const auto carriesLeg = [&](int bone) {
        const int thigh = skeleton.roles[Role::LeftThigh];
        return bone == skeleton.roles[Role::Hips] || (thigh != noBone && skeleton.isWithin(thigh, bone));
    };
    while (top && skeleton.bones[*top].parent != noBone && !carriesLeg(skeleton.bones[*top].parent)) {
        *top = skeleton.bones[*top].parent;
    }
    return top;
}

template <class MaskFor>
Result<Project> setMasks(const Project& project, std::span<const StripId> strips, const MaskFor& maskFor) {
    Project edited = project;
    for (const StripId id : strips) {
        const Result<StripPath> path = findEditableStrip(project, id);
        CLIPWEAVE_TRY(path);
        const Result<Shared<Mask>> mask = maskFor(*skeletonOf(project, characterAt(project, *path)));
        CLIPWEAVE_TRY(mask);
        if (const auto* strip = stripAt(project, *path).as<TimedStrip>(); strip && strip->mask != *mask) {
            editStripAt(edited, *path).get<TimedStrip>().mask = *mask;
        }
    }
    return edited;
}

} // namespace

std::span<const std::string_view> wordsFor(MaskPreset) {
    static constexpr auto words =
        std::to_array<std::string_view>({"upper_body", "lower_body", "left_arm", "right_arm", "head"});
    return words;
}

Result<Mask> presetMask(const Skeleton& skeleton, MaskPreset preset) {
    const Result<int> top = topBoneOf(skeleton, preset);
    CLIPWEAVE_TRY(top);
    const rig::BodyTree tree(skeleton);
    Mask mask;
    for (int bone = 0; bone < skeleton.boneCount(); ++bone) {
        if (tree.carries(*top, bone) != (preset == MaskPreset::LowerBody)) {
            mask.weights[skeleton.bones[bone].name] = 1;
        }
    }
    mask.name = toWord(preset);
    mask.isInCharacterSpace = preset == MaskPreset::UpperBody;
    return mask;
}

std::optional<MaskPreset> presetOf(const Skeleton& skeleton, const Mask& mask) {
    for (size_t index = 0; index < wordsFor(MaskPreset{}).size(); ++index) {
        const auto preset = static_cast<MaskPreset>(index);
        if (const Result<Mask> made = presetMask(skeleton, preset); made && made->weights == mask.weights) {
            return preset;
        }
    }
    return std::nullopt;
}

void setMaskWeight(Mask& mask, const Skeleton& skeleton, int bone, double weight, bool descend) {
    for (int other = bone; other < (descend ? skeleton.boneCount() : bone + 1); ++other) {
        if (!skeleton.isWithin(other, bone)) {
            continue;
        }
        if (weight == 0) {
            mask.weights.erase(skeleton.bones[other].name);
        } else {
            mask.weights[skeleton.bones[other].name] = weight;
        }
    }
    const std::optional<MaskPreset> preset = presetOf(skeleton, mask);
    mask.name = preset ? toWord(*preset) : "";
}

void setScalarWeight(Mask& mask, const std::string& name, double weight) {
    mask.weights[name] = weight;
    mask.name.clear();
}

Result<Project> setMask(const Project& project, std::span<const StripId> strips, const Shared<Mask>& mask) {
    return setMasks(project, strips, [&](const Skeleton& skeleton) -> Result<Shared<Mask>> {
        if (!mask) {
            return mask;
        }
        const pose::ChannelLayout layout(skeleton);
        for (const auto& [bone, weight] : mask->weights) {
            if (layout.named(bone).empty()) {
                return badInput("The skeleton \"%1\" has no bone \"%2\".", skeleton.name, bone);
            }
            if (std::isnan(weight) || weight < 0 || weight > 1) {
                return badInput("The weight of \"%1\" is %2. It must be from 0 to 1.", bone, weight);
            }
        }
        return mask;
    });
}

Result<Project> setMaskSpace(const Project& project, std::span<const StripId> strips, bool isInCharacterSpace) {
    Project edited = project;
    for (const StripId id : strips) {
        const Result<StripPath> path = findEditableStrip(project, id);
        CLIPWEAVE_TRY(path);
        const Strip& strip = stripAt(project, *path);
        if (!strip.as<ClipStrip>() || !strip.get<ClipStrip>().mask) {
            return badInput("\"%1\" is no clip strip with a mask.", strip.name);
        }
        editStripAt(edited, *path).get<ClipStrip>().mask.edit().isInCharacterSpace = isInCharacterSpace;
    }
    return edited;
}

Result<Project> setMaskPreset(const Project& project, std::span<const StripId> strips,
                              std::optional<MaskPreset> preset) {
    return setMasks(project, strips, [&](const Skeleton& skeleton) -> Result<Shared<Mask>> {
        if (!preset) {
            return Shared<Mask>{};
        }
        Result<Mask> mask = presetMask(skeleton, *preset);
        CLIPWEAVE_TRY(mask);
        return Shared<Mask>(*std::move(mask));
    });
}

} // namespace clipweave::motion
