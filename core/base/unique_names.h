#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>

namespace clipweave {

using NameTest = std::function<bool(const std::string&)>;

/// `wanted`, or "wanted 2", "wanted 3" and so on, whichever is the first that is not taken.
std::string uniqueName(std::string_view wanted, const NameTest& isTaken);

/// Hands out each name once, in constant time.
class UniqueNames {
public:
    enum class Style : std::uint8_t {
        InFiles,   ///< "Spine_1", then "Spine_1_2".
        CountingOn ///< "walk 2", then "walk 3".
    };

    explicit UniqueNames(Style style = Style::InFiles) : style_(style) {}

    std::string claim(const std::string& wanted);

private:
    Style style_;
    std::unordered_set<std::string> taken_;
    std::unordered_map<std::string, int> lastNumbers_; ///< Of each stem.
};

} // namespace clipweave
