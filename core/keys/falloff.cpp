#include "core/keys/falloff.h"

#include "core/model/lookup.h"

#include <algorithm>
#include <cmath>

namespace clipweave::keys {

Frame usualFalloff(double fps) {
    return std::max(1.0, std::round(fps / 3));
}

Shared<Clip> keyedClip(const Project& project, const solve::KeyDestination& destination) {
    if (destination.strip) {
        const auto* strip = findStripAs<ClipStrip>(project, destination.strip);
        return strip ? findById(project.clips, strip->clip) : Shared<Clip>();
    }
    const Shared<Character>& character = findById(project.characters, destination.character);
    return character && character->action ? findById(project.clips, character->action->clip) : Shared<Clip>();
}

Frame defaultFalloff(const Project& project, const solve::KeyDestination& destination) {
    const Shared<Clip> clip = keyedClip(project, destination);
    return clip && isDense(*clip, project.fps) ? usualFalloff(project.fps) : 0;
}

} // namespace clipweave::keys
