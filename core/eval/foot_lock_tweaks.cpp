#include "core/eval/foot_lock_tweaks.h"

namespace clipweave::eval {
namespace {

/// Returns whether that changed anything.
bool copyHips(const Skeleton& skeleton, const pose::Pose& from, pose::Pose& to) {
    bool changed = false;
    for (int bone = skeleton.roles[Role::Hips]; bone != noBone; bone = skeleton.bones[bone].parent) {
        for (const Property property : {Property::Location, skeleton.bones[bone].rotationProperty(), Property::Scale}) {
            // Splitting a curve at the end of a key's reach changes the last bits beyond it.
            const auto isAlike = [](double a, double b) {
                return std::abs(a - b) <= 3e-7 * std::max(1.0, std::abs(a));
            };
            changed = changed || !std::ranges::equal(from.get(bone, property), to.get(bone, property), isAlike);
            to.set(bone, property, from.get(bone, property));
        }
    }
    return changed;
}

} // namespace

bool takeKeyedHips(const FootLockRun& run, Frame frame, Frame step, pose::Pose& pose) {
    if (!run.sampleTweaked) {
        return false;
    }
    thread_local pose::Pose keyed;
    thread_local pose::Pose plain;
    for (const Frame beside : {frame - 0.97 * step, frame + 0.97 * step}) {
        run.sampleTweaked(beside, keyed);
        run.sample(beside, plain);
        if (!copyHips(*run.skeleton, keyed, plain)) {
            return false;
        }
    }
    run.sampleTweaked(frame, keyed);
    return copyHips(*run.skeleton, keyed, pose);
}

FootShift shiftUnderKeyedHips(const StanceTrack& track, int sample, size_t leg, std::span<const Plant> plants,
                              const LegState& keyed, FootShift shift) {
    constexpr double releaseSeconds = 0.2;
    double hold = 0;
    for (const Plant& plant : plants) {
        const int away = std::max({plant.first - sample, sample - plant.last, 0});
        hold = std::max(hold, 1 - smoothStep(away / (releaseSeconds * track.rate)));
    }
    const LegState& plain = track.stances[static_cast<size_t>(sample)][leg];
    shift.move = shift.move + (plain.ball - keyed.ball) * hold;
    shift.turn += headingOf(plain.foot * inverse(keyed.foot)) * hold;
    return shift;
}

} // namespace clipweave::eval
