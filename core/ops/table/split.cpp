#include "core/edit/split.h"
#include "core/edit/rows.h"
#include "core/eval/timing.h"
#include "core/ops/operation.h"

namespace clipweave::ops::split_operations {
namespace {

Result<Project> split(Call& call) {
    const Frame frame = call.number("frame");
    edit::StripIds crossed;
    for (const edit::RowPick& pick : edit::pickRows(call.project, call.strips())) {
        const Frame inner = eval::innerFrame(call.project, pick.path, frame);
        for (const size_t index : pick.indices) {
            const Strip& each = *rowAt(call.project, pick.path)[index];
            if (each.type != StripType::Transition && each.span().first < inner && inner < each.span().last) {
                crossed.push_back(each.id);
            }
        }
    }
    if (crossed.empty() && call.strips().size() > 1) {
        return badInput("Frame %1 is not inside any of these strips.", frame);
    }
    edit::StripIds& later = call.report.picks.strips.emplace();
    Result<Project> result = call.project;
    for (const StripId id : crossed.empty() ? call.strips() : crossed) {
        then(result,
             [&](const Project& project) { return edit::splitStrip(project, id, frame, &later.emplace_back()); });
    }
    return result;
}

Status orStripsOfTrack(const Context& context, Values& values) {
    if (const Track* selected = context.selectedTrack();
        selected && context.strips.empty() && !selected->strips.empty()) {
        edit::StripIds all;
        std::ranges::transform(selected->strips, std::back_inserter(all), &Strip::id);
        values["strips"] = std::move(all);
    }
    return {};
}

} // namespace

void declare(Table& define) {
    define("split", "Split at Playhead"_tr, "Cut strips in two"_tr,
           {strips(), playhead("frame", "When, in the scene"_tr)}, split)
        .ranked(3)
        .item("strip.split", {Menu::Strip, 10}, "Y|1")
        .withIcon("split")
        .withTip("Cuts the selected strips in two, or else the one on the selected track."_tr)
        .with(orStripsOfTrack);
}

} // namespace clipweave::ops::split_operations
