#include "core/io/gltf/key_reduction.h"

#include "core/base/parallel.h"
#include "core/io/gltf/rounding.h"
#include "core/io/node_tracks.h"
#include "core/solve/leverage.h"
#include "core/solve/pose_error.h"

#include <numeric>

namespace clipweave::io::gltf {
namespace {

using KeyedTrack = KeyedTake::Track;

constexpr std::array keyedProperties{Property::Location, Property::Rotation, Property::Scale};

/// In radians for a rotation.
double gapBetweenValues(const ChannelValue& a, const ChannelValue& b, Property property) {
    return property == Property::Rotation ? angleBetween(pose::asQuat(a), pose::asQuat(b))
                                          : distance(pose::asVec3(a), pose::asVec3(b));
}

double shareOfSpan(const std::vector<float>& seconds, size_t from, size_t to, size_t sample) {
    const double span = seconds[to] - seconds[from];
    return span > 0 ? (seconds[sample] - seconds[from]) / span : 0;
}

ChannelValue valueBetweenKeys(const KeyedTrack& track, size_t from, size_t to, double u) {
    const ChannelValue& a = track.values[from];
    const ChannelValue& b = track.values[to];
    return track.property == Property::Rotation ? pose::asValue(slerp(pose::asQuat(a), pose::asQuat(b), u))
                                                : pose::asValue(lerp(pose::asVec3(a), pose::asVec3(b), u));
}

void sampleTracks(const eval::BakedScene& scene, size_t who, KeyedTake& take) {
    const Skeleton& skeleton = scene.skeleton(who);
    for (int bone = 0; bone < skeleton.boneCount(); ++bone) {
        for (const Property property : keyedProperties) {
            take.tracks.push_back({bone, property, std::vector<ChannelValue>(take.seconds.size()), {}});
        }
    }
    for (const pose::Slot slot : scene.layout(who).scalars()) {
        take.scalars[slot.owner].resize(take.seconds.size());
    }
    parallelFor(take.seconds.size(), 64, [&](size_t begin, size_t end) {
        pose::Pose pose;
        for (size_t sample = begin; sample < end; ++sample) {
            scene.poseAt(who, take.frames[sample], pose);
            Transform local;
            for (KeyedTrack& track : take.tracks) {
                local = track.property == keyedProperties[0] ? pose.local(skeleton, track.bone) : local;
                track.values[sample] = propertyOf(local, track.property);
            }
            for (const pose::Slot slot : scene.layout(who).scalars()) {
                take.scalars.at(slot.owner)[sample] = pose.at(slot, 0);
            }
        }
    });
}

void keepChangingSamples(KeyedTrack& track, const Transform& rest) {
    for (size_t sample = 1; track.property == Property::Rotation && sample < track.values.size(); ++sample) {
        track.values[sample] =
            pose::asValue(nearTo(pose::asQuat(track.values[sample]), pose::asQuat(track.values[sample - 1])));
    }
    const auto staysAt = [&](const ChannelValue& still) {
        const double noise = 2e-7 * std::max(1.0, length(pose::asVec3(still)));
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

bool playsWithin(const KeyedTake& take, const eval::BakedScene& scene, size_t who, double tolerance) {
    const Skeleton& skeleton = scene.skeleton(who);
    pose::Pose exact;
    pose::Pose played(skeleton.boneCount());
    for (size_t sample = 0; sample < take.seconds.size(); ++sample) {
        for (int bone = 0; bone < skeleton.boneCount(); ++bone) {
            const auto valueOf = [&](size_t part) {
                const KeyedTrack& track = take.tracks[keyedProperties.size() * bone + part];
                const auto next = std::ranges::lower_bound(track.keys, sample);
                return *next == sample ? track.values[sample]
                                       : valueBetweenKeys(track, *(next - 1), *next,
                                                          shareOfSpan(take.seconds, *(next - 1), *next, sample));
            };
            played.setLocal(skeleton, bone,
                            {pose::asVec3(valueOf(0)), pose::asQuat(valueOf(1)), pose::asVec3(valueOf(2))});
        }
        scene.poseAt(who, take.frames[sample], exact);
        const pose::Kinematics& kinematics = scene.kinematics(who);
        if (solve::poseError(skeleton, kinematics.toWorld(exact), kinematics.toWorld(played)).metres > tolerance) {
            return false;
        }
    }
    return true;
}

void dropKeys(KeyedTrack& track, const std::vector<float>& seconds, double allowed) {
    track.keys = keysWithin(seconds, allowed, [&](size_t from, size_t to, double u, size_t sample) {
        return gapBetweenValues(valueBetweenKeys(track, from, to, u), track.values[sample], track.property);
    });
}

} // namespace

std::vector<size_t> keysWithin(const std::vector<float>& seconds, double allowed, const GapAtSample& gapAt) {
    std::vector<size_t> keys{0};
    std::vector<size_t> ends{seconds.size() - 1};
    while (!ends.empty()) {
        const size_t from = keys.back();
        const size_t to = ends.back();
        double worst = allowed;
        size_t split = 0;
        for (size_t sample = from + 1; sample < to; ++sample) {
            const double gap = gapAt(from, to, shareOfSpan(seconds, from, to, sample), sample);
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

KeyedTake sampleTake(const eval::BakedScene& scene, size_t who, std::vector<Frame> frames, std::vector<float> seconds) {
    KeyedTake take{std::move(frames), std::move(seconds)};
    sampleTracks(scene, who, take);
    for (KeyedTrack& track : take.tracks) {
        keepChangingSamples(track, scene.skeleton(who).bones[track.bone].rest);
    }
    return take;
}

/// Errors along a limb partly cancel, so each track starts with a generous share, which shrinks until the whole fits.
bool fitTake(KeyedTake& take, const eval::BakedScene& scene, size_t who, double tolerance, Saving saving,
             const Progress& progress) {
    constexpr int mostTries = 16;
    const Skeleton& skeleton = scene.skeleton(who);
    const solve::Leverage leverage(skeleton, scene.kinematics(who).toWorld(pose::Pose(skeleton.boneCount())));
    std::vector<KeyedTrack*> changing;
    std::vector<std::vector<ChannelValue>> exact;
    for (KeyedTrack& track : take.tracks) {
        if (track.keys.size() > 2) {
            changing.push_back(&track);
            exact.push_back(saving == Saving::CoarserValues ? track.values : std::vector<ChannelValue>());
        }
    }
    for (int attempt = 1; attempt <= mostTries; ++attempt) {
        const double share = attempt < mostTries ? tolerance * std::pow(0.7, attempt) : 0;
        const double done = 1 - std::pow(0.7, attempt - 1);
        parallelFor(changing.size(), 1, [&](size_t begin, size_t end) {
            for (size_t index = begin; index < end && progress.advance(done); ++index) {
                KeyedTrack& track = *changing[index];
                const double allowed = share / leverage.of({track.bone, track.property});
                if (saving == Saving::FewerKeys) {
                    dropKeys(track, take.seconds, allowed);
                } else {
                    track.values = exact[index];
                    track.filtered =
                        (track.property == Property::Rotation ? roundRotations : roundVectors)(track.values, allowed);
                }
            }
        });
        if (!progress.advance(done)) {
            return false;
        }
        if (playsWithin(take, scene, who, tolerance)) {
            break;
        }
    }
    return true;
}

} // namespace clipweave::io::gltf
