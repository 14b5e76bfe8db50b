#include "core/cleanup/smoother.h"
#include "core/constraints/reach.h"
#include "core/eval/cleaned_clip.h"
#include "core/eval/clip_table.h"
#include "core/eval/foot_contacts.h"
#include "core/model/channel_samples.h"

namespace clipweave::eval {
namespace {

/// A clip's poses at the times of its finest curve, to be changed and written back.
class ClipPass {
public:
    ClipPass(const Clip& clip, const CleanUp& settings, const std::shared_ptr<const BoundSkeleton>& rig, double fps)
        : table_(clip, rig), rig_(*rig), settings_(settings), fps_(fps) {
        for (const ClipCurve& entry : clip.curves) {
            count_ = std::max(count_, entry.curve->keyCount());
        }
        step_ = span().length() / static_cast<double>(count_ - 1);
    }

    FrameRange span() const { return table_.span(); }
    size_t count() const { return count_; }
    bool isEmpty() const { return !(step_ > frameEpsilon); }
    double rate() const { return fps_ / step_; }
    Frame frameOf(size_t sample) const { return span().first + step_ * static_cast<double>(sample); }
    size_t sampleAt(Frame frame) const {
        return static_cast<size_t>(std::llround((span().clamp(frame) - span().first) / step_));
    }
    bool covers(int bone) const {
        return settings_.bones.empty() || std::ranges::count(settings_.bones, rig_.skeleton->bones[bone].name) > 0;
    }

    void play(Frame frame, pose::Pose& pose) const {
        pose = rig_.layout.rest();
        table_.sample(frame, pose);
    }

    /// `change` gets a sample, the share of its change that the settings allow there, and its pose.
    void rewrite(Clip& clip, const std::vector<pose::Slot>& slots,
                 const std::function<void(size_t, double, pose::Pose&)>& change) const {
        std::vector<ChannelSamples> samples(slots.size());
        std::vector<bool> differs(slots.size());
        pose::Pose before;
        for (size_t sample = 0; sample < count_; ++sample) {
            play(frameOf(sample), before);
            pose::Pose after = before;
            change(sample, shareAt(frameOf(sample)), after);
            for (size_t index = 0; index < slots.size(); ++index) {
                samples[index].push(after.get(slots[index]));
                differs[index] = differs[index] || after.get(slots[index]) != before.get(slots[index]);
            }
        }
        for (size_t index = 0; index < slots.size(); ++index) {
            if (const Channel channel = rig_.layout.channelOf(slots[index]); differs[index]) {
                std::erase_if(clip.curves, [&](const ClipCurve& entry) { return entry.channel == channel; });
                samples[index].moveInto(clip.curves, channel, span().first, step_);
            }
        }
    }

private:
    double shareAt(Frame frame) const {
        const Frame ease = 0.2 * fps_;
        const FrameRange frames = settings_.frames.value_or(span());
        return std::min(1.0, settings_.strength) *
               (frames.first > span().first + frameEpsilon ? smoothStep((frame - frames.first) / ease) : 1) *
               (frames.last < span().last - frameEpsilon ? smoothStep((frames.last - frame) / ease) : 1);
    }

    ClipTable table_;
    const BoundSkeleton& rig_;
    const CleanUp& settings_;
    double fps_;
    size_t count_ = 2;
    Frame step_ = 1;
};

/// What takes the slip out of one contact, at each of its samples. A foot rolls, so the point that counts is
/// whichever of its ankle and its ball moves less.
std::vector<Vec3> slipCorrections(std::span<const LegState> states) {
    std::vector<Vec3> corrections(states.size());
    cleanup::Series soles{states.front().sole};
    Vec3 mean;
    for (size_t at = 1; at < states.size(); ++at) {
        const Vec3 ankle = onFloor(states[at].points.end - states[at - 1].points.end);
        const Vec3 ball = onFloor(states[at].ball - states[at - 1].ball);
        corrections[at] = corrections[at - 1] - (length(ankle) < length(ball) ? ankle : ball);
        mean += corrections[at] / static_cast<double>(states.size());
        soles.push_back(states[at].sole);
    }
    const double height = cleanup::medianOf(soles);
    for (size_t at = 0; at < states.size(); ++at) {
        corrections[at] += Vec3{0, height - soles[at], 0} - mean;
    }
    return corrections;
}

std::vector<Vec3> footCorrections(const ClipPass& pass, const LegRig& legs, std::span<const Contact> contacts,
                                  Side foot) {
    std::vector<Vec3> corrections(pass.count());
    std::vector<std::pair<size_t, size_t>> planted;
    pose::Pose pose;
    for (const Contact& contact : contacts) {
        if (contact.foot == foot) {
            const auto [first, last] =
                planted.emplace_back(pass.sampleAt(contact.frames.first), pass.sampleAt(contact.frames.last));
            std::vector<LegState> states;
            for (size_t sample = first; sample <= last; ++sample) {
                pass.play(pass.frameOf(sample), pose);
                states.push_back(legs.leg(pose, rig::indexOf(foot)));
            }
            std::ranges::copy(slipCorrections(states), &corrections[first]);
        }
    }
    // In the air, each correction fades before the next contact.
    for (size_t index = 0; index <= planted.size() && !planted.empty(); ++index) {
        const bool isFirst = index == 0;
        const bool isLast = index == planted.size();
        const size_t from = isFirst ? 0 : planted[index - 1].second;
        const size_t to = isLast ? pass.count() - 1 : planted[index].first;
        const double ease = std::min(
            0.25 * pass.rate(), isFirst || isLast ? HUGE_VAL : static_cast<double>(to) - static_cast<double>(from));
        for (size_t at = isFirst ? from : from + 1; at < (isLast ? to + 1 : to); ++at) {
            corrections[at] =
                corrections[from] * (isFirst ? 0 : smoothStep(1 - static_cast<double>(at - from) / ease)) +
                corrections[to] * (isLast ? 0 : smoothStep(1 - static_cast<double>(to - at) / ease));
        }
    }
    return corrections;
}

} // namespace

void levelFloor(Clip& clip, const CleanUp& settings, const std::shared_ptr<const BoundSkeleton>& rig, double fps) {
    const ClipPass pass(clip, settings, rig, fps);
    if (!rig->soles || pass.isEmpty() || pass.count() < 4 || !(pass.covers(rig->root) || pass.covers(rig->body))) {
        return;
    }
    std::vector<rig::Footing> footings;
    pose::Pose pose;
    for (size_t sample = 0; sample < pass.count(); ++sample) {
        pass.play(pass.frameOf(sample), pose);
        footings.push_back(
            rig->soles->footing([&](int bone) { return pose::boneInWorld(*rig->skeleton, pose, bone); }));
    }
    cleanup::Series ground = rig::groundUnder(footings, pass.span().length() / fps);
    // Feet that dangle from a chair, or lie on a bed, say nothing of the floor.
    const auto stands = [&](const rig::Footing& footing) { return footing.crouch < 0.5 * rig->soles->stature(); };
    const auto first = std::ranges::find_if(footings, stands);
    if (first == footings.end()) {
        return;
    }
    double known = ground[first - footings.begin()];
    for (size_t sample = 0; sample < ground.size(); ++sample) {
        known = ground[sample] = stands(footings[sample]) ? ground[sample] : known;
    }
    // Drift is slower than this. Beyond the stiffness given, doubles no longer hold the solution.
    constexpr double driftHertz = 0.4;
    const double stiffness = std::min(1e11, std::pow(pass.rate() / (2 * pi * driftHertz), 6));
    ground = cleanup::smoothed(ground, cleanup::Series(ground.size(), 1), stiffness);
    pass.rewrite(clip, {{rig->root, Property::Location}}, [&](size_t sample, double share, pose::Pose& changed) {
        rig->place({{0, -ground[sample] * share, 0}}, changed);
    });
}

void plantFeet(Clip& clip, const CleanUp& settings, const std::shared_ptr<const BoundSkeleton>& rig, double fps) {
    const ClipPass pass(clip, settings, rig, fps);
    const Skeleton& skeleton = *rig->skeleton;
    const constraints::Reach reach(skeleton);
    std::vector<std::pair<int, std::vector<Vec3>>> feet;
    for (const std::optional<LegRig>& legs : {LegRig::of(skeleton), LegRig::ofFrontLegs(skeleton)}) {
        if (!legs || pass.isEmpty()) {
            continue;
        }
        const std::vector<Contact> contacts =
            findContacts(*legs, pass.span(), fps, [&](Frame frame, pose::Pose& pose) { pass.play(frame, pose); });
        for (const Side side : rig::bothSides) {
            if (const int foot = legs->limb(rig::indexOf(side)).end; pass.covers(foot)) {
                feet.emplace_back(foot, footCorrections(pass, *legs, contacts, side));
            }
        }
    }
    std::vector<pose::Slot> slots;
    std::ranges::copy_if(rig->layout.all(), std::back_inserter(slots), [&](pose::Slot slot) {
        return BoundSkeleton::isRigid(slot) &&
               std::ranges::any_of(feet, [&](const auto& foot) { return reach.mayChange(foot.first, slot.owner); });
    });
    pass.rewrite(clip, slots, [&](size_t sample, double share, pose::Pose& pose) {
        std::vector<constraints::ReachGoal> goals;
        for (const auto& [foot, corrections] : feet) {
            const Transform now = pose::boneInWorld(skeleton, pose, foot);
            goals.push_back({foot, {now.translation + corrections[sample] * share, now.rotation}, 1, true});
        }
        if (share > 0) {
            reach.solve(goals, pose);
        }
    });
}

} // namespace clipweave::eval
