#pragma once

#include "core/io/fbx/arrays.h"

#include <array>
#include <map>
#include <span>
#include <unordered_map>

namespace clipweave::io::fbx {

/// The properties that place a node, in the order of FbxNode::values. Angles are degrees.
constexpr auto fbxPlacingProperties =
    std::to_array<std::string_view>({"Lcl Translation", "Lcl Rotation", "Lcl Scaling", "PreRotation", "PostRotation",
                                     "RotationOffset", "RotationPivot", "ScalingOffset", "ScalingPivot"});
using FbxPlacing = std::array<Vec3, fbxPlacingProperties.size()>;

/// In the order of the file's InheritType.
enum class FbxInheritance : std::uint8_t { ScaleAlongOwnAxes, Plain, IgnoreParentScale };

struct FbxNode {
    std::int64_t id = 0;
    const FbxRecord* object = nullptr;
    std::string name; ///< As in the file, so perhaps not unique.
    int parent = noBone;
    FbxPlacing values;
    RotationMode order = RotationMode::Xyz;
    bool usesJointAxes = true; ///< Whether the order and the pre- and post-rotation apply.
    FbxInheritance inheritance = FbxInheritance::Plain;

    Transform local(const FbxPlacing& placing) const;
};

/// The objects of an FBX file and the links between them, as version 7 has them. Faults throw a Refusal.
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
    FbxArrays& arrays() const { return arrays_; }
    const std::vector<FbxRecord>& objects() const { return root_.child("Objects").children; }
    /// Those that are to be bones, parents first.
    const std::vector<FbxNode>& nodes() const { return nodes_; }
    /// `noBone` if the object is not among `nodes`.
    int boneOf(std::int64_t id) const;

    /// All models that have geometry, whether they are bones or not, parents first.
    const std::vector<FbxNode>& meshNodes() const { return meshNodes_; }

    /// The objects of one kind that belong to `owner`, and those that `part` belongs to.
    std::span<const Link> partsOf(std::int64_t owner, std::string_view kind) const;
    std::span<const Link> ownersOf(std::int64_t part, std::string_view kind) const;
    /// The parts of one type, such as "Skin", among the deformers of a geometry or of a deformer.
    std::vector<Link> deformersOf(std::int64_t owner, std::string_view type) const;
    /// Unset if the record is not 16 numbers that are all usable.
    std::optional<Matrix> matrix(const FbxRecord& record) const;

    /// The object's own, or the default for its kind; null if there is neither. Its numbers are values 4 and on.
    const FbxRecord* property(const FbxRecord& object, std::string_view name) const;
    double number(const FbxRecord& object, std::string_view name, double byDefault) const;
    Vec3 vector(const FbxRecord& object, std::string_view name, const Vec3& byDefault = {}) const;
    /// Of a BlendShapeChannel.
    double savedPercent(const FbxRecord& channel) const;
    static std::string nameOf(const FbxRecord& object);

    SourceSpace space() const;
    double rate() const;
    double ticksPerSecond() const { return ticksPerSecond_; }

private:
    using Links = std::map<std::pair<std::int64_t, std::string_view>, std::vector<Link>>;

    void upgrade();
    void linkObjects();
    std::span<const Link> linksIn(const Links& links, std::int64_t id, std::string_view kind) const;
    FbxNode readNode(const Link& model, int parent) const;
    bool deservesBone(const Link& model) const;
    void addNode(const Link& model, int parent, int depth);

    const ImportSource& source_;
    FbxRecord root_;
    mutable FbxArrays arrays_;
    double ticksPerSecond_;
    std::unordered_map<std::string_view, const FbxRecord*> defaults_;
    Links parts_;
    Links owners_;
    std::vector<FbxNode> nodes_;
    std::vector<FbxNode> meshNodes_;
    std::unordered_map<std::int64_t, int>
        bones_; ///< Of every model that was met; `noBone` for those that are left out.
};

} // namespace clipweave::io::fbx
