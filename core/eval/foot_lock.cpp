#include "core/eval/foot_lock.h"

#include "core/eval/foot_contacts.h"
#include "core/eval/foot_lock_easing.h"
#include "core/eval/foot_lock_loose_bones.h"
#include "core/eval/foot_lock_tweaks.h"

#include <map>

namespace clipweave::eval {

namespace {

/// The correction's curves, filled in sample by sample.
class LegCorrection {
public:
    LegCorrection(const LegRig& rig, size_t samples) : skeleton_(rig.skeleton()) {
        for (size_t leg = 0; leg < 2; ++leg) {
            bones_[3 * leg] = rig.limb(leg).upper;
            bones_[3 * leg + 1] = rig.limb(leg).lower;
            bones_[3 * leg + 2] = rig.limb(leg).end;
        }
        hasEulerBones_ = std::ranges::any_of(
            bones_, [&](int bone) { return skeleton_.bones[bone].rotationMode != RotationMode::Quaternion; });
        for (auto& channel : values_) {
            for (auto& component : channel) {
                component.reserve(samples);
            }
        }
    }

    /// Keeps what `add` needs of a pose that the stance does not hold.
    void remember(const pose::Pose& pose) {
        toParentOfHips_.push_back(inverse(pose::boneInWorld(skeleton_, pose, hips().parent)));
        for (size_t slot = 0; hasEulerBones_ && slot < bones_.size(); ++slot) {
            angles_.push_back(pose::asVec3(pose.get(bones_[slot], Property::RotationEuler)));
        }
    }

    void add(const Stance& stance, const std::array<FootShift, 2>& shifts, const Vec3& hipMove) {
        const size_t sample = values_.back()[0].size();
        for (size_t leg = 0; leg < 2; ++leg) {
            const LegState& state = stance[leg];
            const pose::LimbTurns turns = turnsOfLeg(stance, leg, shifts[leg], hipMove);
            addTurn(3 * leg, sample, state.thigh, turns.upper);
            addTurn(3 * leg + 1, sample, state.shin, inverse(turns.upper) * turns.lower);
            addTurn(3 * leg + 2, sample, state.foot, inverse(turns.lower) * turnOfFoot(state, shifts[leg]));
        }
        const Transform& toParent = toParentOfHips_[sample];
        push(bones_.size(), pose::asValue(inverse(hips().rest.rotation) * (toParent * hipMove - toParent.translation)));
    }

    Clip toClip(Frame start, Frame step) && {
        Clip clip;
        for (size_t slot = 0; slot < values_.size(); ++slot) {
            const Bone& bone = slot < bones_.size() ? skeleton_.bones[bones_[slot]] : hips();
            const Channel channel{bone.name, slot < bones_.size() ? bone.rotationProperty() : Property::Location};
            for (int index = 0; index < componentCount(channel.property); ++index) {
                clip.curves.push_back(
                    {channel, index, sampledCurve(start, step, std::move(values_[slot][index]), KeyOrigin::Baked)});
            }
        }
        return clip;
    }

private:
    const Bone& hips() const { return skeleton_.bones[skeleton_.roles[Role::Hips]]; }

    void addTurn(size_t slot, size_t sample, const Quat& world, const Quat& turn) {
        const Quat change = nearTo(normalised(inverse(world) * turn * world), {});
        const RotationMode mode = skeleton_.bones[bones_[slot]].rotationMode;
        if (mode == RotationMode::Quaternion) {
            push(slot, pose::asValue(change));
            return;
        }
        const Vec3 angles = angles_[sample * bones_.size() + slot];
        push(slot, pose::asValue(toEuler(fromEuler(angles, mode) * change, mode, angles) - angles));
    }

    void push(size_t slot, const ChannelValue& value) {
        for (size_t index = 0; index < value.size(); ++index) {
            values_[slot][index].push_back(static_cast<float>(value[index]));
        }
    }

    const Skeleton& skeleton_;
    std::array<int, 6> bones_{};
    bool hasEulerBones_ = false;
    std::vector<Transform> toParentOfHips_;
    std::vector<Vec3> angles_;
    std::array<std::array<std::vector<float>, 4>, 7> values_; ///< The bones' rotations, then the hips' location.
};

std::vector<double> repairWeights(const FootLockRun& run, const StanceTrack& track) {
    constexpr double easeSeconds = 0.2;
    const Frame ease = easeSeconds * run.fps;
    std::vector<double> weights(track.stances.size());
    for (const FrameRange& seam : run.seams) {
        const int last = std::min(track.count() - 1, track.sampleAt(seam.last + ease + track.step));
        for (int sample = std::max(0, track.sampleAt(seam.first - ease - track.step)); sample <= last; ++sample) {
            const Frame frame = track.frameOf(sample);
            const Frame outside = std::abs(frame - seam.clamp(frame)) - track.step;
            weights[sample] = std::max(weights[sample], 1 - smoothStep(outside / ease));
        }
    }
    return weights;
}

/// `keyed` has the stances under keyed hips, by the stances of the track that they stand in for.
void correctPart(const FootLockRun& run, const LegRig& rig, const StanceTrack& part,
                 const std::map<const Stance*, Stance>& keyed, LegCorrection& correction) {
    const FootPlan plan = planFeet(run, rig, part);
    std::array shifts{footShifts(part, 0, plan[0], rig.length()), footShifts(part, 1, plan[1], rig.length())};
    // The hips have been moved for the hind legs, and stay.
    const std::vector<Vec3> hipMoves = rig.isFront() ? std::vector<Vec3>(part.stances.size())
                                                     : keepInReach(part, plan, shifts, rig.length(), run.eases);
    for (size_t leg = 0; run.eases && leg < 2; ++leg) {
        easeSteps(part, leg, plan[leg], hipMoves, rig.length(), shifts[leg]);
    }
    for (size_t sample = 0; sample < part.stances.size(); ++sample) {
        std::array both{shifts[0][sample], shifts[1][sample]};
        const auto found = keyed.find(&part.stances[sample]);
        for (size_t leg = 0; leg < 2 && found != keyed.end(); ++leg) {
            both[leg] =
                shiftUnderKeyedHips(part, static_cast<int>(sample), leg, plan[leg], found->second[leg], both[leg]);
        }
        correction.add(found != keyed.end() ? found->second : part.stances[sample], both, hipMoves[sample]);
    }
}

/// Its last three curves move the hips.
Clip lockPairOfFeet(const FootLockRun& run, const LegRig& rig) {
    constexpr double lowestRate = 23;
    const FrameGrid& grid = run.grid;
    // Rounded, so that the last bits, which a change of rate alters, decide no count of samples.
    const double gridRate = std::round(run.fps / grid.step * 1e8) / 1e8;
    const double samplesPerStep = std::clamp(std::ceil(lowestRate / gridRate), 1.0, 8.0);
    const double firstStep = std::floor((run.frames.first - grid.origin) / grid.step + frameEpsilon);
    const double lastStep = std::ceil((run.frames.last - grid.origin) / grid.step - frameEpsilon);
    StanceTrack track{grid.origin + firstStep * grid.step, grid.step / samplesPerStep, gridRate * samplesPerStep};
    const size_t count = static_cast<size_t>(std::max(0.0, lastStep - firstStep) * samplesPerStep) + 1;

    LegCorrection correction(rig, count);
    std::vector<Stance> stances(count);
    std::map<const Stance*, Stance> keyed;
    pose::Pose pose(run.skeleton->boneCount());
    for (size_t sample = 0; sample < count; ++sample) {
        run.sample(run.frames.clamp(track.frameOf(static_cast<int>(sample))), pose);
        stances[sample] = rig.stance(pose);
        if (takeKeyedHips(run, track.frameOf(static_cast<int>(sample)), track.step, pose)) {
            keyed[&stances[sample]] = rig.stance(pose);
        }
        correction.remember(pose);
    }
    track.stances = stances;
    const std::vector<double> repair = repairWeights(run, track);

    // No foot can be held while the whole figure jumps, as it does at an unmatched cut or a loop that restarts.
    for (size_t first = 0, end = 1; end <= count; ++end) {
        if (end == count || distance(hipsOf(stances[end]), hipsOf(stances[end - 1])) > 0.5 * rig.length()) {
            StanceTrack part = track;
            part.start = track.frameOf(static_cast<int>(first));
            part.stances = track.stances.subspan(first, end - first);
            part.repair = std::span(repair).subspan(first, end - first);
            correctPart(run, rig, part, keyed, correction);
            first = end;
        }
    }
    return std::move(correction).toClip(track.start, track.step);
}

/// The run for an animal's front legs: with their own contacts, and with the hips where `hind` has moved them.
FootLockRun runOfFrontLegs(const FootLockRun& run, const LegRig& rig, const Clip& hind) {
    FootLockRun front = run;
    front.contacts.clear();
    for (size_t strip = 0; strip < run.strips.size(); ++strip) {
        const auto firstHeld = std::ranges::find(run.contacts, strip, &PlannedContact::strip);
        if (firstHeld == run.contacts.end()) {
            continue;
        }
        const auto play = [&](Frame frame, pose::Pose& pose) { run.sampleStrip(strip, frame, pose); };
        for (const Contact& contact : findContacts(rig, run.strips[strip], run.fps, play)) {
            if (strip > 0 || contact.frames.last >= firstHeld->frames.first) {
                front.contacts.push_back({contact.foot, contact.frames, strip});
            }
        }
    }
    std::ranges::stable_sort(front.contacts, {},
                             [](const PlannedContact& each) { return std::pair(each.strip, each.frames.first); });
    for (auto* sample : {&front.sample, &front.sampleTweaked}) {
        if (*sample) {
            *sample = [&hind, hips = run.skeleton->roles[Role::Hips], plain = *sample](Frame frame, pose::Pose& pose) {
                plain(frame, pose);
                for (const ClipCurve& move : std::span(hind.curves).last(3)) {
                    pose.at(hips, Property::Location, move.index) += static_cast<float>(move.curve->valueAt(frame));
                }
            };
        }
    }
    return front;
}

} // namespace

Clip lockFeet(const FootLockRun& run) {
    const std::optional<LegRig> legs = run.skeleton ? LegRig::of(*run.skeleton) : std::nullopt;
    if (!legs || run.contacts.empty()) {
        return {};
    }
    Clip correction = lockPairOfFeet(run, *legs);
    if (const std::optional<LegRig> frontLegs = LegRig::ofFrontLegs(*run.skeleton)) {
        const Clip front = lockPairOfFeet(runOfFrontLegs(run, *frontLegs, correction), *frontLegs);
        correction.curves.insert(correction.curves.end(), front.curves.begin(), front.curves.end() - 3);
    }
    // Skeletons from before there were reference poses play as they did.
    if (run.skeleton->hasReferencePose) {
        carryLooseBones(run, correction);
    }
    return correction;
}

} // namespace clipweave::eval
