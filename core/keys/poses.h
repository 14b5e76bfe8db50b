#pragma once

#include "core/base/errors.h"
#include "core/model/project.h"
#include "core/pose/pose.h"

#include <string_view>
#include <vector>

namespace clipweave::keys {

struct SavedPose {
    Project project;
    ClipId clip;
};

/// Adds a clip to the library that holds `pose` for one frame. `bones` limits it to those; empty means all.
/// An empty `name` gives "Pose".
Result<SavedPose> savePose(const Project& project, CharacterId character, const pose::Pose& pose,
                           const std::vector<int>& bones, std::string_view name);

} // namespace clipweave::keys
