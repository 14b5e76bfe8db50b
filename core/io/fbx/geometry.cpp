#include "core/io/fbx/geometry.h"

#include "core/io/refusal.h"
#include "core/math/polygon.h"
#include "core/system/text.h"

namespace clipweave::io::fbx {
namespace {

/// The three ways in which a file may count where a value belongs.
struct FbxCorner {
    size_t index = 0;
    size_t point = 0;
    size_t polygon = 0;
};

/// One layer of normals, texture coordinates, colours or materials.
class FbxLayerElement {
public:
    FbxLayerElement(const FbxRecord& element, std::string_view values, std::string_view indices, FbxArrays& arrays)
        : values_(arrays.unpack(element.child(values))) {
        const std::string_view mapping = element.child("MappingInformationType").value(0).bytes;
        if (mapping == "ByPolygonVertex") {
            countedBy_ = &FbxCorner::index;
        } else if (mapping == "ByPolygon") {
            countedBy_ = &FbxCorner::polygon;
        } else if (mapping.starts_with("ByVert") || mapping == "ByControlPoint") {
            countedBy_ = &FbxCorner::point;
        } else if (mapping != "AllSame") {
            values_.clear();
        }
        if (element.child("ReferenceInformationType").value(0).bytes.starts_with("Index") && !indices.empty()) {
            indices_ = arrays.unpack(element.child(indices));
        }
    }

    /// Leaves `value` as it is, and says so, if the layer has none for this corner.
    template <size_t Size>
    bool read(const FbxCorner& corner, std::array<float, Size>& value) const {
        size_t item = countedBy_ ? corner.*countedBy_ : 0;
        const size_t items = values_.size() / Size;
        if (!indices_.empty()) {
            item = item < indices_.size() ? fbxIndex(indices_[item], items).value_or(items) : items;
        }
        if (item >= items) {
            return false;
        }
        std::ranges::transform(std::span(values_).subspan(item * Size, Size), value.begin(), fbxFloat);
        return true;
    }

private:
    std::vector<double> values_;
    std::vector<double> indices_;
    size_t FbxCorner::* countedBy_ = nullptr; ///< Null if all corners have one value.
};

class FbxGeometryReader {
public:
    FbxGeometryReader(const FbxScene& scene, const FbxRecord& geometry, const FbxRecord* secondUvs)
        : scene_(scene), geometry_(geometry), points_(scene.arrays().unpack(geometry.child("Vertices"))),
          corners_(scene.arrays().unpack(geometry.child("PolygonVertexIndex"))),
          normals_(geometry.child("LayerElementNormal"), "Normals", "NormalsIndex", scene.arrays()),
          uvs_(geometry.child("LayerElementUV"), "UV", "UVIndex", scene.arrays()),
          colours_(geometry.child("LayerElementColor"), "Colors", "ColorIndex", scene.arrays()),
          materials_(geometry.child("LayerElementMaterial"), "Materials", {}, scene.arrays()) {
        if (secondUvs) {
            secondUvs_.emplace(*secondUvs, "UV", "UVIndex", scene.arrays());
        }
    }

    FbxGeometry read() {
        scene_.arrays().spend(corners_.size() * sizeof(Vertex) / sizeof(double));
        result_.pointCount = points_.size() / 3;
        size_t first = 0;
        size_t polygon = 0;
        for (size_t index = 0; index < corners_.size(); ++index) {
            // A polygon's last corner is stored as -1 - index.
            if (corners_[index] < 0 || index + 1 == corners_.size()) {
                addPolygon(polygon++, first, index + 1);
                first = index + 1;
            }
        }
        return std::move(result_);
    }

private:
    size_t pointOf(size_t corner) const {
        const double stored = corners_[corner];
        if (const auto point = fbxIndex(stored < 0 ? -1 - stored : stored, result_.pointCount)) {
            return *point;
        }
        throw Refusal(badInput("%1: mesh \"%2\" uses a vertex that does not exist.", scene_.source().fileName,
                               system::excerpt(FbxScene::nameOf(geometry_))));
    }

    static std::array<float, 2> uvAt(const FbxLayerElement& layer, const FbxCorner& corner) {
        std::array<float, 2> uv{};
        return layer.read(corner, uv) ? std::array{uv[0], 1 - uv[1]} : uv;
    }

    Vertex vertexAt(const FbxCorner& corner) const {
        Vertex vertex{.normal = {}};
        std::ranges::transform(std::span(points_).subspan(corner.point * 3, 3), vertex.position.begin(), fbxFloat);
        normals_.read(corner, vertex.normal);
        colours_.read(corner, vertex.colour);
        vertex.uv = uvAt(uvs_, corner);
        return vertex;
    }

    void addPolygon(size_t polygon, size_t begin, size_t end) {
        if (end - begin < 3) {
            return;
        }
        constexpr size_t mostMaterials = 65'536;
        std::array<float, 1> material{};
        materials_.read({begin, pointOf(begin), polygon}, material);
        FbxSurface& surface = result_.surfaces[fbxIndex(material[0], mostMaterials).value_or(0)];
        const auto base = static_cast<std::uint32_t>(surface.vertices.size());
        std::vector<Vec3> outline;
        for (size_t index = begin; index < end; ++index) {
            const FbxCorner corner{index, pointOf(index), polygon};
            const auto [x, y, z] = surface.vertices.emplace_back(vertexAt(corner)).position;
            surface.points.push_back(static_cast<std::uint32_t>(corner.point));
            outline.push_back({x, y, z});
            if (secondUvs_) {
                surface.secondUvs.push_back(uvAt(*secondUvs_, corner));
            }
        }
        for (const std::uint32_t corner : triangulate(outline)) {
            surface.indices.push_back(base + corner);
        }
    }

    const FbxScene& scene_;
    const FbxRecord& geometry_;
    std::vector<double> points_;
    std::vector<double> corners_;
    FbxLayerElement normals_;
    FbxLayerElement uvs_;
    std::optional<FbxLayerElement> secondUvs_;
    FbxLayerElement colours_;
    FbxLayerElement materials_;
    FbxGeometry result_;
};

} // namespace

FbxGeometry readFbxGeometry(const FbxScene& scene, const FbxRecord& geometry, const FbxRecord* secondUvs) {
    return FbxGeometryReader(scene, geometry, secondUvs).read();
}

} // namespace clipweave::io::fbx
