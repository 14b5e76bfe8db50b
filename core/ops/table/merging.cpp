#include "core/ops/operation.h"
#include "core/solve/merge.h"
#include "core/solve/simplify.h"

namespace clipweave::ops::merging_operations {
namespace {

constexpr double metresPerMillimetre = 1e-3;

Message keysAndError(size_t keyCount, const solve::ErrorReport& error, const Skeleton& skeleton) {
    return message("%1 keys; the worst error is %2 mm, at %3 on frame %4", keyCount,
                   std::round(error.worst.metres / metresPerMillimetre * 1000) / 1000,
                   pose::ChannelLayout(skeleton).nameOf(error.worst.slot), error.worstFrame);
}

Result<Project> merge(Call& call) {
    if (call.isOn("all") == call.has("strips")) {
        return badInput("Give either --strips or --all");
    }
    solve::MergeOptions options{call.strips(),
                                call.word<BlendMode>("blend").value_or(BlendMode::Replace),
                                call.number("influence"),
                                call.text("place") == "below" ? solve::MergePlace::Below : solve::MergePlace::Above,
                                call.track(),
                                call.texts("bones")};
    options.tolerance = call.number("tolerance") * metresPerMillimetre;
    options.name = call.text("name");
    if (call.isOn("all")) {
        for (const Shared<Track>& each : call.character()->tracks) {
            std::ranges::transform(each->strips, std::back_inserter(options.strips), &Strip::id);
        }
    }
    for (const std::string& word : splitNames(call.texts("properties"), [](const std::string&) { return false; })) {
        const std::optional<Property> property = fromWord<Property>(word);
        if (!property) {
            return badInput("--properties: \"%1\" is not location, rotation, scale, morph or visibility", word);
        }
        options.properties.push_back(*property);
    }
    const Result<solve::Merged> merged =
        solve::mergeStrips(call.project, options, call.progress, &call.report.details.emplace<solve::MergeRefusal>());
    CLIPWEAVE_TRY(merged);
    call.report.details = *merged;
    call.report.picks.strips = {merged->strip};
    call.report.lines.push_back(keysAndError(merged->keyCount, merged->error, call.skeleton()));
    return merged->project;
}

/// The named strip, or the first one in it if it is a meta, that a merge made of sources that still exist.
StripId mergedStripOf(const Call& call) {
    const std::optional<StripPath> path = findStrip(call.project, call.strip());
    StripId found;
    if (path) {
        forEachClipStrip(StripRow{rowAt(call.project, *path)[path->rows.back()]}, [&](const ClipStrip& strip) {
            if (!found && strip.merge &&
                !mergesOf(characterAt(call.project, *path)).at(strip.merge->id).sources.empty()) {
                found = strip.id;
            }
        });
    }
    return found;
}

Status isMerged(const Call& call) {
    return mergedStripOf(call) ? Status() : badInput("This is not a merged strip.");
}

Result<Project> unmerge(Call& call) {
    CLIPWEAVE_TRY(isMerged(call));
    return solve::unmergeStrip(call.project, mergedStripOf(call), &call.report.picks.strips.emplace());
}

Result<Project> simplify(Call& call) {
    const bool isOnly = !call.has("name") && call.project.clips.size() == 1;
    const Shared<Clip>& clip =
        isOnly ? call.project.clips.front() : findById(call.project.clips, call.get<ClipId>("name"));
    if (!clip) {
        return badInput("Name one of the project's clips with --name.");
    }
    const Shared<Skeleton>& own = findById(call.project.skeletons, clip->skeleton);
    const Shared<Skeleton>& skeleton = own ? own : skeletonOf(call.project, *call.character());
    std::map<std::string, Channel> channels;
    for (const ClipCurve& curve : clip->curves) {
        channels.emplace(channelName(curve.channel), curve.channel);
    }
    std::vector<Channel> only;
    for (const std::string& name :
         splitNames(call.texts("channels"), [&](const std::string& each) { return channels.contains(each); })) {
        if (!channels.contains(name)) {
            return badInput("The clip \"%1\" has no channel \"%2\".", clip->name, name);
        }
        only.push_back(channels[name]);
    }
    const Result<solve::Simplified> simplified =
        solve::simplifyClip(skeleton, clip, call.number("tolerance") * metresPerMillimetre, only, call.progress);
    CLIPWEAVE_TRY(simplified);
    Project result = call.project;
    *editById(result.clips, clip->id) = simplified->clip;
    call.report.lines.push_back(keysAndError(simplified->clip.keyCount(), simplified->error, *skeleton));
    call.report.details = solve::Merged{result, {}, simplified->clip.keyCount(), simplified->error};
    return result;
}

} // namespace

void declare(Table& define) {
    define("merge", "Merge"_tr, "Merge strips into one on a new track, with no change to the result"_tr,
           {strips().required(false),
            flag("all", "Every strip of the character"_tr),
            number("tolerance", Unit::Millimetres, "How far the body may move; 0 is exact"_tr).within(0).orElse(0),
            choice<BlendMode>("blend", "The new strip's blend mode"_tr).orElse("replace"),
            number("influence", Unit::Share, "The new strip's influence"_tr).orElse(1),
            choice("place", {"above", "below"}, "Where the new track goes"_tr).orElse("above"),
            {"track", Type::Track, "The track that --place is measured from; the selection by default"_tr},
            {"bones", Type::Bones, "Only these bones; the rest keep playing in the old strips"_tr},
            {"properties", Type::List, "Only these of location, rotation, scale, morph and visibility"_tr},
            string("name", "The name of its track, strip and clip"_tr)},
           merge)
        .asCommand(5)
        .slow()
        .inPanel("merge.toNewTrack");
    define("unmerge", "Unmerge"_tr, "Remove a merged strip, and bring its sources back"_tr, {strip()}, unmerge)
        .when(isMerged)
        .item("merge.unmerge", {Menu::Strip, 81, {}, Panel::Anywhere}, "Ctrl+Shift+M")
        .withTip("Removes a merged strip and brings back its sources. Its keys stay, as a layer."_tr);
    define("simplify", "Simplify"_tr, "Fit few keys to a clip, and keep those that you set"_tr,
           {{"name", Type::Clip, "The clip, if there are several"_tr},
            number("tolerance", Unit::Millimetres, "How far the body may move"_tr).orElse(1),
            {"channels", Type::List, "Only these, such as Hips.location,Head.rotation"_tr},
            character()},
           simplify)
        .slow()
        .inPanel("merge.simplify");
}

} // namespace clipweave::ops::merging_operations
