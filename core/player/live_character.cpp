#include "core/player/live_character.h"

#include "core/mannequin/figure.h"
#include "core/mannequin/pose_clip.h"
#include "core/model/lookup.h"
#include "core/motion/place_clip.h"

#include <set>

namespace clipweave {
namespace {

constexpr double liveRate = 30;
constexpr double endlessRepeats = 1e9;

double fadeShare(double elapsed, double length) {
    return length > 0 ? smoothStep(elapsed / length) : (elapsed >= 0 ? 1 : 0);
}

/// Each strip on a track of its own, bottom first.
eval::Evaluator bindLiveStrips(const Shared<Skeleton>& skeleton,
                               const std::vector<std::pair<ClipStrip, Shared<Clip>>>& layers) {
    Project project;
    project.fps = liveRate;
    project.skeletons = {skeleton};
    Character character;
    character.skeleton = skeleton->id;
    for (const auto& [strip, clip] : layers) {
        if (!findById(project.clips, clip->id)) {
            project.clips.push_back(clip);
        }
        character.tracks.emplace_back().edit().strips.emplace_back(strip);
    }
    project.characters.emplace_back(std::move(character));
    return {project, project.characters.front()};
}

Curve weightCurve(const Voice& voice) {
    constexpr int keysPerFade = 24;
    std::set<double> times;
    for (int key = 0; key <= keysPerFade; ++key) {
        times.insert(voice.start + voice.options.fadeIn * key / keysPerFade);
        times.insert(voice.stop ? *voice.stop + voice.options.fadeOut * key / keysPerFade : voice.start);
    }
    Curve curve;
    for (const double time : times) {
        // A voice with no fade out is removed when it stops, so it keeps its weight to the last.
        const bool isCut = voice.stop && voice.options.fadeOut == 0 && time >= *voice.stop;
        const double weight =
            isCut ? voice.options.weight * fadeShare(time - voice.start, voice.options.fadeIn) : voice.weightAt(time);
        if (curve.keys.empty() || time * liveRate > curve.keys.back().frame + frameEpsilon) {
            curve.keys.push_back({time * liveRate, weight});
        }
    }
    return curve;
}

Result<Mask> maskOfBones(const Skeleton& skeleton, const std::vector<std::string>& names) {
    Mask mask;
    for (const std::string& name : names) {
        const int top = skeleton.findBone(name);
        if (top == noBone) {
            return badInput("The character has no bone \"%1\"", name);
        }
        for (int bone = top; bone < skeleton.boneCount(); ++bone) {
            if (skeleton.isWithin(bone, top)) {
                mask.weights[skeleton.bones[bone].name] = 1;
            }
        }
    }
    return mask;
}

/// Centres the strip on the origin, and moves its travel into `Voice::cycle`.
void takeOutTravel(const Shared<Skeleton>& skeleton, Voice& voice) {
    const auto rootAt = [&](Frame frame) {
        return mannequin::floorUnder(*skeleton, bindLiveStrips(skeleton, {{voice.strip, voice.clip}}).poseAt(frame),
                                     skeleton->rootBone());
    };
    Placement first = rootAt(0);
    // A few degrees are the sway of the hips, and no part of the way that the clip faces.
    first.turn = std::abs(first.turn) > toRadians(20) ? first.turn : 0;
    voice.strip.placement = inverse(first);
    const Placement travelled = rootAt(voice.strip.span().last);
    voice.strip.loop = LoopMode::InPlace;
    voice.cycle = travelled * inverse(rootAt(voice.strip.span().last));
    voice.cycle.turn = wrapAngle(voice.cycle.turn);
}

} // namespace

double Voice::weightAt(double time) const {
    return options.weight * fadeShare(time - start, options.fadeIn) *
           (stop ? 1 - fadeShare(time - *stop, options.fadeOut) : 1);
}

LiveCharacter::LiveCharacter(Shared<Skeleton> skeleton) : skeleton_(std::move(skeleton)) {}

void LiveCharacter::setBasePose(pose::Pose pose) {
    origin_ = mannequin::floorUnder(*skeleton_, pose, skeleton_->rootBone());
    mannequin::placePose(*skeleton_, inverse(origin_), pose);
    basePose_ = mannequin::clipFromPoses(*skeleton_, {&pose, 1}, 0, 1);
    bind();
}

Result<Shared<Clip>> LiveCharacter::clipOnThisRig(const LiveClip& source) {
    if (!source.madeFor || source.madeFor->id == skeleton_->id) {
        return source.clip;
    }
    const auto known = std::ranges::find_if(retargeted_, [&](const auto& pair) { return pair.first == source.clip; });
    if (known != retargeted_.end()) {
        return known->second;
    }
    Project project;
    project.fps = source.fps;
    project.skeletons = {skeleton_};
    const motion::AddedClips added = motion::addClips(project, source.madeFor, {&source.clip, 1});
    const Result<ClipId> clip = motion::clipFor(project, added.clips.front(), skeleton_->id);
    CLIPWEAVE_TRY(clip);
    return retargeted_.emplace_back(source.clip, findById(project.clips, *clip)).second;
}

Result<Voice> LiveCharacter::prepare(const LiveClip& source, const PlayOptions& options) {
    const Result<Shared<Clip>> clip = clipOnThisRig(source);
    CLIPWEAVE_TRY(clip);
    const Result<Mask> mask = maskOfBones(*skeleton_, options.bones);
    CLIPWEAVE_TRY(mask);
    Voice voice;
    voice.options = options;
    voice.clip = *clip;
    ClipStrip& strip = voice.strip;
    strip.clip = voice.clip->id;
    strip.clipRange = voice.clip->span();
    const bool isPose = strip.clipRange.length() < 1 + frameEpsilon;
    if (isPose) {
        strip.clipRange = {strip.clipRange.last, strip.clipRange.last + source.fps};
    }
    strip.scale = liveRate / (source.fps * options.speed);
    voice.length = strip.span().length() / liveRate;
    if (options.additive) {
        strip.blend = BlendMode::Combine;
        strip.additiveReference = isPose ? ClipId{} : strip.clip;
        strip.loop = LoopMode::InPlace;
    } else if (!isPose) {
        takeOutTravel(skeleton_, voice);
    }
    if (!options.bones.empty()) {
        strip.mask = *mask;
    }
    const bool movesRoot =
        options.bones.empty() || mask->weights.contains(skeleton_->bones[skeleton_->rootBone()].name);
    voice.options.rootMotion = options.rootMotion && options.layer == 0 && !options.additive && movesRoot;
    voice.start = clock_;
    strip.start = clock_ * liveRate;
    strip.repeat = options.loop || isPose ? endlessRepeats : 1;
    if (!options.loop) {
        voice.options.fadeOut = isPose ? options.fadeOut : std::min(options.fadeOut, voice.length);
        voice.stop = clock_ + (isPose ? options.fadeIn : voice.length - voice.options.fadeOut);
    }
    return voice;
}

void LiveCharacter::start(Voice voice, AnimationHandle handle) {
    voice.handle = handle;
    // Older voices keep their weight until they are covered, or the pose would dip towards rest.
    const double covered = clock_ + voice.options.fadeIn;
    for (Voice& older : voices_) {
        if (older.options.layer == voice.options.layer) {
            older.stop = std::min(older.stop.value_or(covered), covered);
        }
    }
    const auto above =
        std::ranges::find_if(voices_, [&](const Voice& other) { return other.options.layer > voice.options.layer; });
    voices_.insert(above, std::move(voice));
    bind();
}

void LiveCharacter::stop(AnimationHandle handle) {
    if (!plays(handle)) {
        return;
    }
    Voice& voice = *std::ranges::find(voices_, handle, &Voice::handle);
    voice.stop = std::min(voice.stop.value_or(clock_), clock_);
    bind();
    advance(0);
}

bool LiveCharacter::plays(AnimationHandle handle) const {
    return std::ranges::find(voices_, handle, &Voice::handle) != voices_.end();
}

void LiveCharacter::travel(double from, double to) {
    Placement step;
    for (const Voice& voice : voices_) {
        if (voice.options.rootMotion) {
            const Placement own = power(voice.cycle, (to - from) / voice.length);
            const double weight = voice.weightAt((from + to) / 2);
            step = {lerp(step.move, own.move, weight), std::lerp(step.turn, own.turn, weight)};
        }
    }
    origin_ = origin_ * step;
}

void LiveCharacter::advance(double seconds) {
    // Short steps while weights change, so that the way travelled hardly depends on the caller's step.
    double settled = clock_;
    for (const Voice& voice : voices_) {
        settled = std::max(
            {settled, voice.start + voice.options.fadeIn, voice.stop ? *voice.stop + voice.options.fadeOut : 0});
    }
    const double end = clock_ + seconds;
    while (clock_ < end) {
        const double next = clock_ < settled ? std::min(end, clock_ + 1.0 / 120) : end;
        travel(clock_, next);
        clock_ = next;
    }
    if (std::erase_if(voices_, [&](const Voice& voice) {
            return voice.stop && clock_ >= *voice.stop + voice.options.fadeOut - 1e-9;
        }) > 0) {
        bind();
    }
}

void LiveCharacter::bind() {
    std::vector<std::pair<ClipStrip, Shared<Clip>>> layers;
    if (basePose_) {
        ClipStrip held;
        held.clip = basePose_->id;
        held.clipRange = {0, 1};
        layers.emplace_back(std::move(held), basePose_);
    }
    for (Voice& voice : voices_) {
        voice.strip.influenceCurve = weightCurve(voice);
        layers.emplace_back(voice.strip, voice.clip);
    }
    evaluator_ = layers.empty() ? std::nullopt : std::optional(bindLiveStrips(skeleton_, layers));
}

void LiveCharacter::bend(int bone, const Quat& rotation, Adjustment how) {
    BoneAdjustment& adjustment = adjustments_[bone];
    if (how == Adjustment::Absolute) {
        adjustment.rotation = rotation;
    }
    adjustment.turn = how == Adjustment::Absolute ? Quat{} : normalised(adjustment.turn * rotation);
}

void LiveCharacter::shift(int bone, const Vec3& offset, Adjustment how) {
    BoneAdjustment& adjustment = adjustments_[bone];
    if (how == Adjustment::Absolute) {
        adjustment.location = offset;
    }
    adjustment.move = how == Adjustment::Absolute ? Vec3{} : adjustment.move + offset;
}

pose::Pose LiveCharacter::pose() const {
    pose::Pose pose = evaluator_ ? evaluator_->poseAt(clock_ * liveRate) : pose::Pose(skeleton_->boneCount());
    for (const auto& [bone, adjustment] : adjustments_) {
        pose.setRotation(*skeleton_, bone,
                         adjustment.rotation.value_or(pose.rotation(*skeleton_, bone)) * adjustment.turn);
        pose.setLocation(bone, adjustment.location.value_or(pose.location(bone)) + adjustment.move);
    }
    return pose;
}

} // namespace clipweave
