#pragma once

#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace clipweave {

/// A sentence for the user. The pattern and its arguments are kept so that an interface can translate it.
struct Message {
    std::string text;               ///< English, UTF-8, with the arguments filled in.
    std::string pattern;            ///< The same with %1, %2, ... in their place.
    std::vector<Message> arguments; ///< Names and numbers have no pattern; a clause has one of its own.
};

/// The values are the command line's exit codes.
enum class ErrorKind {
    File = 1,        ///< A file could not be read or written.
    BadInput = 2,    ///< Bad usage, or bad content.
    Unreachable = 3, ///< No key or merge gives the wanted result.
    Cancelled = 130,
};

struct Error {
    ErrorKind kind = ErrorKind::BadInput;
    Message message;
};

/// A value, or the reason that there is none. Asking for the one that it lacks throws.
template <class T>
class [[nodiscard]] Result {
public:
    Result(T value) : state_(std::in_place_index<0>, std::move(value)) {}
    Result(Error error) : state_(std::in_place_index<1>, std::move(error)) {}

    explicit operator bool() const { return state_.index() == 0; }
    T& operator*() & { return std::get<0>(state_); }
    const T& operator*() const& { return std::get<0>(state_); }
    T operator*() && { return std::get<0>(std::move(state_)); }
    T* operator->() { return &std::get<0>(state_); }
    const T* operator->() const { return &std::get<0>(state_); }
    const Error& error() const { return std::get<1>(state_); }

private:
    std::variant<T, Error> state_;
};

/// Success, or the reason for failure.
class [[nodiscard]] Status {
public:
    Status() = default;
    Status(Error error) : error_(std::move(error)) {}

    explicit operator bool() const { return !error_; }
    const Error& error() const { return error_.value(); }

private:
    std::optional<Error> error_;
};

} // namespace clipweave
