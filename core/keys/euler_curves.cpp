#include "core/keys/euler_curves.h"

#include "core/keys/curve_surgery.h"
#include "core/math/rotation.h"

#include <map>
#include <set>
#include <span>

namespace clipweave::keys {
namespace {

using QuatCurves = std::array<Shared<Curve>, 4>;

QuatCurves quatCurvesOf(const Clip& clip, const std::string& bone) {
    QuatCurves curves;
    for (const ClipCurve& entry : clip.curves) {
        if (entry.channel.property == Property::Rotation && entry.channel.bone == bone) {
            curves[static_cast<size_t>(entry.index)] = entry.curve;
        }
    }
    return curves;
}

Quat rotationAt(const QuatCurves& curves, Frame frame) {
    Quat value;
    for (int index = 0; index < 4; ++index) {
        value[index] = curves[index] ? curves[index]->valueAt(frame) : value[index];
    }
    return normalised(value);
}

Vec3 anglesAt(const EulerCurves& curves, Frame frame) {
    Vec3 value;
    for (int index = 0; index < 3; ++index) {
        value[index] = curves[index] ? curves[index]->valueAt(frame) : 0;
    }
    return value;
}

std::optional<Key> keyOn(const Shared<Curve>& curve, Frame frame) {
    const size_t index = curve ? curve->firstKeyFrom(frame - frameEpsilon) : 0;
    return curve && index < curve->keyCount() && curve->keyAt(index).frame <= frame + frameEpsilon
               ? std::optional(curve->keyAt(index))
               : std::nullopt;
}

/// One key for each time at which any of the curves has one. It is the user's, or a Bezier key, if any of those is.
std::vector<Key> keysOfAny(std::span<const Shared<Curve>> curves) {
    std::vector<Key> all;
    for (const Shared<Curve>& curve : curves) {
        for (size_t index = 0; curve && index < curve->keyCount(); ++index) {
            all.push_back(curve->keyAt(index));
        }
    }
    std::ranges::stable_sort(all, {}, &Key::frame);
    std::vector<Key> keys;
    for (const Key& key : all) {
        if (keys.empty() || key.frame > keys.back().frame + frameEpsilon) {
            keys.push_back(key);
            continue;
        }
        const KeyOrigin origin = std::min(keys.back().origin, key.origin);
        if (std::tuple(key.interpolation, keys.back().handles) > std::tuple(keys.back().interpolation, key.handles)) {
            keys.back() = key;
        }
        keys.back().origin = origin;
    }
    return keys;
}

/// `model` with a new value, and with handles along the slopes that `valueAt` has on each side.
template <class ValueAt>
Key keyLike(Key model, const ValueAt& valueAt) {
    constexpr Frame probe = 1e-4;
    model.value = valueAt(model.frame);
    for (CurvePoint* handle : {&model.left, &model.right}) {
        const Frame reach = handle->frame - model.frame;
        const Frame step = std::copysign(probe, reach);
        handle->value = model.value + (reach != 0 ? (valueAt(model.frame + step) - model.value) / step * reach : 0);
    }
    return model;
}

template <size_t Count>
std::array<Shared<Curve>, Count> finished(std::array<Curve, Count> curves, std::span<const Shared<Curve>> models) {
    const auto model = std::ranges::find_if(models, [](const Shared<Curve>& curve) { return curve.get() != nullptr; });
    std::array<Shared<Curve>, Count> made;
    for (size_t index = 0; index < Count && model != models.end(); ++index) {
        curves[index].extrapolation = (*model)->extrapolation;
        if ((*model)->isSampled()) {
            restoreSamples(curves[index], (*model)->samples);
        }
        made[index] = std::move(curves[index]);
    }
    return made;
}

/// Capture is long, so it skips the round trip through keys.
EulerCurves anglesOfSamples(const QuatCurves& rotation) {
    std::array<Curve, 3> curves{*rotation[0], *rotation[0], *rotation[0]};
    std::set<int> userKeys;
    for (const Shared<Curve>& component : rotation) {
        userKeys.insert(component->samples.userKeys.begin(), component->samples.userKeys.end());
    }
    Vec3 angles;
    for (size_t sample = 0; sample < rotation[0]->samples.values.size(); ++sample) {
        const auto at = [&](size_t index) { return rotation[index]->samples.values[sample]; };
        angles = toEuler(normalised(Quat{at(0), at(1), at(2), at(3)}), RotationMode::Xyz, angles);
        for (int axis = 0; axis < 3; ++axis) {
            curves[axis].samples.values[sample] = static_cast<float>(angles[axis]);
        }
    }
    for (Curve& curve : curves) {
        curve.samples.userKeys.assign(userKeys.begin(), userKeys.end());
    }
    return {std::move(curves[0]), std::move(curves[1]), std::move(curves[2])};
}

EulerCurves anglesOf(const QuatCurves& rotation) {
    if (std::ranges::all_of(rotation, [&](const Shared<Curve>& curve) {
            return curve && curve->isSampled() && curve->samples.isTimedLike(rotation[0]->samples);
        })) {
        return anglesOfSamples(rotation);
    }
    std::array<Curve, 3> curves;
    Vec3 angles;
    for (const Key& key : keysOfAny(rotation)) {
        angles = toEuler(rotationAt(rotation, key.frame), RotationMode::Xyz, angles);
        for (int axis = 0; axis < 3; ++axis) {
            curves[axis].keys.push_back(keyLike(key, [&](Frame frame) {
                return (frame == key.frame ? angles
                                           : toEuler(rotationAt(rotation, frame), RotationMode::Xyz, angles))[axis];
            }));
        }
    }
    return finished(std::move(curves), rotation);
}

/// Adds keys wherever the angles turn by more than a third of a circle between two.
std::vector<Key> withShortSteps(const std::vector<Key>& keys, const EulerCurves& angles) {
    std::vector<Key> all;
    for (size_t index = 0; index < keys.size(); ++index) {
        all.push_back(keys[index]);
        if (index + 1 == keys.size() || keys[index].interpolation == Interpolation::Constant) {
            continue;
        }
        const FrameRange span{keys[index].frame, keys[index + 1].frame};
        const Vec3 turn = anglesAt(angles, span.last) - anglesAt(angles, span.first);
        const double widest = std::max({std::abs(turn.x), std::abs(turn.y), std::abs(turn.z)});
        const int steps =
            widest > pi ? static_cast<int>(std::min({widest / (2 * pi / 3) + 1, span.length(), 1000.0})) : 1;
        for (int step = 1; step < steps; ++step) {
            all.push_back({span.first + span.length() * step / steps, 0, keys[index].interpolation, KeyOrigin::Baked,
                           HandleType::Auto});
        }
    }
    return all;
}

} // namespace

EulerCurves eulerCurvesOf(const Clip& clip, const std::string& bone) {
    const QuatCurves rotation = quatCurvesOf(clip, bone);
    const Channel own{bone, Property::RotationEuler};
    if (rotation == QuatCurves{} || clip.findCurve(own, 0) || clip.findCurve(own, 1) || clip.findCurve(own, 2)) {
        return {};
    }
    // A drag asks for every bone at each step, and changes few. The handles keep the keys' addresses from being reused.
    constexpr size_t mostKept = 1024;
    thread_local std::map<std::array<const Curve*, 4>, std::pair<QuatCurves, EulerCurves>> known;
    const std::array key{rotation[0].get(), rotation[1].get(), rotation[2].get(), rotation[3].get()};
    if (!known.contains(key)) {
        if (known.size() >= mostKept) {
            known.clear();
        }
        known[key] = {rotation, anglesOf(rotation)};
    }
    return known[key].second;
}

void setEulerCurves(Clip& clip, const std::string& bone, const EulerCurves& angles) {
    const QuatCurves before = quatCurvesOf(clip, bone);
    const EulerCurves shown = eulerCurvesOf(clip, bone);
    std::array<Curve, 4> curves;
    Quat rotation;
    for (const Key& key : withShortSteps(keysOfAny(angles), angles)) {
        const auto isAsShown = [&](int axis) {
            const std::optional<Key> now = keyOn(angles[axis], key.frame);
            return now && now == keyOn(shown[axis], key.frame);
        };
        const bool isUntouched = isAsShown(0) && isAsShown(1) && isAsShown(2);
        const bool isOld = before != QuatCurves{};
        rotation = nearTo(fromEuler(anglesAt(angles, key.frame), RotationMode::Xyz),
                          isOld ? rotationAt(before, key.frame) : rotation);
        for (int index = 0; index < 4; ++index) {
            const std::optional<Key> old = isUntouched ? keyOn(before[index], key.frame) : std::nullopt;
            curves[index].keys.push_back(old ? *old : keyLike(key, [&](Frame frame) {
                return nearTo(fromEuler(anglesAt(angles, frame), RotationMode::Xyz), rotation)[index];
            }));
        }
    }
    const QuatCurves made = finished(std::move(curves), angles);
    const Channel channel{bone, Property::Rotation};
    if (made == QuatCurves{}) {
        std::erase_if(clip.curves, [&](const ClipCurve& entry) { return entry.channel == channel; });
        return;
    }
    for (int index = 0; index < 4; ++index) {
        clip.editCurve(channel, index) = *made[index];
    }
    keepOneHemisphere(clip, bone);
    for (int index = 0; index < 4; ++index) {
        updateAutoHandles(clip.editCurve(channel, index));
    }
}

} // namespace clipweave::keys
