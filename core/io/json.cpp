#include "core/io/json.h"

#include "core/io/json_scan.h"
#include "core/io/refusal.h"
#include "core/system/files.h"
#include "core/system/text.h"

#include <nlohmann/json.hpp>

namespace clipweave::io {
namespace {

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

Result<nlohmann::json> parseJson(std::string bytes, std::string_view fileName, const JsonLimits& jsonLimits) {
    CLIPWEAVE_TRY(system::refuseStandIn(bytes, fileName));
    return catchRefusal<nlohmann::json>(fileName, [&] {
        bytes = system::decodeText(std::move(bytes));
        JsonScan scan(bytes, fileName, jsonLimits);
        std::vector<std::string> longStrings = scan.copyLongStrings();
        const std::string text = scan.takeStrictText();
        nlohmann::json document = nlohmann::json::parse(text, nullptr, false);
        if (document.is_discarded()) {
            throw Refusal(describeJsonFault(text, fileName));
        }
        JsonScan::restoreLongStrings(document, longStrings);
        return Result<nlohmann::json>(std::move(document));
    });
}

bool isJsonFile(const std::filesystem::path& path) {
    const Result<std::string> strict = catchRefusal<std::string>({}, [&] {
        std::string text = system::decodeText(orRefuse(system::readFile(path)));
        return JsonScan(text, {}, {}).takeStrictText();
    });
    return strict && nlohmann::json::accept(*strict);
}

Result<nlohmann::json> readJsonFile(const std::filesystem::path& path) {
    Result<std::string> bytes = system::readFile(path);
    CLIPWEAVE_TRY(bytes);
    return parseJson(std::move(*bytes), system::pathText(path));
}

} // namespace clipweave::io
