#include "core/demos/performance.h"

#include "core/edit/scene.h"
#include "core/edit/strip_timing.h"
#include "core/mannequin/mannequin.h"
#include "core/model/names.h"
#include "core/motion/joins.h"
#include "core/motion/place_clip.h"

namespace clipweave::demos {

Result<Project> performanceDemo() {
    using enum mannequin::MannequinClip;
    Result<Project> project = mannequin::demoProject();
    project->clips.emplace_back(mannequin::mannequinClip(Cheer, project->skeletons.front()->id));
    const TrackId track = project->characters.front()->tracks.front()->id;
    project->characters.front().edit().tracks.front().edit().strips.clear();
    edit::StripIds strips;
    for (const auto& [which, cycles] : {std::pair(Idle, 0.6), {Walk, 3}, {Run, 3}, {Jump, 1}, {Cheer, 1}}) {
        const Result<motion::PlacedClip> placed =
            motion::placeClip(*project, track, findByName(project->clips, toWord(which))->id);
        CLIPWEAVE_TRY(placed);
        project = edit::repeatStrip(placed->project, strips.emplace_back(placed->strip), cycles);
        CLIPWEAVE_TRY(project);
    }
    project = motion::joinDroppedStrips(*project, strips);
    CLIPWEAVE_TRY(project);
    const Strip& wave = *project->characters.front()->tracks.back()->strips.front();
    project = edit::moveStrips(*project, {wave.id}, {findStripAs<ClipStrip>(*project, strips[1])->start});
    CLIPWEAVE_TRY(project);
    return edit::fitRangeToStrips(*project);
}

} // namespace clipweave::demos
