#include "core/io/gltf/accessors.h"

#include "core/system/text.h"

#include <cmath>
#include <limits>

namespace clipweave::io::gltf {
namespace {

template <class Integer>
double integerAt(const char* bytes, bool isNormalised) {
    const auto value = static_cast<double>(load<Integer>(bytes));
    return isNormalised ? std::max(-1.0, value / std::numeric_limits<Integer>::max()) : value;
}

double componentAt(const char* bytes, const Layout& layout) {
    switch (layout.componentType) {
    case byteType:
        return integerAt<std::int8_t>(bytes, layout.isNormalised);
    case unsignedByteType:
        return integerAt<std::uint8_t>(bytes, layout.isNormalised);
    case shortType:
        return integerAt<std::int16_t>(bytes, layout.isNormalised);
    case unsignedShortType:
        return integerAt<std::uint16_t>(bytes, layout.isNormalised);
    case floatType:
        return load<float>(bytes);
    default:
        return integerAt<std::uint32_t>(bytes, layout.isNormalised);
    }
}

Layout scalarLayout(const Document& document, const Json& holder, int accessor) {
    const int type = indexAt(holder, "componentType");
    if (type < byteType || type > floatType) {
        document.refuse(placeOf("accessors", accessor), message("%1 is not a type of number", type));
    }
    const size_t size = type <= unsignedByteType ? 1 : (type <= unsignedShortType ? 2 : 4);
    return {type, size, 1, size, valueAt(holder, "normalized") == true};
}

size_t strideOf(const Document& document, const Json& accessor, const Layout& layout) {
    const Json& view = itemAt(document.root, "bufferViews", indexAt(accessor, "bufferView"));
    return std::max(sizeAt(view, "byteStride"), layout.elementSize);
}

} // namespace

float toFloat(double value) {
    return static_cast<float>(std::clamp(value, -1e30, 1e30));
}

Layout layoutOf(const Document& document, int accessor) {
    const Json& json = itemAt(document.root, "accessors", accessor);
    if (json.is_null()) {
        document.refuse(placeOf("accessors", accessor), message("this is used, but does not exist"));
    }
    Layout layout = scalarLayout(document, json, accessor);
    const std::string type = textAt(json, "type");
    const size_t rows = type.size() == 4 && type[3] >= '2' && type[3] <= '4' ? static_cast<size_t>(type[3] - '0') : 0;
    if (rows > 0 && type.starts_with("VEC")) {
        layout.width = rows;
        layout.elementSize *= rows;
    } else if (rows > 0 && type.starts_with("MAT")) {
        layout.width = rows * rows;
        layout.elementSize = rows * ((rows * layout.componentSize + 3) / 4 * 4);
    } else if (type != "SCALAR") {
        document.refuse(placeOf("accessors", accessor),
                        message("%1 is not a type of number", '"' + system::excerpt(type) + '"'));
    }
    return layout;
}

std::vector<Run> runsOfAccessors(Document& document) {
    std::vector<Run> runs;
    forEachAt(document.root, "accessors/*", [&](Json& accessor, const Place& place) {
        const auto add = [&](Json& holder, size_t count, size_t size, size_t stride) {
            const int view = indexAt(holder, "bufferView");
            const size_t offset = sizeAt(holder, "byteOffset");
            const double length =
                count == 0 ? 0
                           : static_cast<double>(count - 1) * static_cast<double>(stride) + static_cast<double>(size);
            if (view < 0 || static_cast<double>(offset) + length > static_cast<double>(document.views[view].size())) {
                document.refuse(place.text(), message("this reaches past the end of its buffer"));
            }
            runs.push_back({&holder, view, offset, static_cast<size_t>(length), stride});
        };
        const Layout layout = layoutOf(document, place.index);
        if (accessor.contains("bufferView") && !document.isSpooled(indexAt(accessor, "bufferView"))) {
            add(accessor, sizeAt(accessor, "count"), layout.elementSize, strideOf(document, accessor, layout));
        }
        if (accessor.contains("sparse")) {
            Json& sparse = accessor["sparse"];
            const size_t indexSize = scalarLayout(document, valueAt(sparse, "indices"), place.index).elementSize;
            add(sparse["indices"], sizeAt(sparse, "count"), indexSize, indexSize);
            add(sparse["values"], sizeAt(sparse, "count"), layout.elementSize, layout.elementSize);
        }
        return 0;
    });
    return runs;
}

void checkAccessors(Document& document) {
    runsOfAccessors(document);
}

AccessorReader::AccessorReader(const Document& document) : document_(document) {
    size_t size = 0;
    for (const std::string& view : document.views) {
        size += view.size();
    }
    numberLimit_ = mostNumbersFrom(size);
}

Layout AccessorReader::checkedLayout(int accessor, size_t width) const {
    const Layout layout = layoutOf(document_, accessor);
    if (layout.width != width) {
        document_.refuse(placeOf("accessors", accessor),
                         message("this should have %1 numbers, not %2", width, layout.width));
    }
    return layout;
}

std::vector<double> AccessorReader::read(int accessor, const Json& holder, const Layout& layout, size_t count,
                                         size_t stride) {
    if (count > (numberLimit_ - numbersRead_) / layout.width) {
        document_.refuse(placeOf("accessors", accessor),
                         message("the data would unpack to more than the limit of %1 numbers for a file of this size",
                                 numberLimit_));
    }
    std::vector<double> values(count * layout.width);
    numbersRead_ += values.size();
    if (const int view = indexAt(holder, "bufferView"); view >= 0) {
        const char* first = document_.views[view].data() + sizeAt(holder, "byteOffset");
        double* value = values.data();
        for (size_t element = 0; element < count; ++element) {
            for (size_t part = 0; part < layout.width; ++part, ++value) {
                *value = componentAt(first + element * stride + part * layout.componentSize, layout);
                if (!std::isfinite(*value)) {
                    document_.refuse(placeOf("accessors", accessor),
                                     message("a value is not a number, or is too large"));
                }
            }
        }
    }
    return values;
}

SparseNumbers AccessorReader::replacements(int accessor, const Layout& layout) {
    const Json& json = itemAt(document_.root, "accessors", accessor);
    const Json& sparse = valueAt(json, "sparse");
    SparseNumbers numbers;
    if (sparse.is_null()) {
        return numbers;
    }
    const size_t count = sizeAt(sparse, "count");
    const Json& indices = valueAt(sparse, "indices");
    const Layout ofIndex = scalarLayout(document_, indices, accessor);
    const double end = std::min(numberAt(json, "count", 0), 4e9);
    for (const double element : read(accessor, indices, ofIndex, count, ofIndex.elementSize)) {
        if (element < 0 || element >= end) {
            document_.refuse(placeOf("accessors", accessor), message("the sparse values do not fit the accessor"));
        }
        numbers.elements.push_back(static_cast<std::uint32_t>(element));
    }
    numbers.values = read(accessor, valueAt(sparse, "values"), layout, count, layout.elementSize);
    return numbers;
}

std::vector<double> AccessorReader::numbers(int accessor, size_t width) {
    const Layout layout = checkedLayout(accessor, width);
    const Json& json = itemAt(document_.root, "accessors", accessor);
    std::vector<double> values = read(accessor, json, layout, sizeAt(json, "count"), strideOf(document_, json, layout));
    const SparseNumbers sparse = replacements(accessor, layout);
    for (size_t index = 0; index < sparse.elements.size(); ++index) {
        std::copy_n(&sparse.values[index * width], width, &values[sparse.elements[index] * width]);
    }
    return values;
}

SparseNumbers AccessorReader::nonZeroNumbers(int accessor, size_t width) {
    if (!itemAt(document_.root, "accessors", accessor).contains("bufferView")) {
        SparseNumbers sparse = replacements(accessor, checkedLayout(accessor, width));
        if (std::ranges::adjacent_find(sparse.elements, std::greater_equal()) == sparse.elements.end()) {
            return sparse;
        }
    }
    const std::vector<double> all = numbers(accessor, width);
    SparseNumbers sparse;
    for (size_t at = 0; at < all.size(); at += width) {
        const double* first = &all[at];
        if (std::any_of(first, first + width, [](double value) { return value != 0; })) {
            sparse.elements.push_back(static_cast<std::uint32_t>(at / width));
            sparse.values.insert(sparse.values.end(), first, first + width);
        }
    }
    return sparse;
}

} // namespace clipweave::io::gltf
