#include "core/model/project.h"

#include <tuple>

namespace clipweave {

bool hasSoloTrack(const Character& character) {
    return std::ranges::any_of(character.tracks, [](const Shared<Track>& track) { return track->solo; });
}

bool isPlaying(const Character& character, const Track& track) {
    return track.solo || (!track.mute && !hasSoloTrack(character));
}

bool isSameVersion(const Project& a, const Project& b) {
    const auto parts = [](const Project& p) {
        return std::tie(p.fps, p.range, p.skeletons, p.clips, p.characters, p.markers, p.sounds, p.shots, p.aspect,
                        p.battle, p.unknown);
    };
    return parts(a) == parts(b) && (a.exportList == b.exportList || *a.exportList == *b.exportList);
}

} // namespace clipweave
