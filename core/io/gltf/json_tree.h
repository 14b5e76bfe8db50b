#pragma once

#include <nlohmann/json.hpp>

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace clipweave::io::gltf {

using Json = nlohmann::json;

/// A path is members' names with slashes between. What is missing, or of another type, reads as null, as empty, as -1
/// or as the default: `checkStructure` has refused whatever that would misread.
const Json& valueAt(const Json& value, std::string_view path);
const Json::array_t& itemsAt(const Json& value, std::string_view path);
const Json::object_t& membersAt(const Json& value, std::string_view path);
const Json& itemAt(const Json& value, std::string_view path, int index);
int countAt(const Json& value, std::string_view path);
int indexAt(const Json& value, std::string_view path);
size_t sizeAt(const Json& value, std::string_view path);
double numberAt(const Json& value, std::string_view path, double byDefault);
std::vector<double> numbersAt(const Json& value, std::string_view path);
std::string textAt(const Json& value, std::string_view path);

/// Makes what is missing on the way.
Json& editAt(Json& value, std::string_view path);
/// Returns the item's index.
int append(Json& list, Json item);
/// Adds the item unless the list has it.
void include(Json& list, const Json& item);

/// The way from the root to a value.
struct Place {
    const Place* above = nullptr;
    std::string_view key;
    int index = -1; ///< Set for an item of a list.

    /// Such as "nodes[3].mesh".
    std::string text() const;
};

std::string placeOf(std::string_view list, std::ptrdiff_t index);

/// Returns how many levels to erase: 0 for none, 1 for the value, 2 for what holds it, and so on.
using Visit = std::function<int(Json& value, const Place& place)>;

/// Visits each value that a path leads to. In it, "*" is every item or member, and "~End" is every member, at any depth
/// outside of extras, whose name ends so. A list that is erased down to nothing goes too, as glTF allows no empty one.
void forEachAt(Json& root, std::string_view pattern, const Visit& visit);

} // namespace clipweave::io::gltf
