#pragma once

#include "core/eval/foot_lock_legs.h"
#include "core/model/clip.h"

#include <functional>

namespace clipweave::eval {

/// When each of two feet is planted in the motion that `play` gives: left foot first, each by time.
std::vector<Contact> findContacts(const LegRig& rig, FrameRange span, double fps,
                                  const std::function<void(Frame, pose::Pose&)>& play);

/// In that order, and as one where a foot's are at most `gap` apart.
std::vector<Contact> joinedContacts(std::vector<Contact> contacts, Frame gap);

} // namespace clipweave::eval
