#include "core/sources/replace_clip.h"

#include "core/edit/clips.h"
#include "core/motion/contacts.h"
#include "core/motion/place_clip.h"
#include "core/motion/strip_access.h"
#include "core/sources/new_take.h"

namespace clipweave::sources {
namespace {

/// The clip that is to `take` what `old` is to the take that it came from.
Result<ClipId> successorOf(Project& project, const Shared<Clip>& old, ClipId take, size_t mostSteps) {
    if (old->looping && !findById(project.clips, take)->looping) {
        const Shared<Clip> former = findById(project.clips, old->looping->source);
        // Keys made before the cycle was cut are in the clip that it was cut from.
        const Result<ClipId> whole =
            former && former->isEdited() && mostSteps > 0 ? successorOf(project, former, take, mostSteps - 1) : take;
        CLIPWEAVE_TRY(whole);
        const Shared<Clip> fresh = findById(project.clips, *whole);
        const Result<Clip> cycle = cutAgain(project, *old, former, fresh);
        CLIPWEAVE_TRY(cycle);
        Clip made = withNewMotion(project, old, *cycle);
        made.colour = edit::colourOf(*fresh);
        return motion::addNamedClip(project, std::move(made), fresh->name + " loop");
    }
    if (!old->isEdited() && old->events.empty()) {
        return take;
    }
    Clip made = withNewMotion(project, old, *findById(project.clips, take));
    Clip& copy = *editById(project.clips, edit::addCopyOfClip(project, take));
    copy.curves = std::move(made.curves);
    copy.contacts = made.contacts ? made.contacts : copy.contacts;
    copy.events = made.events.empty() ? copy.events : made.events;
    return copy.id;
}

} // namespace

Result<Project> replaceClip(const Project& project, StripId strip, ClipId take, Warnings& warnings) {
    const Result<motion::StripWithClip> found = motion::findEditableClipStrip(project, strip);
    CLIPWEAVE_TRY(found);
    if (found->strip->merge) {
        return badInput("\"%1\" was made by a merge. Unmerge it, and replace the clip of a source.",
                        found->strip->name);
    }
    Project edited = project;
    const Result<ClipId> playable = motion::clipFor(edited, take, found->skeleton->id, &warnings);
    CLIPWEAVE_TRY(playable);
    if (*playable == found->clip->id) {
        return project;
    }
    const Result<ClipId> next = successorOf(edited, found->clip, *playable, project.clips.size());
    CLIPWEAVE_TRY(next);
    // Foot lock, also that of the strip after it, reads the contacts that are stored.
    if (const Shared<Clip> clip = findById(edited.clips, *next); found->clip->contacts && !clip->contacts) {
        editById(edited.clips, *next)->contacts = motion::detectContacts(found->skeleton, clip, project.fps);
    }
    ClipStrip& played = editStripAt(edited, found->path).get<ClipStrip>();
    played.clip = *next;
    played.link = {};
    const Shared<Clip> now = findById(edited.clips, *next);
    fitStripToClip(edited, strip, *found->clip, *now, warnings);
    return edited;
}

} // namespace clipweave::sources
