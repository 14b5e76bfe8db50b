#include "core/edit/scene.h"
#include "core/base/limits.h"
#include "core/edit/clips.h"
#include "core/edit/coverage.h"
#include "core/edit/markers.h"
#include "core/ops/operation.h"

namespace clipweave::ops::scene_operations {
namespace {

Result<Project> addNamedMarker(Call& call) {
    Marker marker;
    marker.name = call.text("name");
    marker.frame = call.number("frame");
    return edit::addMarker(call.project, std::move(marker));
}

Result<Project> setMarker(Call& call) {
    const auto marker = call.get<MarkerId>("marker");
    if (call.isOn("delete")) {
        return edit::deleteMarker(call.project, marker);
    }
    const Result<Project> moved =
        call.has("frame") ? edit::moveMarker(call.project, marker, call.number("frame")) : call.project;
    return moved && call.has("name") ? edit::renameMarker(*moved, marker, call.text("name")) : moved;
}

Status withMarkerName(const Context& context, Values& values) {
    if (values.contains("marker")) {
        values["name"] = edit::findMarker(context.project, std::get<MarkerId>(values["marker"]))->name;
    }
    return {};
}

Status withClipName(const Context& context, Values& values) {
    if (context.clip) {
        values["name"] = findById(context.project.clips, context.clip)->name;
    }
    return {};
}

Result<Project> setRange(Call& call) {
    return call.has("frames") ? edit::setPlaybackRange(call.project, call.get<FrameRange>("frames"))
                              : edit::fitRangeToStrips(call.project);
}

template <bool AtStart>
Status toPlayhead(const Context& context, Values& values) {
    const FrameRange wide = context.project.range.united({context.frame, context.frame});
    values["frames"] = AtStart ? FrameRange{context.frame, wide.last} : FrameRange{wide.first, context.frame};
    return {};
}

Status aroundSelectedStrips(const Context& context, Values& values) {
    const auto span = edit::spanInScene(context.project, context.rows());
    if (!span) {
        return missing(strips());
    }
    values["frames"] = edit::wholeFramesAround(*span);
    return {};
}

} // namespace

void declare(Table& define) {
    define("add-marker", "Add Marker"_tr, "Add a marker"_tr,
           {playhead("frame", "When, in the scene"_tr), string("name", "Its name"_tr)}, addNamedMarker)
        .item("marker.add", {Menu::Play, 60}, "M")
        .withIcon("marker");
    Operation& marker =
        define("set-marker", "Edit Marker"_tr, "Move, rename or delete a marker"_tr,
               {Parameter("marker", Type::Marker, "The marker's name"_tr).from(Source::Selection).required(),
                number("frame", Unit::Frames, "A new frame"_tr), string("name", "A new name"_tr),
                flag("delete", "Delete it"_tr)},
               setMarker);
    marker.item("marker.rename", {Menu::Play, 60}, "Shift+M", "Rename Marker"_tr).with(withMarkerName).asking({"name"});
    marker.item("marker.delete", {Menu::Play, 60}, "Alt+M", "Delete Marker"_tr).with("delete", true);

    Operation& playback = define("range", "Set Range"_tr, "Set the playback range"_tr,
                                 {range("frames", "By default, from the first strip to the last"_tr)}, setRange);
    playback.item("range.start", {Menu::Play, 70}, "Ctrl+Home", "Start Range at Playhead"_tr).with(toPlayhead<true>);
    playback.item("range.end", {Menu::Play, 70}, "Ctrl+End", "End Range at Playhead"_tr).with(toPlayhead<false>);
    playback.item("range.selection", {Menu::Play, 70}, "P", "Range from Selected Strips"_tr).with(aroundSelectedStrips);
    playback.item("range.fit", {Menu::Play, 70}, "Alt+P", "Range from All Strips"_tr);

    define("rate", "Set Frame Rate"_tr, "Set the project's rate; motion keeps its duration"_tr,
           {number("to", Unit::FramesASecond, "The new rate"_tr).within(limits::minRate, limits::maxRate).required()},
           [](Call& call) { return edit::setProjectRate(call.project, call.number("to")); });
    define("rename-clip", "Rename Clip"_tr, "Rename a clip"_tr,
           {Parameter("from", Type::Clip, "The clip's name"_tr).from(Source::Selection).required(),
            string("name", "A new name"_tr).required()},
           [](Call& call) { return edit::renameClip(call.project, call.get<ClipId>("from"), call.text("name")); })
        .item("library.rename", {Menu::Edit, 82, "Library"_tr, Panel::Library}, "F2")
        .with(withClipName)
        .asking({"name"});
    define("delete-clip", "Delete Clip"_tr, "Delete a clip, with the strips that play it"_tr,
           {Parameter("name", Type::Clip, "The clip's name"_tr).from(Source::Selection).required()},
           [](Call& call) { return edit::deleteClip(call.project, call.get<ClipId>("name")); })
        .inPanel("library.delete");
}

} // namespace clipweave::ops::scene_operations
