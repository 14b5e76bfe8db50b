#pragma once

#include "core/mannequin/mannequin.h"
#include "core/staging/constraints.h"
#include "tests/support/edited.h"

/// Scenes and measures for the tests of staging.
namespace clipweave::stage_scenes {

inline Transform boneAt(const Project& project, std::string_view object, const std::string& bone, Frame frame) {
    return staging::targetAt(project, {findByName(project.characters, object)->id, bone}, frame);
}

/// "Mannequin", which plays that clip from frame 0 as a strip called "Take".
inline Project playing(Clip clip, double repeat = 1) {
    Project project = mannequin::mannequinProject();
    clip.name = "Take";
    clip.skeleton = project.skeletons[0]->id;
    ClipStrip strip = edit::stripOfClip(clip, 0);
    strip.repeat = repeat;
    strip.loop = LoopMode::Continue;
    project.range = strip.span();
    project.clips.emplace_back(std::move(clip));
    project.characters[0].edit().tracks[0].edit().strips = {strip};
    return project;
}

inline Project standing() {
    return playing(mannequin::mannequinClip(mannequin::MannequinClip::Idle), 2);
}

/// With a second one, "Other", a metre to its left.
inline Project twoOf(const Project& project) {
    return edited("duplicate-character", project, {{"name", std::string("Other")}});
}

/// The mean and the worst distance between the joints of the first characters.
inline std::pair<double, double> apart(const Project& a, const Project& b, FrameRange frames) {
    const eval::Evaluator one(a, a.characters[0]);
    const eval::Evaluator other(b, b.characters[0]);
    double sum = 0;
    double worst = 0;
    for (int frame = static_cast<int>(frames.first); frame <= frames.last; ++frame) {
        const pose::WorldPose first = one.worldAt(frame);
        const pose::WorldPose second = other.worldAt(frame);
        for (int bone = 0; bone < first.boneCount(); ++bone) {
            const double away = distance(first.position(bone), second.position(bone));
            sum += away / first.boneCount() / (frames.length() + 1);
            worst = std::max(worst, away);
        }
    }
    return {sum, worst};
}

} // namespace clipweave::stage_scenes
