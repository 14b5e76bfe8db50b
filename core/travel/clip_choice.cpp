#include "core/travel/clip_choice.h"

#include "core/mannequin/mannequin.h"
#include "core/model/lookup.h"
#include "core/model/names.h"
#include "core/motion/place_clip.h"

namespace clipweave::travel {
namespace {

using mannequin::MannequinClip;

/// The gaits and the stand among the clips that were made for a skeleton. Empty if it is no figure.
std::vector<ClipId> gaitsMadeFor(const Project& project, const Shared<Skeleton>& skeleton) {
    std::vector<Shared<Clip>> own;
    std::ranges::copy_if(project.clips, std::back_inserter(own), [&](const Shared<Clip>& clip) {
        const bool isDerived = clip->retargeting ? static_cast<bool>(findById(project.clips, clip->retargeting->source))
                                                 : clip->copyOf && findById(project.clips, clip->copyOf);
        // A layer's few curves are no whole figure.
        const bool movesLegs = std::ranges::any_of(clip->curves, [&](const ClipCurve& entry) {
            const int shin = skeleton->roles[Role::LeftShin];
            return shin != noBone && entry.channel.bone == skeleton->bones[shin].name;
        });
        return clip->skeleton == skeleton->id && !isDerived && !isBent(*clip) && movesLegs;
    });
    const std::optional<Walker> walker = Walker::of(skeleton, project.fps);
    return walker && !own.empty() ? Repertoire(*walker, own).usefulClips() : std::vector<ClipId>();
}

bool haveSameBoneNames(const Skeleton& a, const Skeleton& b) {
    return std::ranges::equal(a.bones, b.bones, {}, &Bone::name, &Bone::name);
}

Status addPlayable(Project& project, const Walker& walker, std::span<const ClipId> clips, std::vector<ClipId>& playable,
                   Warnings* warnings) {
    for (const ClipId clip : clips) {
        const Result<ClipId> fitted = motion::clipFor(project, clip, walker.skeleton()->id, warnings);
        CLIPWEAVE_TRY(fitted);
        if (std::ranges::count(playable, *fitted) == 0) {
            playable.push_back(*fitted);
        }
    }
    return {};
}

/// Those of the figure's own rig, as each take of one capture has it; and those of any if it has no walk.
Status addFromLibrary(Project& project, const Walker& walker, std::vector<ClipId>& playable, Warnings* warnings) {
    const std::vector<Shared<Skeleton>> skeletons = project.skeletons;
    for (const bool isAlike : {true, false}) {
        for (const Shared<Skeleton>& skeleton : skeletons) {
            if (haveSameBoneNames(*skeleton, *walker.skeleton()) == isAlike) {
                CLIPWEAVE_TRY(addPlayable(project, walker, gaitsMadeFor(project, skeleton), playable, warnings));
            }
        }
        if (repertoireOf(project, walker, playable)->walkSpeed() > 0) {
            break;
        }
    }
    return {};
}

ClipId mannequinsOwn(Project& project, MannequinClip which) {
    const SkeletonId skeleton = motion::addClips(project, mannequin::mannequinSkeleton(), {}).skeleton;
    const Shared<Clip>& known = findByName(project.clips, toWord(which));
    if (known && known->skeleton == skeleton) {
        return known->id;
    }
    const std::array<Shared<Clip>, 1> made{mannequin::mannequinClip(which, skeleton, project.fps)};
    return motion::addClips(project, findById(project.skeletons, skeleton), made).clips.front();
}

} // namespace

bool isBent(const Clip& clip) {
    return std::ranges::count(clip.tags, bentTag) > 0;
}

std::shared_ptr<const Repertoire> repertoireOf(const Project& project, const Walker& walker,
                                               std::span<const ClipId> clips) {
    std::vector<Shared<Clip>> found;
    for (const ClipId id : clips) {
        if (const Shared<Clip>& clip = findById(project.clips, id)) {
            found.push_back(clip);
        }
    }
    return Repertoire::of(walker, found);
}

Result<std::vector<ClipId>> clipsForTravel(Project& project, const Walker& walker, std::span<const ClipId> chosen,
                                           Warnings* warnings) {
    std::vector<ClipId> playable;
    CLIPWEAVE_TRY(chosen.empty() ? addFromLibrary(project, walker, playable, warnings)
                                 : addPlayable(project, walker, chosen, playable, warnings));
    const auto makeUp = [&](std::initializer_list<MannequinClip> missing, const Message& why) {
        if (warnings && !chosen.empty()) {
            warnings->push_back(why);
        }
        std::vector<ClipId> own;
        for (const MannequinClip which : missing) {
            own.push_back(mannequinsOwn(project, which));
        }
        return addPlayable(project, walker, own, playable, nullptr);
    };
    if (!repertoireOf(project, walker, playable)->hasStrides()) {
        CLIPWEAVE_TRY(makeUp({MannequinClip::Walk, MannequinClip::Run},
                             message("None of the clips walks or runs, so the mannequin's gaits are used.")));
    }
    if (!repertoireOf(project, walker, playable)->hasStand()) {
        CLIPWEAVE_TRY(
            makeUp({MannequinClip::Idle},
                   message("The figure stands still in none of the clips, so the mannequin's stand is used.")));
    }
    if (const auto made = repertoireOf(project, walker, playable); !made->hasStrides() || !made->hasStand()) {
        return badInput("No walk and stand could be fitted to \"%1\". Check the roles of its hips and legs.",
                        walker.skeleton()->name);
    }
    return playable;
}

} // namespace clipweave::travel
