#include "core/io/gltf/builder.h"

#include "core/system/text.h"

#include <sstream>

namespace clipweave {

GltfBuilder::GltfBuilder() {
    model_.asset.version = "2.0";
    model_.asset.generator = "Clipweave";
    model_.buffers.emplace_back();
    model_.scenes.emplace_back();
    model_.defaultScene = 0;
}

int GltfBuilder::addView(std::span<const std::byte> bytes, int target) {
    std::vector<unsigned char>& data = model_.buffers[0].data;
    tinygltf::BufferView& view = model_.bufferViews.emplace_back();
    view.buffer = 0;
    view.byteOffset = data.size();
    view.byteLength = bytes.size();
    view.target = target;
    const auto* first = reinterpret_cast<const unsigned char*>(bytes.data());
    data.insert(data.end(), first, first + bytes.size());
    data.resize((data.size() + 3) / 4 * 4);
    return static_cast<int>(model_.bufferViews.size()) - 1;
}

int GltfBuilder::addAccessor(int view, int componentType, int type, size_t numbers) {
    tinygltf::Accessor& accessor = model_.accessors.emplace_back();
    accessor.bufferView = view;
    accessor.componentType = componentType;
    accessor.type = type;
    accessor.count = numbers / static_cast<size_t>(tinygltf::GetNumComponentsInType(static_cast<std::uint32_t>(type)));
    return static_cast<int>(model_.accessors.size()) - 1;
}

int GltfBuilder::addFloats(std::span<const float> values, int type, int target, bool withBounds) {
    const int index =
        addAccessor(addView(std::as_bytes(values), target), TINYGLTF_COMPONENT_TYPE_FLOAT, type, values.size());
    if (withBounds) {
        tinygltf::Accessor& accessor = model_.accessors.back();
        const std::span<const float> first = values.first(values.size() / accessor.count);
        accessor.minValues.assign(first.begin(), first.end());
        accessor.maxValues = accessor.minValues;
        for (size_t at = 0; at < values.size(); ++at) {
            const size_t part = at % first.size();
            accessor.minValues[part] = std::min<double>(accessor.minValues[part], values[at]);
            accessor.maxValues[part] = std::max<double>(accessor.maxValues[part], values[at]);
        }
    }
    return index;
}

int GltfBuilder::addIntegers(std::span<const std::uint32_t> values, int type, int target) {
    constexpr std::uint32_t restartsStrips = 0xFFFF;
    if (std::ranges::max(values) >= restartsStrips) {
        return addAccessor(addView(std::as_bytes(values), target), TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT, type,
                           values.size());
    }
    std::vector<std::uint16_t> narrow(values.size());
    std::ranges::transform(values, narrow.begin(),
                           [](std::uint32_t value) { return static_cast<std::uint16_t>(value); });
    return addAccessor(addView(std::as_bytes(std::span(narrow)), target), TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT, type,
                       values.size());
}

int GltfBuilder::addNode(tinygltf::Node node, int parent) {
    const auto index = static_cast<int>(model_.nodes.size());
    node.name = validUtf8(node.name);
    model_.nodes.push_back(std::move(node));
    (parent < 0 ? model_.scenes[0].nodes : model_.nodes[parent].children).push_back(index);
    return index;
}

std::string GltfBuilder::finish(bool isBinary) {
    std::ostringstream stream;
    tinygltf::TinyGLTF writer;
    writer.SetImageWriter(nullptr, nullptr);
    writer.WriteGltfSceneToStream(&model_, stream, !isBinary, isBinary);
    return std::move(stream).str();
}

} // namespace clipweave
