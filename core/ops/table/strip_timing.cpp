#include "core/edit/strip_timing.h"
#include "core/edit/rows.h"
#include "core/eval/timing.h"
#include "core/ops/operation.h"

namespace clipweave::ops::strip_timing_operations {
namespace {

Result<Project> move(Call& call) {
    const edit::StripIds moved = call.strips();
    edit::StripMove by{call.number("by"), static_cast<int>(call.number("tracks")), call.ripple()};
    const StripPath first = findStrip(call.project, moved.front()).value_or(StripPath{});
    if (call.has("to")) {
        by.frames += call.number("to") - spanInRow(rowAt(call.project, first), first.rows.back()).first;
    }
    if (call.has("track")) {
        by.tracks += static_cast<int>(edit::findTrack(call.project, call.track()).value_or(edit::TrackPath{}).track) -
                     static_cast<int>(first.track);
    }
    call.report.picks.strips = moved;
    return edit::moveStrips(call.project, moved, by);
}

/// `Edit` is trimStrip or scaleStrip.
template <auto Edit>
Result<Project> moveEdges(Call& call) {
    if (!call.has("start") && !call.has("end")) {
        return badInput("Give --start, --end or both.");
    }
    const edit::StripIds edited = call.strips();
    Result<Project> result = call.project;
    for (const StripId id : edited) {
        for (const auto& [name, edge] : {std::pair("end", edit::Edge::End), std::pair("start", edit::Edge::Start)}) {
            const auto path = result && call.has(name) ? findStrip(*result, id) : std::nullopt;
            if (path && (edited.size() == 1 || stripAt(*result, *path).type != StripType::Transition)) {
                result = Edit(*result, id, edge, eval::innerFrame(*result, *path, call.number(name)), call.ripple());
            }
        }
    }
    return result;
}

} // namespace

void declare(Table& define) {
    const Place timing{Menu::Strip, 31, "Timing"_tr};
    const Parameters edges{strips(), number("start", Unit::Frames, "The frame at which it should start"_tr),
                           number("end", Unit::Frames, "The frame at which it should end"_tr), ripple()};

    Operation& trim = define("trim", "Trim Strips"_tr, "Move a strip's edges, keeping its speed"_tr, edges,
                             moveEdges<edit::trimStrip>)
                          .ranked(2);
    trim.item("strip.trimStart", timing, "[", "Trim Start to Playhead"_tr).atPlayhead("start");
    trim.item("strip.trimEnd", timing, "]", "Trim End to Playhead"_tr).atPlayhead("end");

    define("reverse", "Reverse"_tr, "Play strips backwards"_tr, {strips()}, [](Call& call) {
        return edit::reverseStrips(call.project, call.strips());
    }).item("strip.reverse", timing, "Shift+R");

    Operation& nudge = define("move", "Move Strips"_tr, "Move strips in time, or to another track"_tr,
                              {strips(), number("by", Unit::Frames, "How much later"_tr),
                               number("to", Unit::Frames, "Where the first named strip starts"_tr),
                               Parameter("track", Type::Track, "The track for the first named strip"_tr),
                               number("tracks", Unit::None, "How many tracks higher"_tr).within(-1e6, 1e6), ripple()},
                              move)
                           .ranked(1);
    nudge.item("strip.earlier", timing, "Ctrl+Left", "One Frame Earlier"_tr).with("by", -1.0).nudging();
    nudge.item("strip.later", timing, "Ctrl+Right", "One Frame Later"_tr).with("by", 1.0).nudging();
    nudge.item("strip.up", timing, "Ctrl+Up", "One Track Up"_tr).with("tracks", 1.0).nudging();
    nudge.item("strip.down", timing, "Ctrl+Down", "One Track Down"_tr).with("tracks", -1.0).nudging();

    define("scale", "Scale Strip"_tr, "Move a strip's edges by changing its speed"_tr, edges,
           moveEdges<edit::scaleStrip>)
        .inPanel("strip.scale");
    define("slip", "Slip Strip"_tr, "Shift the motion inside a strip"_tr,
           {strip(), number("by", Unit::Frames, "How much later"_tr).required()},
           [](Call& call) { return edit::slipStrip(call.project, call.strip(), call.number("by")); })
        .inPanel("strip.slip");
    define(
        "repeat", "Repeat Strip"_tr, "Set how often a strip plays its clip"_tr,
        {strip(), number("times", Unit::Times, "May be a fraction"_tr).required(), ripple()},
        [](Call& call) { return edit::repeatStrip(call.project, call.strip(), call.number("times"), call.ripple()); })
        .inPanel("strip.repeat");
}

} // namespace clipweave::ops::strip_timing_operations
