#include "core/io/gltf/key_reduction.h"

#include "core/base/parallel.h"
#include "core/io/node_tracks.h"
#include "core/solve/leverage.h"
#include "core/solve/pose_error.h"

#include <numeric>

namespace clipweave {
namespace {

using KeyedTrack = KeyedTake::Track;

constexpr std::array keyedProperties{Property::Location, Property::Rotation, Property::Scale};

/// In radians for a rotation.
double gapBetweenValues(const ChannelValue& a, const ChannelValue& b, Property property) {
    return property == Property::Rotation ? angleBetween(asQuat(a), asQuat(b)) : distance(asVec3(a), asVec3(b));
}

ChannelValue valueBetweenKeys(const KeyedTake& take, const KeyedTrack& track, size_t from, size_t to, size_t sample) {
    const double span = take.seconds[to] - take.seconds[from];
    const double u = span > 0 ? (take.seconds[sample] - take.seconds[from]) / span : 0;
    const ChannelValue& a = track.values[from];
    const ChannelValue& b = track.values[to];
    return track.property == Property::Rotation ? asValue(slerp(asQuat(a), asQuat(b), u))
                                                : asValue(lerp(asVec3(a), asVec3(b), u));
}

void sampleTracks(const BakedScene& scene, size_t who, KeyedTake& take) {
    const Skeleton& skeleton = scene.skeleton(who);
    for (int bone = 0; bone < skeleton.boneCount(); ++bone) {
        for (const Property property : keyedProperties) {
            take.tracks.push_back({bone, property, std::vector<ChannelValue>(take.seconds.size()), {}});
        }
    }
    parallelFor(take.seconds.size(), 64, [&](size_t begin, size_t end) {
        Pose pose;
        for (size_t sample = begin; sample < end; ++sample) {
            scene.poseAt(who, scene.frameAt(sample), pose);
            Transform local;
            for (KeyedTrack& track : take.tracks) {
                local = track.property == keyedProperties[0] ? pose.local(skeleton, track.bone) : local;
                track.values[sample] = propertyOf(local, track.property);
            }
        }
    });
}

void keepChangingSamples(KeyedTrack& track, const Transform& rest) {
    for (size_t sample = 1; track.property == Property::Rotation && sample < track.values.size(); ++sample) {
        track.values[sample] = asValue(nearTo(asQuat(track.values[sample]), asQuat(track.values[sample - 1])));
    }
    const auto staysAt = [&](const ChannelValue& still) {
        const double noise = 2e-7 * std::max(1.0, length(asVec3(still)));
        return std::ranges::all_of(track.values, [&](const ChannelValue& value) {
            return gapBetweenValues(value, still, track.property) <= noise;
        });
    };
    track.isAtRest = staysAt(propertyOf(rest, track.property));
    if (track.values.size() > 2 && staysAt(track.values[0])) {
        track.keys = {0, track.values.size() - 1};
    } else {
        track.keys.resize(track.values.size());
        std::iota(track.keys.begin(), track.keys.end(), size_t{0});
    }
}

/// Splits each span at its worst sample until none is further off than `allowed`.
std::vector<size_t> keysWithin(const KeyedTake& take, const KeyedTrack& track, double allowed) {
    std::vector<size_t> keys{0};
    std::vector<size_t> ends{track.values.size() - 1};
    while (!ends.empty()) {
        const size_t from = keys.back();
        const size_t to = ends.back();
        double worst = allowed;
        size_t split = 0;
        for (size_t sample = from + 1; sample < to; ++sample) {
            const double gap =
                gapBetweenValues(valueBetweenKeys(take, track, from, to, sample), track.values[sample], track.property);
            split = gap > worst ? sample : split;
            worst = std::max(worst, gap);
        }
        if (split == 0) {
            keys.push_back(to);
            ends.pop_back();
        } else {
            // A long span is halved, or a repeating motion would lose one cycle at a time.
            ends.push_back(to - from > 256 ? (from + to) / 2 : split);
        }
    }
    return keys;
}

bool playsWithin(const KeyedTake& take, const BakedScene& scene, size_t who, double tolerance) {
    const Skeleton& skeleton = scene.skeleton(who);
    Pose exact;
    Pose played(skeleton.boneCount());
    for (size_t sample = 0; sample < take.seconds.size(); ++sample) {
        for (int bone = 0; bone < skeleton.boneCount(); ++bone) {
            const auto valueOf = [&](size_t part) {
                const KeyedTrack& track = take.tracks[keyedProperties.size() * bone + part];
                const auto next = std::ranges::lower_bound(track.keys, sample);
                return *next == sample ? track.values[sample]
                                       : valueBetweenKeys(take, track, *(next - 1), *next, sample);
            };
            played.setLocal(skeleton, bone, {asVec3(valueOf(0)), asQuat(valueOf(1)), asVec3(valueOf(2))});
        }
        scene.poseAt(who, scene.frameAt(sample), exact);
        const Kinematics& kinematics = scene.kinematics(who);
        if (poseError(skeleton, kinematics.toWorld(exact), kinematics.toWorld(played)).metres > tolerance) {
            return false;
        }
    }
    return true;
}

/// Errors along a limb partly cancel, so each track starts with a generous share, which shrinks until the whole fits.
void reduceKeys(KeyedTake& take, const BakedScene& scene, size_t who, double tolerance) {
    constexpr int mostTries = 16;
    const Skeleton& skeleton = scene.skeleton(who);
    const Leverage leverage(skeleton, scene.kinematics(who).toWorld(Pose(skeleton.boneCount())));
    std::vector<size_t> changing;
    for (size_t index = 0; index < take.tracks.size(); ++index) {
        if (take.tracks[index].keys.size() > 2) {
            changing.push_back(index);
        }
    }
    for (int attempt = 1; attempt <= mostTries; ++attempt) {
        const double share = attempt < mostTries ? tolerance * std::pow(0.7, attempt) : 0;
        parallelFor(changing.size(), 1, [&](size_t begin, size_t end) {
            for (const size_t index : std::span(changing).subspan(begin, end - begin)) {
                KeyedTrack& track = take.tracks[index];
                track.keys = keysWithin(take, track, share / leverage.of({track.bone, track.property}));
            }
        });
        if (playsWithin(take, scene, who, tolerance)) {
            return;
        }
    }
}

} // namespace

KeyedTake keyTake(const BakedScene& scene, size_t who, double tolerance) {
    KeyedTake take;
    for (size_t sample = 0; sample < scene.sampleCount(); ++sample) {
        // Times must rise, also where a float can no longer tell them apart.
        const auto seconds = static_cast<float>(scene.secondsAt(sample));
        take.seconds.push_back(sample == 0 ? 0 : std::max(seconds, std::nextafter(take.seconds.back(), 2 * seconds)));
    }
    sampleTracks(scene, who, take);
    for (KeyedTrack& track : take.tracks) {
        keepChangingSamples(track, scene.skeleton(who).bones[track.bone].rest);
    }
    if (tolerance > 0) {
        reduceKeys(take, scene, who, tolerance);
    }
    return take;
}

} // namespace clipweave
