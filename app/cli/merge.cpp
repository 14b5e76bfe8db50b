#include "core/solve/merge.h"
#include "app/cli/project_io.h"
#include "core/model/lookup.h"
#include "core/solve/simplify.h"

#include <cstdio>

namespace clipweave::cli {
namespace {

constexpr double metresPerMillimetre = 1e-3;

void printKeysAndError(size_t keyCount, const ErrorReport& error, const Skeleton& skeleton) {
    std::puts(message("%1 keys; the worst error is %2 mm, at %3 on frame %4", keyCount,
                      std::round(error.worst.metres / metresPerMillimetre * 1000) / 1000,
                      skeleton.bones[error.worst.bone].name, error.worstFrame)
                  .text.c_str());
}

Result<std::vector<StripId>> stripsToMerge(const Character& character, const Arguments& arguments) {
    if (arguments.has("--all") == arguments.has("--strips")) {
        return badInput("Give either --strips or --all");
    }
    std::vector<StripId> strips;
    if (arguments.has("--all")) {
        for (const Shared<Track>& track : character.tracks) {
            std::ranges::transform(track->strips, std::back_inserter(strips), &Strip::id);
        }
    }
    const auto isStrip = [&](const std::string& name) { return findStripByName(character, name) != nullptr; };
    for (const std::string& name : arguments.list("--strips", isStrip)) {
        const Result<StripId> strip = stripNamed(character, name);
        CLIPWEAVE_TRY(strip);
        strips.push_back(*strip);
    }
    return strips;
}

Result<MergeOptions> mergeOptionsFrom(const Project& project, const Character& character, const Arguments& arguments) {
    const Result<std::vector<StripId>> strips = stripsToMerge(character, arguments);
    CLIPWEAVE_TRY(strips);
    MergeOptions options{*strips, arguments.word<BlendMode>("--blend").value_or(BlendMode::Replace),
                         arguments.number("--influence").value_or(1),
                         arguments.text("--place") == "below" ? MergePlace::Below : MergePlace::Above};
    options.bones = listedBones(arguments, *skeletonOf(project, character));
    options.tolerance = arguments.number("--tolerance").value_or(0) * metresPerMillimetre;
    options.name = arguments.text("--name");
    for (const std::string& word : arguments.list("--properties")) {
        const std::optional<Property> property = fromWord<Property>(word);
        if (!property) {
            return badInput("--properties: \"%1\" is not location, rotation or scale", word);
        }
        options.properties.push_back(*property);
    }
    if (arguments.has("--track")) {
        const Result<TrackId> track = trackNamed(character, arguments.text("--track"));
        CLIPWEAVE_TRY(track);
        options.track = *track;
    }
    return options;
}

Status runMerge(const Arguments& arguments) {
    const Result<Project> project = openInput(arguments);
    CLIPWEAVE_TRY(project);
    const Result<Shared<Character>> character = pickCharacter(*project, arguments);
    CLIPWEAVE_TRY(character);
    const Result<MergeOptions> options = mergeOptionsFrom(*project, **character, arguments);
    CLIPWEAVE_TRY(options);
    const Result<Merged> merged = mergeStrips(*project, *options, terminalProgress("Merging"));
    CLIPWEAVE_TRY(merged);
    CLIPWEAVE_TRY(writeOutput(merged->project, arguments));
    printKeysAndError(merged->keyCount, merged->error, *skeletonOf(*project, **character));
    return {};
}

Status runUnmerge(const Arguments& arguments) {
    const Result<Project> project = openInput(arguments);
    CLIPWEAVE_TRY(project);
    const Result<Shared<Character>> character = pickCharacter(*project, arguments);
    CLIPWEAVE_TRY(character);
    const Result<StripId> strip = stripNamed(**character, arguments.text("--strip"));
    CLIPWEAVE_TRY(strip);
    const Result<Project> unmerged = unmergeStrip(*project, *strip);
    CLIPWEAVE_TRY(unmerged);
    return writeOutput(*unmerged, arguments);
}

Status runSimplify(const Arguments& arguments) {
    Result<Project> project = openInput(arguments);
    CLIPWEAVE_TRY(project);
    const Result<Shared<Character>> character = pickCharacter(*project, arguments);
    CLIPWEAVE_TRY(character);
    const bool onlyClip = !arguments.has("--name") && project->clips.size() == 1;
    const Result<Shared<Clip>> clip = onlyClip ? project->clips.front() : clipNamed(*project, arguments.text("--name"));
    CLIPWEAVE_TRY(clip);
    const Shared<Skeleton>& own = findById(project->skeletons, (*clip)->skeleton);
    const Shared<Skeleton>& skeleton = own ? own : skeletonOf(*project, **character);
    const Result<Simplified> simplified =
        simplifyClip(skeleton, *clip, arguments.number("--tolerance").value_or(1) * metresPerMillimetre, {},
                     terminalProgress("Simplifying"));
    CLIPWEAVE_TRY(simplified);
    *editById(project->clips, (*clip)->id) = simplified->clip;
    CLIPWEAVE_TRY(writeOutput(*project, arguments));
    printKeysAndError(simplified->clip.keyCount(), simplified->error, *skeleton);
    return {};
}

const Registration mergeRegistration{[] {
    using Kind = Flag::Kind;
    return Command{
        "merge", "Merge strips into one on a new track, with no change to the result",
        inputFlags() +
            Flags{{"--strips", Kind::Texts, "The strips, with commas between their names"},
                  {"--all", Kind::Switch, "Every strip of the character"},
                  wordFlag<BlendMode>("--blend", "Of the new strip; replace by default"),
                  {"--influence", Kind::Number, "Of the new strip; 1 by default"},
                  {"--place", Kind::Text, "Of the new track; above by default", false, {"above", "below"}},
                  {"--track", Kind::Text, "The track that --place is measured from; the selection by default"},
                  {"--bones", Kind::Text, "Only these bones; the rest keep playing in the old strips"},
                  {"--properties", Kind::Text, "Only these of location, rotation and scale"},
                  {"--tolerance", Kind::Number, "Millimetres that the body may move; 0, the default, is exact"},
                  {"--name", Kind::Text, "Of the new track, strip and clip"},
                  characterFlag(),
                  outputFlag()},
        runMerge};
}};

const Registration unmergeRegistration{[] {
    return Command{"edit unmerge", "Remove a merged strip, and bring its sources back",
                   inputFlags() + Flags{Flag{"--strip", Flag::Kind::Text, "The merged strip"}.required(),
                                        characterFlag(), outputFlag()},
                   runUnmerge};
}};

const Registration simplifyRegistration{[] {
    return Command{"edit simplify", "Fit few keys to a clip, and keep those that you set",
                   inputFlags() +
                       Flags{{"--name", Flag::Kind::Text, "The clip, if there are several"},
                             {"--tolerance", Flag::Kind::Number, "Millimetres that the body may move; 1 by default"},
                             characterFlag(),
                             outputFlag()},
                   runSimplify};
}};

} // namespace
} // namespace clipweave::cli
