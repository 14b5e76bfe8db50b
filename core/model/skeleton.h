#pragma once

#include "core/math/transform.h"
#include "core/model/basics.h"
#include "core/model/clip.h"
#include "core/model/mesh.h"

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace clipweave {

constexpr int noBone = -1;

/// A bone in the skeleton's reference pose, relative to its rest transform as a clip's values are.
struct BoneReference {
    Vec3 location;
    Quat rotation;
    bool isInDoubt = false; ///< Neither the file nor its motion shows how the bone is rolled.

    bool operator==(const BoneReference&) const = default;
};

struct Bone {
    std::string name;    ///< Unique in its skeleton.
    int parent = noBone; ///< Parents come first.
    Transform rest;      ///< In the parent.
    RotationMode rotationMode = RotationMode::Quaternion;
    std::optional<Vec3> tip; ///< Where a last bone ends, in its own axes: BVH's End Site.
    UnknownFields unknown;
    BoneReference reference{};

    /// In the parent.
    Transform inReferencePose() const {
        return {rest.translation + rest.rotation * reference.location, rest.rotation * reference.rotation, rest.scale};
    }
    Property rotationProperty() const {
        return rotationMode == RotationMode::Quaternion ? Property::Rotation : Property::RotationEuler;
    }
};

/// What a bone is to a figure. Every right role follows its left one by `rolesPerSide`. An animal's front legs
/// are its arms.
enum class Role : std::uint8_t {
    Root, ///< Carries the travel, and takes a strip's placement. It is the hips or above them; bones above it rest.
    Hips,
    Spine, ///< The lowest bone of the spine.
    Chest, ///< The highest.
    Neck,
    Head,
    LeftShoulder,
    LeftUpperArm,
    LeftForearm,
    LeftHand,
    LeftThigh,
    LeftShin,
    LeftFoot,
    LeftToe,
    RightShoulder,
    RightUpperArm,
    RightForearm,
    RightHand,
    RightThigh,
    RightShin,
    RightFoot,
    RightToe,
    Tail, ///< Its first bone.
};

constexpr int rolesPerSide = 8;
constexpr int roleCount = static_cast<int>(Role::Tail) + 1;

constexpr Role onSide(Role leftRole, Side side) {
    return static_cast<Role>(static_cast<int>(leftRole) + (side == Side::Right ? rolesPerSide : 0));
}

/// The bone in each role, or `noBone`.
struct RoleMap {
    std::array<int, roleCount> bones{};

    RoleMap() { bones.fill(noBone); }
    int& operator[](Role role) { return bones[static_cast<size_t>(role)]; }
    int operator[](Role role) const { return bones[static_cast<size_t>(role)]; }
    bool operator==(const RoleMap&) const = default;
};

enum class SignedAxis : std::uint8_t { PlusX, MinusX, PlusY, MinusY, PlusZ, MinusZ };

/// Where a file has our X, Y and Z: a figure's left, up, and the way that it faces. They may be left-handed.
struct FileAxes {
    SignedAxis side = SignedAxis::PlusX;
    SignedAxis up = SignedAxis::PlusY;
    SignedAxis front = SignedAxis::PlusZ;

    bool areDistinct() const { return (1 << indexOf(side) | 1 << indexOf(up) | 1 << indexOf(front)) == 7; }
    /// 0 for X, 1 for Y, 2 for Z.
    static int indexOf(SignedAxis axis) { return static_cast<int>(axis) / 2; }
    bool operator==(const FileAxes&) const = default;
};

/// The unit and axes of the file that a skeleton came in. The skeleton itself is in metres, with Y up.
struct SourceSpace {
    double metresPerUnit = 1;
    UpAxis up = UpAxis::Y;
    std::optional<FileAxes> axes{}; ///< Set if the file states all three, as FBX does. `up` is theirs, unsigned.

    bool operator==(const SourceSpace&) const = default;
};

struct SourceScene;
/// A prop's or a camera's first bone is its origin. A camera looks along its own -Z, with Y up.
enum class ObjectKind : std::uint8_t { Figure, Prop, Camera };

/// One number that clips key by its name.
struct Scalar {
    std::string name;
    double rest = 0; ///< What it is where no clip keys it: the file's value.

    bool operator==(const Scalar&) const = default;
};

struct Skeleton {
    SkeletonId id = SkeletonId::fresh();
    std::string name;        ///< Unique in the project.
    std::vector<Bone> bones; ///< At least one.
    RoleMap roles;
    bool hasReferencePose = false; ///< If not, mirror and foot lock go by the rest pose.
    SourceSpace source;
    std::shared_ptr<const SourceScene> scene; ///< Set if it came from glTF. The mesh is then made from this.
    Shared<Mesh> mesh;                        ///< May be empty.
    std::vector<Scalar> morphs;               ///< The weights of its morph targets. Each name is there once.
    std::vector<Scalar> visibilities;         ///< Of the nodes that have or hold parts: 1 shows and 0 hides. Likewise.
    UnknownFields unknown;
    ObjectKind kind = ObjectKind::Figure;
    Scalar lens{"Camera", 35}; ///< A camera's focal length, in millimetres on a film that is 36 wide.

    int boneCount() const { return static_cast<int>(bones.size()); }
    /// `noBone` if there is none.
    int findBone(std::string_view boneName) const;
    /// The bone in the Root role, or the first.
    int rootBone() const { return roles[Role::Root] != noBone ? roles[Role::Root] : 0; }
    /// Also true of the bone itself.
    bool isWithin(int bone, int ancestor) const;
    /// A bone's rest transform in the world; the identity for `noBone`.
    Transform restInWorld(int bone) const;
};

} // namespace clipweave
