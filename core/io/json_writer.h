#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace clipweave::io {

/// Writes JSON text in the order of the calls, without building a tree.
class JsonWriter {
public:
    enum class Layout : std::uint8_t {
        Lines,  ///< Each item on a line of its own.
        Inline, ///< All items on one line.
    };

    JsonWriter& beginObject(Layout layout = Layout::Inline) { return open('{', '}', layout); }
    JsonWriter& beginArray(Layout layout = Layout::Inline) { return open('[', ']', layout); }
    /// Closes the innermost object or array.
    JsonWriter& end();
    JsonWriter& key(std::string_view name);
    /// A value that is JSON text already.
    JsonWriter& raw(std::string_view json);

    /// A boolean, a number, a string, or a list of those. A number that is not finite becomes null.
    template <class T>
    JsonWriter& value(const T& item) {
        if constexpr (std::is_same_v<T, bool>) {
            return raw(item ? "true" : "false");
        } else if constexpr (std::is_integral_v<T>) {
            return raw(std::to_string(item));
        } else if constexpr (std::is_floating_point_v<T>) {
            return number(item);
        } else if constexpr (std::is_convertible_v<const T&, std::string_view>) {
            return string(item);
        } else {
            beginArray();
            for (const auto& element : item) {
                value(element);
            }
            return end();
        }
    }

    template <class T>
    JsonWriter& field(std::string_view name, const T& item) {
        return key(name).value(item);
    }

    /// Writes nothing for the default.
    template <class T>
    JsonWriter& fieldUnless(std::string_view name, const T& item, const std::type_identity_t<T>& byDefault) {
        return item == byDefault ? *this : field(name, item);
    }

    /// Hands over what was written since the last call. A finished document ends with a newline.
    std::string take();

private:
    struct Level {
        char closer = '}';
        Layout layout = Layout::Inline;
        bool isEmpty = true;
    };

    JsonWriter& open(char opener, char closer, Layout layout);
    JsonWriter& number(double item);
    JsonWriter& number(float item);
    JsonWriter& string(std::string_view item);
    void startItem();
    void startLine();

    std::string text_;
    std::vector<Level> levels_;
    size_t indent_ = 0;
    bool isAfterKey_ = false;
};

} // namespace clipweave::io
