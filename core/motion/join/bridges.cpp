#include "core/motion/join/bridges.h"

#include "core/edit/strip_timing.h"
#include "core/motion/join/strip_pair.h"
#include "core/motion/joins.h"
#include "core/motion/place_clip.h"

namespace clipweave::motion {
namespace {

/// By how much two postures differ that no join can connect. Sitting and standing differ by a little more.
constexpr double farApart = 0.3;

/// Heights in metres at a person's size, which a stride or a gesture hardly changes and which compare across skeletons.
struct Posture {
    double hips = 0;      ///< Over the floor.
    double shoulders = 0; ///< Over the hips, as a share of the trunk's length.
    double belly = 0;     ///< 1 on its back, and -1 on its front.

    double distanceTo(const Posture& other) const {
        return std::hypot(hips - other.hips, 0.5 * (shoulders - other.shoulders), 0.15 * (belly - other.belly));
    }
};

/// At one end of a motion. `inwards` is a third of a second into it, in which a run shows its floor.
Posture postureAt(const eval::SupportRig& rig, const eval::Evaluator& player, Frame frame, Frame inwards) {
    const eval::Landmarks marks = rig.landmarks(player.poseAt(frame));
    const Quat turn = marks.bodyTurn * inverse(rig.rig->bodyAtRest);
    const Vec3 trunk = rig.supports.size() > 2 ? lerp(marks.supports[2].top, marks.supports[3].top, 0.5) - marks.body
                                               : turn * rig::upwards;
    double floor = HUGE_VAL;
    for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0}) {
        const eval::Landmarks near = rig.landmarks(player.poseAt(frame + share * inwards));
        floor = std::min({floor, near.supports[0].ball.y, near.supports[1].ball.y});
    }
    return {(lerp(marks.supports[0].top, marks.supports[1].top, 0.5).y - floor) / rig.size, normalised(trunk).y,
            (turn * (fromHeading(rig.rig->mirror.restHeading()) * Vec3{0, 0, 1})).y};
}

/// Where the earlier strip ends and the later begins; unset if they are no figure's.
std::optional<std::array<Posture, 2>> posturesAtJoin(const Project& project, StripId later) {
    const Result<StripPair> pair = findPair(project, later);
    const std::shared_ptr<const eval::SupportRig> rig = pair ? eval::SupportRig::of(pair->later.skeleton) : nullptr;
    if (!rig) {
        return std::nullopt;
    }
    const auto postureOf = [&](const StripWithClip& strip, Frame frame, Frame inwards) {
        return postureAt(*rig, evaluatorOfRow(project, strip.skeleton->id, {bareStrip(*strip.strip)}), frame, inwards);
    };
    return std::array{postureOf(pair->earlier, pair->earlier.strip->span().last, -project.fps / 3),
                      postureOf(pair->later, pair->later.strip->start, project.fps / 3)};
}

} // namespace

double postureGap(const Project& project, StripId later) {
    const auto postures = posturesAtJoin(project, later);
    return postures ? postures->front().distanceTo(postures->back()) : 0;
}

bool areFarApart(const Project& project, StripId later) {
    return postureGap(project, later) > farApart;
}

std::vector<ClipId> findBridges(const Project& project, StripId later) {
    const auto postures = posturesAtJoin(project, later);
    const double gap = postures ? postures->front().distanceTo(postures->back()) : 0;
    if (gap <= farApart) {
        return {};
    }
    std::vector<std::pair<double, ClipId>> found;
    std::shared_ptr<const eval::SupportRig> rig;
    for (const Shared<Clip>& clip : project.clips) {
        // Copies and retargeted clips would repeat the offer of the clip that they came from.
        const Shared<Skeleton>& skeleton = findById(project.skeletons, clip->skeleton);
        if (!skeleton || findById(project.clips, clip->retargeting ? clip->retargeting->source : clip->copyOf)) {
            continue;
        }
        rig = eval::SupportRig::of(skeleton);
        if (rig) {
            const eval::Evaluator player(skeleton, clip);
            const double into =
                postures->front().distanceTo(postureAt(*rig, player, clip->span().first, project.fps / 3));
            const double out =
                postures->back().distanceTo(postureAt(*rig, player, clip->span().last, -project.fps / 3));
            if (std::max(into, out) < std::min(farApart, 0.6 * gap)) {
                found.emplace_back(into + out + 0.02 * clip->span().length() / project.fps, clip->id);
            }
        }
    }
    std::ranges::stable_sort(found, {}, &std::pair<double, ClipId>::first);
    std::vector<ClipId> clips;
    std::ranges::transform(found, std::back_inserter(clips), &std::pair<double, ClipId>::second);
    return clips;
}

Result<Project> insertBridge(const Project& project, StripId later, ClipId clip, StripId* added, Warnings* warnings) {
    const Result<StripPair> pair = findPair(project, later);
    CLIPWEAVE_TRY(pair);
    const StripPath& path = pair->later.path;
    if (path.rows.size() > 1) {
        return badInput("A bridge cannot go inside a meta. Ungroup that first.");
    }
    Project edited = project;
    const Frame start = std::ceil(pair->earlier.strip->span().last - frameEpsilon);
    const Result<ClipStrip> bridge = makeStrip(edited, characterAt(project, path).id, clip, start, warnings);
    CLIPWEAVE_TRY(bridge);
    const Frame shift = std::ceil(bridge->span().last) - pair->later.strip->start;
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
