#include "app/cli/command.h"

#include "core/base/limits.h"

#include <atomic>
#include <charconv>
#include <cmath>
#include <cstdio>
#include <memory>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace clipweave::cli {
namespace {

struct RegistrationList {
    std::array<Command (*)(), 256> entries{};
    size_t count = 0;
};

/// Fixed in size, so that it is ready before any file's registration runs.
constinit RegistrationList registrations;

} // namespace

Flags operator+(Flags a, const Flags& b) {
    a.insert(a.end(), b.begin(), b.end());
    return a;
}

bool Arguments::has(const std::string& name) const {
    used_.insert(name);
    return values_.contains(name);
}

Status Arguments::checkAllUsed() const {
    for (const auto& [name, value] : values_) {
        if (!used_.contains(name)) {
            return badInput("%1 does not apply with the other flags.", name);
        }
    }
    return {};
}

std::string Arguments::text(const std::string& name) const {
    const std::vector<std::string> all = texts(name);
    return all.empty() ? std::string() : all.back();
}

std::vector<std::string> Arguments::texts(const std::string& name) const {
    return has(name) ? values_.at(name) : std::vector<std::string>();
}

std::vector<std::string> Arguments::list(const std::string& name,
                                         const std::function<bool(const std::string&)>& isName) const {
    std::vector<std::string> names;
    for (const std::string& text : texts(name)) {
        for (size_t from = 0; !text.empty() && from <= text.size();) {
            const size_t nearest = std::min(text.find(',', from), text.size());
            size_t to = text.size();
            while (to > nearest && !(isName && isName(text.substr(from, to - from)))) {
                to = text.rfind(',', to - 1);
            }
            names.push_back(text.substr(from, to - from));
            from = to + 1;
        }
    }
    return names;
}

std::optional<double> Arguments::number(const std::string& name) const {
    return parseNumber(text(name));
}

std::optional<std::uint64_t> Arguments::integer(const std::string& name) const {
    const std::string digits = text(name);
    std::uint64_t value = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    if (error == std::errc() && end == digits.data() + digits.size()) {
        return value;
    }
    // Beyond 2^53 a double no longer holds every whole number.
    const double number = parseNumber(digits).value_or(-1);
    const bool isWhole = number >= 0 && number <= 0x1p53 && number == std::floor(number);
    return isWhole ? std::optional(static_cast<std::uint64_t>(number)) : std::nullopt;
}

std::optional<FrameRange> Arguments::range(const std::string& name) const {
    const Result<FrameRange> parsed = parseRange(text(name));
    return parsed ? std::optional(*parsed) : std::nullopt;
}

Registration::Registration(Command (*describe)()) noexcept {
    registrations.entries.at(registrations.count++) = describe;
}

std::vector<Command> registeredCommands() {
    std::vector<Command> commands;
    commands.reserve(registrations.count);
    for (size_t index = 0; index < registrations.count; ++index) {
        commands.push_back(registrations.entries[index]());
    }
    std::ranges::sort(commands, {}, &Command::name);
    return commands;
}

std::optional<double> parseNumber(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" +"), text.size()));
    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    const bool whole = error == std::errc() && end == text.data() + text.size();
    return whole && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

Result<FrameRange> parseRange(std::string_view text) {
    const std::vector<std::string> parts = splitText(text, ':');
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
    std::vector<std::string> parts;
    for (size_t from = 0; !text.empty() && from <= text.size();) {
        const size_t to = std::min(text.find(separator, from), text.size());
        parts.emplace_back(text.substr(from, to - from));
        from = to + 1;
    }
    return parts;
}

void printWarnings(const Warnings& warnings) {
    for (const Message& warning : warnings) {
        std::fprintf(stderr, "warning: %s\n", warning.text.c_str());
    }
}

Progress terminalProgress(std::string label) {
    if (isatty(fileno(stderr)) == 0) {
        return {};
    }
    // The last copy of the callback wipes the line.
    const std::shared_ptr<std::atomic<int>> shown(new std::atomic<int>(-1), [](const std::atomic<int>* percent) {
        std::fputs(*percent >= 0 ? "\r\033[K" : "", stderr);
        delete percent;
    });
    return {[shown, label = std::move(label)](double done) {
                const int percent = static_cast<int>(done * 100);
                if (shown->exchange(percent) != percent) {
                    std::fprintf(stderr, "%s %3d%%\r", label.c_str(), percent);
                }
            },
            {}};
}

} // namespace clipweave::cli
