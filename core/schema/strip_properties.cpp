#include "core/schema/strip_properties.h"

#include "core/edit/matching.h"
#include "core/edit/meta_timing.h"
#include "core/edit/rows.h"
#include "core/edit/strip_timing.h"
#include "core/model/staging.h"
#include "core/motion/contacts.h"
#include "core/motion/masks.h"

namespace clipweave::schema {
namespace {

template <class T>
Value toValue(const T& field) {
    if constexpr (std::is_enum_v<T>) {
        return std::string(toWord(field));
    } else {
        return field;
    }
}

template <class T>
void assign(T& field, const Value& value) {
    if constexpr (std::is_enum_v<T>) {
        field = fromWord<T>(std::get<std::string>(value)).value_or(field);
    } else {
        field = std::get<T>(value);
    }
}

using Edit = decltype(StripProperty::edit);

/// A field of a strip of the kind that declares it, or of its join.
template <class Field, class Kind, class AnyStrip>
auto& fieldOf(AnyStrip& strip, Field Kind::* member) {
    if constexpr (std::is_same_v<Kind, Join>) {
        return strip.template get<TimedStrip>().join.*member;
    } else if constexpr (std::is_same_v<Kind, Strip>) {
        return strip.*member;
    } else {
        return strip.template get<Kind>().*member;
    }
}

template <auto Member>
StripProperty field(const Parameter& parameter, Text label, Holders holders, Edit edit = nullptr) {
    std::string key(parameter.name);
    std::ranges::replace(key, '-', '_');
    return {parameter,
            label,
            holders,
            [](const Strip& strip) { return toValue(fieldOf(strip, Member)); },
            [](Strip& strip, const Value& value) { assign(fieldOf(strip, Member), value); },
            edit,
            key};
}

template <auto Member>
StripProperty matchField(const Parameter& parameter, Text label) {
    StripProperty property{parameter, label};
    property.get = [](const Strip& strip) { return toValue(matchOf(strip).*Member); };
    property.edit = [](const Project& project, const edit::StripIds& strips, const Value& value, edit::Ripple) {
        return edit::matchStrips(project, strips, [&](Match& match) { assign(match.*Member, value); });
    };
    if (parameter.name != "match") {
        property.isShown = [](const Strip& strip) {
            return matchOf(strip).to == MatchTo::Previous || matchOf(strip).to == MatchTo::Next;
        };
    }
    return property;
}

template <int Axis>
StripProperty offset(std::string_view name, Text label, Text help) {
    return {number(name, Unit::Metres, help), label, Holders::ClipsAndMetas,
            [](const Strip& strip) { return Value(strip.get<TimedStrip>().placement.move[Axis]); },
            [](Strip& strip, const Value& value) { assign(strip.get<TimedStrip>().placement.move[Axis], value); }};
}

/// `EditOne` takes the project, one strip, the value as a T, and the ripple.
template <class T, class EditOne>
Edit oneByOne(EditOne) {
    return [](const Project& project, const edit::StripIds& strips, const Value& value, edit::Ripple ripple) {
        Result<Project> result = project;
        for (const StripId strip : strips) {
            if (const auto path = result ? findStrip(*result, strip) : std::nullopt) {
                result = EditOne{}(*result, stripAt(*result, *path), std::get<T>(value), ripple);
            }
        }
        return result;
    };
}

/// Of a strip without Clean Up, it switches that on.
template <auto Member>
StripProperty cleanUpField(const Parameter& parameter, Text label) {
    StripProperty property{parameter, label, Holders::Clips};
    property.get = [](const Strip& strip) {
        const Shared<CleanUp>& settings = strip.get<ClipStrip>().cleanUp;
        return Value((settings ? *settings : CleanUp{.isOn = false}).*Member);
    };
    property.set = [](Strip& strip, const Value& value) {
        assign(strip.get<ClipStrip>().cleanUp.edit().*Member, value);
    };
    if (parameter.name != "clean") {
        property.isShown = [](const Strip& strip) {
            return strip.get<ClipStrip>().cleanUp && strip.get<ClipStrip>().cleanUp->isOn;
        };
    }
    return property;
}

StripProperty timing(StripProperty property) {
    property.isTiming = true;
    return property;
}

/// A new strip has it on, but a file that does not name it means off, so the file's code deals with it.
StripProperty offInOlderFiles(StripProperty property) {
    property.fileKey.clear();
    return property;
}

StripProperty captioned(Text caption, StripProperty property) {
    property.caption = caption;
    return property;
}

edit::StripIds stripsWhere(const Project& project, const edit::StripIds& strips,
                           const std::function<bool(const Strip&)>& holds) {
    edit::StripIds found;
    for (const edit::RowPick& pick : edit::pickRows(project, strips, edit::Nested::Include)) {
        for (const size_t index : pick.indices) {
            if (const Strip& strip = *rowAt(project, pick.path)[index]; holds(strip)) {
                found.push_back(strip.id);
            }
        }
    }
    return found;
}

Result<Project> setReversed(const Project& project, const edit::StripIds& strips, const Value& value, edit::Ripple) {
    const edit::StripIds others = stripsWhere(
        project, strips, [&](const Strip& strip) { return strip.get<TimedStrip>().reverse != std::get<bool>(value); });
    return others.empty() ? project : edit::reverseStrips(project, others);
}

StripProperty repeatProperty() {
    StripProperty property = field<&ClipStrip::repeat>(
        number("repeat", Unit::Times, "How often it plays its clip"_tr).within(0.001, 1e5), "Repeats"_tr,
        Holders::ClipsAndMetas,
        oneByOne<double>([](const Project& project, const Strip& strip, double times, edit::Ripple ripple) {
            return (strip.as<Meta>() ? edit::repeatMeta : edit::repeatStrip)(project, strip.id, times, ripple);
        }));
    property.get = [](const Strip& strip) {
        return Value(strip.as<Meta>() ? static_cast<double>(edit::repeatsOf(strip.get<Meta>()))
                                      : strip.get<ClipStrip>().repeat);
    };
    return timing(property);
}

StripProperty maskProperty() {
    Names words{"none"};
    words.insert(words.end(), motion::wordsFor(motion::MaskPreset{}).begin(),
                 motion::wordsFor(motion::MaskPreset{}).end());
    return {choice("mask", words, "The part of the body that it moves"_tr, maskLabels()),
            "Mask"_tr,
            Holders::ClipsAndMetas,
            [](const Strip& strip) {
                const std::string word = strip.get<TimedStrip>().mask ? strip.get<TimedStrip>().mask->name : "none";
                return !strip.get<TimedStrip>().mask || fromWord<motion::MaskPreset>(word) ? Value(word) : Value();
            },
            nullptr,
            [](const Project& project, const edit::StripIds& strips, const Value& value, edit::Ripple) {
                return motion::setMaskPreset(project, strips,
                                             fromWord<motion::MaskPreset>(std::get<std::string>(value)));
            }};
}

std::vector<StripProperty> makeStripProperties() {
    using enum Holders;
    std::vector<StripProperty> table;
    const auto row = [&](Text title, std::initializer_list<StripProperty> properties) {
        table.insert(table.end(), properties)->row = title;
    };
    row("Name"_tr, {{string("name", "A new name, for one strip"_tr), "Name"_tr, All,
                     [](const Strip& strip) { return Value(strip.name); }, nullptr,
                     oneByOne<std::string>([](const Project& project, const Strip& strip, const std::string& name,
                                              edit::Ripple) { return edit::renameStrip(project, strip.id, name); })}});
    row("Source"_tr, {timing({range("source", "The part of the clip that it plays"_tr), "Source"_tr, Clips,
                              [](const Strip& strip) { return Value(strip.get<ClipStrip>().clipRange); }, nullptr,
                              oneByOne<FrameRange>([](const Project& project, const Strip& strip, FrameRange frames,
                                                      edit::Ripple ripple) {
                                  return edit::setClipRange(project, strip.id, frames, ripple);
                              })})});
    row("Speed"_tr,
        {timing({number("speed", Unit::Share, "1 is the clip's own"_tr).within(0.0001, 1e4), "Speed"_tr, ClipsAndMetas,
                 [](const Strip& strip) { return Value(edit::speedOf(strip)); }, nullptr,
                 oneByOne<double>([](const Project& project, const Strip& strip, double speed, edit::Ripple ripple) {
                     return edit::setStripSpeed(project, strip.id, speed, ripple);
                 })}),
         field<&TimedStrip::reverse>(onOff("reverse", "Whether it plays backwards"_tr), "Reverse"_tr, ClipsAndMetas,
                                     setReversed)});
    row("Repeat"_tr,
        {repeatProperty(), field<&ClipStrip::loop>(choice<LoopMode>("loop", "What the root does when it repeats"_tr),
                                                   "Loop Mode"_tr, Clips)});
    row("Blend"_tr, {field<&ClipStrip::blend>(choice<BlendMode>("blend", "How it combines with the tracks below"_tr),
                                              "Blend Mode"_tr, Clips)});
    row("Influence"_tr,
        {{number("influence", Unit::Share, "Its weight; takes the place of an influence curve"_tr).within(0, 1),
          "Influence"_tr, ClipsAndMetas,
          [](const Strip& strip) {
              return strip.get<TimedStrip>().influenceCurve ? Value() : Value(strip.get<TimedStrip>().influence);
          },
          [](Strip& strip, const Value& value) {
              assign(strip.get<TimedStrip>().influence, value);
              strip.get<TimedStrip>().influenceCurve = {};
          }}});
    row("Match"_tr,
        {matchField<&Match::to>(choice<MatchTo>("match", "The neighbour that places it"_tr), "Match"_tr),
         matchField<&Match::bone>({"match-bone", Type::Bone, "The bone that is matched; empty for the body"_tr},
                                  "Match Bone"_tr)});
    row("Match by"_tr,
        {captioned("Heading"_tr, matchField<&Match::heading>(onOff("match-heading", "Whether matching turns it"_tr),
                                                             "Match Heading"_tr)),
         captioned("Height"_tr, matchField<&Match::height>(onOff("match-height", "Whether matching lifts it"_tr),
                                                           "Match Height"_tr))});
    row("Carry on"_tr,
        {captioned(
             "Climb"_tr,
             offInOlderFiles(field<&ClipStrip::climbs>(
                 onOff("climb", "Whether its match and repeats carry on from the height that stairs have reached"_tr),
                 "Climb"_tr, Clips))),
         captioned("Facing"_tr,
                   offInOlderFiles(field<&ClipStrip::keepsFacing>(
                       onOff("keep-facing", "Whether they go by where it faces and travels, and not by its hips"_tr),
                       "Keep Facing"_tr, Clips)))});
    row("Mask"_tr, {captioned("Custom"_tr, maskProperty())});
    row({},
        {field<&Join::footLock>(onOff("foot-lock", "Whether planted feet are pinned"_tr), "Foot Lock"_tr, Clips,
                                [](const Project& project, const edit::StripIds& strips, const Value& on,
                                   edit::Ripple) { return motion::setFootLock(project, strips, std::get<bool>(on)); }),
         field<&ClipStrip::mirror>(onOff("mirror", "Whether left and right are swapped"_tr), "Mirror"_tr, Clips)});
    row("Capture"_tr,
        {cleanUpField<&CleanUp::isOn>(onOff("clean", "Whether Clean Up takes out spikes and noise"_tr), "Clean Up"_tr),
         cleanUpField<&CleanUp::strength>(
             number("clean-strength", Unit::Share, "1 smooths as much as the measured noise calls for"_tr)
                 .within(0, mostCleanUpStrength),
             "Clean Up Strength"_tr)});
    row({}, {cleanUpField<&CleanUp::levelsFloor>(
                 onOff("level-floor", "Whether Clean Up puts a drifting floor level"_tr), "Level Floor"_tr),
             cleanUpField<&CleanUp::plantsFeet>(
                 onOff("plant-feet", "Whether Clean Up takes the slip out of the feet"_tr), "Plant Feet"_tr)});
    row("Offset"_tr,
        {offset<0>("x", "Offset X, in Metres"_tr, "Its place, or its offset from the match, to the side"_tr),
         offset<1>("y", "Offset Y, in Metres"_tr, "The same, upwards"_tr),
         offset<2>("z", "Offset Z, in Metres"_tr, "The same, forwards"_tr)});
    row("Turn"_tr, {{number("turn", Unit::Degrees, "About the vertical"_tr), "Turn"_tr, ClipsAndMetas,
                     [](const Strip& strip) { return Value(toDegrees(strip.get<TimedStrip>().placement.turn)); },
                     [](Strip& strip, const Value& value) {
                         strip.get<TimedStrip>().placement.turn = toRadians(std::get<double>(value));
                     }}});
    row("Frames"_tr,
        {timing({number("start", Unit::Frames, "Moves it to start here"_tr), "Start"_tr, ClipsAndMetas,
                 [](const Strip& strip) { return Value(strip.span().first); }, nullptr,
                 oneByOne<double>([](const Project& project, const Strip& strip, Frame start, edit::Ripple ripple) {
                     return edit::moveStrips(project, {strip.id}, {start - strip.span().first, 0, ripple});
                 })}),
         timing({number("end", Unit::Frames, "Trims it to end here"_tr), "End"_tr, ClipsAndMetas,
                 [](const Strip& strip) { return Value(strip.span().last); }, nullptr,
                 oneByOne<double>([](const Project& project, const Strip& strip, Frame end, edit::Ripple ripple) {
                     return edit::trimStrip(project, strip.id, edit::Edge::End, end, ripple);
                 })})});
    row("Ramps"_tr,
        {captioned(" in"_tr,
                   field<&TimedStrip::blendIn>(number("blend-in", Unit::Frames, "The ramp at its start"_tr).within(0),
                                               "Ramp In"_tr, ClipsAndMetas)),
         captioned(" out"_tr,
                   field<&TimedStrip::blendOut>(number("blend-out", Unit::Frames, "The ramp at its end"_tr).within(0),
                                                "Ramp Out"_tr, ClipsAndMetas))});
    row("Outside"_tr, {field<&TimedStrip::extend>(choice<Extend>("extend", "What it does outside its span"_tr),
                                                  "Extension"_tr, ClipsAndMetas)});
    row("Join"_tr, {field<&Join::fade>(choice<FadeShape>("fade", "The kind of join into it"_tr), "Kind of Join"_tr,
                                       ClipsAndMetas)});
    row("Ease"_tr,
        {field<&Transition::ease>(choice<Ease>("ease", "How a transition gets from one pose to the other"_tr),
                                  "Ease"_tr, Transitions)});
    row({}, {field<&Strip::mute>(onOff("mute", "Whether it is muted"_tr), "Mute"_tr, All)});
    return table;
}

} // namespace

bool StripProperty::isHeldBy(const Strip& strip) const {
    if (holders == Holders::Transitions) {
        return strip.type == StripType::Transition;
    }
    return holders == Holders::All || strip.type == StripType::Clip ||
           (holders == Holders::ClipsAndMetas && strip.type == StripType::Meta);
}

std::span<const StripProperty> stripProperties() {
    static const std::vector<StripProperty> table = makeStripProperties();
    return table;
}

std::span<const Text> maskLabels() {
    static constexpr std::array labels{"Whole body"_tr, "Upper body"_tr, "Lower body"_tr,
                                       "Left arm"_tr,   "Right arm"_tr,  "Head"_tr};
    return labels;
}

Result<Project> setStripProperty(const Project& project, const edit::StripIds& strips, const StripProperty& property,
                                 const Value& value, edit::Ripple ripple) {
    const edit::StripIds holders =
        stripsWhere(project, strips, [&](const Strip& strip) { return property.isHeldBy(strip); });
    if (holders.empty()) {
        return badInput("%1 does not apply to this kind of strip.", property.parameter.flag());
    }
    if (property.edit) {
        return property.edit(project, holders, value, ripple);
    }
    return edit::changeStrips(project, holders, [&](Strip& strip) { property.set(strip, value); });
}

} // namespace clipweave::schema
