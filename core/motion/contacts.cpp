#include "core/motion/contacts.h"

#include "core/edit/rows.h"
#include "core/eval/cleaned_clip.h"
#include "core/eval/evaluator.h"
#include "core/eval/foot_contacts.h"
#include "core/eval/timing.h"
#include "core/motion/strip_access.h"
#include "core/rig/roles.h"

#include <set>

namespace clipweave::motion {

namespace {

void storeContacts(Project& project, ClipId clip, std::vector<Contact> contacts) {
    editById(project.clips, clip)->contacts = std::move(contacts);
}

std::vector<Contact> detectInStrip(const Project& project, const Shared<Skeleton>& skeleton, const ClipStrip& strip) {
    Shared<Clip> clip = findById(project.clips, strip.clip);
    if (const Shared<CleanUp> settings = eval::activeCleanUp(strip)) {
        clip = eval::CleanedClip::of(*clip, settings, skeleton, project.fps)->withKeysOf(*clip);
    }
    return detectContacts(skeleton, clip, project.fps);
}

void fillInContacts(Project& project, const Shared<Skeleton>& skeleton, const Shared<Strip>& strip) {
    forEachClipStrip(StripRow{strip}, [&](const ClipStrip& inner) {
        if (!findById(project.clips, inner.clip)->contacts) {
            storeContacts(project, inner.clip, detectInStrip(project, skeleton, inner));
        }
    });
}

void switchFootLock(Strip& strip, bool on) {
    edit::editEachStrip(strip, [on](Strip& each) {
        if (auto* played = each.as<ClipStrip>()) {
            Join& join = played->join;
            join = on ? join : Join{join.fade, join.match};
            join.footLock = on;
        } else if (auto* meta = each.as<Meta>()) {
            meta->confinesFootLock &= on;
        }
    });
}

/// A time curve may run to and fro, so it is followed frame by frame.
void addWarpedContact(const ClipStrip& strip, const Contact& contact, std::vector<Contact>& scene) {
    const FrameRange span = strip.span();
    const auto frames = static_cast<int>(std::ceil(span.length()));
    for (int index = 0; index < frames; ++index) {
        const FrameRange step{span.first + index, span.clamp(span.first + index + 1)};
        if (contact.frames.contains(eval::clipTimeAt(strip, (step.first + step.last) / 2).frame)) {
            scene.push_back({contact.foot, step});
        }
    }
}

void addRepeatedContact(const ClipStrip& strip, const Contact& contact, std::vector<Contact>& scene) {
    const FrameRange range = strip.clipRange;
    const FrameRange played{range.clamp(contact.frames.first), range.clamp(contact.frames.last)};
    const Frame offset = strip.reverse ? range.last - played.last : played.first - range.first;
    for (int cycle = 0; played.length() > 0 && cycle < strip.repeat; ++cycle) {
        const Frame first = strip.start + (offset + cycle * range.length()) * strip.scale;
        if (first < strip.span().last) {
            scene.push_back({contact.foot, {first, strip.span().clamp(first + played.length() * strip.scale)}});
        }
    }
}

} // namespace

std::vector<Contact> detectContacts(const Shared<Skeleton>& skeleton, const Shared<Clip>& clip, double fps) {
    const std::optional<eval::LegRig> rig = eval::LegRig::of(*skeleton);
    if (!rig || clip->curves.empty()) {
        return {};
    }
    const eval::Evaluator evaluator(skeleton, clip);
    return eval::findContacts(*rig, clip->span(), fps,
                              [&](Frame frame, pose::Pose& pose) { evaluator.evaluate(frame, pose); });
}

std::vector<Contact> contactsOf(const Shared<Skeleton>& skeleton, const Shared<Clip>& clip, double fps) {
    const auto& stored = clip->contacts;
    return stored ? *stored : detectContacts(skeleton, clip, fps);
}

std::vector<Contact> contactsOf(const Project& project, const Shared<Skeleton>& skeleton, const ClipStrip& strip) {
    const auto& stored = findById(project.clips, strip.clip)->contacts;
    return stored ? *stored : detectInStrip(project, skeleton, strip);
}

Project withContactsAfterCleanUp(const Project& before, Project after, std::span<const StripId> strips) {
    std::set<ClipId> settled;
    for (const Shared<Character>& character : after.characters) {
        forEachStrip(*character, [&](const Strip& strip) {
            if (const auto* played = strip.as<ClipStrip>(); played && std::ranges::count(strips, strip.id) == 0) {
                settled.insert(played->clip);
            }
        });
    }
    for (const StripId id : strips) {
        const StripWithClip was = *findClipStrip(before, id);
        const auto foundIn = [&](const Project& project) {
            return detectInStrip(project, was.skeleton, *findClipStrip(project, id)->strip);
        };
        if (was.clip->contacts && settled.insert(was.clip->id).second && was.clip->contacts == foundIn(before)) {
            storeContacts(after, was.clip->id, foundIn(after));
        }
    }
    return after;
}

std::vector<Contact> contactsInScene(const ClipStrip& strip, std::span<const Contact> inClip) {
    std::vector<Contact> scene;
    for (Contact contact : inClip) {
        if (strip.mirror) {
            contact.foot = contact.foot == Side::Left ? Side::Right : Side::Left;
        }
        if (strip.timeCurve) {
            addWarpedContact(strip, contact, scene);
        } else {
            addRepeatedContact(strip, contact, scene);
        }
    }
    return eval::joinedContacts(std::move(scene), frameEpsilon);
}

Result<Project> markContact(const Project& project, StripId strip, Side foot, FrameRange frames, bool planted) {
    const Result<StripWithClip> found = findEditableClipStrip(project, strip);
    CLIPWEAVE_TRY(found);
    if (frames.length() <= 0) {
        return badInput("A contact must end after it starts.");
    }
    std::vector<Contact> contacts;
    for (const Contact& contact : contactsOf(project, found->skeleton, *found->strip)) {
        if (planted || contact.foot != foot) {
            contacts.push_back(contact);
            continue;
        }
        for (const FrameRange kept : {FrameRange{contact.frames.first, std::min(contact.frames.last, frames.first)},
                                      FrameRange{std::max(contact.frames.first, frames.last), contact.frames.last}}) {
            if (kept.length() > 0) {
                contacts.push_back({foot, kept});
            }
        }
    }
    if (planted) {
        contacts.push_back({foot, frames});
    }
    return setContacts(project, strip, std::move(contacts));
}

Result<Project> setContacts(const Project& project, StripId strip, std::vector<Contact> contacts) {
    const Result<StripWithClip> found = findEditableClipStrip(project, strip);
    CLIPWEAVE_TRY(found);
    const FrameRange span = found->clip->span();
    for (Contact& contact : contacts) {
        const FrameRange frames = contact.frames;
        if (!std::isfinite(frames.length()) || frames.length() < 0 || frames.last < span.first ||
            frames.first > span.last) {
            return badInput("A contact from %1 to %2 is not within \"%3\", which runs from %4 to %5.", frames.first,
                            frames.last, found->clip->name, span.first, span.last);
        }
        contact.frames = {span.clamp(frames.first), span.clamp(frames.last)};
    }
    Project edited = project;
    storeContacts(edited, found->clip->id, eval::joinedContacts(std::move(contacts), frameEpsilon));
    return edited;
}

Result<Project> redetectContacts(const Project& project, StripId strip) {
    const Result<StripWithClip> found = findEditableClipStrip(project, strip);
    CLIPWEAVE_TRY(found);
    return setContacts(project, strip, detectInStrip(project, found->skeleton, *found->strip));
}

Result<Project> setFootLock(const Project& project, std::span<const StripId> strips, bool on) {
    Project edited = project;
    for (const StripId id : strips) {
        const Result<StripPath> path = findEditableStrip(project, id);
        CLIPWEAVE_TRY(path);
        const Shared<Skeleton>& skeleton = skeletonOf(project, characterAt(project, *path));
        if (on && !rig::hasLegs(*skeleton)) {
            return badInput("Foot lock needs hips and two legs, and none were found in the skeleton \"%1\". "
                            "Give its bones their roles first.",
                            skeleton->name);
        }
        switchFootLock(editStripAt(edited, *path), on);
        if (on) {
            const StripRow& row = rowAt(project, *path);
            fillInContacts(edited, skeleton, row[path->rows.back()]);
            if (const auto join = joinInRow(row, path->rows.back())) {
                fillInContacts(edited, skeleton, row[join->earlier]);
            }
        }
    }
    return edited;
}

} // namespace clipweave::motion
