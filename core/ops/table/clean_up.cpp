#include "core/eval/cleaned_clip.h"
#include "core/eval/timing.h"
#include "core/model/staging.h"
#include "core/motion/contacts.h"
#include "core/ops/operation.h"

namespace clipweave::ops::clean_up_operations {
namespace {

/// The clip frames that a strip plays in those frames of the scene.
FrameRange playedIn(const Project& project, const StripPath& path, FrameRange frames) {
    const auto& strip = stripAt(project, path).get<ClipStrip>();
    const eval::ClipTime a = eval::clipTimeAt(strip, eval::innerFrame(project, path, frames.first));
    const eval::ClipTime b = eval::clipTimeAt(strip, eval::innerFrame(project, path, frames.last));
    return a.cycle != b.cycle ? strip.clipRange : FrameRange{std::min(a.frame, b.frame), std::max(a.frame, b.frame)};
}

/// A meta stands for the clip strips in it.
edit::StripIds clipStripsIn(const Project& project, const edit::StripIds& strips) {
    edit::StripIds played;
    for (const edit::RowPick& pick : edit::pickRows(project, strips)) {
        forEachClipStrip(edit::runOf(rowAt(project, pick.path), pick.indices),
                         [&](const ClipStrip& strip) { played.push_back(strip.id); });
    }
    return played;
}

/// One that shows in several bones at once counts once.
size_t faultCount(const cleanup::Cleaned& found) {
    size_t count = 0;
    Frame end = -HUGE_VAL;
    for (const cleanup::Suspect& suspect : found.suspects) {
        count += suspect.frames.first > end + frameEpsilon ? 1 : 0;
        end = std::max(end, suspect.frames.last);
    }
    return count;
}

Result<Project> clean(Call& call) {
    const edit::StripIds played = clipStripsIn(call.project, call.strips());
    if (played.empty()) {
        return badInput("Only a strip with a clip can be cleaned up.");
    }
    if (call.isOn("remove")) {
        return edit::changeStripsOf<ClipStrip>(call.project, played, [](ClipStrip& strip) { strip.cleanUp = {}; });
    }
    const Shared<CleanUp> common = CleanUp{true, call.number("strength"),  call.texts("bones"),
                                           {},   call.isOn("level-floor"), call.isOn("plant-feet")};
    Project result = call.project;
    std::vector<std::shared_ptr<const eval::CleanedClip>> kept;
    for (const StripId id : played) {
        const StripPath path = findStrip(result, id).value();
        auto& strip = editStripAt(result, path).get<ClipStrip>();
        strip.cleanUp = common;
        if (call.has("frames")) {
            strip.cleanUp.edit().frames = playedIn(call.project, path, call.get<FrameRange>("frames"));
        }
        const Shared<Skeleton>& rig = skeletonOf(result, characterAt(result, path));
        const cleanup::Cleaned& found = kept.emplace_back(eval::CleanedClip::of(*findById(result.clips, strip.clip),
                                                                                strip.cleanUp, rig, result.fps))
                                            ->result;
        call.report.lines.push_back(message("%1: %2 degrees of noise; faults filled in: %3", strip.name,
                                            std::round(toDegrees(found.noise) * 100) / 100, faultCount(found)));
    }
    call.report.details = std::move(kept); // So that what plays the result need not clean again.
    return motion::withContactsAfterCleanUp(call.project, std::move(result), played);
}

/// A limit narrows what the active strip has: its other settings stay.
void keepSettings(const Context& context, Values& values) {
    const Strip* active = context.activeStrip();
    const Shared<CleanUp> now =
        active && active->as<TimedStrip>() ? firstClipStrip(*active).cleanUp : Shared<CleanUp>();
    if (now) {
        values["strength"] = now->strength;
        values["level-floor"] = now->levelsFloor;
        values["plant-feet"] = now->plantsFeet;
        if (!now->bones.empty()) {
            values["bones"] = now->bones;
        }
    }
}

Status toSelectedBones(const Context& context, Values& values) {
    if (context.bones.empty()) {
        return missing(bones());
    }
    const Skeleton& skeleton = *skeletonOf(context.project, *findById(context.project.characters, context.character));
    Names names;
    std::ranges::transform(context.bones, std::back_inserter(names),
                           [&](int bone) { return skeleton.bones[bone].name; });
    keepSettings(context, values);
    values["bones"] = names;
    return {};
}

Status aboutPlayhead(const Context& context, Values& values) {
    keepSettings(context, values);
    values["frames"] = FrameRange{std::round(context.frame - context.project.fps / 2),
                                  std::round(context.frame + context.project.fps / 2)};
    return {};
}

} // namespace

void declare(Table& define) {
    const Place menu{Menu::Motion, 15, "Clean Up"_tr, Panel::Timeline | Panel::Viewport | Panel::Curves};
    Operation& cleaning =
        define("clean", "Clean Up"_tr, "Take spikes and noise out of strips, as strongly as their noise calls for"_tr,
               {strips(),
                number("strength", Unit::Share, "1 smooths as much as the measured noise calls for"_tr)
                    .within(0, mostCleanUpStrength)
                    .orElse(1),
                {"bones", Type::Bones, "Only these bones, joined by commas"_tr},
                range("frames", "Only these frames of the scene"_tr),
                flag("level-floor", "Put a drifting floor level"_tr),
                flag("plant-feet", "Take the slip out of the feet"_tr),
                flag("remove", "Take Clean Up off the strips"_tr)},
               clean);
    cleaning.item("cleanUp.all", menu, "Shift+C");
    cleaning.item("cleanUp.bones", menu, {}, "Clean Up Selected Bones"_tr).with(toSelectedBones);
    cleaning.item("cleanUp.frames", menu, {}, "Clean Up Frames"_tr).with(aboutPlayhead).asking({"frames"});
    cleaning.item("cleanUp.remove", menu, {}, "Remove Clean Up"_tr).with("remove", true);
}

} // namespace clipweave::ops::clean_up_operations
