#pragma once

#include <clipweave/result.h>

#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace clipweave {

using Warnings = std::vector<Message>;

/// At most six significant digits, the same in every locale.
std::string numberText(double value);

Message fillMessage(std::string_view pattern, std::vector<Message> arguments);

template <class T>
Message asArgument(const T& argument) {
    if constexpr (std::is_integral_v<T>) {
        return {std::to_string(argument)};
    } else if constexpr (std::is_floating_point_v<T>) {
        return {numberText(argument)};
    } else if constexpr (std::is_same_v<T, Message>) {
        return argument;
    } else {
        return {std::string(argument)};
    }
}

/// Fills %1 to %9. Write the pattern as one literal at the call, where the translation script finds it.
template <class... Arguments>
Message message(std::string_view pattern, const Arguments&... arguments) {
    return fillMessage(pattern, std::vector<Message>{asArgument(arguments)...});
}

template <class... Arguments>
Error badInput(std::string_view pattern, const Arguments&... arguments) {
    return {ErrorKind::BadInput, message(pattern, arguments...)};
}

template <class... Arguments>
Error fileError(std::string_view pattern, const Arguments&... arguments) {
    return {ErrorKind::File, message(pattern, arguments...)};
}

template <class... Arguments>
Error unreachable(std::string_view pattern, const Arguments&... arguments) {
    return {ErrorKind::Unreachable, message(pattern, arguments...)};
}

Error cancelled();

} // namespace clipweave

/// Returns the error of a failed Result or Status from the calling function.
#define CLIPWEAVE_TRY(expression)                                                                                      \
    do {                                                                                                               \
        if (const auto& outcome_ = (expression); !outcome_) {                                                          \
            return outcome_.error();                                                                                   \
        }                                                                                                              \
    } while (false)
