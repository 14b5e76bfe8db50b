#include "core/model/names.h"

#include <array>

namespace clipweave {

std::span<const std::string_view> wordsFor(BlendMode) {
    static constexpr auto words =
        std::to_array<std::string_view>({"replace", "combine", "add", "subtract", "multiply"});
    return words;
}

std::span<const std::string_view> wordsFor(Ease) {
    static constexpr auto words = std::to_array<std::string_view>({"linear", "smooth", "in", "out"});
    return words;
}

std::span<const std::string_view> wordsFor(ExportRowKind) {
    static constexpr auto words = std::to_array<std::string_view>({"clip", "strip", "range"});
    return words;
}

std::span<const std::string_view> wordsFor(ConstraintKind) {
    static constexpr auto words = std::to_array<std::string_view>({"attach", "follow", "look", "pin"});
    return words;
}

std::span<const std::string_view> wordsFor(Extend) {
    static constexpr auto words = std::to_array<std::string_view>({"hold", "hold_forward", "nothing"});
    return words;
}

std::span<const std::string_view> wordsFor(Extrapolation) {
    static constexpr auto words = std::to_array<std::string_view>({"constant", "linear"});
    return words;
}

std::span<const std::string_view> wordsFor(FadeShape) {
    static constexpr auto words = std::to_array<std::string_view>({"smooth", "linear", "natural"});
    return words;
}

std::span<const std::string_view> wordsFor(HandleType) {
    static constexpr auto words = std::to_array<std::string_view>({"free", "aligned", "auto"});
    return words;
}

std::span<const std::string_view> wordsFor(Interpolation) {
    static constexpr auto words = std::to_array<std::string_view>({"constant", "linear", "bezier"});
    return words;
}

std::span<const std::string_view> wordsFor(KeyOrigin) {
    static constexpr auto words = std::to_array<std::string_view>({"user", "imported", "baked"});
    return words;
}

std::span<const std::string_view> wordsFor(FbxPreset) {
    static constexpr auto words = std::to_array<std::string_view>({"unity", "unreal", "blender"});
    return words;
}

std::span<const std::string_view> wordsFor(LoopMode) {
    static constexpr auto words = std::to_array<std::string_view>({"restart", "continue", "in_place", "travel"});
    return words;
}

std::span<const std::string_view> wordsFor(MatchTo) {
    static constexpr auto words = std::to_array<std::string_view>({"nothing", "previous", "next", "below"});
    return words;
}

std::span<const std::string_view> wordsFor(ObjectKind) {
    static constexpr auto words = std::to_array<std::string_view>({"figure", "prop", "camera"});
    return words;
}

std::span<const std::string_view> wordsFor(Property) {
    static constexpr auto words = std::to_array<std::string_view>(
        {"location", "rotation", "rotation_euler", "scale", "morph", "visibility", "lens"});
    return words;
}

std::span<const std::string_view> wordsFor(Role) {
    static constexpr auto words = std::to_array<std::string_view>(
        {"root",          "hips",           "spine",          "chest",           "neck",          "head",
         "left_shoulder", "left_upper_arm", "left_forearm",   "left_hand",       "left_thigh",    "left_shin",
         "left_foot",     "left_toe",       "right_shoulder", "right_upper_arm", "right_forearm", "right_hand",
         "right_thigh",   "right_shin",     "right_foot",     "right_toe",       "tail"});
    return words;
}

std::span<const std::string_view> wordsFor(RootMode) {
    static constexpr auto words = std::to_array<std::string_view>({"as_it_is", "root_bone", "in_place"});
    return words;
}

std::span<const std::string_view> wordsFor(RotationMode) {
    static constexpr auto words =
        std::to_array<std::string_view>({"quaternion", "xyz", "xzy", "yxz", "yzx", "zxy", "zyx"});
    return words;
}

std::span<const std::string_view> wordsFor(Side) {
    static constexpr auto words = std::to_array<std::string_view>({"left", "right"});
    return words;
}

std::span<const std::string_view> wordsFor(SignedAxis) {
    static constexpr auto words = std::to_array<std::string_view>({"x", "-x", "y", "-y", "z", "-z"});
    return words;
}

std::span<const std::string_view> wordsFor(StripType) {
    static constexpr auto words = std::to_array<std::string_view>({"clip", "transition", "meta"});
    return words;
}

std::span<const std::string_view> wordsFor(UpAxis) {
    static constexpr auto words = std::to_array<std::string_view>({"y", "z", "x"});
    return words;
}

std::string channelName(const Channel& channel) {
    return channel.bone + '.' + std::string(toWord(channel.property));
}

} // namespace clipweave
