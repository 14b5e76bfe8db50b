#include "core/edit/rows.h"
#include "core/ops/operation.h"
#include "core/schema/strip_properties.h"

namespace clipweave::ops::strip_settings_operations {
namespace {

Result<Project> setProperties(Call& call) {
    Result<Project> result = call.project;
    // Timing comes last, since it may shorten the ramps that were given with it.
    for (const bool timing : {false, true}) {
        for (const StripProperty& property : stripProperties()) {
            if (result && property.isTiming == timing && call.has(property.parameter.name)) {
                result = setStripProperty(*result, call.strips(), property,
                                          call.values().find(property.parameter.name)->second,
                                          timing ? call.ripple() : edit::Ripple::Off);
            }
        }
    }
    return call.values().size() > 2 ? result : badInput("Give at least one property to set.");
}

bool areAllMuted(const Context& context) {
    const std::vector<edit::RowPick>& picks = context.rows();
    return !picks.empty() && std::ranges::all_of(picks, [&](const edit::RowPick& pick) {
        return std::ranges::all_of(pick.indices,
                                   [&](size_t index) { return rowAt(context.project, pick.path)[index]->mute; });
    });
}

bool isMirrored(const Context& context) {
    const Strip* active = context.activeStrip();
    return active && active->as<TimedStrip>() && firstClipStrip(*active).mirror;
}

/// A meta stands for the clip strips in it.
Status clipStripsOfSelection(const Context& context, Values& values) {
    edit::StripIds played;
    for (const edit::RowPick& pick : edit::pickRows(context.project, {context.strips.begin(), context.strips.end()})) {
        forEachClipStrip(edit::runOf(rowAt(context.project, pick.path), pick.indices),
                         [&](const ClipStrip& strip) { played.push_back(strip.id); });
    }
    values["strips"] = played;
    return played.empty() ? Status(missing(strips())) : Status();
}

} // namespace

void declare(Table& define) {
    Parameters parameters{strips()};
    std::ranges::transform(stripProperties(), std::back_inserter(parameters), &StripProperty::parameter);
    parameters.push_back(ripple().from(Source::User));
    Operation& set =
        define("set-strip", "Set Strip Properties"_tr, "Set the properties of strips"_tr, parameters, setProperties)
            .ranked(4);
    set.item("strip.mute", {Menu::Strip, 20}, "H", "Mute Strips"_tr)
        .toggling("mute", "Unmute Strips"_tr, areAllMuted)
        .withTip("A muted strip stays on its track, but does not play."_tr);
    set.item("motion.mirror", {Menu::Motion, 20, {}, Panel::Anywhere}, {}, "Mirror"_tr)
        .toggling("mirror", {}, isMirrored)
        .with(clipStripsOfSelection)
        .withTip("Swap left and right in the selected strips."_tr);
}

} // namespace clipweave::ops::strip_settings_operations
