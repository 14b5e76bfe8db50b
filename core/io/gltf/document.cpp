#include "core/io/gltf/document.h"

#include "core/io/gltf/compression.h"
#include "core/system/text.h"

namespace clipweave::io::gltf {
namespace {

void padToWords(std::string& bytes, char filler) {
    bytes.resize((bytes.size() + 3) / 4 * 4, filler);
}

void appendWord(std::string& bytes, size_t value) {
    const auto word = static_cast<std::uint32_t>(value);
    bytes.append(reinterpret_cast<const char*>(&word), sizeof word);
}

std::string glbOf(std::string text, const std::string& buffer) {
    padToWords(text, ' ');
    std::string file = "glTF";
    const size_t size = 20 + text.size() + (buffer.empty() ? 0 : 8 + buffer.size());
    file.reserve(size);
    appendWord(file, 2);
    appendWord(file, size);
    appendWord(file, text.size());
    file.append("JSON").append(text);
    if (!buffer.empty()) {
        appendWord(file, buffer.size());
        file.append("BIN\0", 4).append(buffer);
    }
    return file;
}

/// Lays the views end to end. A packed one lies in a second buffer, which has no data: readers unpack into it.
std::string joinViews(Document& document) {
    std::string buffer;
    size_t unpackedSize = 0;
    for (size_t index = 0; index < document.views.size(); ++index) {
        Json* range = &document.root["bufferViews"][index];
        if (const Json& packing = valueAt(*range, meshoptPath); packing.is_object()) {
            const size_t size = sizeAt(packing, "count") * sizeAt(packing, "byteStride");
            range->update({{"buffer", 1}, {"byteOffset", unpackedSize}, {"byteLength", size}});
            unpackedSize += size;
            range = &editAt(*range, meshoptPath);
        }
        range->update({{"buffer", 0}, {"byteOffset", buffer.size()}, {"byteLength", document.views[index].size()}});
        buffer += std::exchange(document.views[index], {});
        padToWords(buffer, '\0');
    }
    if (!buffer.empty()) {
        append(document.root["buffers"], {{"byteLength", buffer.size()}});
    }
    if (unpackedSize > 0) {
        Json unpacked{{"byteLength", unpackedSize}};
        editAt(unpacked, meshoptPath)["fallback"] = true;
        append(document.root["buffers"], std::move(unpacked));
    }
    return buffer;
}

} // namespace

void Document::refuse(std::string_view place, const Message& cause) const {
    throw Refusal(badInput("%1, at %2: %3.", fileName, system::excerpt(place), cause));
}

int Document::addView(std::string bytes, int target) {
    views.push_back(std::move(bytes));
    return append(root["bufferViews"], target != 0 ? Json{{"target", target}} : Json::object());
}

void Document::useExtension(std::string_view name, bool isRequired) {
    include(root["extensionsUsed"], name);
    if (isRequired) {
        include(root["extensionsRequired"], name);
    }
}

std::string writeDocument(Document document, Container container, bool compress) {
    if (compress) {
        packWithMeshopt(document);
    }
    const std::string buffer = joinViews(document);
    forEachAt(document.root, "*",
              [](const Json& value, const Place& place) { return value.empty() && place.key != "extras" ? 1 : 0; });
    if (container == Container::Text && !buffer.empty()) {
        document.root["buffers"][0]["uri"] = "data:application/octet-stream;base64," + system::toBase64(buffer);
    }
    const bool isText = container == Container::Text;
    std::string text = document.root.dump(isText ? 2 : -1, ' ', false, Json::error_handler_t::replace);
    return isText ? std::move(text) + '\n' : glbOf(std::move(text), buffer);
}

} // namespace clipweave::io::gltf
