#include "core/io/fbx_writer/samples.h"

#include "core/base/parallel.h"
#include "core/io/fbx_writer/nodes.h"

#include <set>

namespace clipweave::io::fbx_writer {
namespace {

/// Frames. A step is two keys this far apart, since Blender draws lines between all keys.
constexpr Frame stepLength = 0.02;

/// Keeps `frames` at least a little apart, as their times would be too close to tell as floats.
void addKeyFrame(std::set<Frame>& frames, Frame frame) {
    const auto next = frames.lower_bound(frame - stepLength / 4);
    if (next == frames.end() || *next > frame + stepLength / 4) {
        frames.insert(next, frame);
    }
}

void addOwnKeyFrames(std::set<Frame>& frames, const Curve& curve) {
    for (size_t index = 0; index < curve.keyCount(); ++index) {
        addKeyFrame(frames, curve.isSampled() ? curve.samples.frameOf(index) : curve.keys[index].frame);
    }
    for (size_t index = 1; index < curve.keys.size(); ++index) {
        const Key& before = curve.keys[index - 1];
        const Key& key = curve.keys[index];
        if (before.interpolation == Interpolation::Constant && before.value != key.value) {
            addKeyFrame(frames, std::max(before.frame, key.frame - stepLength));
        }
    }
}

void addEulerKey(FbxKeys& keys, double seconds, const Quat& turn, int splitsLeft) {
    constexpr double mostStray = toRadians(2);
    const Vec3 before = keys.values.back();
    const Vec3 angles = toEuler(turn, fbxEulerOrder, before);
    if (splitsLeft > 0 && distance(before, angles) > 4 * mostStray) {
        const Quat halfway = slerp(fromEuler(before, fbxEulerOrder), turn, 0.5);
        if (angleBetween(halfway, fromEuler(lerp(before, angles, 0.5), fbxEulerOrder)) > mostStray) {
            addEulerKey(keys, (keys.seconds.back() + seconds) / 2, halfway, splitsLeft - 1);
            addEulerKey(keys, seconds, turn, splitsLeft - 1);
            return;
        }
    }
    keys.seconds.push_back(seconds);
    keys.values.push_back(angles);
}

} // namespace

std::vector<Frame> fbxKeyFrames(const BakedTake& take) {
    std::set<Frame> frames;
    if (take.clip) {
        const Samples* last = nullptr;
        for (const ClipCurve& entry : take.clip->curves) {
            if (!last || !entry.curve->isSampled() || !last->isTimedLike(entry.curve->samples)) {
                addOwnKeyFrames(frames, *entry.curve);
            }
            last = &entry.curve->samples;
        }
    }
    for (size_t sample = 0; sample < take.scene.sampleCount(); ++sample) {
        if (take.clip) {
            addKeyFrame(frames, take.scene.frameAt(sample));
        } else {
            frames.insert(frames.end(), take.scene.frameAt(sample));
        }
    }
    return {frames.begin(), frames.end()};
}

FbxSamples sampleForFbx(const eval::BakedScene& scene, size_t who, const std::vector<Frame>& frames) {
    FbxSamples samples{std::vector<double>(frames.size()), std::vector<pose::Pose>(frames.size())};
    parallelFor(frames.size(), 64, [&](size_t begin, size_t end) {
        for (size_t index = begin; index < end; ++index) {
            samples.seconds[index] = scene.secondsAtFrame(frames[index]);
            scene.poseAt(who, frames[index], samples.poses[index]);
        }
    });
    return samples;
}

FbxKeys eulerKeysOf(const std::vector<double>& seconds, const std::vector<Quat>& turns) {
    constexpr int mostSplits = 3;
    FbxKeys keys{{seconds[0]}, {toEuler(turns[0], fbxEulerOrder)}};
    for (size_t index = 1; index < turns.size(); ++index) {
        addEulerKey(keys, seconds[index], turns[index], mostSplits);
    }
    for (Vec3& angles : keys.values) {
        angles = angles * toDegrees(1);
    }
    return keys;
}

} // namespace clipweave::io::fbx_writer
