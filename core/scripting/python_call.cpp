#include "core/scripting/python_call.h"

#include "core/edit/markers.h"
#include "core/edit/rows.h"
#include "core/io/json_writer.h"
#include "core/scripting/plain_run.h"
#include "core/system/text.h"

#include <unordered_map>

namespace clipweave::scripting {
namespace {

using namespace schema;

/// Gives each id its name. What is not the character's has none.
struct Namer {
    const Project& project;
    const Character* character;

    template <class T>
    static Value nameOf(const T& item) {
        return item ? item->name : std::string();
    }
    Value operator()(CharacterId id) const { return nameOf(findById(project.characters, id)); }
    Value operator()(ClipId id) const { return nameOf(findById(project.clips, id)); }
    Value operator()(SoundId id) const { return nameOf(findById(project.sounds, id)); }
    Value operator()(MarkerId id) const { return nameOf(edit::findMarker(project, id)); }
    Value operator()(TrackId id) const { return nameOf(findById(character->tracks, id)); }
    Value operator()(StripId id) const { return std::get<Names>((*this)(edit::StripIds{id})).front(); }
    Value operator()(const edit::StripIds& ids) const {
        std::unordered_map<StripId, std::string_view> all;
        for (const edit::RowPick& pick : edit::pickRows(project, ids, edit::Nested::Include)) {
            for (const size_t index :
                 project.characters[pick.path.character].get() == character ? pick.indices : std::vector<size_t>()) {
                const Strip& strip = *rowAt(project, pick.path)[index];
                all.emplace(strip.id, strip.name);
            }
        }
        Names names;
        for (const StripId id : ids) {
            names.emplace_back(all[id]);
        }
        return names;
    }
    Value operator()(const auto& other) const { return other; }
};

std::string literal(double number) {
    std::string text;
    system::appendNumber(text, number);
    return text;
}

/// Python reads every string of JSON. Whole lines, as of a recipe, stay lines.
std::string literal(const std::string& text) {
    const auto isPlain = [](unsigned char letter) { return letter == '\n' || (letter >= ' ' && letter != '\''); };
    if (text.ends_with('\n') && std::ranges::all_of(text, isPlain)) {
        return "r'''" + text + "'''";
    }
    return io::JsonWriter().value(text).take();
}

std::string literal(const Value& value) {
    if (const auto* isOn = std::get_if<bool>(&value)) {
        return *isOn ? "True" : "False";
    }
    if (const auto* count = std::get_if<std::uint64_t>(&value)) {
        return std::to_string(*count);
    }
    if (const auto* frames = std::get_if<FrameRange>(&value)) {
        return '(' + literal(frames->first) + ", " + literal(frames->last) + ')';
    }
    if (const auto* point = std::get_if<Vec3>(&value)) {
        return '(' + literal(point->x) + ", " + literal(point->y) + ", " + literal(point->z) + ')';
    }
    if (const auto* names = std::get_if<Names>(&value)) {
        std::string list;
        for (const std::string& name : *names) {
            list.append(list.empty() ? "" : ", ").append(literal(name));
        }
        return '[' + list + ']';
    }
    const auto* number = std::get_if<double>(&value);
    return number ? literal(*number) : literal(std::get<std::string>(value));
}

} // namespace

std::string pythonName(std::string_view name) {
    static const std::set<std::string_view> keywords{
        "and",  "as",     "assert",   "async", "await", "break",  "class", "continue", "def",  "del",  "elif",
        "else", "except", "finally",  "for",   "from",  "global", "if",    "import",   "in",   "is",   "lambda",
        "not",  "or",     "nonlocal", "pass",  "raise", "return", "try",   "while",    "with", "yield"};
    std::string spelt = system::lowerCase(name);
    std::ranges::replace(spelt, '-', '_');
    return keywords.contains(spelt) ? spelt + '_' : spelt;
}

std::optional<std::string> pythonCall(const ops::Recorded& recorded) {
    const ops::Recorded run = plainRun(recorded);
    const Parameters& parameters = run.operation->parameters;
    const Arguments given(parameters, run.values);
    const Namer namer{run.before, findById(run.before.characters, given.get<CharacterId>("character")).get()};
    Values named;
    std::string list;
    for (const Parameter& parameter : parameters) {
        const auto found = run.values.find(parameter.name);
        if (found == run.values.end()) {
            continue;
        }
        if (parameter.type == Type::Object) {
            return std::nullopt;
        }
        const Value& value = named[found->first] = std::visit(namer, found->second);
        const Names* names = std::get_if<Names>(&value);
        const bool goesWithoutSaying = (names && names->empty()) ||
                                       (parameter.type == Type::Switch && !std::get<bool>(value)) ||
                                       (parameter.name == "character" && run.before.characters.size() == 1);
        if (!goesWithoutSaying) {
            list += (list.empty() ? "" : ", ") + pythonName(parameter.name) + '=' + literal(value);
        }
    }
    // Two markers may have one name, and a selection may span characters.
    if (!ops::resolveNames(parameters, run.before, named) || named != run.values) {
        return std::nullopt;
    }
    return "scene = scene." + pythonName(run.operation->name) + '(' + list + ')';
}

} // namespace clipweave::scripting
