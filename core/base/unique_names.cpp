#include "core/base/unique_names.h"

namespace clipweave {

namespace {

std::string firstFreeName(std::string name, const std::string& stem, int& lastNumber, const NameTest& isTaken) {
    while (isTaken(name)) {
        name = stem + std::to_string(++lastNumber);
    }
    return name;
}

/// "walk " for both "walk" and "walk 2".
std::string stemOf(const std::string& name) {
    const size_t space = name.find_last_not_of("0123456789");
    return space != std::string::npos && space > 0 && name[space] == ' ' ? name.substr(0, space + 1) : name + ' ';
}

} // namespace

std::string uniqueName(std::string_view wanted, const NameTest& isTaken) {
    int number = 1;
    return firstFreeName(std::string(wanted), std::string(wanted) + ' ', number, isTaken);
}

std::string UniqueNames::claim(const std::string& wanted) {
    const std::string stem = style_ == Style::InFiles ? wanted + '_' : stemOf(wanted);
    return firstFreeName(wanted, stem, lastNumbers_.try_emplace(stem, 1).first->second,
                         [this](const std::string& name) { return !taken_.insert(name).second; });
}

} // namespace clipweave
