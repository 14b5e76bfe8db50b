#include "app/cli/edit_verb.h"
#include "core/edit/clips.h"
#include "core/edit/markers.h"
#include "core/edit/scene.h"

namespace clipweave::cli {
namespace {

Result<MarkerId> markerNamedByFlag(const EditInput& input) {
    const std::string name = input.arguments.text("--marker");
    const auto found = std::ranges::find(*input.project.markers, name, &Marker::name);
    if (found == input.project.markers->end()) {
        return badInput("The project has no marker called \"%1\".", name);
    }
    return found->id;
}

Result<Project> addNamedMarker(const EditInput& input) {
    Marker marker;
    marker.name = input.arguments.text("--name");
    marker.frame = input.number("--frame");
    return addMarker(input.project, std::move(marker));
}

Result<Project> applyMarkerSettings(const EditInput& input) {
    const auto marker = markerNamedByFlag(input);
    CLIPWEAVE_TRY(marker);
    if (input.arguments.has("--delete")) {
        return deleteMarker(input.project, *marker);
    }
    Result<Project> result = input.project;
    if (const auto frame = input.arguments.number("--frame")) {
        result = moveMarker(input.project, *marker, *frame);
    }
    if (result && input.arguments.has("--name")) {
        return renameMarker(*result, *marker, input.arguments.text("--name"));
    }
    return result;
}

Result<Project> renameNamedClip(const EditInput& input) {
    const auto clip = clipNamed(input.project, input.arguments.text("--from"));
    CLIPWEAVE_TRY(clip);
    return renameClip(input.project, (*clip)->id, input.arguments.text("--name"));
}

Result<Project> deleteNamedClip(const EditInput& input) {
    const auto clip = clipNamed(input.project, input.arguments.text("--name"));
    CLIPWEAVE_TRY(clip);
    return deleteClip(input.project, (*clip)->id);
}

const Registration addMarkerVerb{[] {
    return editVerb("add-marker", "Add a marker", EditScope::Project,
                    {numberFlag("--frame", "Where").required(), textFlag("--name", "Its name")}, addNamedMarker);
}};

const Registration setMarkerVerb{[] {
    return editVerb("set-marker", "Move, rename or delete a marker", EditScope::Project,
                    {textFlag("--marker", "The marker's name").required(),
                     numberFlag("--frame", "A new frame"),
                     textFlag("--name", "A new name"),
                     {"--delete", Flag::Kind::Switch, "Delete it", false, {}}},
                    applyMarkerSettings);
}};

const Registration rangeVerb{[] {
    return editVerb("range", "Set the playback range", EditScope::Project,
                    {{"--frames", Flag::Kind::Range, "By default, from the first strip to the last", false, {}}},
                    [](const EditInput& input) {
                        const auto range = input.arguments.range("--frames");
                        return range ? setPlaybackRange(input.project, *range) : fitRangeToStrips(input.project);
                    });
}};

const Registration rateVerb{[] {
    return editVerb("rate", "Set the project's rate; motion keeps its duration", EditScope::Project,
                    {numberFlag("--to", "Frames a second").required()},
                    [](const EditInput& input) { return setProjectRate(input.project, input.number("--to")); });
}};

const Registration renameClipVerb{[] {
    return editVerb("rename-clip", "Rename a clip", EditScope::Project,
                    {textFlag("--from", "The clip's name").required(), textFlag("--name", "The new name").required()},
                    renameNamedClip);
}};

const Registration deleteClipVerb{[] {
    return editVerb("delete-clip", "Delete a clip, with the strips that play it", EditScope::Project,
                    {textFlag("--name", "The clip's name").required()}, deleteNamedClip);
}};

} // namespace
} // namespace clipweave::cli
