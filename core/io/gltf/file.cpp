#include "core/io/gltf/file.h"

#include "core/base/limits.h"
#include "core/io/json.h"
#include "core/io/json_fields.h"
#include "core/io/linked_files.h"
#include "core/system/text.h"

#include <nlohmann/json.hpp>

#include <cstring>
#include <limits>

namespace clipweave {
namespace {

template <class T>
T loadUnaligned(const char* bytes) {
    T value;
    std::memcpy(&value, bytes, sizeof value);
    return value;
}

struct GlbChunks {
    std::string_view json;
    std::string_view binary;
};

Result<GlbChunks> splitGlb(std::string_view bytes, std::string_view fileName) {
    constexpr size_t headerSize = 12;
    constexpr size_t chunkHeaderSize = 8;
    const size_t stated = bytes.size() >= headerSize ? loadUnaligned<std::uint32_t>(bytes.data() + 8) : headerSize;
    if (stated > bytes.size()) {
        return badInput("%1: the file is cut off: it has %2 of its %3 bytes.", fileName, bytes.size(), stated);
    }
    if (const auto version = loadUnaligned<std::uint32_t>(bytes.data() + 4); version != 2) {
        return badInput("%1: this is glTF %2. Clipweave reads glTF 2.", fileName, version);
    }
    GlbChunks chunks;
    for (size_t at = headerSize; at + chunkHeaderSize <= stated;) {
        const size_t size = loadUnaligned<std::uint32_t>(bytes.data() + at);
        const std::string_view type = bytes.substr(at + 4, 4);
        at += chunkHeaderSize;
        if (size > stated - at) {
            return badInput("%1: the file is cut off: it has %2 of its %3 bytes.", fileName, stated, at + size);
        }
        if (type == "JSON" || type.starts_with("BIN")) {
            (type == "JSON" ? chunks.json : chunks.binary) = bytes.substr(at, size);
        }
        at += size;
    }
    return chunks;
}

std::string readGltfBuffer(JsonFields& fields, const ImportSource& source, std::string_view binaryChunk) {
    Result<std::string> bytes = std::string(binaryChunk);
    if (fields.has("uri")) {
        bytes = readLinkedUri(source, fields.text("uri"));
    }
    if (!bytes) {
        throw Refusal(
            {bytes.error().kind, message("%1: a buffer cannot be read. %2", source.fileName, bytes.error().message)});
    }
    if (const double stated = fields.number("byteLength"); stated > static_cast<double>(bytes->size())) {
        fields.refuse({}, message("the buffer \"%1\" is cut off: it has %2 of its %3 bytes",
                                  excerpt(fields.text("uri", "BIN")), bytes->size(), stated));
    }
    return std::move(*bytes);
}

/// Refuses what cannot be read at all. Returns whether the meshes can be.
bool checkGltfSupport(JsonFields& root, std::string_view fileName) {
    std::string version;
    root.object("asset", [&](JsonFields& asset) { version = asset.text("version", ""); });
    if (version.empty()) {
        throw Refusal(badInput("%1: this is not a glTF file: it lacks \"asset\" and its \"version\".", fileName));
    }
    if (!version.starts_with('2')) {
        throw Refusal(badInput("%1: this is glTF %2. Clipweave reads glTF 2.", fileName, excerpt(version)));
    }
    const std::vector<std::string> required = root.texts("extensionsRequired");
    for (const std::string& extension : required) {
        if (extension.ends_with("_meshopt_compression")) {
            root.refuse("extensionsRequired",
                        message("Clipweave cannot unpack %1. Export without compression", excerpt(extension)));
        }
    }
    return std::ranges::find(required, "KHR_draco_mesh_compression") == required.end();
}

void dropGltfPrimitives(nlohmann::json& document) {
    if (const auto meshes = document.find("meshes"); meshes != document.end() && meshes->is_array()) {
        for (nlohmann::json& mesh : *meshes) {
            mesh = {{"primitives", nlohmann::json::array()}};
        }
    }
}

template <class Integer>
double integerComponent(const char* bytes, bool isNormalised) {
    const auto value = static_cast<double>(loadUnaligned<Integer>(bytes));
    return isNormalised ? std::max(-1.0, value / std::numeric_limits<Integer>::max()) : value;
}

double gltfComponent(const char* bytes, int type, bool isNormalised) {
    switch (type) {
    case TINYGLTF_COMPONENT_TYPE_BYTE:
        return integerComponent<std::int8_t>(bytes, isNormalised);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
        return integerComponent<std::uint8_t>(bytes, isNormalised);
    case TINYGLTF_COMPONENT_TYPE_SHORT:
        return integerComponent<std::int16_t>(bytes, isNormalised);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
        return integerComponent<std::uint16_t>(bytes, isNormalised);
    case TINYGLTF_COMPONENT_TYPE_FLOAT:
        return loadUnaligned<float>(bytes);
    case TINYGLTF_COMPONENT_TYPE_DOUBLE:
        return std::numeric_limits<double>::quiet_NaN(); // Not in glTF 2.
    default:
        return integerComponent<std::uint32_t>(bytes, isNormalised);
    }
}

} // namespace

GltfFile::GltfFile(ImportSource& source) : source_(&source) {
    const bool isBinary = source.bytes.starts_with("glTF");
    const GlbChunks chunks = isBinary ? orRefuse(splitGlb(source.bytes, source.fileName)) : GlbChunks{source.bytes, {}};
    if (!isBinary && extensionOf(source.path) == ".glb" &&
        decodeText(source.bytes.substr(0, 64)).find('{') == std::string::npos) {
        throw Refusal(badInput("%1: this is not a GLB file, which starts with \"glTF\".", source.fileName));
    }
    nlohmann::json document = orRefuse(parseJson(std::string(chunks.json), source.fileName));
    JsonFields root(document, source.fileName);
    const bool hasReadableMeshes = checkGltfSupport(root, source.fileName);
    // Meshes and empty nodes need not be bones, but tinygltf takes a kilobyte for each.
    constexpr size_t mostNodes = 16 * static_cast<size_t>(limits::bones);
    if (const nlohmann::json* nodes = root.find("nodes"); nodes && nodes->size() > mostNodes) {
        root.refuse("nodes", message("there are more nodes than the limit of %1", mostNodes));
    }
    size_t dataSize = 0;
    root.objects("buffers", [&](JsonFields& buffer) {
        buffers_.push_back(readGltfBuffer(buffer, source, buffers_.empty() ? chunks.binary : std::string_view()));
        if ((dataSize += buffers_.back().size()) > limits::fileBytes) {
            buffer.refuse({}, message("the buffers are larger than the limit of %1 MiB", limits::fileBytes >> 20U));
        }
    });
    root.objects("images", [&](JsonFields& image) {
        images_.push_back({image.text("name", ""), image.has("uri") ? std::optional(image.text("uri")) : std::nullopt,
                           image.integer("bufferView", 0, std::numeric_limits<int>::max(), -1)});
    });
    numberLimit_ = mostNumbersFrom(dataSize);

    document.erase("buffers");
    document.erase("images");
    if (!hasReadableMeshes) {
        dropGltfPrimitives(document);
    }
    const std::string text = document.dump();
    std::string fault;
    std::string warning;
    if (!tinygltf::TinyGLTF().LoadASCIIFromString(&model_, &fault, &warning, text.data(),
                                                  static_cast<unsigned>(text.size()), "")) {
        throw Refusal(
            badInput("%1: this is not valid glTF: %2", source.fileName, validUtf8(fault.substr(0, fault.find('\n')))));
    }
}

void GltfFile::refuse(std::string_view place, const Message& cause) const {
    throw Refusal(badInput("%1, at %2: %3.", source_->fileName, place, cause));
}

std::string GltfFile::placeOf(std::string_view list, std::ptrdiff_t index) {
    return std::string(list) + "[" + std::to_string(index) + "]";
}

std::string_view GltfFile::viewBytes(int view) const {
    const tinygltf::BufferView& range = item(model_.bufferViews, view, "bufferViews");
    const std::string_view buffer = item(buffers_, range.buffer, "buffers");
    if (range.byteOffset > buffer.size() || range.byteLength > buffer.size() - range.byteOffset) {
        refuse(placeOf("bufferViews", view), message("this reaches past the end of its buffer"));
    }
    return buffer.substr(range.byteOffset, range.byteLength);
}

int GltfFile::widthOf(int accessor) const {
    return tinygltf::GetNumComponentsInType(
        static_cast<std::uint32_t>(item(model_.accessors, accessor, "accessors").type));
}

void GltfFile::readElements(const tinygltf::Accessor& layout, std::string_view place,
                            std::vector<double>& values) const {
    const std::string_view bytes = viewBytes(layout.bufferView);
    const int componentSize = tinygltf::GetComponentSizeInBytes(static_cast<std::uint32_t>(layout.componentType));
    if (componentSize <= 0) {
        refuse(place, message("%1 is not a type of number", layout.componentType));
    }
    const auto size = static_cast<size_t>(componentSize);
    const auto width = static_cast<size_t>(tinygltf::GetNumComponentsInType(static_cast<std::uint32_t>(layout.type)));
    const size_t stride = std::max(model_.bufferViews[layout.bufferView].byteStride, width * size);
    if (layout.byteOffset > bytes.size() ||
        (layout.count > 0 && (layout.count - 1) * stride + width * size > bytes.size() - layout.byteOffset)) {
        refuse(place, message("this reaches past the end of its buffer"));
    }
    values.resize(layout.count * width);
    for (size_t element = 0; element < layout.count; ++element) {
        for (size_t part = 0; part < width; ++part) {
            const char* at = bytes.data() + layout.byteOffset + element * stride + part * size;
            values[element * width + part] = gltfComponent(at, layout.componentType, layout.normalized);
        }
    }
}

void GltfFile::applySparse(const tinygltf::Accessor& accessor, std::string_view place,
                           std::vector<double>& values) const {
    const auto& sparse = accessor.sparse;
    if (sparse.count < 0 || static_cast<size_t>(sparse.count) > accessor.count) {
        refuse(place, message("the sparse values do not fit the accessor"));
    }
    tinygltf::Accessor layout = accessor;
    layout.count = static_cast<size_t>(sparse.count);
    layout.bufferView = sparse.values.bufferView;
    layout.byteOffset = static_cast<size_t>(sparse.values.byteOffset);
    std::vector<double> replacements;
    readElements(layout, place, replacements);

    layout.bufferView = sparse.indices.bufferView;
    layout.byteOffset = static_cast<size_t>(sparse.indices.byteOffset);
    layout.componentType = sparse.indices.componentType;
    layout.type = TINYGLTF_TYPE_SCALAR;
    layout.normalized = false;
    std::vector<double> indices;
    readElements(layout, place, indices);

    for (size_t index = 0; index < indices.size(); ++index) {
        if (!(indices[index] >= 0 && indices[index] < static_cast<double>(accessor.count))) {
            refuse(place, message("the sparse values do not fit the accessor"));
        }
        const size_t width = values.size() / accessor.count;
        std::copy_n(&replacements[index * width], width, &values[static_cast<size_t>(indices[index]) * width]);
    }
}

std::vector<double> GltfFile::numbers(int accessor, int width) {
    const tinygltf::Accessor& layout = item(model_.accessors, accessor, "accessors");
    const std::string place = placeOf("accessors", accessor);
    if (widthOf(accessor) != width) {
        refuse(place, message("this should have %1 numbers, not %2", width, widthOf(accessor)));
    }
    if (layout.count > (numberLimit_ - numbersRead_) / static_cast<size_t>(width)) {
        refuse(place, message("the data would unpack to more than the limit of %1 numbers for a file of this size",
                              numberLimit_));
    }
    std::vector<double> values;
    if (layout.bufferView >= 0) {
        readElements(layout, place, values);
    }
    values.resize(layout.count * static_cast<size_t>(width));
    numbersRead_ += values.size();
    if (layout.sparse.isSparse) {
        applySparse(layout, place, values);
    }
    if (!std::ranges::all_of(values, [](double value) { return std::isfinite(value); })) {
        refuse(place, message("a value is not a number, or is too large"));
    }
    return values;
}

} // namespace clipweave
