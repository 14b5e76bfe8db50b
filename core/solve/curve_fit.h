#pragma once

#include "core/model/curve.h"

#include <vector>

namespace clipweave::solve {

/// A value that a fitted curve must pass through, or close to.
struct FitPoint {
    Frame frame = 0;
    float value = 0;
    float allowed = 0;       ///< How far the curve may miss it.
    bool isUserKey = false;  ///< It stays a key.
    bool stepsAfter = false; ///< The value holds until the next point.
    bool isPinned = false;   ///< No span could pass it closely enough, so it stays a key too.

    bool staysKey() const { return isUserKey || stepsAfter || isPinned; }
};

/// Fits few Bezier spans to points. Keys lie on points, and between points the curve stays near their chords.
class CurveFit {
public:
    explicit CurveFit(std::vector<FitPoint> points);

    const Curve& curve() const { return curve_; }

    /// How far the curve is from the points' chords at `frame`.
    double missAt(Frame frame) const;

    /// Asks for `share` of the present miss around `frame`, from the next `refit` on.
    void tighten(Frame frame, double share);
    /// Fits again only the spans that were tightened, so that what already held stays as it is.
    void refit();

private:
    struct Span {
        size_t from = 0;
        size_t to = 0;
        double firstHandle = 0; ///< Values, a third and two thirds of the way along.
        double secondHandle = 0;
    };

    bool fitSpan(Span& span) const;
    void fitStretch(size_t from, size_t to, std::vector<Span>& spans) const;
    void buildCurve();
    size_t pointBefore(Frame frame) const;

    std::vector<FitPoint> points_;
    std::vector<float> slack_; ///< How much further the curve may stray halfway to the next point.
    std::vector<bool> tightened_;
    std::vector<Span> spans_; ///< None while one key serves.
    Curve curve_;
};

/// Whether two values differ only by the rounding of floats.
bool isLevel(double a, double b);

/// Whether two values a jump's width apart differ by more than any motion makes them.
bool isStep(double a, double b);

/// For points that are about level: a key on the first that the user keyed, or on each; or else on the first point.
Curve levelCurve(const std::vector<FitPoint>& points, bool keepsEachUserKey = false);

} // namespace clipweave::solve
