#include "core/io/fbx/bind_pose.h"

#include <algorithm>

namespace clipweave::io::fbx {
namespace {

/// Bones in the world, as one skin or one Pose record has them.
struct FbxBinding {
    std::map<int, Matrix> bones;
    bool isSkin = false;
};

void addToFbxBinding(FbxBinding& binding, int bone, const std::optional<Matrix>& world) {
    if (bone != noBone && world && std::abs(dot(cross(world->column(0), world->column(1)), world->column(2))) > 1e-24) {
        binding.bones.emplace(bone, *world);
    }
}

/// Skins before poses, and the larger first.
std::vector<FbxBinding> fbxBindings(const FbxScene& scene) {
    std::vector<FbxBinding> bindings;
    for (const FbxRecord& object : scene.objects()) {
        if (object.name == "Deformer" && object.value(2).bytes == "Skin") {
            FbxBinding& skin = bindings.emplace_back(FbxBinding{{}, true});
            for (const FbxScene::Link& cluster : scene.partsOf(object.value(0).integer, "Deformer")) {
                for (const FbxScene::Link& bone : scene.partsOf(cluster.id, "Model")) {
                    addToFbxBinding(skin, scene.boneOf(bone.id), scene.matrix(cluster.object->child("TransformLink")));
                }
            }
        } else if (object.name == "Pose" && object.value(2).bytes == "BindPose") {
            FbxBinding& pose = bindings.emplace_back();
            for (const FbxRecord& posed : object.children) {
                addToFbxBinding(pose, scene.boneOf(posed.child("Node").value(0).integer),
                                scene.matrix(posed.child("Matrix")));
            }
        }
    }
    std::ranges::stable_sort(bindings, std::greater(),
                             [](const FbxBinding& each) { return std::pair(each.isSkin, each.bones.size()); });
    return bindings;
}

class FbxBindPoser {
public:
    FbxBindPoser(const FbxScene& scene, const std::vector<Transform>& saved)
        : nodes_(scene.nodes()), saved_(saved), bound_(saved.size()), isInSkin_(saved.size()) {
        const std::vector<FbxBinding> bindings = fbxBindings(scene);
        for (const FbxBinding& binding : bindings) {
            for (const auto& [bone, world] : binding.bones) {
                size_ = std::max(size_, length(world.column(3)));
            }
        }
        // Clothes may have been bound in another pose than the body, and a Pose record may be stale.
        for (const FbxBinding& binding : bindings) {
            if (std::ranges::all_of(binding.bones, [&](const auto& each) { return fits(each.first, each.second); })) {
                for (const auto& [bone, world] : binding.bones) {
                    bound_[bone] = bound_[bone].value_or(world);
                    isInSkin_[bone] = isInSkin_[bone] || binding.isSkin;
                }
            }
        }
    }

    std::vector<Transform> locals() const {
        std::vector<Transform> rests = saved_;
        std::vector<Matrix> worlds(rests.size());
        std::vector<bool> isInRig(rests.size());
        std::vector<size_t> tops;
        std::vector<double> stretches; // Of bones below the tops: the bound length over the saved one.
        for (size_t bone = 0; bone < rests.size(); ++bone) {
            const int parent = nodes_[bone].parent;
            const Matrix above = parent == noBone ? Matrix() : worlds[parent];
            const bool isBelowTop = parent != noBone && isInRig[parent];
            const bool isJoint = isInSkin_[bone] || nodes_[bone].object->value(2).bytes.starts_with("Limb");
            const std::optional<Matrix>& bound = bound_[bone];
            isInRig[bone] = isBelowTop || (bound && isJoint);
            if (bound && isInRig[bone]) {
                rests[bone] = below(above, *bound, saved_[bone]);
                if (!isBelowTop) {
                    tops.push_back(bone);
                } else if (const double span = length(saved_[bone].translation); span > 1e-6) {
                    stretches.push_back(length(rests[bone].translation) / span);
                }
            }
            // A group above the rig stays where it was saved, and takes the rig along from where it was bound.
            worlds[bone] = bound && !isInRig[bone] ? *bound : above * toMatrix(rests[bone]);
        }
        std::ranges::sort(stretches);
        const double stretch = stretches.empty() ? 1 : stretches[stretches.size() / 2];
        if (stretch < 1e-4) {
            return saved_; // The exporter wrote no places.
        }
        for (const size_t top : tops) {
            if (std::abs(stretch - 1) < 0.1) {
                resize(rests[top], saved_[top]);
            }
        }
        return rests;
    }

private:
    bool fits(int bone, const Matrix& world) const {
        const std::optional<Matrix>& known = bound_[bone];
        return !known || std::ranges::all_of(std::array<size_t, 4>{0, 1, 2, 3}, [&](size_t column) {
            const double size = column == 3 ? size_ : length(world.column(column));
            return distance(known->column(column), world.column(column)) <= 0.01 * size;
        });
    }

    Transform below(const Matrix& parent, const Matrix& world, const Transform& saved) const {
        // A matrix does not say which of its axes are mirrored.
        const Vec3 signs{std::copysign(1, saved.scale.x), std::copysign(1, saved.scale.y),
                         std::copysign(1, saved.scale.z)};
        Transform local = toTransform(inverse(parent) * world * toMatrix({{}, {}, signs}));
        local.scale = scaled(local.scale, signs);
        if (distance(parent * saved.translation, world.column(3)) <= 2e-4 * size_) {
            local.translation = saved.translation;
        }
        if (angleBetween(local.rotation, saved.rotation) < 1e-4) {
            local.rotation = saved.rotation;
        }
        if (distance(local.scale, saved.scale) < 1e-4 * length(saved.scale)) {
            local.scale = saved.scale;
        }
        return local;
    }

    /// A rig that was resized as a whole after it was bound rests at the size at which it plays.
    static void resize(Transform& top, const Transform& saved) {
        const double factor = saved.scale.x / top.scale.x;
        if (factor > 1e-4 && factor < 1e4 && distance(top.scale * factor, saved.scale) < 1e-3 * length(saved.scale)) {
            top = {top.translation * factor, top.rotation, saved.scale};
        }
    }

    const std::vector<FbxNode>& nodes_;
    const std::vector<Transform>& saved_;
    std::vector<std::optional<Matrix>> bound_;
    std::vector<bool> isInSkin_;
    double size_ = 0; ///< How far the furthest bone is from the origin.
};

} // namespace

std::vector<Transform> readFbxBindPose(const FbxScene& scene, const std::vector<Transform>& saved) {
    return FbxBindPoser(scene, saved).locals();
}

} // namespace clipweave::io::fbx
