#include "core/base/limits.h"
#include "core/io/gltf/accessors.h"
#include "core/io/gltf/compression.h"
#include "core/io/gltf/pruning.h"
#include "core/io/json.h"
#include "core/io/linked_files.h"
#include "core/io/mesh_builder.h"
#include "core/system/text.h"

namespace clipweave::io::gltf {
namespace {

struct Chunks {
    std::string_view json;
    std::string_view binary;
};

Result<Chunks> splitGlb(std::string_view bytes, std::string_view fileName) {
    constexpr size_t headerSize = 12;
    constexpr size_t chunkHeaderSize = 8;
    const size_t stated = bytes.size() >= headerSize ? load<std::uint32_t>(bytes.data() + 8) : headerSize;
    if (std::max(stated, headerSize) > bytes.size()) {
        return badInput("%1: the file is cut off: it has %2 of its %3 bytes.", fileName, bytes.size(), stated);
    }
    if (const auto version = load<std::uint32_t>(bytes.data() + 4); version != 2) {
        return badInput("%1: this is glTF %2. Clipweave reads glTF 2.", fileName, version);
    }
    Chunks chunks;
    for (size_t at = headerSize; at + chunkHeaderSize <= stated;) {
        const size_t size = load<std::uint32_t>(bytes.data() + at);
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

void checkVersion(const Document& document) {
    const Json& stated = valueAt(document.root, "asset/version");
    const std::string version = stated.is_number() ? stated.dump() : textAt(stated, {});
    if (version.empty()) {
        throw Refusal(
            badInput("%1: this is not a glTF file: it lacks \"asset\" and its \"version\".", document.fileName));
    }
    if (!version.starts_with('2')) {
        throw Refusal(
            badInput("%1: this is glTF %2. Clipweave reads glTF 2.", document.fileName, system::excerpt(version)));
    }
}

/// A buffer that packed views unpack into has no data, and stays empty.
Buffers readBuffers(const Document& document, const ImportSource& source, std::string_view binaryChunk) {
    Buffers buffers;
    size_t total = 0;
    for (const Json& buffer : itemsAt(document.root, "buffers")) {
        const std::string place = placeOf("buffers", std::ssize(buffers));
        if (isMeshoptFallback(buffer)) {
            buffers.emplace_back();
            continue;
        }
        const std::string uri = textAt(buffer, "uri");
        Result<std::string> bytes =
            uri.empty() ? std::string(buffers.empty() ? binaryChunk : "") : readLinkedUri(source, uri);
        if (!bytes) {
            throw Refusal({bytes.error().kind,
                           message("%1: a buffer cannot be read. %2", source.fileName, bytes.error().message)});
        }
        const size_t stated = sizeAt(buffer, "byteLength");
        if (stated > bytes->size() && !(uri.empty() && bytes->empty() && !buffers.empty())) {
            document.refuse(place, message("the buffer \"%1\" is cut off: it has %2 of its %3 bytes",
                                           system::excerpt(uri.empty() ? "BIN" : uri), bytes->size(), stated));
        }
        if ((total += bytes->size()) > limits::fileBytes) {
            document.refuse(place,
                            message("the buffers are larger than the limit of %1 MiB", limits::fileBytes >> 20U));
        }
        buffers.push_back(std::move(*bytes));
    }
    return buffers;
}

void readViews(Document& document, const Buffers& buffers, UnpackBudget& budget) {
    forEachAt(document.root, "bufferViews/*", [&](Json& view, const Place& place) {
        std::optional<std::string> bytes = unpackMeshopt(document, view, buffers, place.text(), budget);
        if (!bytes) {
            const std::string_view range = bytesOfRange(document, view, buffers, place.text());
            budget.spend(document, place.text(), static_cast<double>(range.size()));
            bytes = range;
        }
        document.views.push_back(std::move(*bytes));
        for (const char* key : {"buffer", "byteOffset", "byteLength"}) {
            view.erase(key);
        }
        return 0;
    });
    document.root.erase("buffers");
}

std::string mimeTypeOf(std::string_view bytes, const Json& image) {
    if (const std::optional<std::string_view> known = imageTypeOf(bytes)) {
        return std::string(*known);
    }
    if (bytes.starts_with("\xABKTX 20") || bytes.starts_with("DDS ")) {
        return bytes[0] == 'D' ? "image/vnd-ms.dds" : "image/ktx2";
    }
    return bytes.substr(0, 12).ends_with("ftypavif") ? "image/avif" : textAt(image, "mimeType");
}

/// Moves the image into a view. Returns why it cannot be read, if so.
std::optional<Message> embedImage(Document& document, int index, const ImportSource& source, UnpackBudget& budget) {
    if (const std::string uri = textAt(itemAt(document.root, "images", index), "uri"); !uri.empty()) {
        Result<std::string> bytes = readLinkedUri(source, uri);
        if (!bytes) {
            return message("a texture: %1", bytes.error().message);
        }
        budget.spendOnFile(document, placeOf("images", index), bytes->size());
        const int view = document.addView(std::move(*bytes));
        document.root["images"][index].erase("uri");
        document.root["images"][index]["bufferView"] = view;
    }
    Json& image = document.root["images"][index];
    const int view = indexAt(image, "bufferView");
    const std::string type = view < 0 || document.views[view].empty() ? "" : mimeTypeOf(document.views[view], image);
    image["mimeType"] = type;
    return type.empty() ? std::optional(message("a texture that is no image")) : std::nullopt;
}

/// Some files name such an image as if it were a PNG, which is refused once its type is stated.
void putImagesUnderTheirExtensions(Document& document) {
    forEachAt(document.root, "textures/*", [&](Json& texture, const Place&) {
        const int image = indexAt(texture, "source");
        const std::string type = textAt(itemAt(document.root, "images", image), "mimeType");
        if (type == "image/webp" || type == "image/ktx2") {
            const std::string extension = type == "image/webp" ? "EXT_texture_webp" : "KHR_texture_basisu";
            texture.erase("source");
            editAt(texture, "extensions/" + extension + "/source") = image;
            document.useExtension(extension, true);
        }
        return 0;
    });
}

void embedImages(Document& document, const ImportSource& source, UnpackBudget& budget, std::vector<Message>& dropped) {
    constexpr size_t mostListed = 50;
    std::vector<bool> isLost(itemsAt(document.root, "images").size(), true);
    for (size_t index = 0; index < isLost.size() && source.options.withMesh; ++index) {
        const std::optional<Message> fault = embedImage(document, static_cast<int>(index), source, budget);
        isLost[index] = fault.has_value();
        if (fault && dropped.size() < mostListed) {
            dropped.push_back(*fault);
        }
    }
    removeImages(document, isLost);
    putImagesUnderTheirExtensions(document);
}

} // namespace

Document readDocument(const ImportSource& source, std::vector<Message>& dropped) {
    const bool isBinary = source.bytes.starts_with("glTF");
    const Chunks chunks = isBinary ? orRefuse(splitGlb(source.bytes, source.fileName)) : Chunks{source.bytes, {}};
    if (!isBinary && system::extensionOf(source.path) != ".gltf" &&
        system::decodeText(source.bytes.substr(0, 64)).find('{') == std::string::npos) {
        throw Refusal(badInput("%1: this is not a GLB file, which starts with \"glTF\".", source.fileName));
    }
    Document document;
    document.fileName = source.fileName;
    constexpr std::array listLimits{ListLimit{"nodes", "nodes", mostNodes, true}};
    document.root = orRefuse(parseJson(std::string(chunks.json), source.fileName, {listLimits}));
    checkVersion(document);
    checkStructure(document);
    Buffers buffers = readBuffers(document, source, chunks.binary);
    UnpackBudget budget(buffers);
    readViews(document, buffers, budget);
    buffers.clear();
    if (source.options.withMesh) {
        unpackDraco(document, budget);
    }
    checkAccessors(document);
    embedImages(document, source, budget, dropped);
    for (const std::string_view packing : packingExtensions) {
        unlistExtension(document, packing);
    }
    return document;
}

Document readOwnGlb(const std::string& bytes, std::string fileName) {
    Document document;
    document.fileName = std::move(fileName);
    const Chunks chunks = orRefuse(splitGlb(bytes, document.fileName));
    document.root = orRefuse(parseJson(std::string(chunks.json), document.fileName));
    checkVersion(document);
    checkStructure(document);
    if (countAt(document.root, "scenes") == 0) {
        document.refuse(placeOf("scenes", 0), message("this is used, but does not exist"));
    }
    const Buffers buffers{std::string(chunks.binary)};
    UnpackBudget budget(buffers);
    readViews(document, buffers, budget);
    checkAccessors(document);
    return document;
}

} // namespace clipweave::io::gltf
