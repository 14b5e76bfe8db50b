#pragma once

#include "core/math/rotation.h"

#include <span>
#include <vector>

namespace clipweave::cleanup {

enum class Fault : std::uint8_t {
    None,
    Spike,   ///< One sample is off.
    Flip,    ///< Some are off together, between a jump away and a jump back.
    Frozen,  ///< They repeat the one before, and the motion then catches up.
    Missing, ///< The file has no key there, or its tracker lost the whole figure.
};

/// The samples of one channel, each with up to four numbers.
struct Signal {
    std::vector<Quat> values;
    double rate = 30;      ///< Samples a second.
    double leastSpike = 0; ///< A smaller fault is left to the smoother.
    double leastFlip = 0;
};

/// Adds to `faults`, which has an entry for each sample.
void findFaults(const Signal& signal, std::span<Fault> faults);

} // namespace clipweave::cleanup
