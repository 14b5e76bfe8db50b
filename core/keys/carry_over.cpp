#include "core/keys/carry_over.h"

#include "core/keys/curve_surgery.h"
#include "core/solve/key_writing.h"
#include "core/solve/sample_times.h"

#include <cmath>
#include <set>

namespace clipweave::keys {
namespace {

bool hasUserKeys(const Curve& curve) {
    return !curve.samples.userKeys.empty() || std::ranges::count(curve.keys, KeyOrigin::User, &Key::origin) > 0;
}

bool haveSameCurves(const Clip& a, const Clip& b, const Channel& channel) {
    for (int index = 0; index < componentCount(channel.property); ++index) {
        const Curve* one = a.findCurve(channel, index);
        const Curve* other = b.findCurve(channel, index);
        if (one && other ? *one != *other : one != other) {
            return false;
        }
    }
    return true;
}

/// The keys of a channel in any of the clips, and the whole frames between them.
std::vector<Frame> keyTimesOf(std::initializer_list<const Clip*> clips, const Channel& channel) {
    std::vector<Frame> keys;
    for (const Clip* clip : clips) {
        for (int index = 0; index < componentCount(channel.property); ++index) {
            const Curve* curve = clip->findCurve(channel, index);
            for (size_t key = 0; curve && key < curve->keyCount(); ++key) {
                keys.push_back(curve->keyAt(key).frame);
            }
        }
    }
    std::ranges::sort(keys);
    std::vector<Frame> whole;
    for (auto frame = static_cast<long>(std::ceil(keys.front())); static_cast<Frame>(frame) < keys.back(); ++frame) {
        whole.push_back(static_cast<Frame>(frame));
    }
    return solve::unitedTimes(solve::unitedTimes({}, keys), whole);
}

/// The curves of one channel of `remade`, with the difference that `edited` has from `original`.
std::array<Curve, 4> carriedCurves(const Clip& original, const Clip& edited, const Clip& remade,
                                   const Channel& channel) {
    std::array<Curve, 4> curves;
    Quat previous;
    for (const Frame frame : keyTimesOf({&edited, &remade}, channel)) {
        const Quat was = pose::asQuat(solve::readChannel(original, channel, frame));
        const Quat now = pose::asQuat(solve::readChannel(edited, channel, frame));
        const Quat base = pose::asQuat(solve::readChannel(remade, channel, frame));
        previous = isQuaternion(channel.property) ? nearTo(base * inverse(was) * now, previous) : base + now - was;
        for (int index = 0; index < componentCount(channel.property); ++index) {
            const Curve* keyed = edited.findCurve(channel, index);
            const size_t key = keyed ? keyed->firstKeyFrom(frame) : 0;
            const bool isUsers = keyed && key < keyed->keyCount() && keyed->keyAt(key).origin == KeyOrigin::User &&
                                 keyed->keyAt(key).frame <= frame + frameEpsilon;
            curves[index].keys.push_back(
                {frame, previous[index], Interpolation::Linear, isUsers ? KeyOrigin::User : KeyOrigin::Imported});
        }
    }
    for (Curve& curve : curves) {
        restoreSamples(curve, {});
    }
    return curves;
}

} // namespace

std::vector<ClipCurve> withEditsOf(const Clip& edited, const Clip& former, Clip remade) {
    Clip recorded = edited;
    std::set<Channel> channels;
    for (ClipCurve& entry : recorded.curves) {
        const ClipCurve* old = former.findEntry(entry.channel, entry.index);
        if (!entry.original && hasUserKeys(*entry.curve) && !(old && *old->curve == *entry.curve)) {
            entry.original = old ? old->curve : Curve{};
        }
        if (entry.original) {
            channels.insert(entry.channel);
        }
    }
    const Clip original = earlierVersion(recorded, &ClipCurve::original);
    const Clip untweaked = earlierVersion(recorded, &ClipCurve::untweaked);
    std::vector<ClipCurve> curves = remade.curves;
    std::erase_if(curves, [&](const ClipCurve& entry) { return channels.contains(entry.channel); });
    for (const Channel& channel : channels) {
        if (haveSameCurves(original, remade, channel)) {
            std::ranges::copy_if(recorded.curves, std::back_inserter(curves),
                                 [&](const ClipCurve& entry) { return entry.channel == channel; });
            continue;
        }
        const std::array<Curve, 4> keyed = carriedCurves(original, recorded, remade, channel);
        const bool isTweaked = !haveSameCurves(untweaked, recorded, channel);
        const std::array<Curve, 4> plain = isTweaked ? carriedCurves(original, untweaked, remade, channel) : keyed;
        for (int index = 0; index < componentCount(channel.property); ++index) {
            const ClipCurve* base = remade.findEntry(channel, index);
            curves.push_back({channel, index, keyed[index], base ? base->curve : Curve{},
                              isTweaked ? plain[index] : Shared<Curve>()});
        }
    }
    return curves;
}

} // namespace clipweave::keys
