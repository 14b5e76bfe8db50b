#pragma once

#include "core/model/lookup.h"

#include <string>

namespace clipweave::edit {

/// Null if there is none.
const Marker* findMarker(const Project& project, MarkerId marker);

/// `marker` keeps its id. One with no name is called "Marker", "Marker 2" and so on.
Result<Project> addMarker(const Project& project, Marker marker);
Result<Project> moveMarker(const Project& project, MarkerId marker, Frame frame);
Result<Project> renameMarker(const Project& project, MarkerId marker, const std::string& name);
Result<Project> deleteMarker(const Project& project, MarkerId marker);

} // namespace clipweave::edit
