#pragma once

#include "core/model/labels.h"

#include <any>
#include <limits>
#include <map>
#include <memory>
#include <variant>

/// How a setting is described, once, for dialogs, the command line, scripts and the project file.
namespace clipweave::schema {

/// Each comment gives the alternative of Value that holds it.
enum class Type : std::uint8_t {
    Switch,  ///< bool; a flag with no value.
    OnOff,   ///< bool; left out, it changes nothing.
    Number,  ///< double.
    Integer, ///< uint64_t.
    Range,   ///< FrameRange.
    Point,   ///< Vec3.
    Choice,  ///< string.
    String,  ///< string.
    File,    ///< string.
    Bone,    ///< string; empty for none.
    Object,  ///< Object.
    Strings, ///< Names.
    Files,   ///< Names.
    List,    ///< Names, each of which may be several with commas between.
    Bones,   ///< As List.
    Strips,  ///< Their ids, or as List.
    // The rest are an id, or a name.
    Character,
    Track,
    Strip,
    Clip,
    Marker,
    Sound,
};

using Names = std::vector<std::string>;
/// What no command line can spell, such as a pose or a clipboard. Only a panel gives one.
using Object = std::shared_ptr<const std::any>;
using Value = std::variant<std::monostate, bool, double, std::uint64_t, std::string, Names, FrameRange, Vec3,
                           CharacterId, TrackId, StripId, std::vector<StripId>, ClipId, MarkerId, SoundId, Object>;
/// By the parameter's name.
using Values = std::map<std::string, Value, std::less<>>;

template <class T>
Value objectOf(T held) {
    return std::make_shared<const std::any>(std::move(held));
}

/// The editor shows a Share, which is 1 for the whole, in per cent.
enum class Unit : std::uint8_t { None, Frames, Seconds, Metres, Millimetres, Degrees, Share, Times, FramesASecond };

/// Where the editor takes a value from.
enum class Source : std::uint8_t {
    User,
    Panel,
    Selection,
    Playhead,
    RippleMode,
    TweakedStrip,
    UpperTracksOff,
    AllUsers,
    Falloff
};

/// For the setters that the tables chain.
template <class Self, class Field, class T>
Self& setting(Self* self, Field& field, T value) {
    field = std::move(value);
    return *self;
}

struct Parameter {
    std::string_view name; ///< The flag without its dashes. In capitals, an argument that goes by its position.
    Type type = Type::String;
    Text help;
    Unit unit = Unit::None;
    Value byDefault;
    double least = -std::numeric_limits<double>::infinity();
    double most = std::numeric_limits<double>::infinity();
    Names words;                               ///< A Choice's values, or a File's usual extensions.
    std::vector<Text> labels;                  ///< What the editor calls the choices, if not by their words.
    Names (*offers)(const Project&) = nullptr; ///< For a dialog: the values that a String may have.
    Source source = Source::User;
    std::string_view standsFor; ///< A required parameter that it may be given in place of.
    bool isRequired = false;
    bool needsUnlocked = false; ///< The strips or the track that it names are edited.

    Parameter(std::string_view parameterName, Type parameterType, Text parameterHelp, Unit parameterUnit = Unit::None);
    Parameter(const Parameter& other);
    Parameter& operator=(const Parameter& other);
    ~Parameter();

    Parameter& required(bool is = true) { return setting(this, isRequired, is); }
    Parameter& orElse(double number);
    Parameter& orElse(std::string_view word);
    Parameter& within(double lowest, double highest = std::numeric_limits<double>::infinity());
    Parameter& from(Source supplier) { return setting(this, source, supplier); }
    Parameter& offering(Names (*values)(const Project&)) { return setting(this, offers, values); }
    Parameter& unlocked(bool needs = true) { return setting(this, needsUnlocked, needs); }

    bool isPositional() const { return name.front() < 'a'; }
    bool takesMany() const { return type >= Type::Strings && type <= Type::Strips; }
    /// As the command line and messages have it.
    std::string flag() const;
};

using Parameters = std::vector<Parameter>;

Parameters operator+(Parameters a, const Parameters& b);

Parameter flag(std::string_view name, Text help);
Parameter onOff(std::string_view name, Text help);
Parameter number(std::string_view name, Unit unit, Text help);
Parameter integer(std::string_view name, Text help);
Parameter range(std::string_view name, Text help);
Parameter string(std::string_view name, Text help);
Parameter file(std::string_view name, Text help, Names extensions = {});
Parameter object(std::string_view name, std::string_view standsFor = {});
Parameter choice(std::string_view name, Names words, Text help, std::span<const Text> labels = {});

template <class Enum>
Parameter choice(std::string_view name, Text help) {
    const auto words = wordsFor(Enum{});
    if constexpr (requires { labelsFor(Enum{}); }) {
        return choice(name, {words.begin(), words.end()}, help, labelsFor(Enum{}));
    }
    return choice(name, {words.begin(), words.end()}, help);
}

} // namespace clipweave::schema
