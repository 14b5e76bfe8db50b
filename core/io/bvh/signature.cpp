#include "core/io/bvh/signature.h"

#include "core/io/formats.h"

#include <charconv>

namespace clipweave::io::bvh {
namespace {

constexpr int timeDecimals = 10;
constexpr std::string_view ownMark = "077";
constexpr size_t signatureDigits = 10;
/// Keeps the exponent at two digits.
constexpr int exponentBias = 50;

} // namespace

std::string signedFrameTime(double seconds, const BvhSignature& signature) {
    const SourceSpace& space = signature.space;
    std::array<char, 64> time{};
    char* end =
        std::to_chars(time.data(), time.data() + time.size(), seconds, std::chars_format::fixed, timeDecimals).ptr;
    const int exponent = static_cast<int>(std::floor(std::log10(space.metresPerUnit * 1.000001))) - 5;
    return std::string(time.data(), end) + std::string(ownMark) + (signature.hasReferenceFrame ? '1' : '0') +
           std::to_string(static_cast<int>(space.up)) +
           std::to_string(std::lround(space.metresPerUnit / std::pow(10.0, exponent))) +
           std::to_string(exponent + exponentBias);
}

std::optional<BvhSignature> signatureInFrameTime(std::string_view written) {
    written.remove_prefix(std::min(written.size(), written.find('.') + 1 + timeDecimals));
    if (!written.starts_with(ownMark) || written.size() != ownMark.size() + signatureDigits) {
        return std::nullopt;
    }
    int digits = 0;
    std::from_chars(written.data() + ownMark.size() + 1, written.data() + written.size(), digits);
    const int up = digits / 100'000'000;
    const double metres = digits / 100 % 1'000'000 * std::pow(10.0, digits % 100 - exponentBias);
    if (up > static_cast<int>(UpAxis::X) || !(metres >= 1e-6 && metres <= 1e6)) {
        return std::nullopt;
    }
    const auto* named = std::ranges::find_if(
        lengthUnits, [&](const LengthUnit& unit) { return std::abs(unit.metres / metres - 1) < 1e-5; });
    return BvhSignature{{named != lengthUnits.end() ? named->metres : metres, static_cast<UpAxis>(up)},
                        written[ownMark.size()] == '1'};
}

} // namespace clipweave::io::bvh
