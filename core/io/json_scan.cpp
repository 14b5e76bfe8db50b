#include "core/io/json_scan.h"

#include "core/base/limits.h"
#include "core/io/json_writer.h"
#include "core/io/refusal.h"
#include "core/system/text.h"

#include <nlohmann/json.hpp>

#include <charconv>
#include <cstring>
#include <utility>

namespace clipweave::io {
namespace {

constexpr size_t shortestLongString = 1024;
constexpr size_t shortestLargeText = size_t{8} << 20U;
/// A stand-in is this letter, and the number of its string.
constexpr std::string_view standInEscape = "\\u0001";
constexpr char standInLetter = '\x01';

/// Just past the string that opens at `start`, or npos if it is never closed.
size_t endOfString(std::string_view text, size_t start) {
    for (size_t at = text.find('"', start + 1); at != std::string_view::npos; at = text.find('"', at + 1)) {
        if (text[at - 1] != '\\' || (at - 1 - text.find_last_not_of('\\', at - 1)) % 2 == 0) {
            return at + 1;
        }
    }
    return std::string_view::npos;
}

/// Whether it is printable ASCII with no escape, and so means just what it says.
bool isVerbatim(std::string_view text) {
    constexpr std::uint64_t ones = 0x0101010101010101U;
    std::uint64_t flags = 0;
    size_t at = 0;
    for (std::uint64_t word = 0; at + sizeof word <= text.size(); at += sizeof word) {
        std::memcpy(&word, text.data() + at, sizeof word);
        flags |= word | (word - ' ' * ones);
    }
    return (flags & 0x80 * ones) == 0 && text.find('\\') == std::string_view::npos &&
           std::ranges::all_of(text.substr(at), [](char letter) { return static_cast<signed char>(letter) >= ' '; });
}

} // namespace

JsonScan::JsonScan(std::string& text, std::string_view fileName, const JsonLimits& jsonLimits)
    : text_(text), fileName_(fileName),
      limits_(text.size() < shortestLargeText ? JsonLimits{jsonLimits.lists} : jsonLimits),
      counts_(jsonLimits.lists.size()) {
    size_t last = std::string::npos; // Where the last token starts.
    const auto follows = [&](char letter) { return last != std::string::npos && text[last] == letter; };
    for (size_t at = 0; at < text.size();) {
        size_t next = at + 1;
        switch (text[at]) {
        case ' ':
        case '\n':
        case '\r':
        case '\t':
            ++at;
            continue;
        case '/':
            if (const size_t end = blankComment(at); end > at) {
                at = end;
                continue;
            }
            break;
        case '"':
            next = readString(at, !levels_.empty() && levels_.back().isObject && !follows(':'));
            break;
        case ':':
            checkNumbers(next);
            break;
        case '{':
        case '[':
            open(at);
            break;
        case '}':
        case ']':
            if (follows(',')) {
                text[last] = ' ';
            }
            levels_.resize(std::max<size_t>(levels_.size(), 1) - 1);
            break;
        case 'N':
        case 'n':
        case 'I':
            next = readWord(at);
            break;
        default:
            break;
        }
        last = std::exchange(at, next);
    }
    if (hasFalseStandIn_) {
        std::erase_if(pieces_, [](const Piece& piece) { return piece.isLongString; });
    }
}

size_t JsonScan::readString(size_t start, bool isKey) {
    const size_t end = endOfString(text_, start);
    if (end == std::string::npos) {
        return text_.size();
    }
    const std::string_view content = std::string_view(text_).substr(start + 1, end - start - 2);
    if (isKey) {
        levels_.back().key = content;
        return end;
    }
    countItem(start);
    if (content.size() >= shortestLongString && isVerbatim(content)) {
        pieces_.push_back({start + 1, content.size(), true});
    } else {
        hasFalseStandIn_ = hasFalseStandIn_ || content.starts_with(standInEscape);
    }
    return end;
}

size_t JsonScan::readWord(size_t start) {
    for (const std::string_view word : {"NaN", "nan", "Infinity"}) {
        if (std::string_view(text_).substr(start).starts_with(word)) {
            const size_t sign = word == "Infinity" && start > 0 && text_[start - 1] == '-' ? 1 : 0;
            pieces_.push_back({start - sign, word.size() + sign});
            return start + word.size();
        }
    }
    return start + 1;
}

size_t JsonScan::blankComment(size_t start) {
    size_t end = start;
    if (text_.compare(start, 2, "//") == 0) {
        end = std::min(text_.find_first_of("\r\n", start), text_.size());
    } else if (text_.compare(start, 2, "/*") == 0) {
        end = std::min(text_.find("*/", start + 2), text_.size() - 2) + 2;
    }
    std::ranges::replace_if(
        std::span(text_).subspan(start, end - start), [](char letter) { return letter != '\n' && letter != '\r'; },
        ' ');
    return end;
}

void JsonScan::open(size_t at) {
    if (std::ssize(levels_) >= limits::jsonDepth) {
        throw Refusal(badInput("%1, line %2: brackets are nested deeper than the limit of %3.", fileName_,
                               system::lineAt(text_, at), limits::jsonDepth));
    }
    Level level{text_[at] == '{'};
    countItem(at);
    for (size_t index = 0; index < limits_.lists.size() && !level.isObject && !levels_.empty(); ++index) {
        if (const ListLimit& limit = limits_.lists[index];
            limit.list == levels_.back().key && limit.section == levels_.front().key) {
            level.limit = &limit;
            counts_[index] = limit.isOfAllLists ? counts_[index] : 0;
        }
    }
    if (level.limit &&
        std::cmp_greater_equal(std::ranges::count(levels_, level.limit, &Level::limit), limits_.mostNested)) {
        throw Refusal(badInput("%1, line %2: \"%3\" is nested deeper than the limit of %4.", fileName_,
                               system::lineAt(text_, at), level.limit->list, limits_.mostNested - 1));
    }
    levels_.push_back(level);
}

void JsonScan::countItem(size_t at) {
    if (const ListLimit* limit = levels_.empty() ? nullptr : levels_.back().limit;
        limit && ++counts_[static_cast<size_t>(limit - limits_.lists.data())] > limit->most) {
        throw Refusal(badInput("%1, line %2: \"%3\" has more items than the limit of %4.", fileName_,
                               system::lineAt(text_, at), limit->list, limit->most));
    }
}

void JsonScan::checkNumbers(size_t start) const {
    const size_t depth = levels_.size();
    const auto applies = [&](const NumberLimit& limit) {
        return depth > 0 && limit.key == levels_.back().key && limit.section == levels_.front().key &&
               (limit.list.empty() ? depth == 1
                                   : depth > 2 && !levels_[depth - 2].isObject && limit.list == levels_[depth - 3].key);
    };
    const auto limit = std::ranges::find_if(limits_.numbers, applies);
    if (limit == limits_.numbers.end()) {
        return;
    }
    const char* const end = text_.data() + text_.size();
    for (const char* at = text_.data() + start;;) {
        while (*at == ' ' || *at == ',' || *at == '[' || *at == '\n' || *at == '\r' || *at == '\t') {
            ++at;
        }
        double number = 0;
        const auto [next, fault] = std::from_chars(at, end, number);
        if (fault != std::errc()) {
            return;
        }
        if (number < limit->least || number > limit->most) {
            const double bound = number > limit->most ? limit->most : limit->least;
            throw Refusal(badInput("%1, line %2: \"%3\" has the number %4, beyond the limit of %5.", fileName_,
                                   system::lineAt(text_, start), limit->key, system::excerpt({at, next}),
                                   JsonWriter().value(bound).take()));
        }
        at = next;
    }
}

std::vector<std::string> JsonScan::copyLongStrings() const {
    std::vector<std::string> strings;
    for (const Piece& piece : pieces_) {
        if (piece.isLongString) {
            strings.push_back(text_.substr(piece.start, piece.size));
        }
    }
    return strings;
}

std::string JsonScan::takeStrictText() {
    std::string text = std::move(text_);
    if (pieces_.empty()) {
        return text;
    }
    std::string strict;
    size_t copied = 0;
    size_t longStrings = 0;
    for (const Piece& piece : pieces_) {
        strict.append(text, copied, piece.start - copied);
        if (piece.isLongString) {
            strict.append(standInEscape).append(std::to_string(longStrings++));
        } else {
            strict.append("\"").append(text, piece.start, piece.size).append("\"");
        }
        copied = piece.start + piece.size;
    }
    strict.append(text, copied);
    return strict;
}

void JsonScan::restoreLongStrings(nlohmann::json& value, std::vector<std::string>& longStrings) {
    if (auto* text = value.get_ptr<std::string*>(); text && text->starts_with(standInLetter) && !longStrings.empty()) {
        *text = std::move(longStrings[std::stoul(text->substr(1))]);
    } else if (value.is_structured() && !longStrings.empty()) {
        for (nlohmann::json& item : value) {
            restoreLongStrings(item, longStrings);
        }
    }
}

} // namespace clipweave::io
