#include "core/base/errors.h"

#include <array>
#include <charconv>

namespace clipweave {

std::string numberText(double value) {
    std::array<char, 32> buffer{};
    const auto written =
        std::to_chars(buffer.data(), buffer.data() + buffer.size(), value + 0.0, std::chars_format::general, 6);
    return {buffer.data(), written.ptr};
}

Message fillMessage(std::string_view pattern, std::vector<Message> arguments) {
    std::string text;
    // One pass, so that a "%2" in a user's name stays as it is.
    for (size_t at = 0; at < pattern.size(); ++at) {
        const bool marked = pattern[at] == '%' && at + 1 < pattern.size() && pattern[at + 1] >= '1';
        const size_t index = marked ? static_cast<size_t>(pattern[at + 1] - '1') : arguments.size();
        if (index < arguments.size()) {
            text += arguments[index].text;
            ++at;
        } else {
            text += pattern[at];
        }
    }
    return {std::move(text), std::string(pattern), std::move(arguments)};
}

Error cancelled() {
    return {ErrorKind::Cancelled, message("Cancelled")};
}

} // namespace clipweave
