#pragma once

#include "core/base/errors.h"
#include "core/model/names.h"

namespace clipweave {

/// English for the user, written with the suffix _tr so that scripts/translations.py finds it.
struct Text {
    std::string_view english;

    explicit operator bool() const { return !english.empty(); }
    Message message() const { return fillMessage(english, {}); }
};

consteval Text operator""_tr(const char* english, size_t size) {
    return {{english, size}};
}

/// What the editor calls the values of an enumeration, in their order. The argument only picks the overload.
std::span<const Text> labelsFor(BlendMode);
std::span<const Text> labelsFor(Ease);
std::span<const Text> labelsFor(Extend);
std::span<const Text> labelsFor(FadeShape);
std::span<const Text> labelsFor(LoopMode);
std::span<const Text> labelsFor(MatchTo);
std::span<const Text> labelsFor(Role);
std::span<const Text> labelsFor(RootMode);

/// For a message: the command line prints the word, and the editor shows the label in the user's language.
template <class Enum>
Message named(Enum value) {
    return {std::string(toWord(value)), std::string(labelsFor(value)[static_cast<size_t>(value)].english)};
}

} // namespace clipweave
