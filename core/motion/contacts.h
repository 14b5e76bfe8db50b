#pragma once

#include "core/base/errors.h"
#include "core/model/project.h"

#include <span>
#include <vector>

namespace clipweave::motion {

/// When each foot is planted, in clip time: left foot first, each by time. Empty if the skeleton has no legs.
/// It plays the whole clip, so keep the answer for as long as the clip and skeleton handles stay equal.
std::vector<Contact> detectContacts(const Shared<Skeleton>& skeleton, const Shared<Clip>& clip, double fps);

/// Clip::contacts if they are set, else `detectContacts`.
std::vector<Contact> contactsOf(const Shared<Skeleton>& skeleton, const Shared<Clip>& clip, double fps);

/// The same of a strip's clip. They are detected as its Clean Up leaves it, since noise breaks them up.
std::vector<Contact> contactsOf(const Project& project, const Shared<Skeleton>& skeleton, const ClipStrip& strip);

/// Finds the stored contacts of these strips' clips anew, after a change of their Clean Up. Those that the user has
/// corrected stay, and so do those of a clip that other strips play.
Project withContactsAfterCleanUp(const Project& before, Project after, std::span<const StripId> strips);

/// A clip's contacts as a clip strip plays them: in scene frames, once for each repeat, with a mirror's feet swapped.
std::vector<Contact> contactsInScene(const ClipStrip& strip, std::span<const Contact> inClip);

/// Marks a foot as planted or lifted over `frames` of clip time, on top of `contactsOf`.
Result<Project> markContact(const Project& project, StripId strip, Side foot, FrameRange frames, bool planted);

/// Replaces the contacts of a strip's clip, for every strip that plays it. Those that overlap are joined.
Result<Project> setContacts(const Project& project, StripId strip, std::vector<Contact> contacts);

/// Throws the user's corrections away.
Result<Project> redetectContacts(const Project& project, StripId strip);

/// Switches foot lock for strips, and for those inside metas. Switching it on fills in the contacts of their clips
/// and of the strips before them, so use this and not the field. Fails if a skeleton has no legs.
Result<Project> setFootLock(const Project& project, std::span<const StripId> strips, bool on);

} // namespace clipweave::motion
