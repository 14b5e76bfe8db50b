#include "core/edit/tracks.h"
#include "core/edit/action.h"
#include "core/ops/operation.h"

namespace clipweave::ops::tracks_operations {
namespace {

Result<Project> add(Call& call) {
    Track added;
    added.name = call.text("name");
    call.report.picks = {.track = added.id, .strips = edit::StripIds()};
    return edit::addTrack(call.project, call.character()->id, std::move(added), call.find<std::uint64_t>("index"));
}

Result<Project> setTrack(Call& call) {
    Result<Project> result = call.project;
    const auto applySwitch = [&](std::string_view name, edit::TrackSwitch which) {
        if (call.has(name) && result) {
            result = edit::switchTrack(*result, call.track(), which, call.isOn(name));
        }
    };
    // Unlocking comes first and locking last, so that either goes together with other changes.
    if (!call.isOn("lock")) {
        applySwitch("lock", edit::TrackSwitch::Lock);
    }
    if (call.has("name") && result) {
        result = edit::renameTrack(*result, call.track(), call.text("name"));
    }
    if (call.has("index") && result) {
        result = edit::moveTrack(*result, call.track(), call.get<std::uint64_t>("index"));
    }
    applySwitch("mute", edit::TrackSwitch::Mute);
    applySwitch("solo", edit::TrackSwitch::Solo);
    applySwitch("lock", edit::TrackSwitch::Lock);
    return call.values().size() > 2 ? result : badInput("Give at least one property to set.");
}

Result<Project> setActionOfCharacter(Call& call) {
    const CharacterId owner = call.character()->id;
    if (call.isOn("clear")) {
        return edit::setAction(call.project, owner, {});
    }
    const Result<Project> playing =
        call.has("play") ? edit::setAction(call.project, owner, call.get<ClipId>("play")) : call.project;
    CLIPWEAVE_TRY(playing);
    return edit::changeAction(*playing, owner, [&](Action& action) {
        action.blend = call.word<BlendMode>("blend").value_or(action.blend);
        action.influence = call.number("influence", action.influence);
        action.extend = call.word<Extend>("extend").value_or(action.extend);
    });
}

template <int Levels>
Status fromSelectedTrack(const Context& context, Values& values) {
    if (const auto path = edit::findTrack(context.project, context.track)) {
        values["index"] = static_cast<std::uint64_t>(std::max(0, static_cast<int>(path->track) + Levels));
    }
    return {};
}

template <edit::TrackSwitch Which>
bool isOn(const Context& context) {
    return context.selectedTrack() && edit::isSwitchedOn(*context.selectedTrack(), Which);
}

Status checkHasAction(const Project& project, CharacterId id) {
    const Shared<Character>& owner = findById(project.characters, id);
    return !owner || owner->action ? Status() : badInput("\"%1\" has no action.", owner->name);
}

} // namespace

void declare(Table& define) {
    const Parameter index = integer("index", "Its place, from 0 at the bottom"_tr);
    define("add-track", "Add Track"_tr, "Add an empty track, on top by default"_tr,
           {string("name", "Its name"_tr), index, character()}, add)
        .ranked(8)
        .item("track.add", {Menu::Track, 10}, "Shift+A|Ctrl+T")
        .withIcon("add")
        .withTip("Above the selected track, or on top."_tr)
        .with([](const Context& context, Values& values) {
            values["name"] = context.translate("Track"_tr);
            return fromSelectedTrack<1>(context, values);
        });

    Operation& set = define("set-track", "Set Track Properties"_tr, "Rename, reorder, mute, solo or lock a track"_tr,
                            {track().unlocked(false), string("name", "A new name"_tr), index,
                             onOff("mute", "Whether it is muted"_tr), onOff("solo", "Whether only solo tracks play"_tr),
                             onOff("lock", "Whether it is locked"_tr)},
                            setTrack);
    set.item("track.up", {Menu::Track, 10}, "PgUp", "Move Track Up"_tr).with(fromSelectedTrack<1>);
    set.item("track.down", {Menu::Track, 10}, "PgDown", "Move Track Down"_tr).with(fromSelectedTrack<-1>);
    set.item("track.mute", {Menu::Track, 20}, "Shift+H", "Mute Track"_tr)
        .toggling("mute", "Unmute Track"_tr, isOn<edit::TrackSwitch::Mute>);
    set.item("track.solo", {Menu::Track, 20}, "Alt+H", "Solo Track"_tr)
        .toggling("solo", "Unsolo Track"_tr, isOn<edit::TrackSwitch::Solo>);
    set.item("track.lock", {Menu::Track, 20}, "L", "Lock Track"_tr)
        .toggling("lock", "Unlock Track"_tr, isOn<edit::TrackSwitch::Lock>);

    define("delete-track", "Delete Track"_tr, "Delete a track with its strips"_tr, {track()},
           [](Call& call) { return edit::deleteTrack(call.project, call.track()); })
        .item("track.delete", {Menu::Track, 11}, "Ctrl+Del")
        .withIcon("delete");

    define("push-down", "Push Down Action"_tr, "Turn a character's action into a strip on a new track"_tr,
           {character()},
           [](Call& call) {
               return edit::pushDown(call.project, call.character()->id, &call.report.picks.strips.emplace(1).front());
           })
        .when([](const Call& call) { return checkHasAction(call.project, call.character()->id); })
        .item("track.pushDown", {Menu::Track, 30}, "Ctrl+P")
        .withIcon("push-down");
    define("set-action", "Set Action"_tr, "Set the clip and the settings of a character's action"_tr,
           {Parameter("play", Type::Clip, "The clip's name"_tr),
            choice<BlendMode>("blend", "How it combines with the tracks below"_tr),
            number("influence", Unit::Share, "Its weight"_tr).within(0, 1),
            choice<Extend>("extend", "What it does outside its keys"_tr),
            flag("clear", "Leave the character with no action"_tr), character()},
           setActionOfCharacter)
        .item("track.clearAction", {Menu::Track, 30}, {}, "Clear Action"_tr)
        .withTip("Its clip stays in the library."_tr)
        .with("clear", true)
        .with([](const Context& context, Values&) { return checkHasAction(context.project, context.character); });
}

} // namespace clipweave::ops::tracks_operations
