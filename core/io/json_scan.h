#pragma once

#include "core/io/json.h"

#include <vector>

namespace clipweave::io {

/// One quick pass over JSON as people save it, before the parser's slow one. It refuses what is past a limit, and
/// finds the long strings, which are base64 and most of a large file.
class JsonScan {
public:
    /// Blanks comments and trailing commas in `text`, which must outlive the scan. It may throw a Refusal.
    JsonScan(std::string& text, std::string_view fileName, const JsonLimits& jsonLimits);

    /// Strict JSON, in which NaN is quoted and each long string is a short stand-in. Every line keeps its number.
    /// It takes the text.
    std::string takeStrictText();
    /// Call it before `takeStrictText`.
    std::vector<std::string> copyLongStrings() const;
    /// Puts those in place of their stand-ins.
    static void restoreLongStrings(nlohmann::json& value, std::vector<std::string>& longStrings);

private:
    struct Level {
        bool isObject = false;
        std::string_view key;             ///< Of the member that is being read.
        const ListLimit* limit = nullptr; ///< On this list.
    };
    struct Piece {
        size_t start = 0;
        size_t size = 0;
        bool isLongString = false; ///< Without its quotes. Else it is a bare NaN or Infinity.
    };

    /// These return where the scan goes on.
    size_t readString(size_t start, bool isKey);
    size_t readWord(size_t start);
    size_t blankComment(size_t start);
    void open(size_t at);
    void countItem(size_t at);
    void checkNumbers(size_t start) const;

    std::string& text_;
    std::string_view fileName_;
    JsonLimits limits_;
    std::vector<size_t> counts_; ///< For each limit of a list.
    std::vector<Level> levels_;
    std::vector<Piece> pieces_;
    bool hasFalseStandIn_ = false;
};

} // namespace clipweave::io
