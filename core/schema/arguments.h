#pragma once

#include "core/schema/parameter.h"

#include <functional>
#include <set>

namespace clipweave::schema {

/// A finite number with a decimal point, in any locale.
std::optional<double> parseNumber(std::string_view text);
/// A:B, within the limits.
Result<FrameRange> parseRange(std::string_view text);
std::vector<std::string> splitText(std::string_view text, char separator);
/// Cuts the texts at each comma that is not part of a name.
Names splitNames(const Names& texts, const std::function<bool(const std::string&)>& isName);

/// A value from what was typed for it, once or many times. Things of a project stay names.
Result<Value> parseValue(const Parameter& parameter, const Names& texts);
/// Fails if the value is of another type, out of range or none of the choices.
Status checkValue(const Parameter& parameter, const Value& value);

/// Checked values, read by their parameters' names. It notes what was read, so that no argument is silently ignored.
class Arguments {
public:
    Arguments(const Parameters& parameters, Values values) : parameters_(&parameters), values_(std::move(values)) {}

    const Values& values() const { return values_; }
    /// Whether it was given.
    bool has(std::string_view name) const;

    /// What was given, or else the default.
    template <class T>
    std::optional<T> find(std::string_view name) const {
        const T* held = std::get_if<T>(&valueOf(name));
        return held ? std::optional(*held) : std::nullopt;
    }
    template <class T>
    T get(std::string_view name) const {
        return find<T>(name).value_or(T{});
    }
    /// Null if none was given, or one of another type.
    template <class T>
    const T* object(std::string_view name) const {
        return std::any_cast<T>(get<Object>(name).get());
    }
    template <class Enum>
    std::optional<Enum> word(std::string_view name) const {
        return fromWord<Enum>(text(name));
    }
    bool isOn(std::string_view name) const;
    double number(std::string_view name, double otherwise = 0) const;
    std::string text(std::string_view name) const;
    Names texts(std::string_view name) const;

    /// Fails if one was given that nothing has read.
    Status checkAllRead() const;

private:
    const Value& valueOf(std::string_view name) const;

    const Parameters* parameters_;
    Values values_;
    mutable std::set<std::string, std::less<>> read_;
};

} // namespace clipweave::schema
