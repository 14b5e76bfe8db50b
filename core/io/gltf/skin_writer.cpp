#include "core/io/gltf/skin_writer.h"

#include "core/io/gltf/accessors.h"

namespace clipweave::io::gltf {

int SkinWriter::skinFor(const std::set<std::uint16_t>& joints) {
    const std::vector<MeshJoint>& all = skeleton_.mesh->joints;
    const auto agrees = [&](const BindMatrices& skin) {
        return std::ranges::all_of(joints, [&](std::uint16_t joint) {
            const auto found = skin.find(all[joint].bone);
            return found == skin.end() || found->second == all[joint].inverseBind;
        });
    };
    const auto index = static_cast<size_t>(std::ranges::find_if(skins_, agrees) - skins_.begin());
    skins_.resize(std::max(skins_.size(), index + 1));
    for (const std::uint16_t joint : joints) {
        skins_[index].emplace(all[joint].bone, all[joint].inverseBind);
    }
    return static_cast<int>(index);
}

/// A scaled top bone that no skin follows is an FBX file's "Armature", and is written as a plain node. As a joint it
/// leaves bones so short, so far from the origin, that Blender's floats lose their direction by millimetres.
int SkinWriter::firstJoint() const {
    const bool isScaledTop = skeleton_.boneCount() > 1 &&
                             std::ranges::count(skeleton_.bones, noBone, &Bone::parent) == 1 &&
                             distance(skeleton_.bones[0].rest.scale, {1, 1, 1}) >= 1e-3;
    return isScaledTop && std::ranges::none_of(skins_, [](const BindMatrices& skin) { return skin.contains(0); }) ? 1
                                                                                                                  : 0;
}

/// Binds the bones that no vertex follows in the same space as the others: importers rebuild the skeleton from these.
SkinWriter::BindMatrices SkinWriter::withAllBones(BindMatrices skin) const {
    for (int bone = skeleton_.boneCount(); bone-- > 0;) {
        if (const Bone& each = skeleton_.bones[bone]; each.parent != noBone && skin.contains(bone)) {
            skin.emplace(each.parent, toMatrix(each.rest) * skin.at(bone));
        }
    }
    for (int bone = 0; bone < skeleton_.boneCount(); ++bone) {
        const Bone& each = skeleton_.bones[bone];
        skin.emplace(bone, inverse(toMatrix(each.rest)) * (each.parent == noBone ? Matrix() : skin.at(each.parent)));
    }
    return skin;
}

void SkinWriter::write(Document& document) const {
    for (const BindMatrices& used : skins_) {
        // An empty skin marks a figure's nodes as bones. On a camera it would make Blender put all in one armature.
        if (used.empty() && skeleton_.kind != ObjectKind::Figure) {
            continue;
        }
        const BindMatrices matrices = withAllBones(used);
        Json skin;
        std::vector<float> numbers;
        for (int bone = firstJoint(); bone < skeleton_.boneCount(); ++bone) {
            Matrix matrix = matrices.at(bone);
            matrix.m[3] = matrix.m[7] = matrix.m[11] = 0;
            matrix.m[15] = 1;
            numbers.insert(numbers.end(), matrix.m.begin(), matrix.m.end());
            append(skin["joints"], bone);
        }
        skin["inverseBindMatrices"] = addAccessor(document, storeFloats(document, numbers, 16));
        append(document.root["skins"], std::move(skin));
    }
}

} // namespace clipweave::io::gltf
