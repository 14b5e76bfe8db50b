#include "core/io/fbx_writer/rig.h"

#include "core/io/source_space.h"

#include <map>
#include <set>

namespace clipweave::io::fbx_writer {

FbxRig::FbxRig(const Skeleton& skeleton, const SourceSpace& space)
    : skeleton_(&skeleton), metresPerUnit_(space.metresPerUnit), axes_(axesOf(space)), nudges_(skeleton.bones.size()) {
    if (skeleton.mesh) {
        groupParts();
    }
    chooseTypes();
    chooseAxes();
    if (skeleton.kind == ObjectKind::Camera) {
        types_[0] = FbxNodeType::Camera;
        changes_[1].turn = fromHeading(pi / 2); // FBX's cameras look along X.
    } else if (skeleton.kind == ObjectKind::Prop) {
        types_[0] = FbxNodeType::Null;
    }
    findBindPose();
}

void FbxRig::groupParts() {
    const Mesh& mesh = *skeleton_->mesh;
    std::map<std::tuple<int, std::string, std::vector<int>>, size_t> groups;
    std::vector<std::set<std::pair<int, int>>> bonesAndJoints;
    std::vector<JointWeight> weights;
    for (const MeshPart& part : mesh.parts) {
        if (!part.visible || part.indices->empty()) {
            continue;
        }
        const size_t group = groups.try_emplace({part.node, part.name, part.visibilities}, groups.size()).first->second;
        meshNodes_.resize(groups.size());
        bonesAndJoints.resize(groups.size());
        meshNodes_[group].parts.push_back(&part);
        for (std::uint32_t vertex = 0; vertex < part.vertices->size(); ++vertex) {
            weightsOf(part, vertex, weights);
            for (const JointWeight& each : weights) {
                bonesAndJoints[group].emplace(mesh.joints[each.joint].bone, each.joint);
            }
        }
    }
    for (size_t group = 0; group < meshNodes_.size(); ++group) {
        for (const auto& [bone, joint] : bonesAndJoints[group]) {
            meshNodes_[group].joints.push_back(joint);
        }
    }
    std::erase_if(meshNodes_, [](const FbxMeshNode& node) { return node.joints.empty(); });
}

bool FbxRig::isOwnedByBone(const FbxMeshNode& node) const {
    const auto boneOf = [&](const FbxMeshNode& each) { return skeleton_->mesh->joints[each.joints[0]].bone; };
    const auto isNamesake = [&](const FbxMeshNode& each) {
        return each.isRigid() && boneOf(each) == boneOf(node) && each.name() == skeleton_->bones[boneOf(node)].name;
    };
    return types_[boneOf(node)] == FbxNodeType::Mesh && isNamesake(node) &&
           &*std::ranges::find_if(meshNodes_, isNamesake) == &node;
}

/// Limbs are the figure's bones and all that hangs from them. What only holds the figure, or a prop, is not.
void FbxRig::chooseTypes() {
    const std::vector<Bone>& bones = skeleton_->bones;
    std::vector<bool> isOfFigure(bones.size());
    std::vector<bool> isMesh(bones.size());
    for (const FbxMeshNode& node : meshNodes_) {
        for (const int joint : node.joints) {
            const int bone = skeleton_->mesh->joints[joint].bone;
            isOfFigure[bone] = isOfFigure[bone] || !node.isRigid();
            isMesh[bone] = isMesh[bone] || (node.isRigid() && node.name() == bones[bone].name);
        }
    }
    for (const int bone : skeleton_->roles.bones) {
        if (bone != noBone && skeleton_->kind == ObjectKind::Figure && !isMesh[bone] &&
            distance(bones[bone].rest.scale, {1, 1, 1}) < 1e-3) {
            isOfFigure[bone] = true;
        }
    }
    std::vector<int> figureBonesWithin(isOfFigure.begin(), isOfFigure.end());
    for (size_t bone = bones.size(); bone-- > 0;) {
        if (bones[bone].parent != noBone) {
            figureBonesWithin[bones[bone].parent] += figureBonesWithin[bone];
        }
    }
    const auto figureBones = std::count(isOfFigure.begin(), isOfFigure.end(), true);
    for (size_t bone = 0; bone < bones.size(); ++bone) {
        const int parent = bones[bone].parent;
        const bool isBelowLimb = parent != noBone && types_[parent] == FbxNodeType::Limb;
        const int within = figureBonesWithin[bone];
        const bool onlyHolds = within == 0 ? !meshNodes_.empty() : within == figureBones && !isOfFigure[bone];
        // Blender misplaces a keyed mesh below a bone, so a part that serves as a bone is one, with its mesh below it.
        const auto index = static_cast<int>(bone);
        const bool servesAsBone = isMesh[bone] && isBelowLimb && !skeleton_->source.axes &&
                                  (std::ranges::count(skeleton_->roles.bones, index) > 0 ||
                                   std::ranges::count(bones, index, &Bone::parent) > 0);
        types_.push_back(isMesh[bone] && within == 0 && !servesAsBone
                             ? FbxNodeType::Mesh
                             : (onlyHolds && !isBelowLimb ? FbxNodeType::Null : FbxNodeType::Limb));
    }
}

void FbxRig::chooseAxes() {
    const std::vector<Bone>& bones = skeleton_->bones;
    const auto isUnturned = [](const Bone& bone) { return angleBetween(bone.rest.rotation, {}) < 1e-6; };
    const bool areAllUnturned = std::ranges::all_of(bones, isUnturned);
    changes_.assign(bones.size() + 1, {});
    changes_[0].turn = uprightTurn(axes_);
    for (size_t index = 0; index < bones.size() && !skeleton_->source.axes; ++index) {
        const Bone& bone = bones[index];
        const AxisChange& above = changes_[bone.parent + 1];
        const bool isTop = bone.parent == noBone || types_[bone.parent] == FbxNodeType::Null;
        const double scale = bone.rest.scale.x;
        // A bone that rests at next to no size is hidden that way, and grows when it is keyed.
        const bool isFolded = scale > 1e-5 && distance(bone.rest.scale, Vec3{1, 1, 1} * scale) < 1e-3 * scale;
        changes_[index + 1] = {areAllUnturned || (isTop && isUnturned(bone)) ? above.turn : Quat(),
                               above.size * (isFolded ? scale : 1)};
    }
}

Transform FbxRig::inFile(int bone, const Transform& local) const {
    const AxisChange& own = changes_[bone + 1];
    const AxisChange& above = changes_[skeleton_->bones[bone].parent + 1];
    Transform changed{inverse(above.turn) * local.translation * (above.size / metresPerUnit_),
                      normalised(inverse(above.turn) * local.rotation * own.turn)};
    for (int axis = 0; axis < 3; ++axis) {
        Vec3 along;
        along[axis] = 1;
        along = own.turn * along;
        changed.scale[axis] = dot(scaled(along, along), local.scale) * above.size / own.size;
    }
    return toRightHanded(changed, axes_);
}

Matrix FbxRig::vertexToBone(int joint) const {
    const MeshJoint& bound = skeleton_->mesh->joints[joint];
    const AxisChange& change = changes_[bound.bone + 1];
    const Vec3 scale = toRightHanded(Vec3{1, 1, 1}, axes_) * (change.size / metresPerUnit_);
    return toMatrix({{}, {}, scale}) * toMatrix({{}, inverse(change.turn)}) * bound.inverseBind;
}

bool FbxRig::restsAsBound(const FbxMeshNode& node) const {
    const auto originBy = [&](int joint) {
        return bindPose_[skeleton_->mesh->joints[joint].bone] * (vertexToBone(joint) * Vec3()) * metresPerUnit_;
    };
    return std::ranges::all_of(node.joints,
                               [&](int joint) { return distance(originBy(joint), originBy(node.joints[0])) < 1e-3; });
}

Matrix FbxRig::inReferencePose(int bone) const {
    const Bone& own = skeleton_->bones[bone];
    return (own.parent == noBone ? Matrix() : inReferencePose(own.parent)) *
           toMatrix(inFile(bone, own.inReferencePose()));
}

/// A skin's top joint stays where it rests, or where an earlier skin has it, and the others go by that one. A figure
/// that was saved in mid-stride would then lean, so its top joint is taken from the reference pose.
void FbxRig::findBindPose() {
    std::vector<bool> isBound(skeleton_->bones.size());
    bindPose_.resize(isBound.size());
    const auto restTheOthers = [&] {
        for (int bone = 0; bone < skeleton_->boneCount(); ++bone) {
            if (const int parent = skeleton_->bones[bone].parent; !isBound[bone]) {
                bindPose_[bone] = (parent == noBone ? Matrix() : bindPose_[parent]) * toMatrix(rest(bone));
            }
        }
    };
    restTheOthers();
    const auto boneOf = [&](int joint) { return skeleton_->mesh->joints[joint].bone; };
    for (const FbxMeshNode& node : meshNodes_) {
        if (node.isRigid()) {
            verticesToFile_.push_back(vertexToBone(node.joints[0]));
            continue;
        }
        const auto bound = std::ranges::find_if(node.joints, [&](int joint) -> bool { return isBound[boneOf(joint)]; });
        const int anchor = bound != node.joints.end() ? *bound : node.joints[0];
        const bool isFree = bound == node.joints.end() && skeleton_->hasReferencePose && !restsAsBound(node);
        verticesToFile_.push_back((isFree ? inReferencePose(boneOf(anchor)) : bindPose_[boneOf(anchor)]) *
                                  vertexToBone(anchor));
        for (const int joint : node.joints) {
            if (!isBound[boneOf(joint)]) {
                isBound[boneOf(joint)] = true;
                bindPose_[boneOf(joint)] = bindPose(node, joint);
            }
        }
        restTheOthers();
    }
}

Matrix FbxRig::vertexToFile(const FbxMeshNode& node) const {
    return verticesToFile_[static_cast<size_t>(&node - meshNodes_.data())];
}

Matrix FbxRig::bindPose(const FbxMeshNode& node, int joint) const {
    return toMatrix({nudges_[skeleton_->mesh->joints[joint].bone]}) * vertexToFile(node) * inverse(vertexToBone(joint));
}

void FbxRig::keepLoose(int bone) {
    constexpr double nudge = 2e-5; // Metres.
    const int parent = skeleton_->bones[bone].parent;
    if (parent == noBone || types_[parent] != FbxNodeType::Limb) {
        return;
    }
    const Vec3 offset = (bindPose_[bone].column(3) - bindPose_[parent].column(3)) * metresPerUnit_;
    const Vec3 axis = normalised(bindPose_[parent].column(1));
    if (dot(offset, axis) > 0 && length(cross(offset, axis)) < nudge / 2) {
        nudges_[bone] = normalised(bindPose_[parent].column(0)) * (nudge / metresPerUnit_);
        bindPose_[bone] = toMatrix({nudges_[bone]}) * bindPose_[bone];
    }
}

} // namespace clipweave::io::fbx_writer
