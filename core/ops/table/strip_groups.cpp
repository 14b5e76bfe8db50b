#include "core/edit/fades.h"
#include "core/edit/metas.h"
#include "core/edit/rows.h"
#include "core/ops/operation.h"

namespace clipweave::ops::strip_groups {
namespace {

StripIds metasOf(const Call& call) {
    StripIds metas;
    for (const RowPick& pick : pickRows(call.project, call.strips(), Nested::Include)) {
        for (const size_t index : pick.indices) {
            if (const Strip& each = *rowAt(call.project, pick.path)[index]; each.type == StripType::Meta) {
                metas.push_back(each.id);
            }
        }
    }
    return metas;
}

Status hasMeta(const Call& call) {
    return metasOf(call).empty() ? badInput("None of these strips is a meta.") : Status();
}

Result<Project> ungroup(Call& call) {
    StripIds& released = call.report.picks.strips.emplace();
    Result<Project> result = call.project;
    for (const StripId meta : metasOf(call)) {
        then(result, [&](const Project& project) { return ungroupStrip(project, meta, &released); });
    }
    return result;
}

} // namespace

void declare(Table& define) {
    const Place joining{Menu::Strip, 40};
    define("overlap", "Blend Overlapping"_tr, "Move strips so that each fades into the next"_tr,
           {strips(), number("length", Unit::Frames, "The length of each fade"_tr).within(0).orElse(10)},
           [](Call& call) { return blendOverlapping(call.project, call.strips(), call.number("length")); })
        .ranked(7)
        .when([](const Call& call) {
            return call.strips().size() > 1 ? Status() : badInput("This takes at least two strips.");
        })
        .item("strip.blendOverlapping", joining, "B")
        .withIcon("fade")
        .asking({"length"});
    define("transition", "Add Transition"_tr, "Fill the gaps between strips with transitions"_tr, {strips()},
           [](Call& call) { return addTransitions(call.project, call.strips(), &call.report.picks.strips.emplace()); })
        .item("strip.transition", joining, "Shift+T");
    define("group", "Group into Meta"_tr, "Group strips of one track into a meta"_tr, {strips()}, [](Call& call) {
        return groupStrips(call.project, call.strips(), &call.report.picks.strips.emplace(1).front());
    }).item("strip.group", joining, "Ctrl+G");
    define("ungroup", "Ungroup"_tr, "Replace a meta by its strips"_tr, {strips()}, ungroup)
        .when(hasMeta)
        .item("strip.ungroup", joining, "Ctrl+Alt+G");
}

} // namespace clipweave::ops::strip_groups
