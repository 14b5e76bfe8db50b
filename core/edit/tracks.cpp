#include "core/edit/tracks.h"

#include "core/edit/matching.h"
#include "core/edit/rows.h"
#include "core/edit/scene.h"
#include "core/model/validate.h"

namespace clipweave::edit {
namespace {

Result<TrackPath> findExistingTrack(const Project& project, TrackId track) {
    if (const auto path = findTrack(project, track)) {
        return *path;
    }
    return badInput("That track is not in the project.");
}

bool Track::* fieldOfSwitch(TrackSwitch which) {
    if (which == TrackSwitch::Lock) {
        return &Track::locked;
    }
    return which == TrackSwitch::Mute ? &Track::mute : &Track::solo;
}

} // namespace

std::optional<TrackPath> findTrack(const Project& project, TrackId track) {
    for (size_t character = 0; character < project.characters.size(); ++character) {
        const auto& tracks = project.characters[character]->tracks;
        for (size_t index = 0; index < tracks.size(); ++index) {
            if (tracks[index]->id == track) {
                return TrackPath{character, index};
            }
        }
    }
    return std::nullopt;
}

Result<TrackPath> findEditableTrack(const Project& project, TrackId track) {
    Result<TrackPath> path = findExistingTrack(project, track);
    if (path && trackAt(project, *path).locked) {
        return badInput("Track \"%1\" is locked.", trackAt(project, *path).name);
    }
    return path;
}

const Track& trackAt(const Project& project, const TrackPath& path) {
    return *project.characters[path.character]->tracks[path.track];
}

Track& editTrackAt(Project& project, const TrackPath& path) {
    return project.characters[path.character].edit().tracks[path.track].edit();
}

Result<Project> addTrack(const Project& project, CharacterId character, Track track, std::optional<size_t> index) {
    const auto found = findCharacterIndex(project, character);
    CLIPWEAVE_TRY(found);
    CLIPWEAVE_TRY(validateRow(track.strips));
    Project result = project;
    Character& owner = result.characters[*found].edit();
    track.name = uniqueNameAmong(owner.tracks, track.name.empty() ? "Track" : track.name);
    if (!track.strips.empty()) {
        UniqueNames names = stripNamesOf(owner);
        for (Shared<Strip>& strip : track.strips) {
            editEachStrip(strip.edit(),
                          [&](Strip& each) { each.name = names.claim(each.name.empty() ? "Strip" : each.name); });
        }
        growRange(result, {track.strips.front()->span().first, track.strips.back()->span().last});
    }
    const size_t place = std::min(index.value_or(owner.tracks.size()), owner.tracks.size());
    owner.tracks.insert(owner.tracks.begin() + static_cast<std::ptrdiff_t>(place), std::move(track));
    return result;
}

Result<Project> renameTrack(const Project& project, TrackId track, const std::string& name) {
    const auto path = findEditableTrack(project, track);
    CLIPWEAVE_TRY(path);
    CLIPWEAVE_TRY(checkName(name));
    if (trackAt(project, *path).name == name) {
        return project;
    }
    if (const Character& owner = *project.characters[path->character]; findByName(owner.tracks, name)) {
        return badInput("\"%1\" already has a track called \"%2\".", owner.name, name);
    }
    Project result = project;
    editTrackAt(result, *path).name = name;
    return result;
}

Result<Project> moveTrack(const Project& project, TrackId track, size_t index) {
    const auto path = findEditableTrack(project, track);
    CLIPWEAVE_TRY(path);
    index = std::min(index, project.characters[path->character]->tracks.size() - 1);
    if (index == path->track) {
        return project;
    }
    Project result = project;
    auto& tracks = result.characters[path->character].edit().tracks;
    Shared<Track> moved = tracks[path->track];
    tracks.erase(tracks.begin() + static_cast<std::ptrdiff_t>(path->track));
    tracks.insert(tracks.begin() + static_cast<std::ptrdiff_t>(index), std::move(moved));
    return result;
}

Result<Project> deleteTrack(const Project& project, TrackId track) {
    const auto path = findEditableTrack(project, track);
    CLIPWEAVE_TRY(path);
    Project result = project;
    auto& tracks = result.characters[path->character].edit().tracks;
    tracks.erase(tracks.begin() + static_cast<std::ptrdiff_t>(path->track));
    keepFooting(project, result, path->character);
    return result;
}

bool isSwitchedOn(const Track& track, TrackSwitch which) {
    return track.*fieldOfSwitch(which);
}

Result<Project> switchTrack(const Project& project, TrackId track, TrackSwitch which, bool on) {
    const auto path = findExistingTrack(project, track);
    CLIPWEAVE_TRY(path);
    Project result = project;
    if (isSwitchedOn(trackAt(project, *path), which) != on) {
        editTrackAt(result, *path).*fieldOfSwitch(which) = on;
    }
    return result;
}

} // namespace clipweave::edit
