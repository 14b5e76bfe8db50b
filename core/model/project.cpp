#include "core/model/project.h"

#include <tuple>

namespace clipweave {

bool isSameVersion(const Project& a, const Project& b) {
    const auto parts = [](const Project& p) {
        return std::tie(p.fps, p.range, p.skeletons, p.clips, p.characters, p.markers, p.sounds, p.battle, p.unknown);
    };
    return parts(a) == parts(b);
}

} // namespace clipweave
