#include "core/io/sequence.h"

#include "core/edit/characters.h"
#include "core/edit/scene.h"
#include "core/edit/strips.h"
#include "core/motion/contacts.h"
#include "core/motion/joins.h"
#include "core/motion/place_clip.h"
#include "core/motion/retarget.h"
#include "core/motion/strip_access.h"

namespace clipweave::io {

namespace {

Result<Shared<Clip>> clipToSequence(const ImportedMotion& motion, const std::string& wanted) {
    if (motion.clips.empty()) {
        return badInput("\"%1\" holds no animation. To play clips on its skeleton, give it as --onto.", motion.name);
    }
    if (wanted.empty() || motion.clips.size() == 1) {
        return motion.clips.front();
    }
    const Result<Project> opened = projectFromMotion(motion, wanted);
    CLIPWEAVE_TRY(opened);
    return findById(opened->clips, opened->characters.front()->tracks.front()->strips.front()->get<ClipStrip>().clip);
}

/// Retargets with the user's map, so that placing the clip finds that done. False if the map is for another skeleton.
bool retargetWithMap(Project& project, const motion::AddedClips& added, SkeletonId onto, const motion::BoneMap& map,
                     Error& misfit) {
    const Shared<Skeleton> source = findById(project.skeletons, added.skeleton);
    const Shared<Skeleton> target = findById(project.skeletons, onto);
    const Shared<Clip> clip = findById(project.clips, added.clips.front());
    const Status fits = motion::checkBoneMap(map, *source, *target);
    if (!fits) {
        misfit = fits.error();
    } else if (source != target) {
        motion::addNamedClip(project, motion::retargetClip(clip, source, target, {{}, map}, project.fps),
                             clip->name + " on " + target->name);
    }
    return static_cast<bool>(fits);
}

Result<Project> repairSequence(Result<Project> project, const edit::StripIds& strips, const SequenceOptions& options,
                               const Progress& progress) {
    if (options.inPlace) {
        project = motion::addTravelToGaits(*project, strips);
        CLIPWEAVE_TRY(project);
        project = edit::changeStripsOf<ClipStrip>(*project, strips, [](ClipStrip& strip) {
            strip.loop = strip.loop == LoopMode::Travel ? LoopMode::InPlace : strip.loop;
        });
    }
    if (project && !options.overlap && strips.size() > 1) {
        project = motion::joinStrips(*project, strips, motion::naturalJoins, progress);
    } else if (project && options.bestJoin && strips.size() > 1) {
        project = motion::joinStrips(*project, strips, {options.overlap, true, false, FadeShape::Smooth}, progress);
    }
    if (project && !options.match) {
        project = edit::changeStripsOf<ClipStrip>(*project, strips, [](ClipStrip& strip) { strip.join.match = {}; });
    }
    if (project && options.footLock) {
        project = motion::setFootLock(*project, strips, true);
    }
    CLIPWEAVE_TRY(project);
    return edit::fitRangeToStrips(*project);
}

} // namespace

bool isBareCharacter(const ImportedMotion& motion) {
    constexpr double longestPose = 0.07; // Seconds. Exporters write a pose as one frame or two.
    return motion.skeleton->mesh && std::ranges::all_of(motion.clips, [&](const Shared<Clip>& clip) {
               return clip->span().length() < longestPose * motion.fps;
           });
}

Result<Project> sequenceMotions(std::span<const ImportedMotion> motions, const SequenceOptions& options,
                                Warnings* warnings, const Progress& progress) {
    if (motions.empty()) {
        return badInput("There are no clips to lay out.");
    }
    const Frame overlap = options.overlap.value_or(0);
    if (overlap < 0) {
        return badInput("The overlap is %1 frames. It cannot be negative.", overlap);
    }
    Project empty;
    empty.fps = motions.front().fps;
    Character character;
    character.skeleton = motion::addClips(empty, options.onto ? options.onto : motions.front().skeleton, {}).skeleton;
    Result<Project> started = edit::addCharacter(empty, character);
    CLIPWEAVE_TRY(started);
    Project project = *std::move(started);
    const TrackId track = project.characters.front()->tracks.front()->id;

    edit::StripIds strips;
    bool mapFits = false;
    Error misfit;
    const bool leadsWithCharacter =
        !options.overlap && !options.onto && motions.size() > 1 && isBareCharacter(motions.front());
    for (const ImportedMotion& motion : motions.subspan(leadsWithCharacter ? 1 : 0)) {
        const Result<Shared<Clip>> clip = clipToSequence(motion, options.clip);
        CLIPWEAVE_TRY(clip);
        const motion::AddedClips added = motion::addClips(project, motion.skeleton, std::array{*clip});
        mapFits = (options.map && retargetWithMap(project, added, character.skeleton, *options.map, misfit)) || mapFits;
        Result<motion::PlacedClip> placed = motion::placeClip(
            project, track, added.clips.front(), {std::nullopt, overlap, options.match && !strips.empty()}, warnings);
        CLIPWEAVE_TRY(placed);
        project = std::move(placed->project);
        strips.push_back(placed->strip);
        const std::optional<FrameRange> fade = motion::joinFrames(project, strips.back());
        if (warnings && fade && fade->length() < overlap - frameEpsilon) {
            warnings->push_back(message("The fade into \"%1\" is %2 frames long, since the clips are too short for %3.",
                                        (*clip)->name, fade->length(), overlap));
        }
    }
    if (options.map && !mapFits) {
        return misfit;
    }
    return repairSequence(std::move(project), strips, options, progress);
}

} // namespace clipweave::io
