#pragma once

#include "core/io/gltf/document.h"

#include <cstring>
#include <span>

namespace clipweave::io::gltf {

/// OpenGL's numbers for the types of components.
constexpr int byteType = 5120;
constexpr int unsignedByteType = 5121;
constexpr int shortType = 5122;
constexpr int unsignedShortType = 5123;
constexpr int unsignedIntType = 5125;
constexpr int floatType = 5126;

template <class T>
T load(const char* bytes) {
    T value;
    std::memcpy(&value, bytes, sizeof value);
    return value;
}

template <class T>
std::string bytesOf(const std::vector<T>& values) {
    return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(T)};
}

/// Clamped, so that it is finite.
float toFloat(double value);

/// What an accessor's elements are.
struct Layout {
    int componentType = floatType;
    size_t componentSize = 4;
    size_t width = 1;       ///< Components in an element.
    size_t elementSize = 4; ///< With the padding of a matrix's columns.
    bool isNormalised = false;
};

Layout layoutOf(const Document& document, int accessor);

/// The bytes of a view that an accessor, or its sparse indices or values, lie in.
struct Run {
    Json* holder = nullptr; ///< What has the "bufferView" and "byteOffset".
    int view = 0;
    size_t offset = 0;
    size_t length = 0;
    size_t stride = 0;
};

/// Refuses an accessor that reaches past its view. It leaves out those whose views are spooled.
std::vector<Run> runsOfAccessors(Document& document);
void checkAccessors(Document& document);

/// The elements of an accessor that are not all zeros.
struct SparseNumbers {
    std::vector<std::uint32_t> elements; ///< Rising.
    std::vector<double> values;
};

/// Reads checked accessors as finite numbers, `width` to an element; normalised integers as fractions. It counts them,
/// since a small file can name the same data any number of times.
class AccessorReader {
public:
    explicit AccessorReader(const Document& document);

    std::vector<double> numbers(int accessor, size_t width);
    SparseNumbers nonZeroNumbers(int accessor, size_t width);

private:
    Layout checkedLayout(int accessor, size_t width) const;
    std::vector<double> read(int accessor, const Json& holder, const Layout& layout, size_t count, size_t stride);
    SparseNumbers replacements(int accessor, const Layout& layout);

    const Document& document_;
    size_t numberLimit_ = 0;
    size_t numbersRead_ = 0;
};

/// These give an accessor's JSON. All but the first add a view for its data.
Json describeAccessor(int componentType, size_t width, size_t count);
Json storeFloats(Document& document, const std::vector<float>& values, size_t width, int target = 0);
Json storeIntegers(Document& document, const std::vector<std::uint32_t>& values, size_t width, int target);
/// Of `count` vectors, with their bounds.
Json storeSparseVectors(Document& document, const SparseNumbers& numbers, size_t count);
Json withBounds(Json accessor, const std::vector<float>& values, size_t width);

int addAccessor(Document& document, Json accessor);
/// Keeps the accessor's name, extras and extensions.
void replaceAccessor(Document& document, int index, const Json& accessor);

} // namespace clipweave::io::gltf
