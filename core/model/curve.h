#pragma once

#include "core/model/basics.h"
#include "core/model/sample_values.h"

#include <vector>

namespace clipweave {

enum class Interpolation : std::uint8_t { Constant, Linear, Bezier };
enum class Extrapolation : std::uint8_t { Constant, Linear };

/// How editing treats a key's handles. Evaluation reads only where they are.
enum class HandleType : std::uint8_t { Free, Aligned, Auto };

/// Merge and Simplify keep the user's keys, and may drop the others.
enum class KeyOrigin : std::uint8_t { User, Imported, Baked };

struct CurvePoint {
    Frame frame = 0;
    double value = 0;

    bool operator==(const CurvePoint&) const = default;
};

struct Key {
    Frame frame = 0;
    double value = 0;
    Interpolation interpolation = Interpolation::Linear; ///< Of the span after this key.
    KeyOrigin origin = KeyOrigin::User;
    HandleType handles = HandleType::Free;
    CurvePoint left{frame, value}; ///< Absolute, not relative to the key.
    CurvePoint right{frame, value};

    bool operator==(const Key&) const = default;
};

/// Linear keys, one on each step: the form for motion capture and exact merges.
struct Samples {
    Frame start = 0;
    Frame step = 1;
    SampleValues values;
    KeyOrigin origin = KeyOrigin::Imported;
    std::vector<int> userKeys; ///< Sorted indices of the samples that the user keyed.
    /// Set if there are samples between the steps too: where each value lies, in steps from `start`. They rise, end on
    /// a step, and leave none out. The curves of a clip share one list, so that playing searches it once.
    Shared<std::vector<double>> places;

    Frame frameOf(size_t index) const {
        return start + step * (places ? (*places)[index] : static_cast<double>(index));
    }
    /// The inverse of `frameOf`, with a fraction between two samples. Beyond either end it counts steps.
    double indexAt(Frame frame) const;
    /// Whether the samples of both lie at the same times.
    bool isTimedLike(const Samples& other) const {
        return values.size() == other.values.size() && start == other.start && step == other.step &&
               places == other.places;
    }
    bool operator==(const Samples&) const = default;
};

/// One number over time. It has keys or samples, never both and, in a project, never neither.
struct Curve {
    std::vector<Key> keys; ///< By rising frame.
    Samples samples;
    Extrapolation extrapolation = Extrapolation::Constant;
    UnknownFields unknown;

    bool isSampled() const { return !samples.values.empty(); }
    size_t keyCount() const { return keys.size() + samples.values.size(); }
    /// A key of either form.
    Key keyAt(size_t index) const;
    /// The index of the first key at or after `frame`, or keyCount().
    size_t firstKeyFrom(Frame frame) const;
    /// From the first key to the last.
    FrameRange span() const;
    double valueAt(Frame frame) const;
    /// The same, with no search if `hint` is what a call for a time just before left in it. Any hint is safe.
    double valueAt(Frame frame, std::uint32_t& hint) const;

    bool operator==(const Curve&) const = default;
};

Curve constantCurve(double value, KeyOrigin origin = KeyOrigin::User, Frame frame = 0);
Curve sampledCurve(Frame start, Frame step, std::vector<float> values, KeyOrigin origin = KeyOrigin::Imported);

/// Turns samples into keys of the same shape.
void convertToKeys(Curve& curve);

/// Moves every key from `frame` to `frame * scale + shift`. `scale` must be positive.
void retime(Curve& curve, double scale, Frame shift);

/// Adds a key at `frame`, if there is none, without changing the shape, and returns its index.
/// The curve must be in key form.
size_t splitAt(Curve& curve, Frame frame, KeyOrigin origin);

/// Sets a user's key. Samples stay samples if `frame` is on their grid. A new key takes the interpolation
/// of its span; the first key of a curve is Bezier with automatic handles.
void setKey(Curve& curve, Frame frame, double value);

/// Recomputes the handles of type Auto: smooth, and level at the ends, peaks and dips, so that nothing overshoots.
void updateAutoHandles(Curve& curve);

} // namespace clipweave
