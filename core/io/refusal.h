#pragma once

#include "core/base/errors.h"

#include <exception>
#include <new>
#include <string_view>

namespace clipweave::io {

/// Carries an error out of the depths of a reader. It never leaves core/io: see `catchRefusal`.
struct Refusal : std::exception {
    explicit Refusal(Error cause) : error(std::move(cause)) {}
    const char* what() const noexcept override { return error.message.text.c_str(); }

    Error error;
};

inline void orRefuse(const Status& status) {
    if (!status) {
        throw Refusal(status.error());
    }
}

template <class T>
T orRefuse(Result<T> result) {
    if (!result) {
        throw Refusal(result.error());
    }
    return std::move(*result);
}

/// What `read` returns, or the error that it threw.
template <class T, class Read>
Result<T> catchRefusal(std::string_view fileName, const Read& read) {
    try {
        return read();
    } catch (const Refusal& refusal) {
        return refusal.error;
    } catch (const std::bad_alloc&) {
        return fileError("%1: there is not enough memory for this file.", fileName);
    }
}

/// The same error, with the file's name before it.
inline Error inFile(std::string_view fileName, const Error& error) {
    return {error.kind, message("%1: %2", fileName, error.message)};
}

} // namespace clipweave::io
