#include "core/io/fbx_writer/geometry.h"

namespace clipweave::io::fbx_writer {
namespace {

/// All of a node's parts, as FBX's arrays.
struct FbxSurface {
    std::vector<double> points;
    std::vector<double> normals;
    std::vector<double> colours;
    std::array<std::vector<double>, 2> uvs;
    std::vector<std::int32_t> corners;
    std::vector<std::int32_t> materials; ///< By triangle.

    void add(const MeshPart& part, const FbxVertexSpace& space, std::int32_t slot) {
        const auto first = static_cast<std::int32_t>(points.size() / 3);
        for (size_t index = 0; index < part.vertices->size(); ++index) {
            const Vertex& vertex = (*part.vertices)[index];
            appendTriple(points, space.point(vertex.position));
            appendTriple(normals, space.normal(vertex.normal));
            colours.insert(colours.end(), vertex.colour.begin(), vertex.colour.end());
            for (size_t set = 0; set < uvs.size(); ++set) {
                const std::array<float, 2>& uv = set == 1 && part.secondUvs ? (*part.secondUvs)[index] : vertex.uv;
                uvs[set].insert(uvs[set].end(), {uv[0], 1.0 - uv[1]});
            }
        }
        const std::array<size_t, 3> order{0, space.mirrors() ? 2U : 1U, space.mirrors() ? 1U : 2U};
        for (size_t triangle = 0; triangle + 2 < part.indices->size(); triangle += 3) {
            for (const size_t corner : order) {
                corners.push_back(first + static_cast<std::int32_t>((*part.indices)[triangle + corner]));
            }
            materials.push_back(slot);
        }
    }

    /// A polygon's last corner is marked by its complement.
    std::vector<std::int32_t> polygons() const {
        std::vector<std::int32_t> marked = corners;
        for (size_t last = 2; last < marked.size(); last += 3) {
            marked[last] = ~marked[last];
        }
        return marked;
    }
};

/// Adds a geometry's layer elements, and then the layers that list them.
class FbxLayers {
public:
    explicit FbxLayers(FbxElement& geometry) : geometry_(geometry) {}

    FbxElement& add(std::string_view type, std::string_view mapping, std::string_view reference,
                    std::string_view name = {}, std::int32_t layer = 0) {
        types_[layer].push_back(type);
        FbxElement& element = geometry_.add(type, layer);
        element.add("Version", type == "LayerElementSmoothing" ? 102 : 101);
        element.add("Name", name);
        element.add("MappingInformationType", mapping);
        element.add("ReferenceInformationType", reference);
        return element;
    }

    void finish() {
        for (std::int32_t index = 0; index < 2 && !types_[index].empty(); ++index) {
            FbxElement& layer = geometry_.add("Layer", index);
            layer.add("Version", 100);
            for (const std::string_view type : types_[index]) {
                FbxElement& entry = layer.add("LayerElement");
                entry.add("Type", type);
                entry.add("TypedIndex", index);
            }
        }
    }

private:
    FbxElement& geometry_;
    std::array<std::vector<std::string_view>, 2> types_;
};

} // namespace

Vec3 FbxVertexSpace::normal(const std::array<float, 3>& v) const {
    const Vec3 own{v[0], v[1], v[2]};
    return normalised(Vec3{dot(back_.column(0), own), dot(back_.column(1), own), dot(back_.column(2), own)});
}

FbxId addFbxGeometry(FbxOutput& output, const FbxMeshNode& node, const FbxVertexSpace& space,
                     const std::vector<std::int32_t>& slots) {
    FbxSurface surface;
    for (size_t part = 0; part < node.parts.size(); ++part) {
        surface.add(*node.parts[part], space, slots.empty() ? 0 : slots[part]);
    }
    const FbxObject geometry = output.add("Geometry", node.name(), "Geometry", "Mesh");
    geometry.record.add("GeometryVersion", 124);
    geometry.record.add("Vertices", surface.points);
    geometry.record.add("PolygonVertexIndex", surface.polygons());

    FbxLayers layers(geometry.record);
    const bool isSmooth = std::ranges::any_of(node.parts, &MeshPart::hasNormals);
    if (isSmooth) {
        layers.add("LayerElementNormal", "ByVertice", "Direct").add("Normals", surface.normals);
    }
    layers.add("LayerElementSmoothing", "ByPolygon", "Direct")
        .add("Smoothing", std::vector<std::int32_t>(surface.materials.size(), isSmooth ? 1 : 0));
    if (std::ranges::any_of(surface.colours, [](double part) { return part != 1; })) {
        FbxElement& colours = layers.add("LayerElementColor", "ByPolygonVertex", "IndexToDirect", "Color");
        colours.add("Colors", surface.colours);
        colours.add("ColorIndex", surface.corners);
    }
    const bool hasSecondUvs =
        std::ranges::any_of(node.parts, [](const MeshPart* part) { return static_cast<bool>(part->secondUvs); });
    for (std::int32_t set = 0; set < (hasSecondUvs ? 2 : 1); ++set) {
        FbxElement& uvs = layers.add("LayerElementUV", "ByPolygonVertex", "IndexToDirect", fbxUvSetNames[set], set);
        uvs.add("UV", surface.uvs[set]);
        uvs.add("UVIndex", surface.corners);
    }
    if (!slots.empty()) {
        const bool isOneMaterial = std::ranges::max(slots) == 0;
        surface.materials.resize(isOneMaterial ? 1 : surface.materials.size());
        layers.add("LayerElementMaterial", isOneMaterial ? "AllSame" : "ByPolygon", "IndexToDirect")
            .add("Materials", surface.materials);
    }
    layers.finish();
    return geometry.id;
}

} // namespace clipweave::io::fbx_writer
