#pragma once

#include "core/io/json_writer.h"
#include "core/io/refusal.h"
#include "core/model/names.h"

#include <nlohmann/json_fwd.hpp>

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace clipweave::io {

/// Reads the fields of one JSON object. A missing or unfit value throws a Refusal that gives its path, such as
/// "characters[0].tracks[1].name". A null counts as left out. Fields that nobody asked for are the unknown ones.
class JsonFields {
public:
    using Reader = std::function<void(JsonFields&)>;

    JsonFields(const nlohmann::json& value, std::string_view fileName);

    [[noreturn]] void refuse(std::string_view key, const Message& cause) const;

    /// Null if it is left out.
    const nlohmann::json* find(std::string_view key);
    const nlohmann::json& require(std::string_view key);
    bool has(std::string_view key) { return find(key) != nullptr; }
    std::vector<std::string_view> keys() const;

    double number(std::string_view key);
    double number(std::string_view key, double byDefault) { return has(key) ? number(key) : byDefault; }
    int integer(std::string_view key, int least, int most);
    int integer(std::string_view key, int least, int most, int byDefault);
    bool flag(std::string_view key, bool byDefault = false);
    const std::string& text(std::string_view key);
    std::string text(std::string_view key, std::string_view byDefault);
    std::vector<std::string> texts(std::string_view key);
    /// Of base64 text, in whole items of `itemSize` bytes.
    std::string bytes(std::string_view key, size_t itemSize = 1);
    std::vector<double> numbers(std::string_view key);
    std::vector<double> numbers(std::string_view key, size_t count);

    template <class Enum>
    Enum word(std::string_view key) {
        return static_cast<Enum>(choice(key, wordsFor(Enum{})));
    }
    template <class Enum>
    Enum word(std::string_view key, Enum byDefault) {
        return has(key) ? word<Enum>(key) : byDefault;
    }
    /// The index of the value among `words`.
    size_t choice(std::string_view key, std::span<const std::string_view> words);

    /// These two do nothing for a field that is left out. Unknown fields that `read` does not take stay with this
    /// object, under the key and then the item's index or label.
    void object(std::string_view key, const Reader& read);
    void objects(std::string_view key, const Reader& read);
    /// Files this item's unknown fields under a number that outlasts edits to its list.
    void labelWith(double label) { label_ = label; }

    /// Call it after the last read.
    UnknownFields takeUnknown();
    /// For an object that is read in some other way.
    void dropUnknown() { isTaken_ = true; }

private:
    JsonFields(const nlohmann::json& value, const JsonFields& parent, std::string_view key,
               std::optional<size_t> index);
    std::string pathTo(std::string_view key) const;
    double numberFrom(const nlohmann::json& value, std::string_view key) const;

    const nlohmann::json* value_;
    std::string_view fileName_;
    const JsonFields* parent_ = nullptr;
    std::string_view key_;
    std::optional<size_t> index_;
    std::optional<double> label_;
    std::vector<const nlohmann::json*> asked_;
    std::map<std::string, UnknownFields> unknownInside_;
    bool isTaken_ = false;
};

/// Puts what JsonFields::takeUnknown kept back where it was.
class KeptFields {
public:
    KeptFields() = default;
    explicit KeptFields(const UnknownFields& unknown);

    bool isEmpty() const { return !fields_; }
    KeptFields inside(std::string_view key) const;
    KeptFields inside(std::string_view key, double indexOrLabel) const;
    /// Writes the fields, and ends the object.
    void close(JsonWriter& json) const;

private:
    std::shared_ptr<const nlohmann::json> fields_;
};

} // namespace clipweave::io
