#pragma once

#include "core/model/skeleton.h"

namespace clipweave::io::fbx_writer {

enum class FbxNodeType : std::uint8_t { Limb, Null, Mesh, Camera };

/// The parts of one node of the source, which are one mesh in the file.
struct FbxMeshNode {
    std::vector<const MeshPart*> parts;
    std::vector<int> joints; ///< Those that move it, parents first. With only one it is rigid, and needs no skin.

    const std::string& name() const { return parts.front()->name; }
    bool isRigid() const { return joints.size() == 1; }
};

/// A skeleton in a file's unit and axes. One that came in as FBX keeps every bone's own axes and scale. Any other is
/// made as engines like it: even scales at rest are folded into the bones' lengths, and the root is not turned.
class FbxRig {
public:
    FbxRig(const Skeleton& skeleton, const SourceSpace& space);

    const Skeleton& skeleton() const { return *skeleton_; }
    const std::vector<FbxMeshNode>& meshNodes() const { return meshNodes_; }
    FbxNodeType typeOf(int bone) const { return types_[bone]; }
    /// Whether the mesh is its bone's own, and so needs no node below that.
    bool isOwnedByBone(const FbxMeshNode& node) const;

    /// A bone in its parent, from ours to the file's.
    Transform inFile(int bone, const Transform& local) const;
    Transform rest(int bone) const { return inFile(bone, skeleton_->bones[bone].rest); }
    /// Takes a vertex to the axes that a joint's bone has in the file.
    Matrix vertexToBone(int joint) const;
    /// Takes a vertex to where the file has it: in the world in the bind pose or, if rigid, in its bone.
    Matrix vertexToFile(const FbxMeshNode& node) const;
    /// A bone in the world.
    const Matrix& bindPose(int bone) const { return bindPose_[bone]; }
    /// The same, as one of a skin's joints has it. Skins that were bound in different poses disagree.
    Matrix bindPose(const FbxMeshNode& node, int joint) const;

    /// Blender joins a bone to its parent if it lies on the parent's Y axis, and then ignores its location's keys.
    /// This moves such a bone of the bind pose off that axis, by too little to see.
    void keepLoose(int bone);

private:
    /// What takes a bone's own axes in the file to those that it has in the skeleton.
    struct AxisChange {
        Quat turn;
        double size = 1; ///< Of a unit of ours, in the file's bone.
    };

    void groupParts();
    void chooseTypes();
    void chooseAxes();
    bool restsAsBound(const FbxMeshNode& node) const;
    Matrix inReferencePose(int bone) const;
    void findBindPose();

    const Skeleton* skeleton_;
    double metresPerUnit_;
    FileAxes axes_;
    std::vector<FbxMeshNode> meshNodes_;
    std::vector<FbxNodeType> types_;
    std::vector<AxisChange> changes_; ///< The world's, then the bones'.
    std::vector<Matrix> bindPose_;
    std::vector<Matrix> verticesToFile_; ///< By mesh node.
    std::vector<Vec3> nudges_;           ///< By bone: what `keepLoose` added.
};

} // namespace clipweave::io::fbx_writer
