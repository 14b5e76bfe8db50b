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
    std::string digits(text.substr(0, text.find_last_not_of("= \t\r\n") + 1));
    std::erase_if(digits, [](char letter) { return letter == ' ' || (letter >= '\t' && letter <= '\r'); });
    std::string bytes(base64::decoded_size(digits.size() + 3), '\0');
    const auto [written, read] = base64::decode(bytes.data(), digits.data(), digits.size());
    bytes.resize(written);
    return read == digits.size() && read % 4 != 1 ? std::optional(std::move(bytes)) : std::nullopt;
}

} // namespace clipweave::system
