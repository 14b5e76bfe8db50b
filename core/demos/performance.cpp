#include "core/demos/performance.h"

#include "core/demos/dressed_figure.h"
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
    project->skeletons.front().edit().mesh = dressedFigure(*project->skeletons.front());
    project->clips.emplace_back(mannequin::mannequinClip(Cheer, project->skeletons.front()->id));
    const TrackId track = project->characters.front()->tracks.front()->id;
    project->characters.front().edit().tracks.front().edit().strips.clear();
    edit::StripIds strips;
    for (const mannequin::MannequinClip which : {Idle, Walk, Run, Jump, Cheer}) {
        const Result<motion::PlacedClip> placed =
            motion::placeClip(*project, track, findByName(project->clips, toWord(which))->id);
        CLIPWEAVE_TRY(placed);
        project = placed->project;
        strips.push_back(placed->strip);
    }
    project = motion::joinDroppedStrips(*project, strips);
    CLIPWEAVE_TRY(project);
    const Strip& wave = *project->characters.front()->tracks.back()->strips.front();
    project = edit::moveStrips(*project, {wave.id}, {findStripAs<ClipStrip>(*project, strips[1])->start + 10});
    CLIPWEAVE_TRY(project);
    return edit::fitRangeToStrips(*project);
}

} // namespace clipweave::demos
