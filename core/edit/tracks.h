#pragma once

#include "core/model/lookup.h"

#include <optional>
#include <string>

namespace clipweave::edit {

/// Where a track is in one version of a project.
struct TrackPath {
    size_t character = 0;
    size_t track = 0;

    auto operator<=>(const TrackPath&) const = default;
};

std::optional<TrackPath> findTrack(const Project& project, TrackId track);
/// As findTrack, but an error if it is gone or locked.
Result<TrackPath> findEditableTrack(const Project& project, TrackId track);
const Track& trackAt(const Project& project, const TrackPath& path);
Track& editTrackAt(Project& project, const TrackPath& path);

/// Adds `track`, which keeps its id, at `index` from the bottom, or on top. Its name ("Track" if empty) and those of
/// its strips are made unique in the character.
Result<Project> addTrack(const Project& project, CharacterId character, Track track,
                         std::optional<size_t> index = std::nullopt);
Result<Project> renameTrack(const Project& project, TrackId track, const std::string& name);
/// `index` is where it ends up, counted from the bottom.
Result<Project> moveTrack(const Project& project, TrackId track, size_t index);
/// With its strips. Fails if it is locked.
Result<Project> deleteTrack(const Project& project, TrackId track);

enum class TrackSwitch : std::uint8_t { Mute, Solo, Lock };

bool isSwitchedOn(const Track& track, TrackSwitch which);
/// Works on a locked track too.
Result<Project> switchTrack(const Project& project, TrackId track, TrackSwitch which, bool on);

} // namespace clipweave::edit
