#include "core/io/gltf/json_tree.h"

#include <algorithm>
#include <limits>

namespace clipweave::io::gltf {
namespace {

std::string_view takeStep(std::string_view& path) {
    const std::string_view step = path.substr(0, path.find('/'));
    path.remove_prefix(std::min(path.size(), step.size() + 1));
    return step;
}

int walk(Json& value, std::string_view pattern, const Place& place, const Visit& visit);

int walkItems(Json::array_t& items, std::string_view pattern, const Place& place, const Visit& visit) {
    int above = 0;
    size_t kept = 0;
    for (size_t index = 0; index < items.size(); ++index) {
        const int levels = walk(items[index], pattern, {&place, {}, static_cast<int>(index)}, visit);
        above = std::max(above, levels - 1);
        if (levels == 0) {
            items[kept++].swap(items[index]);
        }
    }
    const bool isEmptied = kept == 0 && !items.empty();
    items.resize(kept);
    return std::max(above, isEmptied ? 1 : 0);
}

int walk(Json& value, std::string_view pattern, const Place& place, const Visit& visit) {
    if (pattern.empty()) {
        return visit(value, place);
    }
    std::string_view rest = pattern;
    const std::string_view step = takeStep(rest);
    if (value.is_array() && step == "*") {
        return walkItems(value.get_ref<Json::array_t&>(), rest, place, visit);
    }
    if (!value.is_object()) {
        return 0;
    }
    auto& members = value.get_ref<Json::object_t&>();
    const bool isDeep = step.starts_with('~');
    const bool isOne = !isDeep && step != "*";
    int above = 0;
    for (auto member = isOne ? members.find(step) : members.begin(); member != members.end();) {
        const std::string& key = member->first;
        const bool goesOn = isDeep && !key.ends_with(step.substr(1));
        const int levels =
            goesOn && key == "extras" ? 0 : walk(member->second, goesOn ? pattern : rest, {&place, key}, visit);
        above = std::max(above, levels - 1);
        member = levels > 0 ? members.erase(member) : std::next(member);
        if (isOne) {
            break;
        }
    }
    return above;
}

} // namespace

const Json& valueAt(const Json& value, std::string_view path) {
    static const Json none;
    const Json* at = &value;
    while (!path.empty()) {
        const auto member = at->find(takeStep(path));
        if (member == at->end()) {
            return none;
        }
        at = &*member;
    }
    return *at;
}

const Json::array_t& itemsAt(const Json& value, std::string_view path) {
    static const Json::array_t none;
    const Json& list = valueAt(value, path);
    return list.is_array() ? list.get_ref<const Json::array_t&>() : none;
}

const Json::object_t& membersAt(const Json& value, std::string_view path) {
    static const Json::object_t none;
    const Json& object = valueAt(value, path);
    return object.is_object() ? object.get_ref<const Json::object_t&>() : none;
}

const Json& itemAt(const Json& value, std::string_view path, int index) {
    static const Json none;
    const Json::array_t& items = itemsAt(value, path);
    return index >= 0 && index < std::ssize(items) ? items[index] : none;
}

int countAt(const Json& value, std::string_view path) {
    return static_cast<int>(itemsAt(value, path).size());
}

int indexAt(const Json& value, std::string_view path) {
    return static_cast<int>(std::clamp<double>(numberAt(value, path, -1), -1, std::numeric_limits<int>::max()));
}

size_t sizeAt(const Json& value, std::string_view path) {
    return static_cast<size_t>(std::clamp(numberAt(value, path, 0), 0.0, 1e15));
}

double numberAt(const Json& value, std::string_view path, double byDefault) {
    const Json& number = valueAt(value, path);
    return number.is_number() ? number.get<double>() : byDefault;
}

std::vector<double> numbersAt(const Json& value, std::string_view path) {
    std::vector<double> numbers;
    for (const Json& item : itemsAt(value, path)) {
        numbers.push_back(numberAt(item, {}, 0));
    }
    return numbers;
}

std::string textAt(const Json& value, std::string_view path) {
    const Json& text = valueAt(value, path);
    return text.is_string() ? text.get_ref<const std::string&>() : std::string();
}

Json& editAt(Json& value, std::string_view path) {
    Json* at = &value;
    while (!path.empty()) {
        if (!at->is_object()) {
            *at = Json::object();
        }
        at = &(*at)[std::string(takeStep(path))];
    }
    return *at;
}

int append(Json& list, Json item) {
    list.push_back(std::move(item));
    return static_cast<int>(list.size()) - 1;
}

void include(Json& list, const Json& item) {
    if (std::find(list.begin(), list.end(), item) == list.end()) {
        list.push_back(item);
    }
}

std::string Place::text() const {
    const std::string start = above ? above->text() : std::string();
    return index >= 0 ? placeOf(start, index) : start + (start.empty() ? "" : ".") + std::string(key);
}

std::string placeOf(std::string_view list, std::ptrdiff_t index) {
    return std::string(list) + "[" + std::to_string(index) + "]";
}

void forEachAt(Json& root, std::string_view pattern, const Visit& visit) {
    walk(root, pattern, {}, visit);
}

} // namespace clipweave::io::gltf
