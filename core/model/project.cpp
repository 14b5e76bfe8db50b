#include "core/model/project.h"

#include <tuple>

namespace clipweave {

bool isSameVersion(const Project& a, const Project& b) {
    const auto parts = [](const Project& p) {
        return std::tie(p.fps, p.range, p.skeletons, p.clips, p.characters, p.markers, p.battle, p.unknown);
    };
    const auto soundParts = [](const Sound& s) { return std::tie(s.name, s.start, s.mute, s.wav); };
    return parts(a) == parts(b) && a.sound.has_value() == b.sound.has_value() &&
           (!a.sound || !b.sound || soundParts(*a.sound) == soundParts(*b.sound));
}

} // namespace clipweave
