#include "core/io/talespire/file.h"

#include "core/base/limits.h"
#include "core/io/json.h"
#include "core/io/json_fields.h"
#include "core/system/text.h"

#include <nlohmann/json.hpp>

#include <charconv>

namespace clipweave::io::talespire {
namespace {

template <class Number>
std::optional<Number> wholeTextAs(std::string_view text) {
    Number value{};
    const char* end = text.data() + text.size();
    const auto [stop, fault] = std::from_chars(text.data(), end, value);
    return stop == end && fault == std::errc() ? std::optional(value) : std::nullopt;
}

/// Like the plugin, it takes a number in quotes, and 0 for a missing one.
double targetNumber(JsonFields& target, const std::string& key) {
    const nlohmann::json* value = target.find(key);
    const std::optional<double> quoted =
        value && value->is_string() ? wholeTextAs<double>(target.text(key)) : std::nullopt;
    const double number = quoted ? *quoted : target.number(key, 0);
    if (std::abs(number) > 1e9) {
        target.refuse(key, message("a value is not a number, or is too large"));
    }
    return number;
}

/// One NaN switches all three off. So does leaving all three out, where the plugin would pull the bone to zero.
void readTargetTriple(JsonFields& target, const std::string& prefix, int frame, TaleSpireKeys& keys) {
    const Vec3 triple{targetNumber(target, prefix + "x"), targetNumber(target, prefix + "y"),
                      targetNumber(target, prefix + "z")};
    const bool isGiven = target.has(prefix + "x") || target.has(prefix + "y") || target.has(prefix + "z");
    if ((isGiven || prefix == "a") && !std::isnan(triple.x + triple.y + triple.z)) {
        keys[frame] = triple;
    }
}

void readTaleSpireEntry(JsonFields& entry, std::string_view name, int frame,
                        std::map<std::string, TaleSpirePart>& parts) {
    const bool isNumbered = name.starts_with("C1.") || name.starts_with("C2.");
    std::string character = entry.text("character", "{General}");
    if (character == "{General}" || character == "{General1}") {
        character.clear();
    }
    TaleSpireBone& bone = parts[character][entry.text("bone", name.substr(isNumbered ? 3 : 0))];
    entry.require("target");
    entry.object("target", [&](JsonFields& target) {
        readTargetTriple(target, "a", frame, bone.angles);
        readTargetTriple(target, "p", frame, bone.positions);
    });
}

} // namespace

std::vector<TaleSpirePart> parseTaleSpire(ImportSource& source) {
    const nlohmann::json document = orRefuse(parseJson(std::move(source.bytes), source.fileName));
    JsonFields root(document, source.fileName);
    std::map<std::string, TaleSpirePart> parts;
    for (const std::string_view key : root.keys()) {
        const std::optional<double> frame = wholeTextAs<double>(key);
        if (!frame || *frame != std::floor(*frame)) {
            root.refuse(key,
                        message("this is not a TaleSpire animation, whose top-level keys are whole frame numbers"));
        }
        if (std::abs(*frame) > limits::frames) {
            root.refuse(key, message("this lies beyond the limit of %1 frames", static_cast<long>(limits::frames)));
        }
        if (const nlohmann::json* value = root.find(key); value && value->is_array()) {
            root.refuse(key, message("this is an older layout of the TaleSpire plugin, with a list at each frame, "
                                     "which the plugin itself no longer loads"));
        }
        root.object(key, [&](JsonFields& entries) {
            for (const std::string_view name : entries.keys()) {
                entries.object(
                    name, [&](JsonFields& entry) { readTaleSpireEntry(entry, name, static_cast<int>(*frame), parts); });
            }
        });
    }
    if (parts.empty() || parts.size() > 16) {
        throw Refusal(
            badInput("%1: a TaleSpire animation moves from 1 to the limit of 16 characters, and this moves %2.",
                     source.fileName, parts.size()));
    }
    std::vector<TaleSpirePart> ordered;
    ordered.reserve(parts.size());
    for (auto& [character, part] : parts) {
        ordered.push_back(std::move(part));
    }
    return ordered;
}

} // namespace clipweave::io::talespire
