#pragma once

#include "core/io/fbx/document.h"
#include "core/io/import_source.h"

#include <array>
#include <unordered_map>

namespace clipweave {

/// The properties that place a node, in the order of FbxNode::values. Angles are degrees.
constexpr auto fbxPlacingProperties =
    std::to_array<std::string_view>({"Lcl Translation", "Lcl Rotation", "Lcl Scaling", "PreRotation", "PostRotation",
                                     "RotationOffset", "RotationPivot", "ScalingOffset", "ScalingPivot"});
using FbxPlacing = std::array<Vec3, fbxPlacingProperties.size()>;

/// In the order of the file's InheritType.
enum class FbxInheritance : std::uint8_t { ScaleAlongOwnAxes, Plain, IgnoreParentScale };

struct FbxNode {
    std::int64_t id = 0;
    std::string name; ///< As in the file, so perhaps not unique.
    int parent = noBone;
    FbxPlacing values;
    RotationMode order = RotationMode::Xyz;
    bool usesJointAxes = true; ///< Whether the order and the pre- and post-rotation apply.
    FbxInheritance inheritance = FbxInheritance::Plain;

    Transform local(const FbxPlacing& placing) const;
};

/// The objects of an FBX file and the links between them. Faults throw a Refusal.
class FbxScene {
public:
    struct Link {
        std::int64_t id = 0;
        const FbxRecord* object = nullptr;
        std::string_view property; ///< Of the owner.
    };

    explicit FbxScene(const ImportSource& source);
    FbxScene(const FbxScene&) = delete;
    FbxScene& operator=(const FbxScene&) = delete;

    const ImportSource& source() const { return source_; }
    const FbxRecord& root() const { return root_; }
    const std::vector<FbxRecord>& objects() const { return root_.child("Objects").children; }
    /// Those that are to be bones, parents first.
    const std::vector<FbxNode>& nodes() const { return nodes_; }
    /// `noBone` if the object is not among `nodes`.
    int boneOf(std::int64_t id) const;

    /// The objects of one kind that belong to `owner`.
    std::vector<Link> partsOf(std::int64_t owner, std::string_view kind) const;
    /// The object's own, or the default for its kind; null if there is neither. Its numbers are values 4 and on.
    const FbxRecord* property(const FbxRecord& object, std::string_view name) const;
    double number(const FbxRecord& object, std::string_view name, double byDefault) const;
    Vec3 vector(const FbxRecord& object, std::string_view name, const Vec3& byDefault = {}) const;
    static std::string nameOf(const FbxRecord& object);

    SourceSpace space() const;
    double rate() const;
    double ticksPerSecond() const;

private:
    void linkObjects();
    bool deservesBone(const Link& model) const;
    void addNodes(std::int64_t owner, int parent, int depth);

    const ImportSource& source_;
    FbxRecord root_;
    std::unordered_map<std::string_view, const FbxRecord*> defaults_;
    std::unordered_map<std::int64_t, std::vector<Link>> parts_;
    std::vector<FbxNode> nodes_;
    std::unordered_map<std::int64_t, int> bones_;
};

/// Reads geometry, weights and materials. Adds to `dropped` what a Mesh cannot hold.
void readFbxMesh(const FbxScene& scene, Skeleton& skeleton, std::vector<Message>& dropped);

} // namespace clipweave
