#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>

namespace clipweave::crowd {

/// Random numbers that depend only on their keys, and are the same on every system (SplitMix64).
class Random {
public:
    Random(std::initializer_list<std::uint64_t> keys) {
        for (const std::uint64_t key : keys) {
            state_ = next() ^ key;
        }
    }

    /// From 0 up to, but never, 1.
    double uniform() { return static_cast<double>(next() >> 11U) * 0x1p-53; }
    double between(double least, double most) { return least + (most - least) * uniform(); }
    size_t below(size_t count) { return static_cast<size_t>(uniform() * static_cast<double>(count)); }

    /// An index, in proportion to the weights. At least one must be above 0.
    size_t weighted(std::span<const double> weights) {
        double total = 0;
        for (const double weight : weights) {
            total += weight;
        }
        double left = uniform() * total;
        size_t chosen = 0;
        for (size_t index = 0; index < weights.size() && left >= 0; ++index) {
            chosen = weights[index] > 0 ? index : chosen;
            left -= weights[index];
        }
        return chosen;
    }

private:
    std::uint64_t next() {
        std::uint64_t z = state_ += 0x9E3779B97F4A7C15U;
        z = (z ^ (z >> 30U)) * 0xBF58476D1CE4E5B9U;
        z = (z ^ (z >> 27U)) * 0x94D049BB133111EBU;
        return z ^ (z >> 31U);
    }

    std::uint64_t state_ = 0;
};

} // namespace clipweave::crowd
