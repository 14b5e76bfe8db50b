#pragma once

#include "core/model/project.h"

#include <span>
#include <string_view>

namespace clipweave::mannequin {

/// Idle, Walk, Run and Guard are seamless cycles. Jump is a running leap that ends standing.
/// The clips after Guard start in its first pose, and all but the deaths end in it.
enum class MannequinClip : std::uint8_t {
    Idle,
    Walk,
    Run,
    Jump,
    Wave,
    Guard,
    Punch,
    Hook,
    Kick,
    PunchReaction,
    HookReaction,
    KickReaction,
    DeathBackward,
    DeathSideways,
    Cheer,
};

/// The clips' names, such as "Walk" and "Punch Reaction". `toWord` and `fromWord` read them.
std::span<const std::string_view> wordsFor(MannequinClip);

/// A humanoid of 1.75 m in a T-pose, with Mixamo's bone names, no rest rotations and no mesh. Its id is fresh.
Skeleton mannequinSkeleton();

/// Starts at frame 0 near the origin, facing +Z, with root motion and contacts.
Clip mannequinClip(MannequinClip which, SkeletonId skeleton = {}, double fps = 30);

/// The skeleton, the clips from Idle to Wave, and the character "Mannequin" with one empty track, "Base".
Project mannequinProject(double fps = 30);

/// `mannequinProject` with the strips Walk, Run, Jump and Idle matched and faded on "Base",
/// and the strip Wave masked to the right arm on the track "Wave".
Project demoProject();

} // namespace clipweave::mannequin
