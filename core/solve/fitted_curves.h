#pragma once

#include "core/solve/reduction.h"

namespace clipweave::solve {

/// The curves of a reduction, with how much each moves the body.
class FittedCurves {
public:
    /// Fits each curve by itself, to a share of the tolerance.
    FittedCurves(std::vector<DenseCurve> dense, const eval::Evaluator& reference, const Reduction& reduction);

    std::vector<Shared<Curve>> curves() const;

    /// Finds the curves at fault, at one time after another. Each thread needs its own.
    class Blame {
    public:
        explicit Blame(const FittedCurves& fitted) : fitted_(fitted), hints_(fitted.entries_.size()) {}

        /// For each of the slots, the curves that add most to its error, which for a bone are those from the root down
        /// to it; or `all` of those. They are listed once.
        std::vector<size_t> causesOf(std::span<const pose::Slot> strays, Frame frame, bool all);

    private:
        const FittedCurves& fitted_;
        std::vector<std::uint32_t> hints_;
        std::vector<double> metres_; ///< By curve; below 0 until it is worked out.
        std::vector<size_t> chain_;
    };

    /// Fits each curve closer at its own rising `frames`. Returns where any has changed.
    std::vector<FrameRange> tighten(const std::vector<std::vector<Frame>>& frames, Mending mending);

    size_t size() const { return entries_.size(); }
    size_t keyCount() const;

private:
    struct Entry {
        pose::Slot slot;
        double leverage = 0; ///< The most metres that any point moves for one unit of change.
        std::optional<CurveFit> fit;
    };

    const Skeleton& skeleton_;
    std::vector<Entry> entries_;
    std::vector<std::vector<size_t>> ofBone_;
    std::vector<size_t> ofScalars_;
};

} // namespace clipweave::solve
