#include "core/schema/help.h"

#include <cmath>

namespace clipweave::schema {

std::string helpOf(const Parameter& parameter, std::string_view lastNote) {
    constexpr std::array units{"", "frames", "seconds", "metres", "millimetres", "degrees", "", "", "frames a second"};
    Names notes{units[static_cast<size_t>(parameter.unit)]};
    if (std::isfinite(parameter.least)) {
        notes.push_back("from " + numberText(parameter.least) +
                        (std::isfinite(parameter.most) ? " to " + numberText(parameter.most) : ""));
    }
    if (const auto* amount = std::get_if<double>(&parameter.byDefault)) {
        notes.push_back(numberText(*amount) + " by default");
    } else if (const auto* count = std::get_if<std::uint64_t>(&parameter.byDefault)) {
        notes.push_back(std::to_string(*count) + " by default");
    } else if (const auto* word = std::get_if<std::string>(&parameter.byDefault)) {
        notes.push_back(*word + " by default");
    } else if (const auto* on = std::get_if<bool>(&parameter.byDefault)) {
        notes.emplace_back(*on ? "on by default" : "off by default");
    }
    if (!lastNote.empty()) {
        notes.emplace_back(lastNote);
    }
    std::string more;
    for (const std::string& note : notes) {
        more.append(more.empty() ? "" : "; ").append(note);
    }
    return std::string(parameter.help.english) + (more.empty() ? "" : " (" + more + ")");
}

} // namespace clipweave::schema
