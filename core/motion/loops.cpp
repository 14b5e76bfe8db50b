#include "core/motion/loops.h"

#include "core/edit/clips.h"
#include "core/edit/strip_timing.h"
#include "core/eval/timing.h"
#include "core/motion/clip_grid.h"
#include "core/motion/contacts.h"
#include "core/motion/cycles.h"
#include "core/motion/footsteps.h"
#include "core/motion/join/loop_pace.h"
#include "core/motion/join/loop_seam.h"
#include "core/motion/joins.h"
#include "core/motion/pose_features.h"
#include "core/pose/two_bone_ik.h"
#include "core/rig/roles.h"

namespace clipweave::motion {

namespace {

struct ScoredLoop {
    double score = 0;
    LoopCandidate loop;
};

/// For each start, the ends at which the motion comes nearest to repeating.
std::vector<ScoredLoop> scoreLoops(const PoseFeatures& motion, Frame first, Frame step, double fps,
                                   const LoopSearch& search) {
    std::vector<ScoredLoop> scored;
    const auto frameOf = [&](size_t sample) { return first + step * static_cast<double>(sample); };
    for (size_t from = 0; from < motion.count(); ++from) {
        double furthest = 0;
        std::optional<ScoredLoop> best;
        for (size_t to = from + 1; to < motion.count(); ++to) {
            const double seconds = (frameOf(to) - frameOf(from)) / fps;
            if (seconds > search.longestSeconds + frameEpsilon) {
                break;
            }
            const double seam = motion.difference(from, motion, to);
            furthest = std::max(furthest, seam);
            // The seam counts against how far the motion strays. One cycle is better than two of the same.
            const double score = (seam + 0.01) / (furthest + 0.01) * (1 + 0.15 * seconds);
            if (seconds >= search.shortestSeconds - frameEpsilon && (!best || score < best->score)) {
                best = ScoredLoop{score, {{frameOf(from), frameOf(to)}, seam}};
            }
        }
        if (best) {
            scored.push_back(*best);
        }
    }
    std::ranges::stable_sort(scored, {}, &ScoredLoop::score);
    return scored;
}

/// Bends a cycle so that it ends as it began, at the speed at which it began. For where there is nothing to join.
class SeamSpreader {
public:
    SeamSpreader(const StripWithClip& strip, FrameRange frames, double fps)
        : clip_(*strip.clip), skeleton_(*strip.skeleton), player_(strip.skeleton, strip.clip), frames_(frames),
          ease_(std::min(frames.length() / 2, 0.25 * fps)), probe_(fps / 60), first_(player_.poseAt(frames.first)),
          last_(player_.poseAt(frames.last)), carrier_(findCarrier()) {}

    /// The turn of the body over the cycle, in radians.
    double turn() const {
        const Quat fromRest = inverse(skeleton_.restInWorld(carrier_).rotation);
        const auto heading = [&](const pose::Pose& pose) {
            return headingOf(pose::boneInWorld(skeleton_, pose, carrier_).rotation * fromRest);
        };
        return wrapAngle(heading(last_) - heading(first_));
    }

    std::vector<ClipCurve> curves(bool straight) const {
        const pose::Pose goal = closingPose(straight ? 0 : turn());
        const ClipGrid grid = gridOf(clip_, frames_);
        const pose::ChannelLayout layout(skeleton_);
        std::vector<ClipCurve> made;
        for (const ClipCurve& curve : clip_.curves) {
            if (const std::optional<pose::Slot> slot = layout.find(curve.channel)) {
                made.push_back({curve.channel, curve.index, spread(curve, *slot, goal, grid)});
            }
        }
        return made;
    }

private:
    /// The bone that travels: the root, unless the hips walk away from it.
    int findCarrier() const {
        const int hips = skeleton_.roles[Role::Hips];
        const int root = skeleton_.rootBone();
        const auto travel = [&](int bone) {
            return distance(pose::boneInWorld(skeleton_, first_, bone).translation,
                            pose::boneInWorld(skeleton_, last_, bone).translation);
        };
        return hips != noBone && travel(hips) > travel(root) + 0.3 * rig::legLength(skeleton_) ? hips : root;
    }

    /// The first pose, moved over the floor to where the cycle ends.
    pose::Pose closingPose(double turned) const {
        Transform world = pose::boneInWorld(skeleton_, first_, carrier_);
        world.translation += onFloor(pose::boneInWorld(skeleton_, last_, carrier_).translation - world.translation);
        world.rotation = fromHeading(turned) * world.rotation;
        pose::Pose goal = first_;
        goal.setLocal(skeleton_, carrier_,
                      inverse(pose::boneInWorld(skeleton_, first_, skeleton_.bones[carrier_].parent)) * world);
        return goal;
    }

    /// With the sign that it has in the curves.
    Quat ownQuaternion(const Channel& channel, Frame frame) const {
        Quat own;
        for (int index = 0; index < 4; ++index) {
            const Curve* curve = clip_.findCurve(channel, index);
            own[index] = curve ? curve->valueAt(frame) : own[index];
        }
        return own;
    }

    /// What is on or off cannot close a gap by degrees, so it switches at the seam.
    Curve steppedPart(const Curve& curve) const {
        Curve part;
        const auto hold = [&](Frame frame) {
            part.keys.push_back({frame, curve.valueAt(frame), Interpolation::Constant, KeyOrigin::Imported});
        };
        hold(frames_.first);
        for (size_t index = 0; index < curve.keyCount(); ++index) {
            const Frame frame = curve.keyAt(index).frame;
            if (frame > frames_.first + frameEpsilon && frame < frames_.last - frameEpsilon &&
                curve.valueAt(frame) != part.keys.back().value) {
                hold(frame);
            }
        }
        hold(frames_.last);
        return part;
    }

    Curve spread(const ClipCurve& item, pose::Slot slot, const pose::Pose& goal, const ClipGrid& grid) const {
        const Curve& curve = *item.curve;
        const Property property = item.channel.property;
        if (ruleOf(property).steps) {
            return steppedPart(curve);
        }
        const bool isQuaternion = property == Property::Rotation;
        const Quat ownEnd = isQuaternion ? ownQuaternion(item.channel, frames_.last) : Quat{};
        const double sign = isQuaternion && dot(ownEnd, pose::asQuat(goal.get(slot))) < 0 ? -1 : 1;
        const double turnOver = isQuaternion && dot(ownEnd, ownQuaternion(item.channel, frames_.first)) < 0 ? -1 : 1;
        double gap = sign * goal.at(slot, item.index) - curve.valueAt(frames_.last);
        gap = property == Property::RotationEuler ? wrapAngle(gap) : gap;
        const auto slopeAt = [&](Frame frame) {
            const FrameRange around{curve.span().clamp(frame - probe_), curve.span().clamp(frame + probe_)};
            return around.length() > 0 ? (curve.valueAt(around.last) - curve.valueAt(around.first)) / around.length()
                                       : 0;
        };
        // The carrier's velocity turns with it, so its components do not compare. A quaternion that has come
        // full circle has changed its sign.
        const double kink =
            slot.bone() == carrier_ ? 0 : (slopeAt(frames_.last) - turnOver * slopeAt(frames_.first)) / 2;
        const auto bump = [&](Frame inside) { return inside < ease_ ? inside * std::pow(1 - inside / ease_, 2) : 0; };
        std::vector<float> values(grid.count);
        for (size_t sample = 0; sample < grid.count; ++sample) {
            const Frame frame = grid.frameOf(sample);
            values[sample] =
                static_cast<float>(curve.valueAt(frame) + gap * (frame - frames_.first) / frames_.length() +
                                   kink * (turnOver * bump(frame - frames_.first) + bump(frames_.last - frame)));
        }
        return sampledCurve(grid.start, grid.step, std::move(values));
    }

    const Clip& clip_;
    const Skeleton& skeleton_;
    eval::Evaluator player_;
    FrameRange frames_;
    Frame ease_;  ///< To each side of the seam, over which the speeds meet.
    Frame probe_; ///< To each side of a frame, over which a speed is taken.
    pose::Pose first_;
    pose::Pose last_;
    int carrier_;
};

Clip loopClip(StripWithClip strip, FrameRange wanted, const LoopOptions& options, double fps) {
    if (wanted.last > strip.clip->span().last + frameEpsilon && loopableFrames(*strip.clip).contains(wanted.last)) {
        strip.clip = carriedOnTo(*strip.clip, wanted.last);
    }
    // Steps that were all made up at the seam would hurry or linger there, so the whole cycle shares the change of
    // pace.
    const FrameRange frames = framesInStep(strip.skeleton, strip.clip, wanted, fps);
    const SeamSpreader spreader(strip, frames, fps);
    Clip clip;
    clip.looping = Looping{strip.clip->id, wanted, options.straight.value_or(std::abs(spreader.turn()) < toRadians(8))};
    auto joined = joinedCycle(strip.skeleton, strip.clip, frames, clip.looping->straight ? 0 : spreader.turn(), fps);
    clip.curves = joined ? *std::move(joined) : spreader.curves(clip.looping->straight);
    clip.skeleton = strip.clip->skeleton;
    clip.sourceRate = strip.clip->sourceRate;
    clip.colour = edit::colourOf(*strip.clip);
    std::vector<Contact> contacts;
    for (const Contact& contact : contactsOf(strip.skeleton, strip.clip, fps)) {
        const FrameRange inside{frames.clamp(contact.frames.first), frames.clamp(contact.frames.last)};
        if (inside.length() > 0) {
            contacts.push_back({contact.foot, inside});
        }
    }
    std::ranges::copy_if(strip.clip->events, std::back_inserter(clip.events),
                         [&](const ClipEvent& event) { return frames.contains(event.frame); });
    // A landing near the seam may lie just outside at both ends.
    if (std::ranges::any_of(strip.clip->events, edit::isFootstep)) {
        renewFootsteps(clip, contacts, true, fps);
    }
    clip.contacts = std::move(contacts);
    if (frames != wanted) {
        fitCycle(clip, frames, gridOf(*strip.clip, wanted));
    }
    return clip;
}

} // namespace

Clip cutCycle(const Shared<Skeleton>& skeleton, const Shared<Clip>& clip, FrameRange frames,
              std::optional<bool> straight, double fps) {
    return loopClip({{}, nullptr, clip, skeleton, {}}, frames, {std::nullopt, straight}, fps);
}

Result<std::vector<LoopCandidate>> findLoops(const Project& project, StripId strip, const LoopSearch& search) {
    const Result<StripWithClip> found = findClipStrip(project, strip);
    CLIPWEAVE_TRY(found);
    const FrameRange span = found->clip->span();
    const FrameRange range{span.clamp(found->strip->clipRange.first), span.clamp(found->strip->clipRange.last)};
    const Frame step = comparisonStep(project.fps);
    const PoseFeatures motion(eval::Evaluator(found->skeleton, found->clip), span, range.first, step,
                              static_cast<size_t>(range.length() / step + frameEpsilon) + 1, project.fps, {});
    std::vector<LoopCandidate> best;
    const Frame apart = 0.3 * project.fps;
    for (const ScoredLoop& item : scoreLoops(motion, range.first, step, project.fps, search)) {
        const auto isLike = [&](const LoopCandidate& other) {
            return std::abs(other.frames.first - item.loop.frames.first) < apart &&
                   std::abs(other.frames.last - item.loop.frames.last) < apart;
        };
        if (best.size() < std::max<size_t>(search.count, 1) && std::ranges::none_of(best, isLike)) {
            best.push_back(item.loop);
        }
    }
    if (best.empty()) {
        return badInput("\"%1\" plays %2 s of its clip, which holds no cycle of %3 to %4 s.", found->strip->name,
                        range.length() / project.fps, search.shortestSeconds, search.longestSeconds);
    }
    return best;
}

Result<Project> makeLoop(const Project& project, StripId strip, FrameRange frames, const LoopOptions& options) {
    const Result<StripWithClip> found = findEditableClipStrip(project, strip);
    CLIPWEAVE_TRY(found);
    const FrameRange span = found->clip->span();
    if (frames.length() < frameEpsilon || !span.contains(frames.first) ||
        !loopableFrames(*found->clip).contains(frames.last)) {
        return badInput("A cycle from %1 to %2 is not within \"%3\", which runs from %4 to %5.", frames.first,
                        frames.last, found->clip->name, span.first, span.last);
    }
    if (found->strip->timeCurve) {
        return badInput("\"%1\" has a time warp, which cannot repeat. Remove that first.", found->strip->name);
    }
    Project withClip = project;
    const ClipId clip =
        addNamedClip(withClip, loopClip(*found, frames, options, project.fps), found->clip->name + " loop");
    // The strip keeps its length for now, so that it fits its row whatever the cycle's length.
    const double cycles = found->strip->span().length() / (frames.length() * found->strip->scale);
    const Result<Project> looped = edit::changeStripsOf<ClipStrip>(withClip, {strip}, [&](ClipStrip& edited) {
        // A strip that another leads into starts at the same point of the stride, so that their join holds.
        const Frame entry = eval::clipTimeAt(edited, edited.start).frame;
        const double phase = (edited.reverse ? frames.last - entry : entry - frames.first) / frames.length();
        edited.phase = options.keepsPhase || joinFrames(project, strip) ? phase - std::floor(phase) : 0;
        edited.clip = clip;
        edited.clipRange = frames;
        edited.repeat = cycles;
        edited.loop = edited.loop == LoopMode::Restart ? LoopMode::Continue : edited.loop;
    });
    CLIPWEAVE_TRY(looped);
    return edit::repeatStrip(*looped, strip, options.repeat.value_or(std::max(2.0, std::round(cycles))),
                             edit::Ripple::On);
}

} // namespace clipweave::motion
