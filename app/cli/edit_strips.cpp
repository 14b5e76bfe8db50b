#include "app/cli/edit_verb.h"
#include "core/edit/clips.h"
#include "core/edit/copies.h"
#include "core/edit/fades.h"
#include "core/edit/metas.h"
#include "core/edit/split.h"
#include "core/edit/strip_timing.h"
#include "core/edit/tracks.h"
#include "core/motion/place_clip.h"

namespace clipweave::cli {
namespace {

Result<Project> addClipAsStrip(const EditInput& input) {
    const auto clip = clipNamed(input.project, input.arguments.text("--play"));
    CLIPWEAVE_TRY(clip);
    const PlaceOptions options{input.arguments.number("--start"), input.number("--overlap"),
                               !input.arguments.has("--no-match")};
    Warnings warnings;
    const auto placed = placeClip(input.project, input.track, (*clip)->id, options, &warnings);
    CLIPWEAVE_TRY(placed);
    printWarnings(warnings);
    return placed->project;
}

Result<Project> moveNamedStrips(const EditInput& input) {
    StripMove move{input.number("--by"), 0, input.ripple()};
    const StripPath first = findStrip(input.project, input.strips.front()).value_or(StripPath{});
    if (const auto start = input.arguments.number("--to")) {
        move.frames += *start - spanInRow(rowAt(input.project, first), first.rows.back()).first;
    }
    if (const auto track = findTrack(input.project, input.track)) {
        move.tracks = static_cast<int>(track->track) - static_cast<int>(first.track);
    }
    return moveStrips(input.project, input.strips, move);
}

Flags edgeFlags() {
    return {numberFlag("--start", "The frame at which it should start"),
            numberFlag("--end", "The frame at which it should end"), rippleFlag()};
}

/// `edit` is trimStrip or scaleStrip.
Result<Project> moveEdges(const EditInput& input, decltype(&trimStrip) edit) {
    const auto start = input.arguments.number("--start");
    const auto end = input.arguments.number("--end");
    if (!start && !end) {
        return badInput("Give --start, --end or both.");
    }
    Result<Project> result = input.project;
    if (end) {
        result = edit(*result, input.strips.front(), Edge::End, *end, input.ripple());
    }
    if (start && result) {
        result = edit(*result, input.strips.front(), Edge::Start, *start, input.ripple());
    }
    return result;
}

Result<Project> copyNamedStrips(const EditInput& input) {
    TrackId track;
    const auto onto = input.arguments.has("--to-character")
                          ? characterNamed(input.project, input.arguments.text("--to-character"))
                          : Result<Shared<Character>>(input.character);
    CLIPWEAVE_TRY(onto);
    if (input.arguments.has("--to-track")) {
        const auto named = trackNamed(**onto, input.arguments.text("--to-track"));
        CLIPWEAVE_TRY(named);
        track = *named;
    }
    Warnings warnings;
    const auto fit = [&](Project& edited, ClipId clip, SkeletonId skeleton) {
        return clipFor(edited, clip, skeleton, &warnings);
    };
    auto result = pasteStrips(input.project, copyStrips(input.project, input.strips), (*onto)->id, track,
                              input.number("--to"), nullptr, fit);
    printWarnings(warnings);
    return result;
}

const Registration addStripVerb{[] {
    return editVerb("add-strip", "Put one of the project's clips on a track", EditScope::Track,
                    {textFlag("--play", "The clip's name").required(),
                     numberFlag("--start", "Its first frame; by default it follows the last strip"),
                     numberFlag("--overlap", "Frames of fade with the last strip"),
                     {"--no-match", Flag::Kind::Switch, "Leave it where the clip has it", false, {}}},
                    addClipAsStrip);
}};

const Registration moveVerb{[] {
    return editVerb("move", "Move strips in time, or to another track", EditScope::Strips,
                    {numberFlag("--by", "Frames later"), numberFlag("--to", "Where the first named strip starts"),
                     textFlag("--track", "The track for the first named strip"), rippleFlag()},
                    moveNamedStrips);
}};

const Registration trimVerb{[] {
    return editVerb("trim", "Move a strip's edges, keeping its speed", EditScope::Strip, edgeFlags(),
                    [](const EditInput& input) { return moveEdges(input, trimStrip); });
}};

const Registration scaleVerb{[] {
    return editVerb("scale", "Move a strip's edges by changing its speed", EditScope::Strip, edgeFlags(),
                    [](const EditInput& input) { return moveEdges(input, scaleStrip); });
}};

const Registration slipVerb{[] {
    return editVerb(
        "slip", "Shift the motion inside a strip", EditScope::Strip, {numberFlag("--by", "Frames later").required()},
        [](const EditInput& input) { return slipStrip(input.project, input.strips.front(), input.number("--by")); });
}};

const Registration repeatVerb{[] {
    return editVerb("repeat", "Set how often a strip plays its clip", EditScope::Strip,
                    {numberFlag("--times", "May be a fraction").required(), rippleFlag()}, [](const EditInput& input) {
                        return repeatStrip(input.project, input.strips.front(), input.number("--times"),
                                           input.ripple());
                    });
}};

const Registration reverseVerb{[] {
    return editVerb("reverse", "Play strips backwards", EditScope::Strips, {},
                    [](const EditInput& input) { return reverseStrips(input.project, input.strips); });
}};

const Registration splitVerb{[] {
    return editVerb("split", "Cut a strip in two", EditScope::Strip, {numberFlag("--frame", "Where").required()},
                    [](const EditInput& input) {
                        return splitStrip(input.project, input.strips.front(), input.number("--frame"));
                    });
}};

const Registration duplicateVerb{[] {
    return editVerb("duplicate", "Put copies of strips after them", EditScope::Strips,
                    {{"--linked", Flag::Kind::Switch, "Share the clips with the originals", false, {}}},
                    [](const EditInput& input) {
                        const ClipLink link = input.arguments.has("--linked") ? ClipLink::Linked : ClipLink::Separate;
                        return duplicateStrips(input.project, input.strips, link);
                    });
}};

const Registration copyVerb{[] {
    return editVerb("copy", "Copy strips, and paste them at a frame", EditScope::Strips,
                    {numberFlag("--to", "Where the earliest copy starts").required(),
                     textFlag("--to-track", "A new track by default"),
                     textFlag("--to-character", "The same character by default")},
                    copyNamedStrips);
}};

const Registration deleteVerb{[] {
    return editVerb("delete", "Delete strips", EditScope::Strips, {rippleFlag()},
                    [](const EditInput& input) { return deleteStrips(input.project, input.strips, input.ripple()); });
}};

const Registration groupVerb{[] {
    return editVerb("group", "Group strips of one track into a meta", EditScope::Strips, {},
                    [](const EditInput& input) { return groupStrips(input.project, input.strips); });
}};

const Registration ungroupVerb{[] {
    return editVerb("ungroup", "Replace a meta by its strips", EditScope::Strip, {},
                    [](const EditInput& input) { return ungroupStrip(input.project, input.strips.front()); });
}};

const Registration transitionVerb{[] {
    return editVerb("transition", "Fill the gaps between strips with transitions", EditScope::Strips, {},
                    [](const EditInput& input) { return addTransitions(input.project, input.strips); });
}};

const Registration overlapVerb{[] {
    return editVerb("overlap", "Move strips so that each fades into the next", EditScope::Strips,
                    {numberFlag("--length", "Frames of each fade").required()}, [](const EditInput& input) {
                        return blendOverlapping(input.project, input.strips, input.number("--length"));
                    });
}};

const Registration privateCopyVerb{[] {
    return editVerb("private-copy", "Give a strip its own copy of a shared clip", EditScope::Strip, {},
                    [](const EditInput& input) { return makeClipPrivate(input.project, input.strips.front()); });
}};

} // namespace
} // namespace clipweave::cli
