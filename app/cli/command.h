#pragma once

#include "core/base/errors.h"
#include "core/base/progress.h"
#include "core/model/names.h"

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace clipweave::cli {

class Arguments;

/// One flag, or one positional argument if its name has no dashes.
struct Flag {
    enum class Kind : std::uint8_t {
        Switch, ///< Takes no value.
        Text,
        Texts,   ///< May be given many times; as a positional argument it takes all that remain.
        Number,  ///< Finite.
        Integer, ///< From 0 up.
        Range,   ///< A:B, in frames, within the limits.
    };

    std::string name; ///< Such as "--strip", "-o,--output" or "INPUT". Arguments knows it by the part after a comma.
    Kind kind = Kind::Text;
    std::string help;
    bool isRequired = false;
    std::vector<std::string> choices;
    std::function<Status(const Arguments&)> check; ///< Runs before any work, if the flag is given.

    Flag required() && {
        isRequired = true;
        return std::move(*this);
    }
};

using Flags = std::vector<Flag>;

Flags operator+(Flags a, const Flags& b);

/// A flag that takes one of the words of an enumeration.
template <class Enum>
Flag wordFlag(std::string name, std::string help) {
    const auto words = wordsFor(Enum{});
    return {std::move(name), Flag::Kind::Text, std::move(help), false, {words.begin(), words.end()}};
}

/// What the user gave, already checked against each flag's kind. A flag that was not given is unset or empty.
class Arguments {
public:
    explicit Arguments(std::map<std::string, std::vector<std::string>> values) : values_(std::move(values)) {}

    bool has(const std::string& name) const;
    std::string text(const std::string& name) const;
    std::vector<std::string> texts(const std::string& name) const;
    /// The texts, cut at each comma that is not part of a name.
    std::vector<std::string> list(const std::string& name,
                                  const std::function<bool(const std::string&)>& isName = {}) const;
    std::optional<double> number(const std::string& name) const;
    std::optional<std::uint64_t> integer(const std::string& name) const;
    std::optional<FrameRange> range(const std::string& name) const;

    template <class Enum>
    std::optional<Enum> word(const std::string& name) const {
        return fromWord<Enum>(text(name));
    }

    /// Fails if a flag was given that the command never asked for.
    Status checkAllUsed() const;

private:
    std::map<std::string, std::vector<std::string>> values_;
    mutable std::set<std::string> used_;
};

struct Command {
    std::string name; ///< One word, or "edit" and a verb, such as "edit trim".
    std::string summary;
    Flags flags;
    std::function<Status(const Arguments&)> run;
};

/// Adds a command to the program. Each command's file has one of these at namespace scope.
struct Registration {
    explicit Registration(Command (*describe)()) noexcept;
};

/// By name.
std::vector<Command> registeredCommands();

/// A finite number with a decimal point, in any locale.
std::optional<double> parseNumber(std::string_view text);
/// A:B.
Result<FrameRange> parseRange(std::string_view text);
std::vector<std::string> splitText(std::string_view text, char separator);

/// To standard error, each after "warning: ".
void printWarnings(const Warnings& warnings);
/// Shows a percentage if standard error is a terminal.
Progress terminalProgress(std::string label);

} // namespace clipweave::cli
