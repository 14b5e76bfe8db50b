#pragma once

#include "core/io/refusal.h"

#include <cstring>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace clipweave::io::bvh {

/// Walks BVH text word by word. Whatever is not as expected throws a Refusal with the file and line.
class BvhScanner {
public:
    /// Both must outlive it. It relies on the string's closing zero.
    BvhScanner(const std::string& text, std::string_view fileName)
        : text_(text), fileName_(fileName), at_(text.c_str()), end_(at_ + text.size()) {}

    [[noreturn]] void refuse(const Message& cause) const;
    /// Says that `wanted` should be here, or that the file is cut off.
    [[noreturn]] void refuseWord(std::string_view wanted);

    /// Skips white space.
    bool atEnd();
    size_t remaining() const { return static_cast<size_t>(end_ - at_); }

    /// Takes the next word if it is `keyword`, in any letter case.
    bool accept(std::string_view keyword);
    void expect(std::string_view keyword);
    /// The next word, which stays unread. A brace or a colon is a word of its own.
    std::string_view peek();
    /// The rest of the line, up to a brace.
    std::string_view name();
    /// Finite, with a decimal point or comma.
    double number();
    /// Adds those up to the end of the line, and returns how many there were.
    size_t appendNumbersOfLine(std::vector<float>& values);
    /// Goes to the end of the line. It must not be at the end of the text.
    void skipLine() { at_ += 1 + std::strcspn(at_ + 1, "\r\n"); }

private:
    double unusualNumber();

    std::string_view text_;
    std::string_view fileName_;
    const char* at_;
    const char* end_;
};

} // namespace clipweave::io::bvh
