#include "core/io/json.h"

#include "core/base/limits.h"
#include "core/system/files.h"
#include "core/system/text.h"

#include <nlohmann/json.hpp>

namespace clipweave::io {
namespace {

/// Just past the string that opens at `start`.
size_t endOfString(std::string_view text, size_t start) {
    for (size_t at = text.find('"', start + 1); at != std::string_view::npos; at = text.find('"', at + 1)) {
        const size_t backslashes = at - 1 - text.find_last_not_of('\\', at - 1);
        if (backslashes % 2 == 0) {
            return at + 1;
        }
    }
    return text.size();
}

/// Just past the comment at `start`, or `start` if there is none.
size_t endOfComment(std::string_view text, size_t start) {
    if (text.substr(start, 2) == "//") {
        return std::min(text.find_first_of("\r\n", start), text.size());
    }
    return text.substr(start, 2) == "/*" ? std::min(text.find("*/", start + 2), text.size() - 2) + 2 : start;
}

size_t lengthOfNonNumber(std::string_view text) {
    for (const std::string_view word : {"NaN", "nan", "Infinity", "-Infinity"}) {
        if (text.starts_with(word)) {
            return word.size();
        }
    }
    return 0;
}

/// Blanks comments and trailing commas, and quotes NaN. Every line keeps its number.
std::string toStrictJson(std::string_view text) {
    std::string strict;
    strict.reserve(text.size());
    size_t openComma = std::string::npos;
    for (size_t at = 0; at < text.size();) {
        const char letter = text[at];
        if (letter == ' ' || letter == '\n' || letter == '\r' || letter == '\t') {
            strict += text[at++];
            continue;
        }
        if (const size_t end = letter == '/' ? endOfComment(text, at) : at; end > at) {
            for (; at < end; ++at) {
                strict += text[at] == '\n' || text[at] == '\r' ? text[at] : ' ';
            }
            continue;
        }
        if ((letter == '}' || letter == ']') && openComma != std::string::npos) {
            strict[openComma] = ' ';
        }
        openComma = letter == ',' ? strict.size() : std::string::npos;
        if (const size_t size = lengthOfNonNumber(text.substr(at)); size > 0) {
            strict.append("\"").append(text.substr(at, size)).append("\"");
            at += size;
        } else {
            const size_t end = letter == '"' ? endOfString(text, at) : at + 1;
            strict.append(text.substr(at, end - at));
            at = end;
        }
    }
    return strict;
}

/// Finds where and why a text is not JSON, and builds nothing.
struct JsonFaultFinder : nlohmann::detail::json_sax_acceptor<nlohmann::json> {
    size_t offset = 0;
    std::string cause;

    // NOLINTNEXTLINE(readability-identifier-naming): the library's name.
    bool parse_error(size_t position, const std::string&, const nlohmann::json::exception& fault) {
        offset = position;
        cause = fault.what();
        const size_t dash = cause.find(" - ");
        cause.erase(0, dash != std::string::npos ? dash + 3 : cause.find(']') + 2);
        cause = system::validUtf8(cause.substr(0, 120));
        return false;
    }
};

Error describeJsonFault(const std::string& text, std::string_view fileName) {
    JsonFaultFinder finder;
    nlohmann::json::sax_parse(text, &finder);
    if (finder.offset > text.size()) {
        return badInput("%1, line %2: the file is cut off before the end of its JSON.", fileName,
                        system::lineAt(text, text.size()));
    }
    return badInput("%1, line %2: this is not valid JSON: %3.", fileName, system::lineAt(text, finder.offset - 1),
                    finder.cause);
}

} // namespace

Status checkJsonDepth(std::string_view text, std::string_view fileName) {
    int depth = 0;
    for (size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        if (letter == '"') {
            at = endOfString(text, at) - 1;
        } else if (letter == ']' || letter == '}') {
            depth = std::max(0, depth - 1);
        } else if ((letter == '[' || letter == '{') && ++depth > limits::jsonDepth) {
            return badInput("%1, line %2: brackets are nested deeper than the limit of %3.", fileName,
                            system::lineAt(text, at), limits::jsonDepth);
        }
    }
    return {};
}

Result<nlohmann::json> parseJson(std::string bytes, std::string_view fileName) {
    CLIPWEAVE_TRY(system::refuseStandIn(bytes, fileName));
    const std::string text = toStrictJson(system::decodeText(std::move(bytes)));
    CLIPWEAVE_TRY(checkJsonDepth(text, fileName));
    nlohmann::json document = nlohmann::json::parse(text, nullptr, false);
    if (document.is_discarded()) {
        return describeJsonFault(text, fileName);
    }
    return Result<nlohmann::json>(std::move(document));
}

Result<nlohmann::json> readJsonFile(const std::filesystem::path& path) {
    Result<std::string> bytes = system::readFile(path);
    CLIPWEAVE_TRY(bytes);
    return parseJson(std::move(*bytes), system::pathText(path));
}

} // namespace clipweave::io
