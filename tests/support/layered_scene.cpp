#include "tests/support/layered_scene.h"

#include "core/edit/strips.h"
#include "core/mannequin/mannequin.h"
#include "core/solve/pose_error.h"

namespace clipweave {

LayeredScene::LayeredScene()
    : project(mannequin::mannequinProject()), character(project.characters[0]->id),
      arm(project.skeletons[0]->roles[Role::RightUpperArm]) {
    ClipStrip strip = edit::stripOfClip(*findByName(project.clips, "Walk"), 0);
    strip.repeat = 2;
    strip.loop = LoopMode::Continue;
    walk = strip.id;
    project.range = strip.span();
    project.characters[0].edit().tracks[0].edit().strips.emplace_back(std::move(strip));
}

StripId LayeredScene::stack(const std::string& clip, BlendMode blend, double influence) {
    ClipStrip strip = edit::stripOfClip(*findByName(project.clips, clip), 0);
    strip.scale = project.range.length() / strip.clipRange.length();
    strip.blend = blend;
    strip.influence = influence;
    const StripId id = strip.id;
    Track track;
    track.name = clip;
    track.strips.emplace_back(std::move(strip));
    project.characters[0].edit().tracks.emplace_back(std::move(track));
    return id;
}

pose::Pose playedPose(const Project& project, Frame frame) {
    return eval::Evaluator(project, project.characters[0]).poseAt(frame);
}

double furthestMove(const Project& a, const Project& b, FrameRange frames) {
    return solve::measureError(eval::Evaluator(a, a.characters[0]), eval::Evaluator(b, b.characters[0]), frames)
        .worst.metres;
}

} // namespace clipweave
