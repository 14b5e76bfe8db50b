#include "core/edit/fades.h"
#include "core/edit/metas.h"
#include "core/edit/rows.h"
#include "core/motion/joins.h"
#include "core/ops/operation.h"

namespace clipweave::ops::strip_groups_operations {
namespace {

edit::StripIds metasOf(const Call& call) {
    edit::StripIds metas;
    for (const edit::RowPick& pick : edit::pickRows(call.project, call.strips(), edit::Nested::Include)) {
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
    edit::StripIds& released = call.report.picks.strips.emplace();
    Result<Project> result = call.project;
    for (const StripId meta : metasOf(call)) {
        then(result, [&](const Project& project) { return edit::ungroupStrip(project, meta, &released); });
    }
    return result;
}

Result<Project> blend(Call& call) {
    const std::optional<Frame> length = call.find<double>("length");
    const FadeShape kind = call.word<FadeShape>("fade").value_or(length ? FadeShape::Smooth : FadeShape::Natural);
    return motion::blendStrips(call.project, call.strips(), length, kind, call.progress);
}

} // namespace

void declare(Table& define) {
    const Place joining{Menu::Strip, 40};
    Operation& overlap =
        define("overlap", "Blend Overlapping"_tr, "Move strips so that each joins the next"_tr,
               {strips(),
                number("length", Unit::Frames, "The length of each join; by default what suits it"_tr).within(0),
                choice<FadeShape>("fade", "The kind of join; natural, or smooth if a length is given"_tr)},
               blend)
            .ranked(7)
            .slow()
            .when([](const Call& call) {
                return call.strips().size() > 1 ? Status() : badInput("This takes at least two strips.");
            });
    overlap.item("strip.blendOverlapping", joining, "B").withIcon("fade");
    overlap.item("strip.plainFade", joining, {}, "Plain Fade"_tr).with("length", 10.0).asking({"length"});
    define("transition", "Add Transition"_tr, "Fill the gaps between strips with transitions"_tr, {strips()},
           [](Call& call) {
               return edit::addTransitions(call.project, call.strips(), &call.report.picks.strips.emplace());
           })
        .item("strip.transition", joining, "Shift+T");
    define("group", "Group into Meta"_tr, "Group strips of one track into a meta"_tr, {strips()}, [](Call& call) {
        return edit::groupStrips(call.project, call.strips(), &call.report.picks.strips.emplace(1).front());
    }).item("strip.group", joining, "Ctrl+G");
    define("ungroup", "Ungroup"_tr, "Replace a meta by its strips"_tr, {strips()}, ungroup)
        .when(hasMeta)
        .item("strip.ungroup", joining, "Ctrl+Alt+G");
}

} // namespace clipweave::ops::strip_groups_operations
