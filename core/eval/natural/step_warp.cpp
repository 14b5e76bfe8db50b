#include "core/eval/natural/step_warp.h"

#include "core/eval/natural/signals.h"

namespace clipweave::eval {
namespace {

/// A brief change eases in and out all the way. Over several steps a person gains or loses speed at an even rate.
double weightAt(double progress, double seconds) {
    constexpr double easeSeconds = 0.35;
    const double ease = std::min(0.5, easeSeconds / seconds);
    const double fromEnd = std::min(progress, 1 - progress);
    const double even = (fromEnd < ease ? fromEnd * fromEnd / (2 * ease) : fromEnd - ease / 2) / (1 - ease);
    return std::lerp(smoothStep(progress), progress < 0.5 ? even : 1 - even, smoothStep((seconds - 1) / 0.5));
}

} // namespace

double StepPairing::cost(const StepMismatch& mismatch, double overlap) const {
    const size_t count = std::max<size_t>(stepsIn(overlap, 15), 8);
    double sum = 0;
    double weights = 0;
    for (size_t index = 0; index < count; ++index) {
        const double u = (static_cast<double>(index) + 0.5) / static_cast<double>(count);
        const double weight = u * (1 - u);
        sum += weight * mismatch.at(stretches[0].first + stretches[0].length() * u,
                                    stretches[1].first + stretches[1].length() * u);
        weights += weight;
    }
    const double pace = std::log(stretches[1].length() / stretches[0].length());
    const double unused = 1 - seconds() / overlap;
    return sum / weights + 0.15 * pace * pace + unused * unused;
}

StepWarp::StepWarp(const StepTrack& earlier, const StepTrack& later, size_t feet, double overlap)
    : overlap_(overlap), free_{earlier.leaps.empty() ? 0 : earlier.leaps.back().last,
                               later.leaps.empty() ? overlap : later.leaps.front().first} {
    constexpr double briefestBlend = 0.12;
    free_ = free_.length() < briefestBlend ? Seconds{0, overlap} : free_;
    const StepMismatch mismatch(earlier, later, feet);
    double least = HUGE_VAL;
    std::array<double, 2> best{};
    const auto consider = [&](double offset, double logPace) {
        const StepPairing trial = pairingAt(offset, logPace);
        const double haste = excessOf(trial) / free_.length();
        if (trial.seconds() < 0.3 * free_.length() || std::abs(haste) > 0.4) {
            return;
        }
        // The last term decides between two that are as good as each other, so that rounding does not.
        const double cost = trial.cost(mismatch, free_.length()) + 10 * haste * haste + 1e-3 * (offset + logPace / 3);
        if (cost < least) {
            least = cost;
            best = {offset, logPace};
            pairing_ = trial;
        }
    };
    constexpr double offsetStep = 0.07;
    constexpr double paceStep = 0.13;
    const int offsets = static_cast<int>(std::min(0.4 * free_.length(), 0.7) / offsetStep + 0.01);
    for (int offset = -offsets; offset <= offsets; ++offset) {
        for (int pace = -6; pace <= 6; ++pace) {
            consider(offset * offsetStep, pace * paceStep);
        }
    }
    for (const double share : {0.5, 0.25, 0.125}) {
        const auto [offset, pace] = best;
        for (const int across : {-1, 0, 1}) {
            for (const int along : {-1, 0, 1}) {
                consider(offset + across * share * offsetStep, pace + along * share * paceStep);
            }
        }
    }
}

StepPairing StepWarp::pairingAt(double offset, double logPace) const {
    // A line through the plane of the two times, as far as both are free.
    const double middle = (free_.first + free_.last) / 2;
    const std::array centres{middle - offset / 2, middle + offset / 2};
    const std::array paces{1.0, std::exp(logPace)};
    const double from = std::max(free_.first - centres[0], (free_.first - centres[1]) / paces[1]);
    const double to = std::min(free_.last - centres[0], (free_.last - centres[1]) / paces[1]);
    const auto stretch = [&](size_t side) {
        return Seconds{centres[side] + from * paces[side], centres[side] + to * paces[side]};
    };
    return {{stretch(0), stretch(1)}};
}

double StepWarp::excessOf(const StepPairing& pairing) const {
    return pairing.stretches[0].first + pairing.seconds() - pairing.stretches[1].last;
}

WarpedTime StepWarp::at(double seconds) const {
    const auto& [earlier, later] = pairing_.stretches;
    const double hastened = seconds + excessOf(pairing_) * smoothStep((seconds - free_.first) / free_.length());
    const double inside = hastened - earlier.first;
    if (inside <= 0) {
        return {{hastened, later.first}, 0};
    }
    if (inside >= pairing_.seconds()) {
        return {{earlier.last, std::min(overlap_, later.last + inside - pairing_.seconds())}, 1, 1};
    }
    // The share of both stretches that has been played is the integral of the blended cadence.
    const double progress = inside / pairing_.seconds();
    const double change = 1 / later.length() - 1 / earlier.length();
    const double u =
        inside / earlier.length() + change * pairing_.seconds() * std::pow(progress, 3) * (1 - progress / 2);
    return {{earlier.first + earlier.length() * u, later.first + later.length() * u},
            progress,
            weightAt(progress, pairing_.seconds())};
}

} // namespace clipweave::eval
