#include "core/motion/footsteps.h"

#include "core/edit/rows.h"
#include "core/motion/contacts.h"
#include "core/motion/cycles.h"

#include <set>

namespace clipweave::motion {

std::vector<ClipEvent> footstepsOf(std::span<const Contact> contacts, FrameRange frames, bool isCycle, double fps) {
    const Frame briefestStep = 0.1 * fps;
    std::vector<ClipEvent> steps;
    for (const Contact& contact : contacts) {
        const Frame landing = contact.frames.first;
        const bool wasDown = std::ranges::any_of(contacts, [&](const Contact& other) {
            const bool isEarlier = other.frames.first < landing;
            const Frame lifted = other.frames.last - (isEarlier ? 0 : frames.length());
            return other.foot == contact.foot && (isEarlier || isCycle) && landing - lifted < briefestStep;
        });
        if (!wasDown && frames.contains(landing) && (isCycle || landing > frames.first + frameEpsilon)) {
            steps.push_back({edit::footstepName(contact.foot), landing});
        }
    }
    return edit::inTimeOrder(std::move(steps));
}

void renewFootsteps(Clip& clip, std::span<const Contact> contacts, bool isCycle, double fps) {
    std::erase_if(clip.events, edit::isFootstep);
    const FrameRange frames = clip.looping ? clip.looping->frames : clip.span();
    std::ranges::copy(footstepsOf(contacts, frames, isCycle, fps), std::back_inserter(clip.events));
    clip.events = edit::inTimeOrder(std::move(clip.events));
}

bool findFootsteps(Project& project, ClipId clip, const Shared<Skeleton>& skeleton) {
    const Shared<Clip> before = findById(project.clips, clip);
    Clip& edited = *editById(project.clips, clip);
    renewFootsteps(edited, contactsOf(skeleton, before, project.fps),
                   before->looping || isClosedCycle(skeleton, before, before->span()), project.fps);
    return std::ranges::any_of(edited.events, edit::isFootstep);
}

Result<Project> makeFootsteps(const Project& project, const edit::StripIds& strips) {
    const Result<std::vector<edit::RowPick>> picks = edit::pickEditableRows(project, strips);
    CLIPWEAVE_TRY(picks);
    Project edited = project;
    std::set<ClipId> done;
    bool hasAny = false;
    for (const edit::RowPick& pick : *picks) {
        const Shared<Skeleton>& skeleton = skeletonOf(project, characterAt(project, pick.path));
        forEachClipStrip(edit::runOf(rowAt(project, pick.path), pick.indices), [&](const ClipStrip& strip) {
            if (done.insert(strip.clip).second) {
                hasAny = findFootsteps(edited, strip.clip, skeleton) || hasAny;
            }
        });
    }
    if (!hasAny) {
        return badInput("No foot lands in these strips. Mark when each is planted under Motion > Foot Contacts.");
    }
    return edited;
}

} // namespace clipweave::motion
