#include "core/io/key_reduction.h"

#include "core/base/parallel.h"
#include "core/io/node_tracks.h"
#include "core/solve/pose_error.h"

#include <numeric>

namespace clipweave {
namespace {

using BakedTrack = BakedTake::Track;

constexpr std::array bakedProperties{Property::Location, Property::Rotation, Property::Scale};

/// In radians for a rotation.
double gapBetweenValues(const ChannelValue& a, const ChannelValue& b, Property property) {
    return property == Property::Rotation ? angleBetween(asQuat(a), asQuat(b)) : distance(asVec3(a), asVec3(b));
}

ChannelValue valueBetweenKeys(const BakedTake& take, const BakedTrack& track, size_t from, size_t to, size_t sample) {
    const double span = take.seconds[to] - take.seconds[from];
    const double u = span > 0 ? (take.seconds[sample] - take.seconds[from]) / span : 0;
    const ChannelValue& a = track.values[from];
    const ChannelValue& b = track.values[to];
    return track.property == Property::Rotation ? asValue(slerp(asQuat(a), asQuat(b), u))
                                                : asValue(lerp(asVec3(a), asVec3(b), u));
}

void sampleTracks(const TakeSampler& sampler, const Skeleton& skeleton, BakedTake& take) {
    for (int bone = 0; bone < skeleton.boneCount(); ++bone) {
        for (const Property property : bakedProperties) {
            take.tracks.push_back({bone, property, std::vector<ChannelValue>(take.seconds.size()), {}});
        }
    }
    parallelFor(take.seconds.size(), 64, [&](size_t begin, size_t end) {
        Pose pose;
        for (size_t sample = begin; sample < end; ++sample) {
            sampler.poseAt(sample, pose);
            Transform local;
            for (BakedTrack& track : take.tracks) {
                local = track.property == bakedProperties[0] ? pose.local(skeleton, track.bone) : local;
                track.values[sample] = propertyOf(local, track.property);
            }
        }
    });
}

void keepChangingSamples(BakedTrack& track, const Transform& rest) {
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
std::vector<size_t> keysWithin(const BakedTake& take, const BakedTrack& track, double allowed) {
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

/// For each track, about how many metres the body moves when its value changes by 1.
std::vector<double> leverageOfTracks(const BakedTake& take, const Skeleton& skeleton) {
    std::vector<double> reach(skeleton.bones.size(), 0.03);
    std::vector<double> parentScale(skeleton.bones.size());
    for (int bone = skeleton.boneCount(); bone-- > 0;) {
        const Bone& each = skeleton.bones[bone];
        parentScale[bone] = length(skeleton.restInWorld(each.parent).scale) / std::numbers::sqrt3;
        reach[bone] = std::max(reach[bone], length(each.tip.value_or(Vec3())) * parentScale[bone]);
        if (each.parent != noBone) {
            reach[each.parent] =
                std::max(reach[each.parent], reach[bone] + length(each.rest.translation) * parentScale[bone]);
        }
    }
    std::vector<double> leverage;
    leverage.reserve(take.tracks.size());
    for (const BakedTrack& track : take.tracks) {
        leverage.push_back(
            std::max(1e-9, track.property == Property::Location ? parentScale[track.bone] : reach[track.bone]));
    }
    return leverage;
}

bool playsWithin(const BakedTake& take, const TakeSampler& sampler, const Evaluator& character, double tolerance) {
    const Skeleton& skeleton = character.skeleton();
    Pose exact;
    Pose played(skeleton.boneCount());
    for (size_t sample = 0; sample < take.seconds.size(); ++sample) {
        for (int bone = 0; bone < skeleton.boneCount(); ++bone) {
            const auto valueOf = [&](size_t part) {
                const BakedTrack& track = take.tracks[bakedProperties.size() * bone + part];
                const auto next = std::ranges::lower_bound(track.keys, sample);
                return *next == sample ? track.values[sample]
                                       : valueBetweenKeys(take, track, *(next - 1), *next, sample);
            };
            played.setLocal(skeleton, bone, {asVec3(valueOf(0)), asQuat(valueOf(1)), asVec3(valueOf(2))});
        }
        sampler.poseAt(sample, exact);
        const Kinematics& kinematics = character.kinematics();
        if (poseError(skeleton, kinematics.toWorld(exact), kinematics.toWorld(played)).metres > tolerance) {
            return false;
        }
    }
    return true;
}

/// Errors along a limb partly cancel, so each track starts with a generous share, which shrinks until the whole fits.
void reduceKeys(BakedTake& take, const TakeSampler& sampler, const Evaluator& character, const ExportJob& job) {
    constexpr int mostTries = 16;
    const std::vector<double> leverage = leverageOfTracks(take, character.skeleton());
    std::vector<size_t> changing;
    for (size_t index = 0; index < take.tracks.size(); ++index) {
        if (take.tracks[index].keys.size() > 2) {
            changing.push_back(index);
        }
    }
    for (int attempt = 1; attempt <= mostTries; ++attempt) {
        const double share = attempt < mostTries ? job.options.tolerance * std::pow(0.7, attempt) : 0;
        parallelFor(changing.size(), 1, [&](size_t begin, size_t end) {
            for (const size_t index : std::span(changing).subspan(begin, end - begin)) {
                take.tracks[index].keys = keysWithin(take, take.tracks[index], share / leverage[index]);
            }
        });
        if (playsWithin(take, sampler, character, job.options.tolerance)) {
            return;
        }
    }
}

} // namespace

BakedTake bakeTake(const ExportJob& job, const Evaluator& character, FrameRange frames) {
    const TakeSampler sampler(job, character, frames, TakeSampler::End::Exact);
    BakedTake take;
    for (size_t sample = 0; sample < sampler.count(); ++sample) {
        // Times must rise, also where a float can no longer tell them apart.
        const auto seconds = static_cast<float>(sampler.secondsAt(sample));
        take.seconds.push_back(sample == 0 ? 0 : std::max(seconds, std::nextafter(take.seconds.back(), 2 * seconds)));
    }
    sampleTracks(sampler, character.skeleton(), take);
    for (BakedTrack& track : take.tracks) {
        keepChangingSamples(track, character.skeleton().bones[track.bone].rest);
    }
    if (job.options.tolerance > 0) {
        reduceKeys(take, sampler, character, job);
    }
    return take;
}

} // namespace clipweave
