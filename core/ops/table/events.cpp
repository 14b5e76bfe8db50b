#include "core/edit/events.h"
#include "core/eval/timing.h"
#include "core/motion/footsteps.h"
#include "core/ops/operation.h"

namespace clipweave::ops::events_operations {
namespace {

Result<Project> add(Call& call) {
    return edit::changeEvents(call.project, call.strip(), [&](std::vector<ClipEvent>& all) {
        all.push_back({call.text("name"), call.number("source")});
        return Status();
    });
}

Result<Project> change(Call& call) {
    const std::optional<std::string> name = call.find<std::string>("event");
    const std::optional<Frame> at = call.find<double>("at");
    const auto isMeant = [&](const ClipEvent& event) {
        return (!name || event.name == *name) && (!at || std::abs(event.frame - *at) < 0.5);
    };
    return edit::changeEvents(call.project, call.strip(), [&](std::vector<ClipEvent>& all) -> Status {
        const auto count = std::ranges::count_if(all, isMeant);
        if (count == 0) {
            return badInput("The strip's clip has no such event.");
        }
        if (call.isOn("delete")) {
            std::erase_if(all, isMeant);
            return {};
        }
        if (count > 1 && call.has("source")) {
            return badInput("That would move %1 events to one frame. Pick one with --event and --at.", count);
        }
        for (ClipEvent& event : all) {
            if (isMeant(event)) {
                event = {call.find<std::string>("name").value_or(event.name), call.number("source", event.frame)};
            }
        }
        return {};
    });
}

/// The playhead in the clip of the active strip.
Result<Frame> playheadInClip(const Context& context) {
    const std::optional<StripPath> path = context.activePath();
    const ClipStrip* played = path ? stripAt(context.project, *path).as<ClipStrip>() : nullptr;
    if (!played) {
        return missing(strip());
    }
    const Frame frame = eval::innerFrame(context.project, *path, context.frame);
    if (!played->span().contains(frame)) {
        return badInput("The playhead is not on the selected strip.");
    }
    return eval::clipTimeAt(*played, frame).frame;
}

Status atPlayhead(const Context& context, Values& values) {
    const Result<Frame> frame = playheadInClip(context);
    CLIPWEAVE_TRY(frame);
    values["source"] = *frame;
    return {};
}

Status nearestEvent(const Context& context, Values& values) {
    const Result<Frame> frame = playheadInClip(context);
    CLIPWEAVE_TRY(frame);
    const auto& all = findById(context.project.clips, context.activeStrip()->get<ClipStrip>().clip)->events;
    const auto away = [&](const ClipEvent& event) { return std::abs(event.frame - *frame); };
    const auto nearest = std::ranges::min_element(all, {}, away);
    if (nearest == all.end() || away(*nearest) > 0.2 * context.project.fps) {
        return badInput("There is no event at the playhead.");
    }
    values["event"] = nearest->name;
    values["at"] = nearest->frame;
    if (!values.contains("delete")) {
        values["name"] = nearest->name;
        values["source"] = nearest->frame;
    }
    return {};
}

Status hasEvents(const Context& context, Values&) {
    const Strip* active = context.activeStrip();
    const ClipStrip* played = active ? active->as<ClipStrip>() : nullptr;
    return played && !findById(context.project.clips, played->clip)->events.empty()
               ? Status()
               : badInput("The strip's clip has no such event.");
}

} // namespace

void declare(Table& define) {
    const Place menu{Menu::Strip, 75, "Events"_tr};
    define("add-event", "Add Event"_tr, "Add an event, for a game to react to, to a strip's clip"_tr,
           {strip(), string("name", "Its name"_tr).required(),
            number("source", Unit::Frames, "When, in clip time"_tr).required()},
           add)
        .item("event.add", menu, "Shift+E")
        .with(atPlayhead)
        .asking({"name", "source"});
    define("footsteps", "Make Footsteps"_tr, "Give strips' clips an event wherever a foot lands"_tr, {strips()},
           [](Call& call) { return motion::makeFootsteps(call.project, call.strips()); })
        .slow()
        .item("event.footsteps", menu);
    Operation& set = define("set-event", "Edit Event"_tr, "Move, rename or delete events of a strip's clip"_tr,
                            {strip(), string("event", "Only the events of this name"_tr),
                             number("at", Unit::Frames, "Only the events at this frame of the clip"_tr),
                             string("name", "A new name"_tr), number("source", Unit::Frames, "When, in clip time"_tr),
                             flag("delete", "Delete them"_tr)},
                            change);
    set.item("event.edit", menu).with(nearestEvent).asking({"name", "source"});
    set.item("event.delete", menu, "Alt+Shift+E", "Delete Event"_tr).with("delete", true).with(nearestEvent);
    set.item("event.clear", menu, {}, "Delete All Events"_tr).with("delete", true).with(hasEvents);
}

} // namespace clipweave::ops::events_operations
