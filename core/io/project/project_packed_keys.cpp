#include "core/io/project/project_parts.h"

#include <cmath>
#include <limits>

namespace clipweave::io::project_file {
namespace {

/// One number of every key.
struct KeyColumn {
    std::string_view name;
    CurvePoint Key::* handle; ///< Null for the key itself.
    bool isFrame;

    template <class AnyKey>
    auto& of(AnyKey& key) const {
        if (handle) {
            return isFrame ? (key.*handle).frame : (key.*handle).value;
        }
        return isFrame ? key.frame : key.value;
    }

    /// Of a handle: as a fit leaves its frame, a third of the way along a Bezier span; and else on its key.
    double byDefault(std::span<const Key> keys, size_t index) const {
        const bool isLeft = handle == &Key::left;
        const size_t end = isLeft ? index : index + 1;
        if (!isFrame || end == 0 || end == keys.size() || keys[end - 1].interpolation != Interpolation::Bezier) {
            return isFrame ? keys[index].frame : keys[index].value;
        }
        return std::lerp(keys[end - 1].frame, keys[end].frame, isLeft ? 2.0 / 3 : 1.0 / 3);
    }
};

constexpr auto keyColumns = std::to_array<KeyColumn>({{"frames", nullptr, true},
                                                      {"values", nullptr, false},
                                                      {"left_frames", &Key::left, true},
                                                      {"left_values", &Key::left, false},
                                                      {"right_frames", &Key::right, true},
                                                      {"right_values", &Key::right, false}});

/// The three decimal digits of a key's kind each run from 0 to this.
constexpr int lastKindDigit = 2;

std::uint8_t kindOfKey(const Key& key) {
    return static_cast<std::uint8_t>(static_cast<int>(key.interpolation) + 10 * static_cast<int>(key.origin) +
                                     100 * static_cast<int>(key.handles));
}

/// As floats if that loses nothing.
void writeKeyColumn(JsonWriter& json, const std::vector<double>& numbers) {
    const auto isFloat = [](double number) {
        return std::abs(number) <= std::numeric_limits<float>::max() && static_cast<float>(number) == number;
    };
    if (std::ranges::all_of(numbers, isFloat)) {
        writeArray(json, "float32", std::vector<float>(numbers.begin(), numbers.end()));
    } else {
        writeArray(json, "float64", numbers);
    }
}

template <class Number>
void readKeyColumn(JsonFields& fields, std::string_view type, const KeyColumn& column, std::span<Key> keys) {
    const std::vector<Number> numbers = readArray<Number>(fields, type);
    if (numbers.size() != keys.size()) {
        fields.refuse(type, message("this should have %1 numbers, not %2", keys.size(), numbers.size()));
    }
    for (size_t index = 0; index < keys.size(); ++index) {
        column.of(keys[index]) = numbers[index];
    }
}

} // namespace

KeyForm keyFormOf(const Clip& clip) {
    constexpr std::ptrdiff_t mostListed = 2000;
    std::ptrdiff_t made = 0;
    for (const ClipCurve& entry : clip.curves) {
        made += std::ssize(entry.curve->keys) - std::ranges::count(entry.curve->keys, KeyOrigin::User, &Key::origin);
    }
    return made > mostListed ? KeyForm::Packed : KeyForm::Listed;
}

void writePackedKeys(JsonWriter& json, std::span<const Key> keys, const KeptFields& kept) {
    std::vector<std::uint8_t> kinds(keys.size());
    std::ranges::transform(keys, kinds.begin(), kindOfKey);
    writeArray(json.key("packed_keys").beginObject(), "kinds", kinds);
    std::vector<double> numbers(keys.size());
    for (const KeyColumn& column : keyColumns) {
        bool isDefault = column.handle != nullptr;
        for (size_t index = 0; index < keys.size(); ++index) {
            numbers[index] = column.of(keys[index]);
            isDefault = isDefault && numbers[index] == column.byDefault(keys, index);
        }
        if (!isDefault) {
            writeKeyColumn(json.key(column.name).beginObject(), numbers);
            kept.inside(column.name).close(json);
        }
    }
    kept.close(json);
}

std::vector<Key> readPackedKeys(JsonFields& fields) {
    const std::vector<std::uint8_t> kinds = readArray<std::uint8_t>(fields, "kinds");
    std::vector<Key> keys;
    keys.reserve(kinds.size());
    for (const int kind : kinds) {
        if (std::max(kind % 10, kind / 10 % 10) > lastKindDigit) {
            fields.refuse("kinds", message("%1 is not a kind of key", kind));
        }
        keys.push_back({0, 0, static_cast<Interpolation>(kind % 10), static_cast<KeyOrigin>(kind / 10 % 10),
                        static_cast<HandleType>(kind / 100)});
    }
    for (const KeyColumn& column : keyColumns) {
        if (column.handle && !fields.has(column.name)) {
            for (size_t index = 0; index < keys.size(); ++index) {
                column.of(keys[index]) = column.byDefault(keys, index);
            }
            continue;
        }
        fields.require(column.name);
        fields.object(column.name, [&](JsonFields& numbers) {
            if (numbers.has("float64")) {
                readKeyColumn<double>(numbers, "float64", column, keys);
            } else {
                readKeyColumn<float>(numbers, "float32", column, keys);
            }
        });
    }
    return keys;
}

} // namespace clipweave::io::project_file
