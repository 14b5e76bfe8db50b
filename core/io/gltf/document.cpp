#include "core/io/gltf/document.h"

#include "core/io/gltf/compression.h"
#include "core/system/spool.h"
#include "core/system/text.h"

namespace clipweave::io::gltf {
namespace {

/// Marks a view, with its offset and length in the spool. It is never written to a file.
constexpr const char* spooledKey = "\tspooled";

void padToWords(std::string& bytes, char filler) {
    bytes.resize((bytes.size() + 3) / 4 * 4, filler);
}

void appendWord(std::string& bytes, size_t value) {
    const auto word = static_cast<std::uint32_t>(value);
    bytes.append(reinterpret_cast<const char*>(&word), sizeof word);
}

std::string glbOf(std::string text, const std::string& buffer, size_t spooled) {
    padToWords(text, ' ');
    std::string file = "glTF";
    const size_t bufferSize = buffer.size() + spooled;
    const size_t size = 20 + text.size() + (bufferSize == 0 ? 0 : 8 + bufferSize);
    file.reserve(size - spooled);
    appendWord(file, 2);
    appendWord(file, size);
    appendWord(file, text.size());
    file.append("JSON").append(text);
    if (bufferSize > 0) {
        appendWord(file, bufferSize);
        file.append("BIN\0", 4).append(buffer);
    }
    return file;
}

/// Lays the views end to end, with the spool after them. A packed one lies in a second buffer, which has no data:
/// readers unpack into it.
std::string joinViews(Document& document, size_t spooled) {
    size_t inMemory = 0;
    for (const std::string& view : document.views) {
        inMemory += (view.size() + 3) / 4 * 4;
    }
    std::string buffer;
    buffer.reserve(inMemory);
    size_t unpackedSize = 0;
    for (size_t index = 0; index < document.views.size(); ++index) {
        Json* range = &document.root["bufferViews"][index];
        const std::vector<double> inSpool = numbersAt(*range, spooledKey);
        range->erase(spooledKey);
        const size_t offset = inSpool.empty() ? buffer.size() : inMemory + static_cast<size_t>(inSpool[0]);
        const size_t length = inSpool.empty() ? document.views[index].size() : static_cast<size_t>(inSpool[1]);
        if (const Json& packing = valueAt(*range, meshoptPath); packing.is_object()) {
            const size_t size = sizeAt(packing, "count") * sizeAt(packing, "byteStride");
            range->update({{"buffer", 1}, {"byteOffset", unpackedSize}, {"byteLength", size}});
            unpackedSize += size;
            range = &editAt(*range, meshoptPath);
        }
        range->update({{"buffer", 0}, {"byteOffset", offset}, {"byteLength", length}});
        buffer += std::exchange(document.views[index], {});
        padToWords(buffer, '\0');
    }
    if (inMemory + spooled > 0) {
        append(document.root["buffers"], {{"byteLength", inMemory + spooled}});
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

void Document::spoolView(int view, size_t stride, bool compress, const std::filesystem::path& output) {
    if (compress) {
        packView(*this, view, stride);
    }
    if (!spool) {
        spool = std::make_shared<system::Spool>(output);
    }
    std::string bytes = std::move(views[view]);
    views[view].clear();
    root["bufferViews"][view][spooledKey] = {spool->size(), bytes.size()};
    padToWords(bytes, '\0');
    orRefuse(spool->append(bytes));
}

bool Document::isSpooled(int view) const {
    return spool && itemAt(root, "bufferViews", view).contains(spooledKey);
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
    const size_t spooled = document.spool ? document.spool->size() : 0;
    const std::string buffer = joinViews(document, spooled);
    forEachAt(document.root, "*",
              [](const Json& value, const Place& place) { return value.empty() && place.key != "extras" ? 1 : 0; });
    if (container == Container::Text && !buffer.empty()) {
        document.root["buffers"][0]["uri"] = "data:application/octet-stream;base64," + system::toBase64(buffer);
    }
    const bool isText = container == Container::Text;
    std::string text = document.root.dump(isText ? 2 : -1, ' ', false, Json::error_handler_t::replace);
    return isText ? std::move(text) + '\n' : glbOf(std::move(text), buffer, spooled);
}

} // namespace clipweave::io::gltf
