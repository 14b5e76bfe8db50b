#pragma once

#include "core/eval/natural/step_track.h"

namespace clipweave::eval {

/// The stretches of two motions that are blended, each from end to end at its own pace.
struct StepPairing {
    std::array<Seconds, 2> stretches;

    /// How long they take at a cadence that goes from the one's to the other's.
    double seconds() const { return 2 / (1 / stretches[0].length() + 1 / stretches[1].length()); }
    /// Of a pairing for an overlap that long: 0 if it keeps step, fills the overlap, and changes no pace.
    double cost(const StepMismatch& mismatch, double overlap) const;
};

/// Where a join is in each of its two motions.
struct WarpedTime {
    std::array<double, 2> seconds{};
    double progress = 0; ///< Through the time of the pairing, 0 to 1.
    double weight = 0;   ///< Of the later motion.
};

/// Plays two motions that overlap in step with each other. It begins with the earlier and ends with the later, each at
/// its own time and pace, and leaves their jumps out of the blend where it can.
class StepWarp {
public:
    /// Both tracks cover the overlap.
    StepWarp(const StepTrack& earlier, const StepTrack& later, size_t feet, double overlap);

    WarpedTime at(double seconds) const;
    const StepPairing& pairing() const { return pairing_; }

private:
    StepPairing pairingAt(double offset, double logPace) const;
    /// How much more motion than time there is, with that pairing.
    double excessOf(const StepPairing& pairing) const;

    double overlap_;
    Seconds free_; ///< After the earlier motion's jumps, and before the later one's.
    StepPairing pairing_;
};

} // namespace clipweave::eval
