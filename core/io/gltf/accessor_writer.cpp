#include "core/io/gltf/accessors.h"

namespace clipweave::io::gltf {

Json describeAccessor(int componentType, size_t width, size_t count) {
    const std::string type = width == 1 ? "SCALAR" : (width == 16 ? "MAT4" : "VEC" + std::to_string(width));
    return {{"componentType", componentType}, {"count", count}, {"type", type}};
}

Json storeFloats(Document& document, const std::vector<float>& values, size_t width, int target) {
    Json accessor = describeAccessor(floatType, width, values.size() / width);
    accessor["bufferView"] = document.addView(bytesOf(values), target);
    return accessor;
}

Json storeIntegers(Document& document, const std::vector<std::uint32_t>& values, size_t width, int target) {
    constexpr std::uint32_t restartsStrips = 0xFFFF;
    const bool isWide = std::ranges::any_of(values, [](std::uint32_t value) { return value >= restartsStrips; });
    std::vector<std::uint16_t> narrow;
    for (size_t index = 0; !isWide && index < values.size(); ++index) {
        narrow.push_back(static_cast<std::uint16_t>(values[index]));
    }
    Json accessor = describeAccessor(isWide ? unsignedIntType : unsignedShortType, width, values.size() / width);
    accessor["bufferView"] = document.addView(isWide ? bytesOf(values) : bytesOf(narrow), target);
    return accessor;
}

Json storeSparseVectors(Document& document, const SparseNumbers& numbers, size_t count) {
    std::vector<float> values(numbers.values.size());
    std::ranges::transform(numbers.values, values.begin(), toFloat);
    if (numbers.elements.size() == count) {
        return withBounds(storeFloats(document, values, 3, ofVertices), values, 3);
    }
    Json accessor = describeAccessor(floatType, 3, count);
    if (!values.empty()) {
        Json indices = storeIntegers(document, numbers.elements, 1, 0);
        indices.erase("count");
        indices.erase("type");
        accessor["sparse"] = {{"count", numbers.elements.size()}, {"indices", std::move(indices)}};
        accessor["sparse"]["values"]["bufferView"] = document.addView(bytesOf(values));
    }
    values.resize(values.size() + 3);
    return withBounds(std::move(accessor), values, 3);
}

Json withBounds(Json accessor, const std::vector<float>& values, size_t width) {
    std::vector<double> least(width);
    std::vector<double> most(width);
    for (size_t at = 0; at < values.size(); ++at) {
        const size_t part = at % width;
        least[part] = at < width ? values[at] : std::min<double>(least[part], values[at]);
        most[part] = at < width ? values[at] : std::max<double>(most[part], values[at]);
    }
    accessor["min"] = least;
    accessor["max"] = most;
    return accessor;
}

int addAccessor(Document& document, Json accessor) {
    return append(document.root["accessors"], std::move(accessor));
}

void replaceAccessor(Document& document, int index, const Json& accessor) {
    Json& old = document.root["accessors"][index];
    for (const char* key : {"bufferView", "byteOffset", "normalized", "min", "max", "sparse"}) {
        old.erase(key);
    }
    old.update(accessor);
}

} // namespace clipweave::io::gltf
