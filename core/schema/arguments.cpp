#include "core/schema/arguments.h"

#include "core/base/limits.h"
#include "core/system/text.h"

#include <charconv>
#include <cmath>

namespace clipweave::schema {
namespace {

std::optional<std::uint64_t> parseInteger(std::string_view text) {
    std::uint64_t value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error == std::errc() && end == text.data() + text.size()) {
        return value;
    }
    // Beyond 2^53 a double no longer holds every whole number.
    const double number = parseNumber(text).value_or(-1);
    const bool isWhole = number >= 0 && number <= 0x1p53 && number == std::floor(number);
    return isWhole ? std::optional(static_cast<std::uint64_t>(number)) : std::nullopt;
}

std::optional<Vec3> parsePoint(std::string_view text) {
    const Names fields = splitText(text, ',');
    Vec3 point;
    for (int axis = 0; axis < 3; ++axis) {
        const auto value = fields.size() == 3 ? parseNumber(fields[axis]) : std::nullopt;
        if (!value) {
            return std::nullopt;
        }
        point[axis] = *value;
    }
    return point;
}

template <class T>
Result<Value> valueOr(const std::optional<T>& value, Error error) {
    return value ? Result<Value>(*value) : std::move(error);
}

bool hasType(const Value& value, Type type) {
    // In the order of Type.
    static const auto samples = std::to_array<Value>({false,
                                                      false,
                                                      0.0,
                                                      std::uint64_t{},
                                                      FrameRange{},
                                                      Vec3{},
                                                      "",
                                                      "",
                                                      "",
                                                      "",
                                                      Object(),
                                                      Names(),
                                                      Names(),
                                                      Names(),
                                                      Names(),
                                                      std::vector<StripId>(),
                                                      CharacterId{},
                                                      TrackId{},
                                                      StripId{},
                                                      ClipId{},
                                                      MarkerId{},
                                                      SoundId{}});
    const bool isByName = type == Type::Strips ? std::holds_alternative<Names>(value)
                                               : type > Type::Strips && std::holds_alternative<std::string>(value);
    const auto* amount = std::get_if<double>(&value);
    return isByName ||
           (value.index() == samples[static_cast<size_t>(type)].index() && (!amount || std::isfinite(*amount)));
}

} // namespace

std::optional<double> parseNumber(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" +"), text.size()));
    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    const bool whole = error == std::errc() && end == text.data() + text.size();
    return whole && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

Result<FrameRange> parseRange(std::string_view text) {
    const Names parts = splitText(text, ':');
    const std::optional<double> first = parts.size() == 2 ? parseNumber(parts[0]) : std::nullopt;
    const std::optional<double> last = parts.size() == 2 ? parseNumber(parts[1]) : std::nullopt;
    if (!first || !last || *last < *first) {
        return badInput("\"%1\" is not a range of frames, such as 0:120", text);
    }
    if (std::max({-*first, *last, *last - *first}) > limits::frames) {
        return badInput("The range %1 is beyond the limit of %2 frames", text, static_cast<long>(limits::frames));
    }
    return FrameRange{*first, *last};
}

std::vector<std::string> splitText(std::string_view text, char separator) {
    Names parts;
    for (size_t from = 0; !text.empty() && from <= text.size();) {
        const size_t to = std::min(text.find(separator, from), text.size());
        parts.emplace_back(text.substr(from, to - from));
        from = to + 1;
    }
    return parts;
}

Names splitNames(const Names& texts, const std::function<bool(const std::string&)>& isName) {
    Names names;
    for (const std::string& text : texts) {
        // The longest name wins. Keeping to a few commas makes a list of thousands cost no more than its length.
        constexpr size_t mostCommas = 8;
        const Names parts = !text.empty() && isName(text) ? Names{text} : splitText(text, ',');
        for (size_t from = 0; from < parts.size(); ++from) {
            std::string joined = names.emplace_back(parts[from]);
            for (size_t to = from + 1, end = std::min(parts.size(), to + mostCommas); to < end; ++to) {
                if (isName(joined += ',' + parts[to])) {
                    names.back() = joined;
                    from = to;
                }
            }
        }
    }
    return names;
}

Result<Value> parseValue(const Parameter& parameter, const Names& texts) {
    const std::string text = texts.empty() ? std::string() : texts.back();
    const std::string flag = parameter.flag();
    switch (parameter.type) {
    case Type::Switch:
        return Value(true);
    case Type::OnOff:
        return text == "on" || text == "off" ? Result<Value>(text == "on")
                                             : badInput("%1 must be one of %2, not \"%3\".", flag, "on, off", text);
    case Type::Number:
        return valueOr(parseNumber(text), badInput("%1: \"%2\" is not a number", flag, text));
    case Type::Integer:
        return valueOr(parseInteger(text), badInput("%1: \"%2\" is not a whole number from 0 up", flag, text));
    case Type::Point:
        return valueOr(parsePoint(text),
                       badInput("%1 takes a place in the world, X,Y,Z in metres, not \"%2\".", flag, text));
    case Type::Range: {
        const Result<FrameRange> frames = parseRange(text);
        return frames ? Result<Value>(*frames) : badInput("%1: %2", flag, frames.error().message);
    }
    default:
        return parameter.takesMany() ? Value(texts) : Value(text);
    }
}

Status checkValue(const Parameter& parameter, const Value& value) {
    if (!hasType(value, parameter.type)) {
        return badInput("%1 takes another kind of value.", parameter.flag());
    }
    if (parameter.type == Type::Number || parameter.type == Type::Integer) {
        const double amount = parameter.type == Type::Number ? std::get<double>(value)
                                                             : static_cast<double>(std::get<std::uint64_t>(value));
        if (amount < parameter.least && std::isinf(parameter.most)) {
            return badInput("%1 must be at least %2, not %3.", parameter.flag(), parameter.least, amount);
        }
        if (amount < parameter.least || amount > parameter.most) {
            return badInput("%1 must be from %2 to %3, not %4.", parameter.flag(), parameter.least, parameter.most,
                            amount);
        }
    }
    if (parameter.type == Type::Choice && std::ranges::count(parameter.words, std::get<std::string>(value)) == 0) {
        return badInput("%1 must be one of %2, not \"%3\".", parameter.flag(),
                        system::nameList({parameter.words.begin(), parameter.words.end()}),
                        std::get<std::string>(value));
    }
    return {};
}

bool Arguments::has(std::string_view name) const {
    read_.emplace(name);
    return values_.contains(name);
}

const Value& Arguments::valueOf(std::string_view name) const {
    if (has(name)) {
        return values_.find(name)->second;
    }
    static const Value none;
    const auto declared = std::ranges::find(*parameters_, name, &Parameter::name);
    return declared != parameters_->end() ? declared->byDefault : none;
}

bool Arguments::isOn(std::string_view name) const {
    return get<bool>(name);
}

double Arguments::number(std::string_view name, double otherwise) const {
    return find<double>(name).value_or(otherwise);
}

std::string Arguments::text(std::string_view name) const {
    return get<std::string>(name);
}

Names Arguments::texts(std::string_view name) const {
    return get<Names>(name);
}

Status Arguments::checkAllRead() const {
    for (const Parameter& parameter : *parameters_) {
        if (values_.contains(parameter.name) && !read_.contains(parameter.name)) {
            return badInput("%1 does not apply with the other flags.", parameter.flag());
        }
    }
    return {};
}

} // namespace clipweave::schema
