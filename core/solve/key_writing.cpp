#include "core/solve/key_writing.h"

namespace clipweave::solve {
namespace {

/// 1 at the key, 0 at the ends of its reach and beyond.
double easeAt(const KeyPlace& place, Frame frame) {
    const Frame room = frame < place.frame ? place.frame - place.reach.first : place.reach.last - place.frame;
    const Frame away = std::abs(frame - place.frame);
    return away <= frameEpsilon ? 1 : (room > 0 ? smoothStep(1 - away / room) : 0);
}

/// False if the samples are too few to carry it.
bool easeSamples(Curve& curve, KeyPlace place, double change) {
    Samples& samples = curve.samples;
    // The reach shrinks to whole samples, or the lines to the next ones would carry the edit outside it.
    const size_t first = curve.firstKeyFrom(place.reach.first);
    const size_t end = curve.firstKeyFrom(place.reach.last + 2 * frameEpsilon);
    // A strip that plays on past its samples would hold the edit there.
    const FrameRange span = curve.span();
    const bool isHeldOn =
        place.played && (std::max(place.played->first, place.reach.first) < span.first - frameEpsilon ||
                         std::min(place.played->last, place.reach.last) > span.last + frameEpsilon);
    if (end < first + 3 || isHeldOn) {
        return false;
    }
    place.reach = {first > 0 ? samples.frameOf(first) : place.reach.first,
                   end < samples.values.size() ? samples.frameOf(end - 1) : place.reach.last};
    for (size_t index = first; index < end; ++index) {
        samples.values[index] += static_cast<float>(change * easeAt(place, samples.frameOf(index)));
    }
    return true;
}

bool hasSampleAt(const Curve& curve, Frame frame) {
    const size_t index = curve.firstKeyFrom(frame);
    return index < curve.samples.values.size() && curve.samples.frameOf(index) <= frame + frameEpsilon;
}

/// Adds the ease to the keys and to their handles. Each half of it is a cubic, so a few keys carry it.
void easeKeys(Curve& curve, const KeyPlace& place, double change) {
    convertToKeys(curve);
    // On a level curve automatic handles give the ease exactly, and keep it when its keys are moved.
    const bool wasLevel = curve.keys.size() == 1 && std::abs(curve.keys[0].frame - place.frame) <= frameEpsilon;
    const size_t first = splitAt(curve, place.reach.first, KeyOrigin::Baked);
    splitAt(curve, place.frame, KeyOrigin::Baked);
    const size_t last = splitAt(curve, place.reach.last, KeyOrigin::Baked);
    const auto alongTangent = [&](const Key& key, Frame handle) {
        constexpr Frame step = 1e-4;
        const double slope = (easeAt(place, key.frame + step) - easeAt(place, key.frame - step)) / (2 * step);
        const bool isCorner = std::abs(key.frame - place.frame) <= frameEpsilon || easeAt(place, key.frame) == 0;
        return change * (easeAt(place, key.frame) + (isCorner ? 0 : slope * (handle - key.frame)));
    };
    for (size_t index = first; index < last; ++index) {
        Key& from = curve.keys[index];
        Key& to = curve.keys[index + 1];
        if (from.interpolation == Interpolation::Linear && to.frame - from.frame > 1 + frameEpsilon) {
            from.interpolation = Interpolation::Bezier;
            from.right = {std::lerp(from.frame, to.frame, 1.0 / 3), std::lerp(from.value, to.value, 1.0 / 3)};
            to.left = {std::lerp(from.frame, to.frame, 2.0 / 3), std::lerp(from.value, to.value, 2.0 / 3)};
        }
        from.right.value += alongTangent(from, from.right.frame);
        to.left.value += alongTangent(to, to.left.frame);
    }
    for (size_t index = first; index <= last; ++index) {
        Key& key = curve.keys[index];
        key.value += change * easeAt(place, key.frame);
        key.handles = wasLevel ? HandleType::Auto : HandleType::Free;
    }
}

/// Where each component of a channel is among a clip's curves.
using Components = std::array<std::optional<size_t>, 4>;

Components componentsOf(const Clip& clip, const Channel& channel) {
    Components places;
    size_t next = clip.curves.size();
    for (int index = 0; index < componentCount(channel.property); ++index) {
        // They mostly follow one another, which saves a search by name.
        const bool follows =
            next < clip.curves.size() && clip.curves[next].index == index && clip.curves[next].channel == channel;
        if (const ClipCurve* entry = follows ? &clip.curves[next] : clip.findEntry(channel, index)) {
            places[index] = static_cast<size_t>(entry - clip.curves.data());
            next = static_cast<size_t>(entry - clip.curves.data()) + 1;
        }
    }
    return places;
}

ChannelValue readComponents(const Clip& clip, Property property, const Components& places, Frame frame) {
    ChannelValue value = ruleOf(property).rest;
    for (int index = 0; index < componentCount(property); ++index) {
        if (const std::optional<size_t> place = places[index]) {
            value[index] = clip.curves[*place].curve->valueAt(frame);
        }
    }
    return value;
}

/// A quaternion with curves for only some components plays the others' defaults. Those get curves with the
/// same timing, so that keying all four changes no more than keying one would.
Components completeComponents(Clip& clip, const Channel& channel) {
    Components places = componentsOf(clip, channel);
    const auto sibling = std::ranges::find_if(places, [](const auto& place) { return place.has_value(); });
    for (int index = 0; isQuaternion(channel.property) && sibling != places.end() && index < 4; ++index) {
        if (!places[index]) {
            Curve flat = *clip.curves[sibling->value()].curve;
            const double value = defaultComponent(channel.property, index);
            std::ranges::fill(flat.samples.values, static_cast<float>(value));
            for (Key& key : flat.keys) {
                key.value = key.left.value = key.right.value = value;
            }
            places[index] = clip.curves.size();
            clip.curves.push_back({channel, index, std::move(flat)});
        }
    }
    return places;
}

/// A key that holds until the next. The frames before it stay as they are, even if it is the curve's first.
void setSteppedKey(Curve& curve, const KeyPlace& place, double value) {
    convertToKeys(curve);
    const double was = curve.keys.empty() ? value : curve.valueAt(place.frame);
    const Frame start = place.played ? place.played->first : place.frame - 1;
    if (was != value && curve.firstKeyFrom(place.frame) == 0 && start < place.frame - frameEpsilon) {
        curve.keys.insert(curve.keys.begin(), {start, was, Interpolation::Constant, KeyOrigin::Baked});
    }
    setKey(curve, place.frame, value);
    const size_t index = curve.firstKeyFrom(place.frame);
    curve.keys[index].interpolation = Interpolation::Constant;
    curve.keys[index > 0 ? index - 1 : 0].interpolation = Interpolation::Constant;
}

} // namespace

ChannelValue readCurves(const Clip& clip, const Channel& channel, Frame frame) {
    return readComponents(clip, channel.property, componentsOf(clip, channel), frame);
}

ChannelValue readChannel(const Clip& clip, const Channel& channel, Frame frame) {
    return pose::normalised(channel.property, readCurves(clip, channel, frame));
}

void easeChannel(Clip& clip, const Channel& channel, const KeyPlace& place, const ChannelValue& change) {
    if (ruleOf(channel.property).steps) {
        return;
    }
    const Components places = completeComponents(clip, channel);
    for (int index = 0; index < componentCount(channel.property); ++index) {
        const std::optional<size_t> known = places[index];
        if (!known) {
            continue;
        }
        if (Curve& curve = clip.curves[*known].curve.edit();
            !curve.isSampled() || !easeSamples(curve, place, change[index])) {
            easeKeys(curve, place, change[index]);
        }
    }
}

void addNeutralCurves(Clip& clip, const Channel& channel, std::map<Frame, ChannelValue> values) {
    if (isQuaternion(channel.property)) {
        Quat previous;
        for (auto& [frame, value] : values) {
            previous = nearTo(pose::asQuat(value), previous);
            value = pose::asValue(previous);
        }
    }
    for (int index = 0; index < componentCount(channel.property); ++index) {
        if (clip.findCurve(channel, index)) {
            continue;
        }
        std::vector<Key>& keys = clip.editCurve(channel, index).keys;
        const bool steps = ruleOf(channel.property).steps;
        for (const auto& [frame, value] : values) {
            if (keys.empty() ||
                (frame > keys.back().frame + frameEpsilon && !(steps && value[index] == keys.back().value))) {
                keys.push_back(
                    {frame, value[index], steps ? Interpolation::Constant : Interpolation::Linear, KeyOrigin::Baked});
            }
        }
        if (std::ranges::all_of(keys,
                                [&](const Key& key) { return std::abs(key.value - keys.front().value) < 1e-7; })) {
            keys.resize(1);
        }
    }
}

void writeKey(Clip& clip, const Channel& channel, const KeyPlace& place, ChannelValue value) {
    if (ruleOf(channel.property).steps) {
        setSteppedKey(clip.editCurve(channel, 0), place, value[0]);
        return;
    }
    const Components places = completeComponents(clip, channel);
    if (isQuaternion(channel.property)) {
        const Quat present = pose::asQuat(readComponents(clip, channel.property, places, place.frame));
        value = pose::asValue(nearTo(normalised(pose::asQuat(value)), normalised(present)));
    }
    for (int index = 0; index < componentCount(channel.property); ++index) {
        const std::optional<size_t> known = places[index];
        Curve& curve = known ? clip.curves[*known].curve.edit() : clip.editCurve(channel, index);
        if (place.reach.length() > frameEpsilon && curve.keyCount() > 0) {
            const double change = value[index] - curve.valueAt(place.frame);
            if (!hasSampleAt(curve, place.frame) || !easeSamples(curve, place, change)) {
                easeKeys(curve, place, change);
            }
        }
        setKey(curve, place.frame, value[index]);
    }
}

} // namespace clipweave::solve
