#include "core/system/text.h"

#include <boost/beast/core/detail/base64.hpp>

namespace clipweave::system {

namespace base64 = boost::beast::detail::base64;

std::string toBase64(std::string_view bytes) {
    std::string text(base64::encoded_size(bytes.size()), '\0');
    base64::encode(text.data(), bytes.data(), bytes.size());
    return text;
}

std::optional<std::string> fromBase64(std::string_view text) {
    text = text.substr(0, text.find_last_not_of("= \t\r\n") + 1);
    std::string bytes(base64::decoded_size(text.size() + 3), '\0');
    const auto decode = [&](std::string_view digits) {
        const auto [written, read] = base64::decode(bytes.data(), digits.data(), digits.size());
        const bool isWhole = read == digits.size() && read % 4 != 1;
        bytes.resize(isWhole ? written : bytes.size());
        return isWhole;
    };
    const auto withoutSpaces = [&] {
        std::string digits(text);
        std::erase_if(digits, [](char letter) { return letter == ' ' || (letter >= '\t' && letter <= '\r'); });
        return digits;
    };
    return decode(text) || decode(withoutSpaces()) ? std::optional(std::move(bytes)) : std::nullopt;
}

} // namespace clipweave::system
