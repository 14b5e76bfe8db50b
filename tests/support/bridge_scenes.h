#pragma once

#include "core/edit/strips.h"
#include "tests/support/expect.h"
#include "tests/support/motion_scenes.h"

namespace clipweave::scenes {

/// A fall on the back and then a run, which no join connects.
inline Project fallThenRun() {
    return valueOf(io::sequenceMotions(std::array{mannequinMotion(mannequin::MannequinClip::DeathBackward),
                                                  mannequinMotion(mannequin::MannequinClip::Run, 4)},
                                       {}));
}

/// Writes a clip of a smaller performer, played backwards. That of a fall gets up.
inline void writeBackwards(mannequin::MannequinClip which, const std::filesystem::path& file) {
    const Project forwards = sequenced({otherPerformer(mannequinMotion(which), 0.9)}, 0);
    const Project backwards = valueOf(
        edit::changeStripsOf<ClipStrip>(forwards, allStrips(forwards), [](ClipStrip& strip) { strip.reverse = true; }));
    std::filesystem::create_directories(file.parent_path());
    valueOf(io::exportMotion(backwards, file));
}

} // namespace clipweave::scenes
