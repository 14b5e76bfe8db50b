#include "core/io/json_fields.h"

#include "core/system/text.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace clipweave::io {
namespace {

/// Holds the unknown fields of objects that have no place for them in the model. It is never written to a file.
constexpr std::string_view insideKey = "\x01inside";

std::string itemKey(std::string_view key, double indexOrLabel) {
    std::string text = std::string(key) + "/";
    system::appendNumber(text, indexOrLabel);
    return text;
}

std::string shownValue(const nlohmann::json& value) {
    if (value.is_structured()) {
        return value.is_array() ? "[...]" : "{...}";
    }
    return system::excerpt(value.dump());
}

} // namespace

JsonFields::JsonFields(const nlohmann::json& value, std::string_view fileName) : value_(&value), fileName_(fileName) {
    if (!value.is_object()) {
        throw Refusal(
            badInput("%1, line 1: the file should hold one JSON object, not %2.", fileName, shownValue(value)));
    }
}

JsonFields::JsonFields(const nlohmann::json& value, const JsonFields& parent, std::string_view key,
                       std::optional<size_t> index)
    : value_(&value), fileName_(parent.fileName_), parent_(&parent), key_(key), index_(index) {
    if (!value.is_object()) {
        refuse({}, message("this should be an object, not %1", shownValue(value)));
    }
}

std::string JsonFields::pathTo(std::string_view key) const {
    std::string path = parent_ ? parent_->pathTo(key_) : std::string();
    if (index_) {
        path += "[" + std::to_string(*index_) + "]";
    }
    return path + (path.empty() || key.empty() ? "" : ".") + system::excerpt(key);
}

void JsonFields::refuse(std::string_view key, const Message& cause) const {
    throw Refusal(badInput("%1, at %2: %3.", fileName_, pathTo(key), cause));
}

const nlohmann::json* JsonFields::find(std::string_view key) {
    const auto found = value_->find(key);
    if (found == value_->end()) {
        return nullptr;
    }
    asked_.push_back(&*found);
    return found->is_null() ? nullptr : &*found;
}

const nlohmann::json& JsonFields::require(std::string_view key) {
    const nlohmann::json* value = find(key);
    if (!value) {
        refuse(key, message("this field is missing"));
    }
    return *value;
}

std::vector<std::string_view> JsonFields::keys() const {
    std::vector<std::string_view> names;
    for (auto item = value_->begin(); item != value_->end(); ++item) {
        names.emplace_back(item.key());
    }
    return names;
}

double JsonFields::numberFrom(const nlohmann::json& value, std::string_view key) const {
    if (!value.is_number()) {
        refuse(key, message("this should be a finite number, not %1", shownValue(value)));
    }
    return value.get<double>();
}

double JsonFields::number(std::string_view key) {
    return numberFrom(require(key), key);
}

int JsonFields::integer(std::string_view key, int least, int most) {
    const double value = number(key);
    if (value != std::floor(value) || value < least || value > most) {
        refuse(key, message("this should be a whole number from %1 to %2, not %3", least, most, value));
    }
    return static_cast<int>(value);
}

int JsonFields::integer(std::string_view key, int least, int most, int byDefault) {
    return has(key) ? integer(key, least, most) : byDefault;
}

bool JsonFields::flag(std::string_view key, bool byDefault) {
    const nlohmann::json* value = find(key);
    if (value && !value->is_boolean()) {
        refuse(key, message("this should be true or false, not %1", shownValue(*value)));
    }
    return value ? value->get<bool>() : byDefault;
}

const std::string& JsonFields::text(std::string_view key) {
    const nlohmann::json& value = require(key);
    if (!value.is_string()) {
        refuse(key, message("this should be text, not %1", shownValue(value)));
    }
    return value.get_ref<const std::string&>();
}

std::string JsonFields::text(std::string_view key, std::string_view byDefault) {
    return has(key) ? text(key) : std::string(byDefault);
}

std::vector<std::string> JsonFields::texts(std::string_view key) {
    const nlohmann::json* list = find(key);
    if (!list) {
        return {};
    }
    if (!list->is_array() ||
        !std::all_of(list->begin(), list->end(), [](const auto& item) { return item.is_string(); })) {
        refuse(key, message("this should be a list of names"));
    }
    return list->get<std::vector<std::string>>();
}

std::string JsonFields::bytes(std::string_view key, size_t itemSize) {
    std::optional<std::string> decoded = system::fromBase64(text(key));
    if (!decoded || decoded->size() % itemSize != 0) {
        refuse(key, message("this is not base64, or it is cut off"));
    }
    return std::move(*decoded);
}

std::vector<double> JsonFields::numbers(std::string_view key) {
    const nlohmann::json& list = require(key);
    if (!list.is_array()) {
        refuse(key, message("this should be a list of numbers, not %1", shownValue(list)));
    }
    std::vector<double> values;
    values.reserve(list.size());
    for (const nlohmann::json& item : list) {
        values.push_back(numberFrom(item, key));
    }
    return values;
}

std::vector<double> JsonFields::numbers(std::string_view key, size_t count) {
    std::vector<double> values = numbers(key);
    if (values.size() != count) {
        refuse(key, message("this should have %1 numbers, not %2", count, values.size()));
    }
    return values;
}

size_t JsonFields::choice(std::string_view key, std::span<const std::string_view> words) {
    const std::string& given = text(key);
    const auto found = std::ranges::find(words, given);
    if (found == words.end()) {
        std::string list;
        for (const std::string_view each : words) {
            list.append(list.empty() ? "" : ", ").append(each);
        }
        refuse(key, message("\"%1\" is not one of %2", system::excerpt(given), list));
    }
    return static_cast<size_t>(found - words.begin());
}

void JsonFields::object(std::string_view key, const Reader& read) {
    if (const nlohmann::json* value = find(key)) {
        JsonFields fields(*value, *this, key, std::nullopt);
        read(fields);
        if (UnknownFields left = fields.takeUnknown(); !left.empty()) {
            unknownInside_[std::string(key)] = std::move(left);
        }
    }
}

void JsonFields::objects(std::string_view key, const Reader& read) {
    const nlohmann::json* list = find(key);
    if (list && !list->is_array()) {
        refuse(key, message("this should be a list, not %1", shownValue(*list)));
    }
    for (size_t index = 0; list && index < list->size(); ++index) {
        JsonFields fields((*list)[index], *this, key, index);
        read(fields);
        if (UnknownFields left = fields.takeUnknown(); !left.empty()) {
            unknownInside_[itemKey(key, fields.label_.value_or(static_cast<double>(index)))] = std::move(left);
        }
    }
}

UnknownFields JsonFields::takeUnknown() {
    if (std::exchange(isTaken_, true)) {
        return {};
    }
    std::ranges::sort(asked_);
    nlohmann::json unknown;
    for (auto item = value_->begin(); item != value_->end(); ++item) {
        if (!std::ranges::binary_search(asked_, &*item) && item.key() != insideKey) {
            unknown[item.key()] = *item;
        }
    }
    for (const auto& [key, fields] : unknownInside_) {
        unknown[std::string(insideKey)][key] = nlohmann::json::parse(fields);
    }
    return unknown.is_null() ? UnknownFields() : unknown.dump();
}

KeptFields::KeptFields(const UnknownFields& unknown) {
    if (!unknown.empty()) {
        auto fields = std::make_shared<nlohmann::json>(nlohmann::json::parse(unknown, nullptr, false));
        fields_ = fields->is_object() ? std::move(fields) : nullptr;
    }
}

KeptFields KeptFields::inside(std::string_view key) const {
    KeptFields kept;
    if (fields_) {
        if (const auto all = fields_->find(insideKey); all != fields_->end() && all->contains(key)) {
            kept.fields_ = {fields_, &*all->find(key)};
        }
    }
    return kept;
}

KeptFields KeptFields::inside(std::string_view key, double indexOrLabel) const {
    return fields_ ? inside(itemKey(key, indexOrLabel)) : KeptFields();
}

void KeptFields::close(JsonWriter& json) const {
    if (fields_) {
        for (auto item = fields_->begin(); item != fields_->end(); ++item) {
            if (item.key() != insideKey) {
                json.key(item.key()).raw(item->dump());
            }
        }
    }
    json.end();
}

} // namespace clipweave::io
