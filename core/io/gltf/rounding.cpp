#include "core/io/gltf/rounding.h"

#include "core/io/gltf/accessors.h"
#include "core/pose/pose.h"

#include <meshoptimizer.h>

namespace clipweave::io::gltf {

std::string roundRotations(std::vector<ChannelValue>& values, double allowedRadians) {
    constexpr size_t stride = 4 * sizeof(std::int16_t);
    // A component's range is 1.4 wide, and half a step of it turns by about one step.
    const double bits = std::max(8.0, std::ceil(std::log2(1.4 / allowedRadians)));
    if (!(bits <= 16)) {
        return {};
    }
    std::vector<float> exact;
    for (const auto& [w, x, y, z] : values) {
        exact.insert(exact.end(), {toFloat(x), toFloat(y), toFloat(z), toFloat(w)});
    }
    std::vector<std::int16_t> numbers(exact.size());
    meshopt_encodeFilterQuat(numbers.data(), values.size(), stride, static_cast<int>(bits), exact.data());
    std::string filtered = bytesOf(numbers);
    meshopt_decodeFilterQuat(numbers.data(), values.size(), stride);
    for (size_t index = 0; index < values.size(); ++index) {
        const auto part = [&](size_t axis) { return static_cast<double>(numbers[4 * index + axis]); };
        values[index] = pose::asValue(normalised(Quat{part(3), part(0), part(1), part(2)}));
    }
    return filtered;
}

std::string roundVectors(std::vector<ChannelValue>& values, double allowed) {
    // A number is a whole one of 24 bits, times 2 to the power of the 8 bits above those.
    constexpr double largestWhole = (1 << 23) - 1;
    const int exponent = std::ilogb(std::clamp(allowed, 1e-20, 1e20));
    const auto fits = [&](const ChannelValue& value) {
        return length(pose::asVec3(value)) < std::ldexp(largestWhole, exponent);
    };
    if (!std::ranges::all_of(values, fits)) {
        return {};
    }
    std::vector<std::uint32_t> numbers;
    for (ChannelValue& value : values) {
        for (size_t axis = 0; axis < 3; ++axis) {
            const auto whole = static_cast<int>(std::lround(std::ldexp(value[axis], -exponent)));
            numbers.push_back(static_cast<std::uint32_t>(exponent) << 24 |
                              (static_cast<std::uint32_t>(whole) & 0xffffff));
            value[axis] = std::ldexp(whole, exponent);
        }
    }
    return bytesOf(numbers);
}

} // namespace clipweave::io::gltf
