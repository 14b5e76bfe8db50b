#include "core/keys/curve_surgery.h"

#include "core/keys/curve_set.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace clipweave::keys {
namespace {

using QuaternionCurves = std::array<const Curve*, 4>;

std::vector<Frame> framesOfAnyKey(const QuaternionCurves& curves) {
    std::vector<Frame> frames;
    for (const Curve* curve : curves) {
        const auto known = static_cast<std::ptrdiff_t>(frames.size());
        for (size_t index = 0; curve && index < curve->keyCount(); ++index) {
            frames.push_back(keyPoint(*curve, index).frame);
        }
        std::inplace_merge(frames.begin(), frames.begin() + known, frames.end());
        const auto repeats = std::ranges::unique(frames, [](Frame a, Frame b) { return b - a <= frameEpsilon; });
        frames.erase(repeats.begin(), repeats.end());
    }
    return frames;
}

/// The spans between neighbouring keys in which the quaternion changes hemisphere.
std::vector<FrameRange> findFlips(const QuaternionCurves& curves) {
    const std::vector<Frame> frames = framesOfAnyKey(curves);
    std::vector<FrameRange> flips;
    std::array<double, 4> previous{};
    for (size_t at = 0; at < frames.size(); ++at) {
        double agreement = 0;
        for (int index = 0; index < 4; ++index) {
            const Curve* curve = curves[index];
            // With a key on every one of the frames, the curve needs no evaluating.
            const double value = !curve                               ? defaultComponent(Property::Rotation, index)
                                 : curve->keyCount() == frames.size() ? keyPoint(*curve, at).value
                                                                      : curve->valueAt(frames[at]);
            agreement += value * std::exchange(previous[index], value);
        }
        if (agreement < 0) {
            flips.push_back({frames[at - 1], frames[at]});
        }
    }
    return flips;
}

void undoFlips(Curve& curve, const std::vector<FrameRange>& flips) {
    const Samples former = curve.samples;
    convertToKeys(curve);
    for (const FrameRange& flip : flips) {
        splitAt(curve, flip.first, KeyOrigin::Baked);
        splitAt(curve, flip.last, KeyOrigin::Baked);
    }
    size_t passed = 0;
    for (Key& key : curve.keys) {
        while (passed < flips.size() && flips[passed].last <= key.frame + frameEpsilon) {
            ++passed;
        }
        if (passed % 2 == 1) {
            key.value = -key.value;
            key.left.value = -key.left.value;
            key.right.value = -key.right.value;
        }
    }
    updateAutoHandles(curve);
    if (!former.values.empty()) {
        restoreSamples(curve, former);
    }
}

} // namespace

void mapRun(KeyRun& run, const std::function<CurvePoint(CurvePoint)>& move) {
    const bool turnsRound = move({run.front().frame + 1, 0}).frame < move({run.front().frame, 0}).frame;
    for (Key& key : run) {
        const CurvePoint moved = move({key.frame, key.value});
        key.frame = moved.frame;
        key.value = moved.value;
        key.left = move(key.left);
        key.right = move(key.right);
    }
    if (!turnsRound) {
        return;
    }
    std::ranges::reverse(run);
    const Interpolation leaving = run.front().interpolation;
    for (size_t index = 0; index < run.size(); ++index) {
        std::swap(run[index].left, run[index].right);
        run[index].interpolation = index + 1 < run.size() ? run[index + 1].interpolation : leaving;
    }
}

std::vector<KeyRun> takeRuns(Curve& curve, const std::vector<size_t>& indices) {
    std::vector<KeyRun> runs;
    std::vector<Key> rest;
    size_t next = 0;
    for (size_t index = 0; index < curve.keys.size(); ++index) {
        if (next == indices.size() || indices[next] != index) {
            rest.push_back(curve.keys[index]);
            continue;
        }
        if (next == 0 || indices[next - 1] + 1 != index) {
            runs.emplace_back();
        }
        runs.back().push_back(curve.keys[index]);
        ++next;
    }
    curve.keys = std::move(rest);
    return runs;
}

std::vector<Frame> placeRuns(Curve& curve, const std::vector<KeyRun>& runs) {
    std::vector<Key> placed;
    std::vector<bool> isCovered(curve.keys.size());
    for (const KeyRun& run : runs) {
        placed.insert(placed.end(), run.begin(), run.end());
        const auto [begin, end] = keysWithin(curve, {run.front().frame, run.back().frame});
        for (size_t index = begin; index < end; ++index) {
            isCovered[index] = curve.keys[index].origin != KeyOrigin::User;
        }
    }
    if (!std::ranges::is_sorted(placed, {}, &Key::frame)) {
        std::ranges::stable_sort(placed, {}, &Key::frame);
    }
    const auto repeats =
        std::ranges::unique(placed, [](const Key& a, const Key& b) { return b.frame - a.frame <= 2 * frameEpsilon; });
    placed.erase(repeats.begin(), repeats.end());

    std::vector<Frame> frames(placed.size());
    std::ranges::transform(placed, frames.begin(), &Key::frame);
    for (size_t index = 0; index < curve.keys.size(); ++index) {
        const Key& key = curve.keys[index];
        if (!isCovered[index] && !selectsAny(frames, {key.frame - frameEpsilon, key.frame + frameEpsilon})) {
            placed.push_back(key);
        }
    }
    std::ranges::inplace_merge(placed, placed.begin() + static_cast<std::ptrdiff_t>(frames.size()), {}, &Key::frame);
    curve.keys = std::move(placed);
    return frames;
}

void setValueOf(Key& key, double value) {
    key.left.value += value - key.value;
    key.right.value += value - key.value;
    key.value = value;
}

void alignHandles(Key& key, Side leader) {
    const CurvePoint& lead = leader == Side::Left ? key.left : key.right;
    CurvePoint& other = leader == Side::Left ? key.right : key.left;
    const Frame reach = lead.frame - key.frame;
    if (std::abs(reach) <= frameEpsilon) {
        return;
    }
    if (std::abs(other.frame - key.frame) <= frameEpsilon) {
        other.frame = key.frame - reach;
    }
    other.value = key.value + (lead.value - key.value) / reach * (other.frame - key.frame);
}

void restoreSamples(Curve& curve, const Samples& former) {
    const std::vector<Key>& keys = curve.keys;
    if (keys.size() < 2) {
        return;
    }
    Samples samples;
    samples.start = keys.front().frame;
    samples.step = (keys.back().frame - keys.front().frame) / static_cast<double>(keys.size() - 1);
    if (former.places && former.places->size() == keys.size()) {
        samples = {.start = former.start, .step = former.step, .places = former.places};
    }
    for (size_t index = 0; index < keys.size(); ++index) {
        const Key& key = keys[index];
        if (key.interpolation != Interpolation::Linear ||
            std::abs(key.frame - samples.frameOf(index)) > frameEpsilon / 2) {
            return;
        }
        samples.values.edit().push_back(static_cast<float>(key.value));
        if (key.origin == KeyOrigin::User) {
            samples.userKeys.push_back(static_cast<int>(index));
        } else {
            samples.origin = key.origin;
        }
    }
    curve.samples = std::move(samples);
    curve.keys = {};
}

void keepOneHemisphere(Clip& clip, const std::string& bone) {
    const Channel channel{bone, Property::Rotation};
    QuaternionCurves curves{};
    for (int index = 0; index < 4; ++index) {
        curves[index] = clip.findCurve(channel, index);
    }
    const std::vector<FrameRange> flips = findFlips(curves);
    for (int index = 0; index < 4 && !flips.empty(); ++index) {
        Curve& curve = clip.editCurve(channel, index);
        if (curve.keyCount() == 0) {
            curve = constantCurve(defaultComponent(Property::Rotation, index), KeyOrigin::Baked, flips.front().first);
        }
        undoFlips(curve, flips);
    }
}

} // namespace clipweave::keys
