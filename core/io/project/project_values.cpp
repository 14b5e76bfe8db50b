#include "core/io/project/project_parts.h"
#include "core/system/text.h"

namespace clipweave::io::project_file {

void writeVector(JsonWriter& json, std::string_view key, const Vec3& vector) {
    json.field(key, std::array{vector.x, vector.y, vector.z});
}

Vec3 readVector(JsonFields& fields, std::string_view key, const Vec3& byDefault) {
    if (!fields.has(key)) {
        return byDefault;
    }
    const std::vector<double> values = fields.numbers(key, 3);
    return {values[0], values[1], values[2]};
}

Quat readRotation(JsonFields& fields, std::string_view key) {
    if (!fields.has(key)) {
        return {};
    }
    const std::vector<double> values = fields.numbers(key, 4);
    const Quat turn{values[0], values[1], values[2], values[3]};
    if (dot(turn, turn) < 1e-12) {
        fields.refuse(key, message("a rotation cannot be all zeros"));
    }
    // One that we wrote stays as it is, so that saving again gives the same bytes.
    return std::abs(dot(turn, turn) - 1) < 1e-6 ? turn : normalised(turn);
}

void writeRange(JsonWriter& json, std::string_view key, const FrameRange& range) {
    json.field(key, std::array{range.first, range.last});
}

FrameRange readRange(JsonFields& fields, std::string_view key) {
    const std::vector<double> values = fields.numbers(key, 2);
    return {values[0], values[1]};
}

void writeColour(JsonWriter& json, const std::optional<Rgb>& colour) {
    if (colour) {
        std::string text = "#";
        for (unsigned shift = 24; shift > 0; shift -= 4) {
            text += "0123456789abcdef"[(*colour >> (shift - 4)) & 0xFU];
        }
        json.field("colour", text);
    }
}

std::optional<Rgb> readColour(JsonFields& fields) {
    if (!fields.has("colour")) {
        return std::nullopt;
    }
    const std::string& text = fields.text("colour");
    const std::optional<Rgb> colour = system::parseColour(text);
    if (!colour) {
        fields.refuse("colour", message("this should be a colour such as #ff8800, not \"%1\"", system::excerpt(text)));
    }
    return colour;
}

} // namespace clipweave::io::project_file
