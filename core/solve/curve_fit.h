#pragma once

#include "core/model/curve.h"

#include <span>
#include <vector>

namespace clipweave::solve {

/// A value that a fitted curve must pass through, or close to.
struct FitPoint {
    Frame frame = 0;
    float value = 0;
    float allowed = 0;       ///< How far the curve may miss it.
    bool isUserKey = false;  ///< It stays a key.
    bool stepsAfter = false; ///< The value holds until the next point.
    bool isPinned = false;   ///< It has to be exact, or no span could pass it closely enough.

    bool staysKey() const { return isUserKey || stepsAfter || isPinned; }
};

/// How a curve is brought closer where it is at fault.
enum class Mending : std::uint8_t {
    Refit, ///< Its spans there are laid again. That adds the fewest keys, but may be at fault somewhere else.
    Split, ///< Each such span also gets a key, at its worst miss. That seldom needs mending again.
    Force, ///< As Split, and far closer.
};

/// Fits few Bezier spans to points. Keys lie on points, and between points the curve stays near their chords.
class CurveFit {
public:
    explicit CurveFit(std::vector<FitPoint> points);

    const Shared<Curve>& curve() const { return curve_; }

    /// The value of the straight lines between the points.
    double chordAt(Frame frame) const;

    /// Asks for a share of the present miss around each of the rising `frames`, and fits again only the spans there, so
    /// that what already held stays as it is. Returns where the curve may have changed.
    std::vector<FrameRange> tighten(std::span<const Frame> frames, Mending mending);

private:
    struct Span {
        size_t from = 0;
        size_t to = 0;
        float firstHandle =
            0; ///< Values, a third and two thirds of the way along. As floats they are saved in half the room.
        float secondHandle = 0;
    };

    struct Miss {
        size_t point = 0; ///< At it, or between it and the next.
        double size = 0;
    };

    bool fitSpan(Span& span) const;
    void fitStretch(size_t from, size_t to, std::vector<Span>& spans) const;
    /// `tightened` is in the order of the points.
    std::vector<FrameRange> refit(std::span<const Miss> tightened, Mending mending);
    void buildCurve();
    size_t pointBefore(Frame frame) const;

    std::vector<FitPoint> points_;
    std::vector<float> slack_; ///< How much further the curve may stray halfway to the next point.
    std::vector<Span> spans_;  ///< None while one key serves.
    Shared<Curve> curve_;
};

/// Whether two values differ only by the rounding of floats.
bool isLevel(double a, double b);

/// Whether two values a jump's width apart differ by more than any motion makes them.
bool isStep(double a, double b);

/// For points that are about level: a key on the first that the user keyed, or on each; or else on the first point.
Curve levelCurve(const std::vector<FitPoint>& points, bool keepsEachUserKey = false);

} // namespace clipweave::solve
