#include "core/io/json_writer.h"

#include "core/system/text.h"

#include <cmath>
#include <utility>

namespace clipweave::io {

JsonWriter& JsonWriter::open(char opener, char closer, Layout layout) {
    startItem();
    text_ += opener;
    levels_.push_back({closer, layout});
    indent_ += layout == Layout::Lines ? 1 : 0;
    return *this;
}

JsonWriter& JsonWriter::end() {
    const Level level = levels_.back();
    levels_.pop_back();
    if (level.layout == Layout::Lines) {
        --indent_;
        if (!level.isEmpty) {
            startLine();
        }
    }
    text_ += level.closer;
    if (levels_.empty()) {
        text_ += '\n';
    }
    return *this;
}

JsonWriter& JsonWriter::key(std::string_view name) {
    string(name);
    text_ += ": ";
    isAfterKey_ = true;
    return *this;
}

JsonWriter& JsonWriter::raw(std::string_view json) {
    startItem();
    text_ += json;
    return *this;
}

JsonWriter& JsonWriter::number(double item) {
    if (!std::isfinite(item)) {
        return raw("null");
    }
    startItem();
    constexpr double largestPlain = 1e15;
    if (item == std::round(item) && std::abs(item) < largestPlain) {
        text_ += std::to_string(std::llround(item)); // The shortest form of 100000 has an exponent.
    } else {
        system::appendNumber(text_, item);
    }
    return *this;
}

JsonWriter& JsonWriter::number(float item) {
    if (!std::isfinite(item)) {
        return raw("null");
    }
    startItem();
    system::appendNumber(text_, item);
    return *this;
}

JsonWriter& JsonWriter::string(std::string_view item) {
    constexpr std::string_view hexDigits = "0123456789abcdef";
    startItem();
    text_ += '"';
    for (const char letter : system::validUtf8(item)) {
        const auto code = static_cast<unsigned char>(letter);
        if (code < ' ') {
            text_ += "\\u00";
            text_ += hexDigits[code / 16];
            text_ += hexDigits[code % 16];
            continue;
        }
        if (letter == '"' || letter == '\\') {
            text_ += '\\';
        }
        text_ += letter;
    }
    text_ += '"';
    return *this;
}

std::string JsonWriter::take() {
    return std::exchange(text_, {});
}

void JsonWriter::startItem() {
    if (std::exchange(isAfterKey_, false) || levels_.empty()) {
        return;
    }
    Level& level = levels_.back();
    const bool isFirst = std::exchange(level.isEmpty, false);
    if (!isFirst) {
        text_ += ',';
    }
    if (level.layout == Layout::Lines) {
        startLine();
    } else if (!isFirst) {
        text_ += ' ';
    }
}

void JsonWriter::startLine() {
    text_ += '\n';
    text_.append(2 * indent_, ' ');
}

} // namespace clipweave::io
