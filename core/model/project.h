#pragma once

#include "core/model/clip.h"
#include "core/model/constraint.h"
#include "core/model/export_list.h"
#include "core/model/skeleton.h"
#include "core/model/strip.h"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace clipweave {

struct Battle;

struct Track {
    TrackId id = TrackId::fresh();
    std::string name;
    StripRow strips;
    bool mute = false;
    bool solo = false;
    bool locked = false;
    UnknownFields unknown;
};

/// The clip being keyed that is not yet pushed down into a strip. It plays in scene time, over all tracks.
struct Action {
    ClipId clip;
    BlendMode blend = BlendMode::Replace;
    double influence = 1;
    Extend extend = Extend::Hold;
    UnknownFields unknown;
};

/// A figure, a prop or a camera, as its skeleton's kind says.
struct Character {
    CharacterId id = CharacterId::fresh();
    std::string name; ///< Unique in the project.
    SkeletonId skeleton;
    std::vector<Shared<Track>> tracks; ///< Bottom first.
    std::optional<Action> action;
    Placement place; ///< Moves and turns the result of the whole stack.
    std::optional<Rgb> colour;
    std::string team;    ///< Empty outside a crowd.
    bool pinned = false; ///< A re-roll of the battle leaves the outcomes of this fighter's duels as they are.
    std::vector<Constraint> constraints; ///< They act after `place`: kind by kind, and within a kind by their starts.
    UnknownFields unknown;
};

/// While any track is solo, only the solo tracks play, muted or not, and the action does not.
bool hasSoloTrack(const Character& character);
/// Whether mute and solo let a track of this character play.
bool isPlaying(const Character& character, const Track& track);

struct Marker {
    MarkerId id = MarkerId::fresh();
    std::string name;
    Frame frame = 0;
    std::string event;                   ///< Empty for a user's marker; else the kind of battle event.
    std::vector<CharacterId> characters; ///< Whom the event is about, actor first.
    UnknownFields unknown;
};

/// A sound, kept as the bytes of a WAV file so that the project needs no other file.
struct Sound {
    SoundId id = SoundId::fresh();
    std::string name; ///< Unique in the project.
    Frame start = 0;
    bool mute = false;
    Shared<std::vector<std::uint8_t>> wav;
    UnknownFields unknown;
    double trimStart = 0; ///< Seconds of the recording that are left out before `start`.
    double trimEnd = 0;   ///< And at its end.
    double gain = 0;      ///< In decibels.
};

/// The whole document, as a value. Copies share all that neither has edited.
struct Project {
    double fps = 30;
    FrameRange range{0, 120}; ///< What plays, and what is exported by default.
    std::vector<Shared<Skeleton>> skeletons;
    std::vector<Shared<Clip>> clips;
    std::vector<Shared<Character>> characters;
    Shared<std::vector<Marker>> markers = std::vector<Marker>{}; ///< By rising frame.
    std::vector<Shared<Sound>> sounds;
    std::vector<Shared<Shot>> shots;      ///< In time order. None overlap.
    double aspect = 16.0 / 9;             ///< The width of the cameras' picture over its height.
    std::shared_ptr<const Battle> battle; ///< May be null.
    UnknownFields unknown;
    Shared<ExportList> exportList = ExportList{};
};

/// Whether two versions are the same one, by what they share. An edit that rewrote an equal value counts as a change.
bool isSameVersion(const Project& a, const Project& b);

} // namespace clipweave
