#include "core/edit/markers.h"

#include "core/edit/rows.h"

namespace clipweave::edit {
namespace {

using MarkerList = std::vector<Marker>;

Result<Project> changeMarkers(const Project& project, MarkerId marker,
                              const std::function<void(MarkerList&, MarkerList::iterator)>& change) {
    if (!findMarker(project, marker)) {
        return badInput("That marker is not in the project.");
    }
    Project result = project;
    MarkerList& markers = result.markers.edit();
    change(markers, std::ranges::find(markers, marker, &Marker::id));
    std::ranges::stable_sort(markers, {}, &Marker::frame);
    return result;
}

} // namespace

const Marker* findMarker(const Project& project, MarkerId marker) {
    const auto found = std::ranges::find(*project.markers, marker, &Marker::id);
    return found != project.markers->end() ? &*found : nullptr;
}

Result<Project> addMarker(const Project& project, Marker marker) {
    CLIPWEAVE_TRY(checkFrame(marker.frame));
    Project result = project;
    MarkerList& markers = result.markers.edit();
    if (marker.name.empty()) {
        marker.name = uniqueName("Marker", [&](const std::string& name) {
            return std::ranges::find(markers, name, &Marker::name) != markers.end();
        });
    }
    const auto place = std::ranges::upper_bound(markers, marker.frame, {}, &Marker::frame);
    markers.insert(place, std::move(marker));
    return result;
}

Result<Project> moveMarker(const Project& project, MarkerId marker, Frame frame) {
    CLIPWEAVE_TRY(checkFrame(frame));
    if (const Marker* found = findMarker(project, marker); found && found->frame == frame) {
        return project;
    }
    return changeMarkers(project, marker, [frame](MarkerList&, MarkerList::iterator each) { each->frame = frame; });
}

Result<Project> renameMarker(const Project& project, MarkerId marker, const std::string& name) {
    CLIPWEAVE_TRY(checkName(name));
    return changeMarkers(project, marker, [&](MarkerList&, MarkerList::iterator each) { each->name = name; });
}

Result<Project> deleteMarker(const Project& project, MarkerId marker) {
    return changeMarkers(project, marker, [](MarkerList& markers, MarkerList::iterator each) { markers.erase(each); });
}

} // namespace clipweave::edit
