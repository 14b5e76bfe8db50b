#pragma once

#include "core/model/project.h"

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace clipweave {

/// The words for an enumeration in files and on the command line, in the order of its values.
/// The argument only picks the overload.
std::span<const std::string_view> wordsFor(BlendMode);
std::span<const std::string_view> wordsFor(Ease);
std::span<const std::string_view> wordsFor(ExportRowKind);
std::span<const std::string_view> wordsFor(ConstraintKind);
std::span<const std::string_view> wordsFor(Extend);
std::span<const std::string_view> wordsFor(FbxPreset);
std::span<const std::string_view> wordsFor(Extrapolation);
std::span<const std::string_view> wordsFor(FadeShape);
std::span<const std::string_view> wordsFor(HandleType);
std::span<const std::string_view> wordsFor(Interpolation);
std::span<const std::string_view> wordsFor(KeyOrigin);
std::span<const std::string_view> wordsFor(LoopMode);
std::span<const std::string_view> wordsFor(MatchTo);
std::span<const std::string_view> wordsFor(ObjectKind);
std::span<const std::string_view> wordsFor(Property);
std::span<const std::string_view> wordsFor(Role);
std::span<const std::string_view> wordsFor(RootMode);
std::span<const std::string_view> wordsFor(RotationMode);
std::span<const std::string_view> wordsFor(Side);
std::span<const std::string_view> wordsFor(SignedAxis);
std::span<const std::string_view> wordsFor(StripType);
std::span<const std::string_view> wordsFor(UpAxis);

template <class Enum>
std::string_view toWord(Enum value) {
    return wordsFor(value)[static_cast<size_t>(value)];
}

template <class Enum>
std::optional<Enum> fromWord(std::string_view word) {
    const auto words = wordsFor(Enum{});
    const auto found = std::ranges::find(words, word);
    return found != words.end() ? std::optional(static_cast<Enum>(found - words.begin())) : std::nullopt;
}

/// Such as "arm.rotation".
std::string channelName(const Channel& channel);

} // namespace clipweave
