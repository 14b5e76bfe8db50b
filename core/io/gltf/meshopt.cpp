#include "core/base/limits.h"
#include "core/io/gltf/accessors.h"
#include "core/io/gltf/compression.h"
#include "core/system/text.h"

#include <meshoptimizer.h>

namespace clipweave::io::gltf {
namespace {

constexpr auto meshoptNames = std::to_array({"EXT_meshopt_compression", "KHR_meshopt_compression"});
constexpr size_t widestPackedElement = 256;

/// The library takes it on trust that the sizes suit the mode.
bool decodeStream(std::string& bytes, std::string_view packed, std::string_view mode, size_t count, size_t stride) {
    const auto* data = reinterpret_cast<const unsigned char*>(packed.data());
    if (mode == "ATTRIBUTES") {
        return stride > 0 && stride % 4 == 0 && stride <= widestPackedElement &&
               meshopt_decodeVertexBuffer(bytes.data(), count, stride, data, packed.size()) == 0;
    }
    if (stride != 2 && stride != 4) {
        return false;
    }
    if (mode == "TRIANGLES") {
        return count % 3 == 0 && meshopt_decodeIndexBuffer(bytes.data(), count, stride, data, packed.size()) == 0;
    }
    return mode == "INDICES" && meshopt_decodeIndexSequence(bytes.data(), count, stride, data, packed.size()) == 0;
}

bool undoFilter(std::string& bytes, std::string_view filter, size_t count, size_t stride) {
    if (filter == "OCTAHEDRAL" && (stride == 4 || stride == 8)) {
        meshopt_decodeFilterOct(bytes.data(), count, stride);
    } else if (filter == "QUATERNION" && stride == 8) {
        meshopt_decodeFilterQuat(bytes.data(), count, stride);
    } else if (filter == "EXPONENTIAL" && stride % 4 == 0) {
        meshopt_decodeFilterExp(bytes.data(), count, stride);
    } else {
        return filter.empty() || filter == "NONE";
    }
    return true;
}

std::string encodeStream(std::string bytes, size_t stride) {
    bytes.resize((bytes.size() + stride - 1) / stride * stride);
    const size_t count = bytes.size() / stride;
    std::string packed(meshopt_encodeVertexBufferBound(count, stride), '\0');
    packed.resize(meshopt_encodeVertexBuffer(reinterpret_cast<unsigned char*>(packed.data()), packed.size(),
                                             bytes.data(), count, stride));
    return packed;
}

} // namespace

UnpackBudget::UnpackBudget(const Buffers& buffers) {
    size_t size = 0;
    for (const std::string& buffer : buffers) {
        size += buffer.size();
    }
    limit_ = std::min(limits::fileBytes, sizeof(float) * mostNumbersFrom(size));
}

void UnpackBudget::spend(const Document& document, std::string_view place, double bytes) {
    if ((spent_ += bytes) > static_cast<double>(limit_)) {
        document.refuse(place, message("the data would unpack to more than the limit of %1 MiB for a file of this size",
                                       limit_ >> 20U));
    }
}

void UnpackBudget::spendOnFile(const Document& document, std::string_view place, size_t bytes) {
    limit_ = std::min(limits::fileBytes, limit_ + bytes);
    spend(document, place, static_cast<double>(bytes));
}

std::string_view bytesOfRange(const Document& document, const Json& range, const Buffers& buffers,
                              std::string_view place) {
    const int index = indexAt(range, "buffer");
    if (index < 0 || index >= std::ssize(buffers)) {
        document.refuse(placeOf("buffers", index), message("this is used, but does not exist"));
    }
    const size_t offset = sizeAt(range, "byteOffset");
    const size_t length = sizeAt(range, "byteLength");
    if (offset + length > buffers[index].size()) {
        document.refuse(place, message("this reaches past the end of its buffer"));
    }
    return std::string_view(buffers[index]).substr(offset, length);
}

bool isMeshoptFallback(const Json& buffer) {
    return !buffer.contains("uri") && std::ranges::any_of(meshoptNames, [&](const char* name) {
        return valueAt(valueAt(buffer, "extensions"), name).contains("fallback");
    });
}

std::optional<std::string> unpackMeshopt(const Document& document, Json& view, const Buffers& buffers,
                                         std::string_view place, UnpackBudget& budget) {
    Json packing;
    for (const char* name : meshoptNames) {
        if (valueAt(view, "extensions").contains(name)) {
            packing = view["extensions"][name];
            view["extensions"].erase(name);
        }
    }
    if (membersAt(view, "extensions").empty()) {
        view.erase("extensions");
    }
    const int plain = indexAt(view, "buffer");
    if (packing.is_null() || (plain >= 0 && plain < std::ssize(buffers) && !buffers[plain].empty())) {
        return std::nullopt;
    }
    const std::string_view packed = bytesOfRange(document, packing, buffers, place);
    const size_t count = sizeAt(packing, "count");
    const size_t stride = sizeAt(packing, "byteStride");
    budget.spend(document, place, static_cast<double>(count) * static_cast<double>(stride));
    std::string bytes(count * stride, '\0');
    if (!decodeStream(bytes, packed, textAt(packing, "mode"), count, stride) ||
        !undoFilter(bytes, textAt(packing, "filter"), count, stride)) {
        document.refuse(place, message("the data that is packed with %1 is damaged, or of a later version", "meshopt"));
    }
    return bytes;
}

void packView(Document& document, int index, size_t stride) {
    // Later versions of the library write a stream that the extension does not allow.
    [[maybe_unused]] static const bool isVersionSet = (meshopt_encodeVertexVersion(0), true);
    constexpr size_t bytesOfExtension = 150;
    Json& view = document.root["bufferViews"][index];
    std::string& bytes = document.views[index];
    std::string packed = encodeStream(bytes, stride);
    if (packed.size() + bytesOfExtension < bytes.size() || valueAt(view, meshoptPath).contains("filter")) {
        Json& packing = editAt(view, meshoptPath);
        packing["mode"] = "ATTRIBUTES";
        packing["byteStride"] = stride;
        packing["count"] = (bytes.size() + stride - 1) / stride;
        bytes = std::move(packed);
        document.useExtension(meshoptNames[0], true);
    }
}

void packWithMeshopt(Document& document) {
    std::vector<size_t> strides(document.views.size());
    for (const Run& run : runsOfAccessors(document)) {
        const bool suits = run.stride % 4 == 0 && run.stride <= widestPackedElement;
        size_t& stride = strides[run.view];
        stride = suits && (stride == 0 || stride == run.stride) ? run.stride : 4;
    }
    for (int index = 0; index < std::ssize(strides); ++index) {
        const Json& view = itemAt(document.root, "bufferViews", index);
        if (const size_t stride = strides[index];
            stride != 0 && (!view.contains("byteStride") || sizeAt(view, "byteStride") == stride)) {
            packView(document, index, stride);
        }
    }
}

} // namespace clipweave::io::gltf
