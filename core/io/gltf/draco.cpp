#include "core/io/gltf/accessors.h"
#include "core/io/gltf/compression.h"
#include "core/io/gltf/pruning.h"

#include <draco/compression/decode.h>

#include <cmath>
#include <numeric>

namespace clipweave::io::gltf {
namespace {

constexpr const char* dracoName = "KHR_draco_mesh_compression";

int componentTypeOf(draco::DataType type) {
    switch (type) {
    case draco::DT_INT8:
        return byteType;
    case draco::DT_UINT8:
        return unsignedByteType;
    case draco::DT_INT16:
        return shortType;
    case draco::DT_UINT16:
        return unsignedShortType;
    default:
        return floatType;
    }
}

/// Draco rounds each number by itself, and glTF asks for unit vectors and for weights that sum to 1.
void mendRounding(std::span<float> element, std::string_view name, bool hasMoreWeights) {
    float size = 0;
    if ((name == "NORMAL" || name == "TANGENT") && element.size() >= 3) {
        size = std::hypot(element[0], element[1], element[2]);
        if (element.size() == 4) {
            element[3] = std::copysign(1.0F, element[3]);
        }
        element = element.first(3);
    } else if (name == "WEIGHTS_0" && !hasMoreWeights) {
        size = std::accumulate(element.begin(), element.end(), 0.0F);
    }
    for (float& value : element) {
        value = name.starts_with("COLOR_") ? std::clamp(value, 0.0F, 1.0F) : (size > 0 ? value / size : value);
    }
}

class DracoPrimitive {
public:
    DracoPrimitive(Document& document, Json& primitive, std::string place, UnpackBudget& budget)
        : document_(document), primitive_(primitive), place_(std::move(place)), budget_(budget) {}

    void unpack(const Json& packing) {
        const int view = indexAt(packing, "bufferView");
        require(view >= 0);
        budget_.spend(document_, place_, static_cast<double>(document_.views[view].size()));
        draco::DecoderBuffer buffer;
        buffer.Init(document_.views[view].data(), document_.views[view].size());
        auto decoded = draco::Decoder().DecodePointCloudFromBuffer(&buffer);
        require(decoded.ok());
        const std::unique_ptr<draco::PointCloud> points = std::move(decoded).value();
        for (const auto& [name, id] : membersAt(packing, "attributes")) {
            if (const int accessor = indexAt(valueAt(primitive_, "attributes"), name); accessor >= 0) {
                const draco::PointAttribute* attribute =
                    points->GetAttributeByUniqueId(static_cast<std::uint32_t>(indexAt(id, {})));
                require(attribute != nullptr);
                replaceAccessor(document_, accessor, store(*attribute, points->num_points(), name, accessor));
            }
        }
        if (const auto* mesh = dynamic_cast<const draco::Mesh*>(points.get())) {
            storeTriangles(*mesh);
        }
    }

private:
    void require(bool holds) const {
        if (!holds) {
            document_.refuse(place_,
                             message("the data that is packed with %1 is damaged, or of a later version", "Draco"));
        }
    }

    Json store(const draco::PointAttribute& attribute, std::uint32_t count, std::string_view name, int accessor) {
        const Layout layout = layoutOf(document_, accessor);
        require(attribute.num_components() > 0 && static_cast<size_t>(attribute.num_components()) == layout.width);
        budget_.spend(document_, place_, static_cast<double>(count * layout.width * sizeof(float)));
        const auto valueOf = [&](std::uint32_t point) {
            const draco::AttributeValueIndex index = attribute.mapped_index(draco::PointIndex(point));
            require(index.value() < attribute.size());
            return index;
        };
        if (layout.componentType != floatType && layout.componentType == componentTypeOf(attribute.data_type()) &&
            name != "POSITION") {
            const size_t stride = (layout.elementSize + 3) / 4 * 4;
            std::string bytes(count * stride, '\0');
            for (std::uint32_t point = 0; point < count; ++point) {
                std::memcpy(&bytes[point * stride], attribute.GetAddress(valueOf(point)),
                            layout.width * layout.componentSize);
            }
            Json stored = describeAccessor(layout.componentType, layout.width, count);
            const int view = document_.addView(std::move(bytes), ofVertices);
            document_.root["bufferViews"][view]["byteStride"] = stride;
            stored.update({{"bufferView", view}, {"normalized", layout.isNormalised}});
            return stored;
        }
        const bool hasMoreWeights = valueAt(primitive_, "attributes").contains("WEIGHTS_1");
        std::vector<float> values(count * layout.width);
        for (std::uint32_t point = 0; point < count; ++point) {
            const std::span element(&values[point * layout.width], layout.width);
            require(attribute.ConvertValue(valueOf(point), element.data()));
            mendRounding(element, name, hasMoreWeights);
        }
        Json stored = storeFloats(document_, values, layout.width, ofVertices);
        return name == "POSITION" ? withBounds(std::move(stored), values, layout.width) : stored;
    }

    void storeTriangles(const draco::Mesh& mesh) {
        budget_.spend(document_, place_, 3.0 * sizeof(std::uint32_t) * mesh.num_faces());
        std::vector<std::uint32_t> corners;
        for (draco::FaceIndex face(0); face < mesh.num_faces(); ++face) {
            for (const draco::PointIndex& corner : mesh.face(face)) {
                corners.push_back(corner.value());
            }
        }
        Json stored = storeIntegers(document_, corners, 1, ofIndices);
        if (const int accessor = indexAt(primitive_, "indices"); accessor >= 0) {
            replaceAccessor(document_, accessor, stored);
        } else {
            primitive_["indices"] = addAccessor(document_, std::move(stored));
        }
        primitive_.erase("mode");
    }

    Document& document_;
    Json& primitive_;
    std::string place_;
    UnpackBudget& budget_;
};

/// The file may have a plain copy, and an earlier primitive may have the same accessors.
bool lacksData(const Document& document, const Json& primitive, const Json& packing) {
    const auto isEmpty = [&](int accessor) {
        return accessor >= 0 && !itemAt(document.root, "accessors", accessor).contains("bufferView");
    };
    return isEmpty(indexAt(primitive, "indices")) ||
           std::ranges::any_of(membersAt(packing, "attributes"), [&](const auto& member) {
               return isEmpty(indexAt(valueAt(primitive, "attributes"), member.first));
           });
}

} // namespace

void unpackDraco(Document& document, UnpackBudget& budget) {
    bool isUsed = false;
    forEachAt(document.root, "meshes/*/primitives/*/extensions/KHR_draco_mesh_compression",
              [&](const Json&, const Place&) {
                  isUsed = true;
                  return 0;
              });
    if (!isUsed) {
        return;
    }
    editAndPrune(document, [&] {
        forEachAt(document.root, "meshes/*/primitives/*", [&](Json& primitive, const Place& place) {
            if (const Json packing = valueAt(valueAt(primitive, "extensions"), dracoName); !packing.is_null()) {
                if (lacksData(document, primitive, packing)) {
                    DracoPrimitive(document, primitive, place.text(), budget).unpack(packing);
                }
                primitive["extensions"].erase(dracoName);
                if (primitive["extensions"].empty()) {
                    primitive.erase("extensions");
                }
            }
            return 0;
        });
    });
}

} // namespace clipweave::io::gltf
