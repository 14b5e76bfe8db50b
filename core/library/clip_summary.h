#pragma once

#include "core/eval/evaluator.h"
#include "core/model/labels.h"

namespace clipweave::library {

/// A few instants of a motion, a tenth of a second apart, in terms that compare between rigs: where the hips, head,
/// hands and feet are and how fast they move, as the figure sees it, in statures. Empty for what is no figure.
using MotionPrint = std::vector<float>;

/// What a library sorts and searches a clip by.
struct ClipSummary {
    double seconds = 0;
    double speed = 0;   ///< Metres a second along its path.
    double turn = 0;    ///< Degrees from its start to its end. Left is positive.
    bool loops = false; ///< It is a cycle, or one can be cut from it: it ends as it begins, or is a steady gait.
    MotionPrint entry;  ///< Of its first second or so.
};

ClipSummary summariseClip(const Shared<Skeleton>& skeleton, const Shared<Clip>& clip, double fps);

/// Of the last moments of `frames`.
MotionPrint exitPrint(const eval::Evaluator& player, FrameRange frames, double fps);
/// Of a clip strip as it plays, or of the last one in a meta. Empty for a transition.
MotionPrint exitPrint(const Project& project, StripId strip);

/// How unlike the most alike instants of two prints are. Infinite if either is empty.
double joinCost(const MotionPrint& exit, const MotionPrint& entry);
/// Up to this cost, a clip follows well.
constexpr double goodJoinCost = 0.11;

enum class MotionKind : std::uint8_t { Loops, Stands, Travels, TurnsLeft, TurnsRight };
std::span<const std::string_view> wordsFor(MotionKind);
std::span<const Text> labelsFor(MotionKind);

bool isOfKind(const ClipSummary& summary, MotionKind kind);

} // namespace clipweave::library
