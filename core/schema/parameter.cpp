#include "core/schema/parameter.h"

namespace clipweave::schema {

Parameter::Parameter(std::string_view parameterName, Type parameterType, Text parameterHelp, Unit parameterUnit)
    : name(parameterName), type(parameterType), help(parameterHelp), unit(parameterUnit) {}

// Out of line, since the table copies hundreds of them.
Parameter::Parameter(const Parameter& other) = default;
Parameter& Parameter::operator=(const Parameter& other) = default;
Parameter::~Parameter() = default;

Parameter& Parameter::orElse(double number) {
    byDefault = type == Type::Integer ? Value(static_cast<std::uint64_t>(number)) : Value(number);
    return *this;
}

Parameter& Parameter::orElse(std::string_view word) {
    byDefault = type == Type::OnOff ? Value(word == "on") : Value(std::string(word));
    return *this;
}

Parameter& Parameter::within(double lowest, double highest) {
    least = lowest;
    most = highest;
    return *this;
}

std::string Parameter::flag() const {
    return (isPositional() ? "" : "--") + std::string(name);
}

Parameters operator+(Parameters a, const Parameters& b) {
    a.insert(a.end(), b.begin(), b.end());
    return a;
}

Parameter flag(std::string_view name, Text help) {
    return {name, Type::Switch, help};
}

Parameter onOff(std::string_view name, Text help) {
    return {name, Type::OnOff, help};
}

Parameter number(std::string_view name, Unit unit, Text help) {
    return {name, Type::Number, help, unit};
}

Parameter integer(std::string_view name, Text help) {
    return {name, Type::Integer, help};
}

Parameter range(std::string_view name, Text help) {
    return {name, Type::Range, help, Unit::Frames};
}

Parameter string(std::string_view name, Text help) {
    return {name, Type::String, help};
}

Parameter file(std::string_view name, Text help, Names extensions) {
    Parameter parameter(name, Type::File, help);
    parameter.words = std::move(extensions);
    return parameter;
}

Parameter object(std::string_view name, std::string_view standsFor) {
    Parameter parameter(name, Type::Object, {});
    parameter.standsFor = standsFor;
    return parameter.from(Source::Panel);
}

Parameter choice(std::string_view name, Names words, Text help, std::span<const Text> labels) {
    Parameter parameter(name, Type::Choice, help);
    parameter.words = std::move(words);
    parameter.labels.assign(labels.begin(), labels.end());
    return parameter;
}

} // namespace clipweave::schema
