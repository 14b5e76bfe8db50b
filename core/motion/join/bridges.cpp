#include "core/motion/join/bridges.h"

#include "core/edit/rows.h"
#include "core/edit/strip_timing.h"
#include "core/math/line_segment.h"
#include "core/motion/join/strip_pair.h"
#include "core/motion/joins.h"
#include "core/motion/place_clip.h"

namespace clipweave::motion {
namespace {

/// By how much two postures differ that no join can connect. Sitting and standing differ by a little more.
constexpr double farApart = 0.3;

/// Metres over the floor from the middle of a two-legged figure's trunk to its feet, at a person's size.
double overhangOf(const eval::SupportRig& rig, const eval::Landmarks& marks) {
    if (rig.feet > 2 || rig.supports.size() < 4) {
        return 0;
    }
    const Vec3 trunk = onFloor(lerp(marks.body, lerp(marks.supports[2].top, marks.supports[3].top, 0.5), 0.5));
    const auto from = [&](Vec3 eval::SupportPoints::* point) {
        return distanceToSegment(trunk, onFloor(marks.supports[0].*point), onFloor(marks.supports[1].*point));
    };
    return std::min(from(&eval::SupportPoints::ankle), from(&eval::SupportPoints::ball)) / rig.size;
}

/// At one end of a motion.
Posture postureAt(const eval::SupportRig& rig, const eval::Evaluator& player, FrameRange span, bool isLast,
                  double fps) {
    const Frame frame = isLast ? span.last : span.first;
    const Frame inwards = (isLast ? -fps : fps) / 3; // In that time a run shows its floor.
    const eval::Landmarks marks = rig.landmarks(player.poseAt(frame));
    const Quat turn = marks.bodyTurn * inverse(rig.rig->bodyAtRest);
    const Vec3 trunk = rig.supports.size() > 2 ? lerp(marks.supports[2].top, marks.supports[3].top, 0.5) - marks.body
                                               : turn * rig::upwards;
    double floor = HUGE_VAL;
    double overhang = HUGE_VAL;
    for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0}) {
        const eval::Landmarks near = rig.landmarks(player.poseAt(frame + share * inwards));
        floor = std::min({floor, near.supports[0].ball.y, near.supports[1].ball.y});
        overhang = std::min(overhang, overhangOf(rig, near));
    }
    const double hips = lerp(marks.supports[0].top, marks.supports[1].top, 0.5).y;
    const double feet = std::min(marks.supports[0].ball.y, marks.supports[1].ball.y);
    return {(hips - floor) / rig.size, (hips - feet) / rig.size, normalised(trunk).y,
            (turn * (fromHeading(rig.rig->mirror.restHeading()) * Vec3{0, 0, 1})).y, overhang > 0.2};
}

MotionEnd endOfMotion(const eval::SupportRig& rig, const eval::Evaluator& player, FrameRange span, bool isLast,
                      double fps) {
    constexpr double surveyed = 1.5; // Seconds.
    constexpr double briefestRunUp = 0.25;
    const Frame frames = std::min(span.length(), surveyed * fps);
    MotionEnd end{postureAt(rig, player, span, isLast, fps)};
    if (frames < briefestRunUp * fps) {
        return end;
    }
    const eval::StepTrack track = stepsOver(
        rig, player, isLast ? FrameRange{span.last - frames, span.last} : FrameRange{span.first, span.first + frames},
        fps);
    const eval::Seconds near =
        isLast ? eval::Seconds{frames / fps - briefestRunUp, frames / fps} : eval::Seconds{0, briefestRunUp};
    end.speed = length(track.velocityOver(near)) / rig.size;
    end.isLeap = std::ranges::any_of(track.leaps, [&](const eval::Seconds& leap) {
        return (isLast ? frames / fps - leap.last : leap.first) < 2 * briefestRunUp;
    });
    return end;
}

/// The end of the earlier strip and the start of the later; unset if they are no figure's.
std::optional<MotionEnds> endsAtJoin(const Project& project, StripId later) {
    const Result<StripPair> pair = findPair(project, later);
    const std::shared_ptr<const eval::SupportRig> rig = pair ? eval::SupportRig::of(pair->later.skeleton) : nullptr;
    if (!rig) {
        return std::nullopt;
    }
    const auto endOf = [&](const StripWithClip& strip, bool isLast) {
        return endOfMotion(*rig, evaluatorOfRow(project, strip.skeleton->id, {bareStrip(*strip.strip)}),
                           strip.strip->span(), isLast, project.fps);
    };
    return std::array{endOf(pair->earlier, true), endOf(pair->later, false)};
}

/// The pair end to end, without the holds that their join hid and a bridge would show.
Result<Project> pulledApart(const Project& project, const StripPair& pair) {
    const auto heldBy = [&](const StripWithClip& side, bool isLast) {
        const ClipStrip& strip = *side.strip;
        const Frame beyond = isLast != strip.reverse ? strip.clipRange.last - side.clip->span().last
                                                     : side.clip->span().first - strip.clipRange.first;
        return edit::playsCycles(strip) || strip.timeCurve
                   ? 0
                   : std::max(0.0, std::min(beyond * strip.scale, pair.overlap() - 1));
    };
    return applyJoin(project, pair.later.strip->id,
                     {pair.earlier.strip->span().length() - heldBy(pair.earlier, true), heldBy(pair.later, false), 0, 0,
                      FadeShape::Natural});
}

} // namespace

double MotionEnd::postureGapTo(const MotionEnd& other) const {
    const auto sitsBesideGait = [](const MotionEnd& seated, const MotionEnd& gait) {
        constexpr double slowestGait = 0.4;
        return seated.posture.isPropped && seated.speed < slowestGait && !gait.posture.isPropped &&
               gait.speed > slowestGait;
    };
    // A person stops before sitting down, and is up before setting off. A join would do both at once.
    constexpr double stopAndSit = 0.8;
    return std::hypot(posture.distanceTo(other.posture),
                      sitsBesideGait(*this, other) || sitsBesideGait(other, *this) ? stopAndSit : 0);
}

double MotionEnd::distanceTo(const MotionEnd& other) const {
    // A walk still gets into a running jump, and a stand does not.
    constexpr double speedFarApart = 2;
    return std::hypot(postureGapTo(other),
                      isLeap || other.isLeap ? (speed - other.speed) * farApart / speedFarApart : 0);
}

double Posture::distanceTo(const Posture& other) const {
    return std::hypot(std::min(std::abs(hips - other.hips), std::abs(hipsOverFeet - other.hipsOverFeet)),
                      0.5 * (shoulders - other.shoulders), 0.15 * (belly - other.belly));
}

std::optional<MotionEnds> endsOfClip(const Shared<Skeleton>& skeleton, const Shared<Clip>& clip, double fps) {
    const std::shared_ptr<const eval::SupportRig> rig = eval::SupportRig::of(skeleton);
    if (!rig) {
        return std::nullopt;
    }
    const eval::Evaluator player(skeleton, clip);
    return std::array{endOfMotion(*rig, player, clip->span(), false, fps),
                      endOfMotion(*rig, player, clip->span(), true, fps)};
}

double postureGap(const Project& project, StripId later) {
    const std::optional<MotionEnds> ends = endsAtJoin(project, later);
    return ends ? ends->front().postureGapTo(ends->back()) : 0;
}

bool areFarApart(const Project& project, StripId later) {
    return gapToBridge(project, later).has_value();
}

std::optional<MotionEnds> gapToBridge(const Project& project, StripId later) {
    const std::optional<MotionEnds> ends = endsAtJoin(project, later);
    return ends && ends->front().distanceTo(ends->back()) > farApart ? ends : std::nullopt;
}

std::optional<double> costOfBridge(const MotionEnds& gap, const MotionEnds& clip, double seconds) {
    const double into = gap.front().distanceTo(clip.front());
    const double out = gap.back().distanceTo(clip.back());
    return std::max(into, out) < std::min(farApart, 0.6 * gap.front().distanceTo(gap.back()))
               ? std::optional(into + out + 0.02 * seconds)
               : std::nullopt;
}

Result<Project> insertBridge(const Project& project, StripId later, ClipId clip, StripId* added, Warnings* warnings) {
    const Result<StripPair> pair = findPair(project, later);
    CLIPWEAVE_TRY(pair);
    const StripPath& path = pair->later.path;
    if (path.rows.size() > 1) {
        return badInput("A bridge cannot go inside a meta. Ungroup that first.");
    }
    Result<Project> apart = pulledApart(project, *pair);
    CLIPWEAVE_TRY(apart);
    Project edited = *std::move(apart);
    const Frame start = std::ceil(findStripAs<ClipStrip>(edited, pair->earlier.strip->id)->span().last - frameEpsilon);
    const Result<ClipStrip> bridge = makeStrip(edited, characterAt(project, path).id, clip, start, warnings);
    CLIPWEAVE_TRY(bridge);
    const Frame shift = std::ceil(bridge->span().last) - findStripAs<ClipStrip>(edited, later)->start;
    Result<Project> result = edit::moveStrips(edited, {later}, {shift, 0, edit::Ripple::On});
    CLIPWEAVE_TRY(result);
    result = edit::addStrip(*result, trackAt(project, path).id, *bridge);
    CLIPWEAVE_TRY(result);
    if (added) {
        *added = bridge->id;
    }
    return joinStrips(*result, std::array{pair->earlier.strip->id, bridge->id, later}, naturalJoins);
}

} // namespace clipweave::motion
