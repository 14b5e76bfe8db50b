#include "core/io/bvh/scanner.h"

#include "core/system/text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <optional>

namespace clipweave::io::bvh {
namespace {

/// Control characters count too: old files end with a zero or with Ctrl+Z.
bool isBvhSpace(char letter) {
    return static_cast<unsigned char>(letter) <= ' ';
}
bool isBvhPunctuation(char letter) {
    return letter == '{' || letter == '}' || letter == ':';
}

const char* takeDigits(const char* at, std::uint64_t& digits) {
    for (; *at >= '0' && *at <= '9'; ++at) {
        digits = digits * 10 + static_cast<std::uint64_t>(*at - '0');
    }
    return at;
}

/// Digits with at most a sign and a point. For anything else `at` stays where it is.
[[gnu::always_inline]] inline std::optional<double> takePlainNumber(const char*& at) {
    // Up to 15 digits are exact in a double, and so is the power of ten: one division rounds correctly.
    static constexpr std::array<double, 16> powersOfTen{1,   1e1, 1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                                        1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15};
    const bool isNegative = *at == '-';
    const char* start = at + (isNegative ? 1 : 0);
    std::uint64_t digits = 0;
    const char* point = takeDigits(start, digits);
    const char* fraction = point + (*point == '.' || *point == ',' ? 1 : 0);
    const char* stop = takeDigits(fraction, digits);
    const auto decimals = static_cast<size_t>(stop - fraction);
    const size_t count = static_cast<size_t>(point - start) + decimals;
    if (count == 0 || count > 12 || !isBvhSpace(*stop)) {
        return std::nullopt;
    }
    at = stop;
    const auto whole = static_cast<std::int64_t>(digits);
    return static_cast<double>(isNegative ? -whole : whole) / powersOfTen[decimals];
}

} // namespace

void BvhScanner::refuse(const Message& cause) const {
    throw Refusal(badInput("%1, line %2: %3.", fileName_, system::lineAt(text_, text_.size() - remaining()), cause));
}

void BvhScanner::refuseWord(std::string_view wanted) {
    const std::string_view found = peek();
    if (found.size() == remaining()) {
        refuse(message("the file is cut off where %1 should follow", wanted));
    }
    refuse(message("expected %1, but found \"%2\"", wanted, system::excerpt(found)));
}

bool BvhScanner::atEnd() {
    while (at_ != end_ && isBvhSpace(*at_)) {
        ++at_;
    }
    return at_ == end_;
}

std::string_view BvhScanner::peek() {
    if (atEnd() || isBvhPunctuation(*at_)) {
        return {at_, at_ == end_ ? at_ : at_ + 1};
    }
    return {at_, std::find_if(at_, end_, [](char letter) { return isBvhSpace(letter) || isBvhPunctuation(letter); })};
}

bool BvhScanner::accept(std::string_view keyword) {
    const std::string_view word = peek();
    const bool matches = word.size() == keyword.size() && system::lowerCase(word) == system::lowerCase(keyword);
    at_ += matches ? word.size() : 0;
    return matches;
}

void BvhScanner::expect(std::string_view keyword) {
    if (!accept(keyword)) {
        refuseWord(keyword);
    }
}

std::string_view BvhScanner::name() {
    atEnd();
    const char* start = at_;
    at_ = std::find_if(at_, end_, [](char letter) { return letter == '\n' || letter == '\r' || letter == '{'; });
    std::string_view found(start, at_);
    while (!found.empty() && isBvhSpace(found.back())) {
        found.remove_suffix(1);
    }
    return found;
}

double BvhScanner::number() {
    if (atEnd()) {
        refuse(message("the file is cut off where a number should follow"));
    }
    const std::optional<double> plain = takePlainNumber(at_);
    return plain ? *plain : unusualNumber();
}

size_t BvhScanner::appendNumbersOfLine(std::vector<float>& values) {
    const size_t before = values.size();
    // A local pointer stays in a register.
    for (const char* at = at_;;) {
        while (*at == ' ' || *at == '\t') {
            ++at;
        }
        if (const std::optional<double> plain = takePlainNumber(at)) {
            values.push_back(static_cast<float>(*plain));
            continue;
        }
        at_ = at;
        if (*at == '\n' || *at == '\r' || at == end_) {
            return values.size() - before;
        }
        values.push_back(static_cast<float>(unusualNumber()));
        at = at_;
    }
}

double BvhScanner::unusualNumber() {
    constexpr double largest = 1e12;
    const std::string_view word = peek();
    std::string plain(word.substr(word.starts_with('+') ? 1 : 0));
    std::ranges::replace(plain, ',', '.');
    double value = 0;
    const char* end = plain.data() + plain.size();
    const auto [stop, fault] = std::from_chars(plain.data(), end, value);
    if (word.size() == remaining() && (stop != end || plain.empty())) {
        refuse(message("the file is cut off where a number should follow"));
    }
    if (stop != end || fault != std::errc() || !std::isfinite(value)) {
        refuse(message("\"%1\" is not a finite number", system::excerpt(word)));
    }
    if (std::abs(value) > largest) {
        refuse(message("the number %1 is beyond the limit of %2", system::excerpt(word), largest));
    }
    at_ += word.size();
    return value;
}

} // namespace clipweave::io::bvh
