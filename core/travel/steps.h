#pragma once

#include "core/model/travel_path.h"
#include "core/travel/take.h"

namespace clipweave::travel {

/// Samples of a take in which the figure stands.
struct Stand {
    const Take* take = nullptr;
    int first = 0;
    int last = 0;
};

/// A stride goes from the middle of one foot's swing to the middle of the next. The other foot is then flat on the
/// floor, so any two steps can be joined there. A start begins in a stand, and a stop ends in one.
struct Step {
    StepKind kind = StepKind::Stride;
    const Take* take = nullptr;
    int first = 0;
    int last = 0;
    std::array<size_t, 2> swinging{}; ///< The foot that is in the air as it begins, and as it ends.
    int bothDown = 0;  ///< Of a stride: after the one foot has landed, and before the other leaves if it can be.
    Stand stand;       ///< Of a start or a stop.
    Placement advance; ///< Its path's end, seen from its beginning.
    double seconds = 0;
    bool isRun = false;
    std::array<double, 4> jerks{}; ///< The sharpest change of velocity of an ankle, a knee, a hand and the head.

    bool starts() const { return kind == StepKind::Start || kind == StepKind::MadeStart; }
    bool stops() const { return kind == StepKind::Stop || kind == StepKind::MadeStop; }
    bool isMade() const { return kind == StepKind::MadeStart || kind == StepKind::MadeStop; }
    double speed() const { return length(advance.move) / seconds; }
    /// Whether it is a stride that goes ahead, by a figure of that size.
    bool isStraight(double size) const;
    /// Takes the measures from the samples.
    void measure(const Walker& walker);
};

struct TakeSteps {
    std::vector<Step> steps; ///< By time. Leaps, stumbles and crawls are left out.
    std::vector<Stand> stands;
};

TakeSteps findSteps(const Walker& walker, const Take& take);

/// Metres at a person's size by which two samples differ, in pose and in velocity.
double differenceBetween(const Walker& walker, const Take& a, int sampleOfA, const Take& b, int sampleOfB);

} // namespace clipweave::travel
