#pragma once

#include "core/base/unique_names.h"
#include "core/model/skeleton.h"

#include <map>
#include <optional>
#include <string_view>

namespace clipweave::io {

/// Gives the vertex its four heaviest joints, each once, with weights that sum to 1. With no weight at all it follows
/// `fallback`. Leaves the others in `weights`, heaviest first and on the same scale, and returns whether there are any.
bool setJointWeights(Vertex& vertex, std::vector<JointWeight>& weights, std::uint16_t fallback);

/// The same for a vertex of a part, which keeps the others as its extra weights. Once for each vertex, in any order.
void bindVertex(MeshPart& part, std::uint32_t vertex, std::vector<JointWeight> weights, std::uint16_t fallback);

/// "image/png", "image/jpeg" or "image/webp", by content; unset for anything else.
std::optional<std::string_view> imageTypeOf(std::string_view bytes);

/// Gathers the parts that an importer finds, and mends what real files get wrong in them.
/// Throws a Refusal for what it cannot mend, and past a limit.
class MeshBuilder {
public:
    explicit MeshBuilder(std::string_view fileName) : fileName_(fileName) {}

    /// The same bone and matrix give the same joint.
    std::uint16_t joint(int bone, Matrix inverseBind);
    /// The index of a new texture, or -1 if `imageTypeOf` does not know the bytes.
    int addTexture(std::string_view name, std::string_view bytes);
    void addMaterial(Material material);

    /// For MorphTarget::morph. One name is one weight for all parts, and rests where it was first said to. So targets
    /// that must move apart, such as those that the file leaves unnamed, need different names.
    int morph(std::string_view name, double restWeight = 0);
    /// For MeshPart::visibilities. A node has one, named after it, with a number if that name is taken.
    /// Ask before `addPart` if the file hides the node or keys it.
    int visibility(int node, std::string_view name, bool isShownAtRest = true);
    /// The channels on which clips key them. A visibility's keys are 0 or 1, with constant interpolation.
    Channel morphChannel(int morph) const { return {morphs_[morph].name, Property::Morph}; }
    Channel visibilityChannel(int visibility) const { return {visibilities_[visibility].name, Property::Visibility}; }

    /// Extra weights and morph offsets may come in any order, and offsets that move nothing are dropped. A part with no
    /// `visibilities` gets that of its node. A normal of zero length is worked out from the faces. Vertices that are
    /// equal in everything are joined, so their numbers change. A part with no triangles is left out.
    void addPart(MeshPart part);

    /// Gives the skeleton its mesh, which is empty if there are no parts, its morphs and its visibilities.
    /// The channels above can still be asked for.
    void finish(Skeleton& skeleton);

private:
    std::string_view fileName_;
    Mesh mesh_;
    std::map<std::pair<int, std::array<float, 16>>, std::uint16_t> joints_;
    std::vector<Scalar> morphs_;
    std::vector<Scalar> visibilities_;
    std::map<std::string, int> morphsByName_;
    std::map<std::pair<int, std::string>, int> visibilitiesByNode_; ///< The name counts only where there is no node.
    UniqueNames visibilityNames_;
};

} // namespace clipweave::io
