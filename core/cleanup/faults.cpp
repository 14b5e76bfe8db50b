#include "core/cleanup/faults.h"

#include "core/cleanup/smoother.h"

#include <array>
#include <optional>

namespace clipweave::cleanup {
namespace {

constexpr double longestFaultSeconds = 1;

double sizeOf(const Quat& value) {
    return std::sqrt(dot(value, value));
}

/// Of the entries within `reach` of `at`.
double medianAbout(const Series& values, std::ptrdiff_t at, std::ptrdiff_t reach) {
    return medianOf({values.begin() + std::clamp<std::ptrdiff_t>(at - reach, 0, std::ssize(values) - 1),
                     values.begin() + std::min(std::ssize(values), at + reach + 1)});
}

class FaultFinder {
public:
    FaultFinder(const Signal& signal, std::span<Fault> faults)
        : signal_(signal), values_(signal.values), faults_(faults), count_(std::ssize(values_)),
          longest_(static_cast<std::ptrdiff_t>(longestFaultSeconds * signal.rate + 0.25)) {
        for (std::ptrdiff_t at = 0; at + 1 < count_; ++at) {
            steps_.push_back(sizeOf(values_[at + 1] - values_[at]));
        }
        for (std::ptrdiff_t at = 0; at + 3 < count_; ++at) {
            roughness_.push_back(dot(jerkFrom(at), jerkFrom(at)));
        }
        usualRoughness_ = medianOf(roughness_);
    }

    void findFrozen() {
        // A step of noise alone is about a third of its third difference.
        const double noiseStep = std::sqrt(usualRoughness_ / 10);
        for (std::ptrdiff_t first = 1, end = 1; first + 2 < count_; first = ++end) {
            while (end + 2 < count_ && steps_[end] == 0) {
                ++end;
            }
            const double out = steps_[end];
            const bool catchesUp = end + 2 < count_ && out > 1.4 * std::max(steps_[end + 1], steps_[first - 1]) &&
                                   out > signal_.leastSpike / 4;
            const bool losesItsNoise = out < 3 * noiseStep && noiseStep > signal_.leastSpike / 8;
            if (end > first && end - first <= longest_ && out > 0 && steps_[first - 1] > 0 &&
                (catchesUp || losesItsNoise)) {
                mark(first + 1, end + 1, Fault::Frozen);
            }
        }
    }

    void findFlips() {
        const auto stepAt = [&](std::ptrdiff_t step) { return step >= 0 && step + 1 < count_ ? steps_[step] : 0; };
        // Motion that is merely fast has fast steps on both sides, and a spike has its way back beside it.
        const auto isJump = [&](std::ptrdiff_t step) {
            return steps_[step] > signal_.leastFlip &&
                   steps_[step] > 2.5 * std::max(stepAt(step - 1), stepAt(step + 1)) &&
                   steps_[step] > 4 * medianAbout(steps_, step, 4);
        };
        for (std::ptrdiff_t away = 0; away + 1 < count_; ++away) {
            if (faults_[away] != Fault::None || !isJump(away)) {
                continue;
            }
            for (std::ptrdiff_t back = away + 2; back + 1 < count_ && back <= away + longest_; ++back) {
                const Quat both = values_[away + 1] - values_[away] + values_[back + 1] - values_[back];
                const double left = std::min(sizeOf(both), sizeOf(values_[back + 1] - values_[away]));
                if (left < 0.5 * std::min(steps_[away], steps_[back]) && isJump(back)) {
                    mark(away + 1, back + 1, Fault::Flip);
                    away = back;
                    break;
                }
            }
        }
    }

    /// The largest first, each mended before the next is judged, since a spike makes its neighbours look off too.
    void findSpikes() {
        bridgeFaults();
        std::vector<std::pair<double, std::ptrdiff_t>> suspects;
        for (std::ptrdiff_t at = 0; at < count_; ++at) {
            if (const Test test = testOf({at, at}); standsOut(test, usualRoughness_)) {
                suspects.emplace_back(-test.explained, at);
            }
        }
        std::ranges::sort(suspects);
        for (const auto& [size, at] : suspects) {
            if (const std::optional<Test> spike = spikeAt(at)) {
                for (size_t index = 0; index < 2; ++index) {
                    faults_[spike->samples[index]] = Fault::Spike;
                    values_[spike->samples[index]] = values_[spike->samples[index]] - spike->offsets[index];
                }
            }
        }
    }

private:
    /// What moving one sample, or two, to their best places does to the squares of the third differences about them.
    struct Test {
        std::array<std::ptrdiff_t, 2> samples{}; ///< Rising; the same twice for one.
        std::array<Quat, 2> offsets{{{0, 0, 0, 0}, {0, 0, 0, 0}}};
        double explained = 0;
        double left = 0;

        bool isSingle() const { return samples[0] == samples[1]; }
        double leastOffset() const { return std::min(sizeOf(offsets[0]), sizeOf(offsets[isSingle() ? 0 : 1])); }
    };

    Quat jerkFrom(std::ptrdiff_t at) const {
        return values_[at + 3] - values_[at] + (values_[at + 1] - values_[at + 2]) * 3;
    }

    Test testOf(std::array<std::ptrdiff_t, 2> samples) const {
        const auto tapOf = [](std::ptrdiff_t place) {
            return place < 0 || place > 3 ? 0 : std::array{-1.0, 3.0, -3.0, 1.0}[place];
        };
        Test test{samples};
        std::array<Quat, 2> sums = test.offsets;
        double aa = 0;
        double ab = 0;
        double bb = test.isSingle() ? 1 : 0;
        for (auto first = std::max<std::ptrdiff_t>(0, samples[0] - 3); first <= std::min(samples[1], count_ - 4);
             ++first) {
            const Quat jerk = jerkFrom(first);
            const double a = tapOf(samples[0] - first);
            const double b = test.isSingle() ? 0 : tapOf(samples[1] - first);
            sums = {sums[0] + jerk * a, sums[1] + jerk * b};
            aa += a * a;
            ab += a * b;
            bb += b * b;
            test.left += dot(jerk, jerk);
        }
        const double scale = 1 / (aa * bb - ab * ab);
        test.offsets = {(sums[0] * bb - sums[1] * ab) * scale, (sums[1] * aa - sums[0] * ab) * scale};
        test.explained = dot(test.offsets[0], sums[0]) + dot(test.offsets[1], sums[1]);
        test.left -= test.explained;
        return test;
    }

    /// Of white noise it would explain 2.3 squared third differences on average, and 1 at an end.
    bool standsOut(const Test& test, double roughness) const {
        const bool isAtEnd = test.samples[0] == 0 || test.samples[1] == count_ - 1;
        return test.explained > (isAtEnd ? 5 : 18) * roughness && test.leastOffset() > signal_.leastSpike;
    }

    /// The squared second differences about a sample, once a test's samples are moved.
    double bendAfter(const Test& test, std::ptrdiff_t at) const {
        const auto mended = [&](std::ptrdiff_t sample) {
            return sample == test.samples[0] ? values_[sample] - test.offsets[0] : values_[sample];
        };
        double squares = 0;
        for (auto middle = std::max<std::ptrdiff_t>(1, at - 2); middle <= std::min(at + 2, count_ - 2); ++middle) {
            const Quat bend = mended(middle - 1) + mended(middle + 1) - mended(middle) * 2;
            squares += dot(bend, bend);
        }
        return squares;
    }

    /// An impact or a cut is rough too, but stays so without any one sample or two.
    std::optional<Test> spikeAt(std::ptrdiff_t at) const {
        Test test = testOf({at, at});
        const double roughness = std::max(usualRoughness_, medianAbout(roughness_, at - 1, 10));
        if (faults_[at] != Fault::None || !standsOut(test, roughness)) {
            return std::nullopt;
        }
        // Third differences can hardly tell the two samples at an end apart.
        if (at < 2 || at >= count_ - 2) {
            const std::ptrdiff_t other = at < 2 ? 1 - at : 2 * count_ - 3 - at;
            const Test rival = testOf({other, other});
            test = bendAfter(rival, at) < bendAfter(test, at) ? rival : test;
        }
        std::optional<Test> pair;
        for (auto other = std::max<std::ptrdiff_t>(1, at - 3); other <= std::min(at + 3, count_ - 2); ++other) {
            const Test both = testOf({std::min(at, other), std::max(at, other)});
            if (other != at && at > 0 && at < count_ - 1 && faults_[other] == Fault::None &&
                both.explained > 20 * both.left &&
                std::pow(both.leastOffset(), 2) > std::max(both.left, 3 * roughness) &&
                both.leastOffset() > signal_.leastSpike && (!pair || both.explained > pair->explained)) {
                pair = both;
            }
        }
        return pair ? pair : test.explained > 11 * test.left ? std::optional(test) : std::nullopt;
    }

    void mark(std::ptrdiff_t first, std::ptrdiff_t end, Fault fault) {
        std::replace(faults_.begin() + first, faults_.begin() + end, Fault::None, fault);
    }

    void bridgeFaults() {
        Series weights;
        std::ranges::transform(faults_, std::back_inserter(weights),
                               [](Fault fault) { return fault == Fault::None ? 1 : 0; });
        const auto trusted = std::ranges::count(faults_, Fault::None);
        for (int index = 0; index < 4 && trusted < count_ && trusted >= 4; ++index) {
            Series series;
            std::ranges::transform(values_, std::back_inserter(series),
                                   [&](const Quat& value) { return value[index]; });
            series = smoothed(series, weights, 1e-4);
            for (std::ptrdiff_t at = 0; at < count_; ++at) {
                values_[at][index] = weights[at] > 0 ? values_[at][index] : series[at];
            }
        }
    }

    const Signal& signal_;
    std::vector<Quat> values_; ///< With the faults that are known so far mended.
    std::span<Fault> faults_;
    std::ptrdiff_t count_;
    std::ptrdiff_t longest_;
    Series steps_;     ///< From each sample to the next.
    Series roughness_; ///< The squared third difference from each sample on.
    double usualRoughness_ = 0;
};

} // namespace

void findFaults(const Signal& signal, std::span<Fault> faults) {
    FaultFinder finder(signal, faults);
    finder.findFrozen();
    finder.findFlips();
    finder.findSpikes();
}

} // namespace clipweave::cleanup
