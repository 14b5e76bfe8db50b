#include "core/edit/clips.h"
#include "core/edit/copies.h"
#include "core/motion/place_clip.h"
#include "core/ops/operation.h"

namespace clipweave::ops::strip_copies_operations {
namespace {

Result<Project> addClipAsStrip(Call& call) {
    motion::PlaceOptions options{call.find<double>("start"), 0, !call.isOn("no-match")};
    options.overlap = options.start ? 0 : call.number("overlap");
    const auto placed =
        motion::placeClip(call.project, call.track(), call.get<ClipId>("play"), options, &call.report.warnings);
    CLIPWEAVE_TRY(placed);
    call.report.picks.strips = {placed->strip};
    return placed->project;
}

Result<Project> duplicate(Call& call) {
    const edit::ClipLink link = call.isOn("linked") ? edit::ClipLink::Linked : edit::ClipLink::Separate;
    return edit::duplicateStrips(call.project, call.strips(), link, &call.report.picks.strips.emplace());
}

Result<Project> copy(Call& call) {
    const CharacterId onto = call.find<CharacterId>("to-character").value_or(call.character()->id);
    TrackId target;
    if (call.has("to-track")) {
        const auto named = trackNamed(*findById(call.project.characters, onto), call.text("to-track"));
        CLIPWEAVE_TRY(named);
        target = (*named)->id;
    }
    const auto fit = [&](Project& edited, ClipId clip, SkeletonId skeleton) {
        return motion::clipFor(edited, clip, skeleton, &call.report.warnings);
    };
    const auto* copied = call.object<edit::CopiedStrips>("copied");
    return edit::pasteStrips(call.project, copied ? *copied : edit::copyStrips(call.project, call.strips()), onto,
                             target, call.number("to"), &call.report.picks.strips.emplace(), fit);
}

} // namespace

void declare(Table& define) {
    define("add-strip", "Add Strip"_tr, "Put one of the project's clips on a track"_tr,
           {track(), Parameter("play", Type::Clip, "The clip's name"_tr).required(),
            number("start", Unit::Frames, "Its first frame; by default it follows the last strip"_tr),
            number("overlap", Unit::Frames, "The length of its fade with the last strip"_tr),
            flag("no-match", "Leave it where the clip has it"_tr)},
           addClipAsStrip)
        .ranked(0)
        .inPanel("library.place");

    Operation& twin = define("duplicate", "Duplicate"_tr, "Put copies of strips after them"_tr,
                             {strips(), flag("linked", "Share the clips with the originals"_tr)}, duplicate)
                          .ranked(6);
    twin.item("strip.duplicate", {Menu::Strip, 20}, "Shift+D|Ctrl+D")
        .withIcon("duplicate")
        .withTip("The copies get clips of their own."_tr);
    twin.item("strip.duplicateLinked", {Menu::Strip, 20}, "Alt+D|Ctrl+Shift+D", "Duplicate Linked"_tr)
        .withTip("The copies share their clips with the originals."_tr)
        .with("linked", true);

    define("copy", "Copy Strips"_tr, "Copy strips, and paste them at a frame"_tr,
           {strips().unlocked(false), playhead("to", "Where the earliest copy starts"_tr),
            string("to-track", "A new track by default"_tr),
            Parameter("to-character", Type::Character, "The same character by default"_tr), object("copied", "strips")},
           copy)
        .inPanel("strip.copy");

    Operation& remove = define("delete", "Delete Strips"_tr, "Delete strips"_tr, {strips(), ripple()}, [](Call& call) {
                            return edit::deleteStrips(call.project, call.strips(), call.ripple());
                        }).ranked(5);
    remove.item("strip.delete", {Menu::Edit, 21}, "X; Del|Del; Backspace").withIcon("delete");
    remove.item("strip.rippleDelete", {Menu::Edit, 21}, "Shift+Del", "Ripple Delete"_tr)
        .withTip("Deletes the strips and closes the gaps."_tr)
        .with("ripple", true);

    define("private-copy", "Make Private Copy"_tr, "Give a strip its own copy of a shared clip"_tr, {strip()},
           [](Call& call) { return edit::makeClipPrivate(call.project, call.strip()); })
        .inPanel("tweak.privateCopy");
}

} // namespace clipweave::ops::strip_copies_operations
