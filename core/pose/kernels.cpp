#include "core/pose/kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/pose/kernels.cpp"
#include <hwy/foreach_target.h> // Includes this file again for each instruction set; must come before highway.h.

#include <hwy/contrib/math/math-inl.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace clipweave::pose::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Row = Pose::Row;
using Tag = hn::CappedTag<float, Pose::lanes>;
using V = hn::Vec<Tag>;
constexpr Tag tag;
alignas(Row) constexpr std::array<std::int32_t, Pose::lanes> laneNumbers{0, 1, 2,  3,  4,  5,  6,  7,
                                                                         8, 9, 10, 11, 12, 13, 14, 15};

HWY_INLINE V load(const Row& row, size_t lane) {
    return hn::Load(tag, &row.lane[lane]);
}
HWY_INLINE void store(V value, Row& row, size_t lane) {
    hn::Store(value, tag, &row.lane[lane]);
}
HWY_INLINE V all(float value) {
    return hn::Set(tag, value);
}

/// One quaternion for each lane.
struct Quats {
    V w, x, y, z;
};

HWY_INLINE Quats loadQuats(const Row* rows, size_t lane) {
    return {load(rows[0], lane), load(rows[1], lane), load(rows[2], lane), load(rows[3], lane)};
}

HWY_INLINE void storeQuats(const Quats& q, Row* rows, size_t lane) {
    store(q.w, rows[0], lane);
    store(q.x, rows[1], lane);
    store(q.y, rows[2], lane);
    store(q.z, rows[3], lane);
}

HWY_INLINE V dotOf(const Quats& a, const Quats& b) {
    return hn::MulAdd(a.w, b.w, a.x * b.x) + hn::MulAdd(a.y, b.y, a.z * b.z);
}

HWY_INLINE Quats times(const Quats& q, V k) {
    return {q.w * k, q.x * k, q.y * k, q.z * k};
}

HWY_INLINE Quats timesPlus(const Quats& q, V k, const Quats& add) {
    return {hn::MulAdd(q.w, k, add.w), hn::MulAdd(q.x, k, add.x), hn::MulAdd(q.y, k, add.y), hn::MulAdd(q.z, k, add.z)};
}

HWY_INLINE Quats product(const Quats& a, const Quats& b) {
    return {hn::NegMulAdd(a.x, b.x, a.w * b.w) - hn::MulAdd(a.y, b.y, a.z * b.z),
            hn::MulAdd(a.w, b.x, a.x * b.w) + hn::NegMulAdd(a.z, b.y, a.y * b.z),
            hn::MulAdd(a.w, b.y, a.y * b.w) + hn::NegMulAdd(a.x, b.z, a.z * b.x),
            hn::MulAdd(a.w, b.z, a.z * b.w) + hn::NegMulAdd(a.y, b.x, a.x * b.y)};
}

HWY_INLINE Quats choose(hn::Mask<Tag> mask, const Quats& yes, const Quats& no) {
    return {hn::IfThenElse(mask, yes.w, no.w), hn::IfThenElse(mask, yes.x, no.x), hn::IfThenElse(mask, yes.y, no.y),
            hn::IfThenElse(mask, yes.z, no.z)};
}

HWY_INLINE V negatedIfBelowZero(V test, V value) {
    return hn::IfThenElse(test < all(0), hn::Neg(value), value);
}

HWY_INLINE Quats unitOr(const Quats& q, const Quats& fallback, float leastSquared = 1e-20F) {
    const V squared = dotOf(q, q);
    return choose(squared > all(leastSquared), times(q, all(1) / hn::Sqrt(squared)), fallback);
}

/// Taylor's series for cos(x) if `First` is 0, or for sin(x) / x if it is 1. Up to a quarter turn it is as exact as
/// a float, and it spares the range reduction of the library's functions.
template <int First>
HWY_INLINE V alternatingSeries(V squared) {
    static constexpr std::array<float, 7> terms = [] {
        std::array<float, 7> made{1};
        double term = 1;
        for (int index = 1; index < 7; ++index) {
            term /= -(2 * index + First) * (2 * index + First - 1);
            made[index] = static_cast<float>(term);
        }
        return made;
    }();
    const V fourth = squared * squared;
    const auto pair = [&](size_t index)
                          HWY_ATTR { return hn::MulAdd(all(terms[index + 1]), squared, all(terms[index])); };
    return hn::MulAdd(hn::MulAdd(hn::MulAdd(all(terms[6]), fourth, pair(4)), fourth, pair(2)), fourth, pair(0));
}

/// `q` to the power `weight` by the short arc, at any length. `q` need not be unit.
HWY_INLINE Quats raised(const Quats& q, V weight) {
    const V squaredSine = hn::MulAdd(q.x, q.x, hn::MulAdd(q.y, q.y, q.z * q.z));
    const V sine = hn::Max(hn::Sqrt(squaredSine), all(1e-18F));
    const V size = hn::Sqrt(hn::MulAdd(q.w, q.w, squaredSine));
    // The tangent of a quarter of the turn is at most 1, where Atan is accurate and no quadrant is in doubt.
    const V halfTurn = hn::Atan(tag, sine / hn::Max(size + hn::Abs(q.w), all(1e-10F))) * (weight + weight);
    const V squared = halfTurn * halfTurn;
    const V along = negatedIfBelowZero(q.w, halfTurn * alternatingSeries<1>(squared) / sine);
    return {alternatingSeries<0>(squared), q.x * along, q.y * along, q.z * along};
}

template <BlendMode Mode>
HWY_INLINE Quats blendedRotation(const Quats& lower, const Quats& sampled, V weight) {
    if constexpr (Mode == BlendMode::Combine) {
        return product(lower, raised(sampled, weight));
    }
    const Quats strip = unitOr(sampled, {all(1), all(0), all(0), all(0)});
    if constexpr (Mode == BlendMode::Replace) {
        return timesPlus(strip, negatedIfBelowZero(dotOf(lower, strip), weight), times(lower, all(1) - weight));
    }
    const Quats l = times(lower, negatedIfBelowZero(lower.w, all(1)));
    const V signedWeight = negatedIfBelowZero(strip.w, weight);
    if constexpr (Mode == BlendMode::Multiply) {
        const V kept = all(1) - weight;
        const Quats by = timesPlus(strip, signedWeight, {kept, kept, kept, kept});
        return {l.w * by.w, l.x * by.x, l.y * by.y, l.z * by.z};
    }
    return timesPlus(strip, Mode == BlendMode::Add ? signedWeight : hn::Neg(signedWeight), l);
}

template <BlendMode Mode>
HWY_INLINE V blendedScalar(V lower, V strip, V weight, bool multiplies) {
    const V multiplier = hn::MulAdd(strip, weight, all(1) - weight);
    if constexpr (Mode == BlendMode::Replace) {
        return hn::MulAdd(strip, weight, lower * (all(1) - weight));
    } else if constexpr (Mode == BlendMode::Multiply) {
        return lower * multiplier;
    } else if constexpr (Mode == BlendMode::Subtract) {
        return hn::NegMulAdd(strip, weight, lower);
    }
    if (Mode == BlendMode::Combine && multiplies) {
        const V grown = hn::Exp(tag, weight * hn::Log(tag, hn::Max(strip, all(1e-30F))));
        return lower * hn::IfThenElse(strip > all(0), grown, multiplier);
    }
    return hn::MulAdd(strip, weight, lower);
}

template <BlendMode Mode>
void blendIn(const Row* strip, float weight, const Row* weights, std::span<const Segment> segments, Row* pose) {
    for (const Segment& segment : segments) {
        const int first = segment.firstRow;
        const int end = first + componentCount(segment.property);
        const Blending blending = ruleOf(segment.property).blending;
        for (size_t lane = 0; lane < Pose::lanes; lane += hn::Lanes(tag)) {
            if (blending == Blending::Quaternion) {
                const V share = load(weights[first], lane) * all(weight);
                const Quats lower = loadQuats(pose + first, lane);
                // What is left of a rotation less itself is rounding, and points anywhere.
                const Quats result = unitOr(blendedRotation<Mode>(lower, loadQuats(strip + first, lane), share), lower,
                                            Mode == BlendMode::Subtract ? 1e-8F : 1e-20F);
                storeQuats(choose(share > all(0), result, lower), pose + first, lane);
                continue;
            }
            for (int row = first; row < end; ++row) {
                store(blendedScalar<Mode>(load(pose[row], lane), load(strip[row], lane),
                                          load(weights[row], lane) * all(weight), blending == Blending::Multiplicative),
                      pose[row], lane);
            }
        }
    }
}

void blendKernel(BlendMode mode, const Row* strip, float weight, const Row* weights, std::span<const Segment> segments,
                 Row* pose) {
    constexpr std::array byMode{blendIn<BlendMode::Replace>, blendIn<BlendMode::Combine>, blendIn<BlendMode::Add>,
                                blendIn<BlendMode::Subtract>, blendIn<BlendMode::Multiply>};
    byMode[static_cast<size_t>(mode)](strip, weight, weights, segments, pose);
}

void interpolateKernel(const float* from, const float* to, float share, std::span<const LaneRun> runs, Row* pose) {
    const hn::RebindToSigned<Tag> whole;
    for (const LaneRun& run : runs) {
        Row& row = pose[run.row];
        const Row& others = run.others ? *run.others : row;
        for (size_t lane = 0; lane < Pose::lanes; lane += hn::Lanes(tag)) {
            // Not fused, to agree to the bit with Curve::valueAt.
            const V start = hn::LoadU(tag, from + run.column + lane);
            V value = start + (hn::LoadU(tag, to + run.column + lane) - start) * all(share);
            if (run.endLane - run.firstLane < Pose::lanes) {
                const auto number = hn::Load(whole, &laneNumbers[lane]);
                const auto isInside =
                    hn::AndNot(number < hn::Set(whole, run.firstLane), number < hn::Set(whole, run.endLane));
                value = hn::IfThenElse(hn::RebindMask(tag, isInside), value, load(others, lane));
            }
            store(value, row, lane);
        }
    }
}

float changesKernel(const Row* a, const Row* b, std::span<Row> largest) {
    V ofAll = all(0);
    for (size_t row = 0; row < largest.size(); ++row) {
        for (size_t lane = 0; lane < Pose::lanes; lane += hn::Lanes(tag)) {
            const V change = hn::Abs(load(a[row], lane) - load(b[row], lane));
            store(hn::Max(change, load(largest[row], lane)), largest[row], lane);
            ofAll = hn::Max(change, ofAll);
        }
    }
    return hn::GetLane(hn::MaxOfLanes(tag, ofAll));
}

/// A block of bones in their parents: four matrix columns of three rows, then the quaternion.
using LocalBlock = std::array<Row, 16>;

HWY_INLINE void computeLocals(const Row* rest, const Row* pose, LocalBlock& local) {
    constexpr int turn = Pose::firstRowOf(Property::Rotation);
    constexpr int scale = Pose::firstRowOf(Property::Scale);
    for (size_t lane = 0; lane < Pose::lanes; lane += hn::Lanes(tag)) {
        const Quats resting = loadQuats(rest + turn, lane);
        const Quats location{all(0), load(pose[0], lane), load(pose[1], lane), load(pose[2], lane)};
        const Quats moved = product(product(resting, location),
                                    {resting.w, hn::Neg(resting.x), hn::Neg(resting.y), hn::Neg(resting.z)});
        store(load(rest[0], lane) + moved.x, local[9], lane);
        store(load(rest[1], lane) + moved.y, local[10], lane);
        store(load(rest[2], lane) + moved.z, local[11], lane);

        const Quats q = product(resting, loadQuats(pose + turn, lane));
        storeQuats(q, &local[12], lane);
        const Quats twice = times(q, all(2));
        const std::array<V, 9> matrix{
            all(1) - hn::MulAdd(q.y, twice.y, q.z * twice.z), hn::MulAdd(q.x, twice.y, q.w * twice.z),
            hn::MulSub(q.x, twice.z, q.w * twice.y),          hn::MulSub(q.x, twice.y, q.w * twice.z),
            all(1) - hn::MulAdd(q.x, twice.x, q.z * twice.z), hn::MulAdd(q.y, twice.z, q.w * twice.x),
            hn::MulAdd(q.x, twice.z, q.w * twice.y),          hn::MulSub(q.y, twice.z, q.w * twice.x),
            all(1) - hn::MulAdd(q.x, twice.x, q.y * twice.y)};
        for (int entry = 0; entry < 9; ++entry) {
            const int axis = scale + entry / 3;
            store(matrix[entry] * (load(rest[axis], lane) * load(pose[axis], lane)), local[entry], lane);
        }
    }
}

/// The chain cannot be vectorised across bones, so each bone's matrix columns are the vectors here.
HWY_INLINE void attach(const Matrix& parent, const LocalBlock& local, size_t lane, Matrix& world) {
    const hn::CappedTag<float, 4> four;
    for (size_t row = 0; row < 4; row += hn::Lanes(four)) {
        const auto x = hn::Load(four, &parent.m[row]);
        const auto y = hn::Load(four, &parent.m[4 + row]);
        const auto z = hn::Load(four, &parent.m[8 + row]);
        const auto origin = hn::Load(four, &parent.m[12 + row]);
#pragma GCC unroll 4
        for (size_t column = 0; column < 4; ++column) {
            auto sum =
                hn::MulAdd(x, hn::Set(four, local[column * 3].lane[lane]), column == 3 ? origin : hn::Zero(four));
            sum = hn::MulAdd(y, hn::Set(four, local[column * 3 + 1].lane[lane]), sum);
            sum = hn::MulAdd(z, hn::Set(four, local[column * 3 + 2].lane[lane]), sum);
            hn::Store(sum, four, &world.m[column * 4 + row]);
        }
    }
}

void composeKernel(const Row* rest, const Row* pose, std::span<const int> parents, Matrix* matrices,
                   std::array<float, 4>* rotations) {
    static constexpr Matrix identity;
    static constexpr std::array<float, 4> noTurn{1, 0, 0, 0};
    LocalBlock local;
    for (size_t bone = 0; bone < parents.size(); ++bone) {
        const size_t lane = bone % Pose::lanes;
        if (lane == 0) {
            const size_t firstRow = bone / Pose::lanes * Pose::rowsPerBlock;
            computeLocals(rest + firstRow, pose + firstRow, local);
        }
        const int parent = parents[bone];
        attach(parent < 0 ? identity : matrices[parent], local, lane, matrices[bone]);
        const auto [aw, ax, ay, az] = parent < 0 ? noTurn : rotations[parent];
        const float w = local[12].lane[lane];
        const float x = local[13].lane[lane];
        const float y = local[14].lane[lane];
        const float z = local[15].lane[lane];
        rotations[bone] = {aw * w - ax * x - ay * y - az * z, aw * x + ax * w + ay * z - az * y,
                           aw * y - ax * z + ay * w + az * x, aw * z + ax * y - ay * x + az * w};
    }
}

} // namespace clipweave::pose::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace clipweave::pose {

HWY_EXPORT(interpolateKernel);
HWY_EXPORT(blendKernel);
HWY_EXPORT(changesKernel);
HWY_EXPORT(composeKernel);

void interpolateRuns(const float* from, const float* to, float share, std::span<const LaneRun> runs, Pose& pose) {
    HWY_DYNAMIC_DISPATCH(interpolateKernel)(from, to, share, runs, pose.rows().data());
}

void blendSegments(BlendMode mode, const Pose& strip, float weight, const Pose& weights,
                   std::span<const Segment> segments, Pose& pose) {
    HWY_DYNAMIC_DISPATCH(blendKernel)(mode, strip.rows().data(), weight, weights.rows().data(), segments,
                                      pose.rows().data());
}

float keepLargestChanges(const Pose& a, const Pose& b, Pose& largest) {
    return HWY_DYNAMIC_DISPATCH(changesKernel)(a.rows().data(), b.rows().data(), largest.rows());
}

void composeWorld(const Pose& rest, const Pose& pose, std::span<const int> parents, WorldPose& world) {
    HWY_DYNAMIC_DISPATCH(composeKernel)(rest.rows().data(), pose.rows().data(), parents, world.matrices.data(),
                                        world.rotations.data());
}

} // namespace clipweave::pose
#endif
