#include "core/edit/layering.h"

#include <span>

namespace clipweave::edit {

void stopHoldingOverLowerTracks(const Character& character, size_t track, Strip& strip) {
    const auto plays = [](const Shared<Track>& lower) {
        // A row that is being edited may have empty places.
        return !lower->mute &&
               std::ranges::any_of(lower->strips, [](const Shared<Strip>& each) { return each && !each->mute; });
    };
    if (auto* timed = strip.as<TimedStrip>(); timed && timed->extend == Extend::Hold &&
                                              std::ranges::any_of(std::span(character.tracks).first(track), plays)) {
        timed->extend = Extend::Nothing;
    }
}

} // namespace clipweave::edit
