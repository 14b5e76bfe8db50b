#pragma once

#include "core/edit/strips.h"
#include "core/schema/parameter.h"

namespace clipweave::schema {

/// Which kinds of strip have a property.
enum class Holders : std::uint8_t { All, ClipsAndMetas, Clips, Transitions };

/// A row of the one table that feeds the inspector, `set-strip` and the project file.
struct StripProperty {
    Parameter parameter;
    Text label;
    Holders holders = Holders::ClipsAndMetas;
    /// Empty if no one value says it, as for an animated influence.
    Value (*get)(const Strip&) = nullptr;
    /// Sets the field and nothing else. Null if it takes an `edit`.
    void (*set)(Strip&, const Value&) = nullptr;
    /// For a property whose change has consequences. Null if `set` does it all.
    Result<Project> (*edit)(const Project&, const edit::StripIds&, const Value&, edit::Ripple) = nullptr;
    std::string fileKey{}; ///< If the project file holds it just as it is.
    bool isTiming = false; ///< Later strips may have to make way.

    // In the inspector.
    std::optional<Text> row{};               ///< Starts a row with this title; unset, it shares the row before.
    Text caption{};                          ///< Beside a check box, after a number, or in a list with no value.
    bool (*isShown)(const Strip&) = nullptr; ///< Null for always.

    bool isHeldBy(const Strip& strip) const;
};

/// In the order in which `set-strip` sets them.
std::span<const StripProperty> stripProperties();

/// No mask, then each MaskPreset.
std::span<const Text> maskLabels();

/// Sets it on those of the strips that have it. Fails if none does.
Result<Project> setStripProperty(const Project& project, const edit::StripIds& strips, const StripProperty& property,
                                 const Value& value, edit::Ripple ripple);

} // namespace clipweave::schema
