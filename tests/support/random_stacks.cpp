#include "tests/support/random_stacks.h"

#include "core/mannequin/mannequin.h"
#include "core/model/names.h"
#include "core/model/validate.h"
#include "core/solve/keying.h"
#include "tests/support/expect.h"

namespace clipweave::stacks {
namespace {

Curve randomCurve(Dice& dice, FrameRange frames, double low, double high) {
    Curve curve;
    const auto interpolation = static_cast<Interpolation>(dice.chance(0.1) ? 0 : 1 + dice.upTo(1));
    const int count = 1 + dice.upTo(3);
    for (int index = 0; index <= count; ++index) {
        curve.keys.push_back({std::round(frames.first + frames.length() * index / count), dice.between(low, high),
                              interpolation, KeyOrigin::User, HandleType::Auto});
    }
    updateAutoHandles(curve);
    return curve;
}

void addRandomRotation(Dice& dice, const Channel& channel, Clip& clip) {
    const bool sampled = dice.chance(0.4);
    Quat value = dice.rotation(2);
    for (int frame = 0; frame <= 32; frame += sampled ? 1 : 16) {
        for (int index = 0; index < 4; ++index) {
            Curve& curve = clip.editCurve(channel, index);
            if (sampled) {
                curve.samples.values.edit().push_back(static_cast<float>(value[index]));
            } else {
                curve.keys.push_back({static_cast<Frame>(frame), value[index]});
            }
        }
        value = value * dice.rotation(sampled ? 0.1 : 1);
    }
}

class StackMaker {
public:
    explicit StackMaker(Dice& dice) : dice_(dice) {}

    Project plain(int boneCount, int morphCount = 0) {
        Skeleton skeleton;
        skeleton.name = "Rig";
        for (int index = 0; index < boneCount; ++index) {
            skeleton.bones.push_back({"b" + std::to_string(index),
                                      index == 0 ? noBone : dice_.upTo(index - 1),
                                      {dice_.vector(0.4), dice_.rotation(1)},
                                      static_cast<RotationMode>(index % 4 == 2 ? 1 + dice_.upTo(5) : 0)});
        }
        for (int index = 0; index < morphCount; ++index) {
            skeleton.morphs.push_back({"m" + std::to_string(index), index % 3 == 1 ? 0.25 : 0});
        }
        project_.skeletons = {std::move(skeleton)};
        Character character;
        for (int track = 1 + dice_.upTo(3); track >= 0; --track) {
            character.tracks.push_back(trackOf(plainRow(dice_.upTo(12), 0)));
        }
        if (dice_.chance(0.25)) {
            character.action = Action{newClip(), static_cast<BlendMode>(dice_.upTo(4)), dice_.between(0.2, 0.8),
                                      static_cast<Extend>(dice_.upTo(2))};
        }
        return finish(std::move(character));
    }

    Project motion() {
        project_.skeletons = {mannequin::mannequinSkeleton()};
        for (const mannequin::MannequinClip which : {mannequin::MannequinClip::Walk, mannequin::MannequinClip::Run,
                                                     mannequin::MannequinClip::Idle, mannequin::MannequinClip::Wave}) {
            static std::map<mannequin::MannequinClip, Shared<Clip>> made;
            project_.clips.push_back(made[which] ? made[which] : made[which] = mannequin::mannequinClip(which));
        }
        StripRow base;
        for (int count = 2 + dice_.upTo(1); count > 0; --count) {
            base.emplace_back(
                travellingStrip(base.empty() ? 0 : std::round(base.back()->span().last) - 2 - dice_.upTo(4)));
        }
        if (dice_.chance(0.2)) {
            auto meta = named<Meta>();
            meta.strips.assign(base.begin() + 1, base.end());
            base = {base.front(), std::move(meta)};
        }
        Character character;
        character.tracks = {trackOf(base)};
        for (int count = dice_.upTo(2); count > 0; --count) {
            character.tracks.push_back(trackOf({layerStrip()}));
        }
        character.place = names_ % 2 == 0 ? Placement{} : Placement{{1.5, 0, -1}, 2};
        return finish(std::move(character));
    }

private:
    Project finish(Character character) {
        character.name = "Hero";
        character.skeleton = project_.skeletons[0]->id;
        project_.characters = {std::move(character)};
        project_.range = {0, 64};
        valueOf(validateProject(project_));
        return project_;
    }

    template <class Kind>
    Kind named() {
        Kind strip;
        strip.name = "s" + std::to_string(++names_);
        return strip;
    }

    Shared<Track> trackOf(StripRow strips) {
        return Track{TrackId::fresh(), "t" + std::to_string(++names_), std::move(strips)};
    }

    ClipId newClip() {
        Clip clip;
        clip.name = "c" + std::to_string(++names_);
        const pose::ChannelLayout layout(*project_.skeletons[0]);
        for (const pose::Slot slot : layout.all()) {
            if (isQuaternion(slot.property) && dice_.chance(0.8)) {
                addRandomRotation(dice_, layout.channelOf(slot), clip);
            }
            for (int index = 0; !isQuaternion(slot.property) && index < componentCount(slot.property); ++index) {
                if (dice_.chance(0.5)) {
                    clip.editCurve(layout.channelOf(slot), index) =
                        randomCurve(dice_, {0, 32}, isFactor(slot.property) ? 0.6 : -1.5, 1.5);
                }
            }
        }
        return project_.clips.emplace_back(std::move(clip))->id;
    }

    void setWeights(TimedStrip& strip) {
        strip.influence = dice_.chance(0.25) ? 1 : dice_.between(0.2, 0.9);
        strip.influenceCurve = dice_.chance(0.15) ? randomCurve(dice_, strip.span(), 0.1, 1.1) : Shared<Curve>();
        strip.blendIn = dice_.chance(0.2) ? 4 : 0;
        strip.blendOut = dice_.chance(0.2) ? 3 : 0;
        strip.extend = static_cast<Extend>(dice_.upTo(2));
        strip.join.fade = static_cast<FadeShape>(dice_.upTo(1));
        strip.reverse = dice_.chance(0.2);
    }

    StripRow plainRow(Frame start, int depth) {
        StripRow row;
        for (int count = 1 + dice_.upTo(depth == 0 ? 2 : 1); count > 0; --count) {
            Shared<Strip> made = depth < 2 && dice_.chance(0.15) ? Shared<Strip>(named<Meta>()) : named<ClipStrip>();
            if (auto* meta = made.edit().as<Meta>()) {
                meta->strips = plainRow(start, depth + 1);
            } else {
                ClipStrip& strip = made.edit().get<ClipStrip>();
                strip.clip = !project_.clips.empty() && dice_.chance(0.2) ? dice_.among(project_.clips)->id : newClip();
                strip.start = start;
                strip.clipRange = {1.0 * dice_.upTo(6), 20.0 + dice_.upTo(12)};
                strip.scale = dice_.chance(0.3) ? dice_.between(0.9, 2) : 1;
                strip.repeat = dice_.chance(0.2) ? 1.5 : 1;
                strip.blend = static_cast<BlendMode>(dice_.chance(0.5) ? dice_.upTo(1) : dice_.upTo(4));
                strip.timeCurve = dice_.chance(0.1) ? randomCurve(dice_, strip.span(), 0, 32) : Shared<Curve>();
            }
            setWeights(made.edit().get<TimedStrip>());
            const Frame gap = dice_.upTo(12) - 5;
            start = std::ceil(made->span().last) + gap;
            row.push_back(std::move(made));
            if (count > 1 && gap > 0 && dice_.chance(0.7)) {
                row.emplace_back(named<Transition>());
            }
        }
        return row;
    }

    ClipStrip travellingStrip(Frame start) {
        const Clip& clip = *project_.clips[dice_.upTo(2)];
        auto strip = named<ClipStrip>();
        strip.clip = clip.id;
        strip.start = start;
        strip.clipRange = {0, std::min(clip.span().last, 32.0)};
        strip.repeat = 1 + dice_.upTo(1);
        strip.loop = static_cast<LoopMode>(dice_.chance(0.7) ? 1 : dice_.upTo(2));
        strip.join.match = {static_cast<MatchTo>(dice_.chance(0.7) ? 1 : dice_.upTo(2)),
                            dice_.chance(0.25) ? "LeftFoot" : "", dice_.chance(0.8), dice_.chance(0.2)};
        strip.placement =
            dice_.chance(0.3) ? Placement{onFloor(dice_.vector(0.1)), dice_.between(-0.5, 0.5)} : Placement{};
        strip.mirror = dice_.chance(0.3);
        strip.join.footLock = dice_.chance(0.5);
        if (dice_.chance(0.15)) {
            strip.timeCurve.edit().keys = {{start, 0}, {start + 10, 4}, {strip.span().last, strip.clipRange.last}};
        }
        return strip;
    }

    ClipStrip layerStrip() {
        auto strip = named<ClipStrip>();
        strip.clip = project_.clips[3]->id;
        strip.start = dice_.upTo(20);
        strip.clipRange = {0, 30};
        setWeights(strip);
        strip.mirror = dice_.chance(0.3);
        if (dice_.chance(0.5)) {
            strip.blend = BlendMode::Combine;
            Clip reference = *project_.clips[2];
            reference.id = strip.additiveReference = ClipId::fresh();
            reference.name = "reference " + strip.name;
            project_.clips.emplace_back(std::move(reference));
        }
        for (const Bone& bone : dice_.chance(0.7) ? project_.skeletons[0]->bones : std::vector<Bone>()) {
            strip.mask.edit().weights[bone.name] = 0.5 * dice_.upTo(2);
        }
        return strip;
    }

    Dice& dice_;
    Project project_;
    int names_ = 0;
};

} // namespace

Project randomStack(Dice& dice, int boneCount) {
    return StackMaker(dice).plain(boneCount);
}

Project randomMorphStack(Dice& dice) {
    return StackMaker(dice).plain(2, pose::Pose::lanes + 2);
}

Project randomMotionStack(Dice& dice) {
    return StackMaker(dice).motion();
}

eval::Evaluator playerOfFirst(const Project& project) {
    return {project, project.characters.front()};
}

std::vector<const Strip*> stripsOfFirst(const Project& project) {
    std::vector<const Strip*> strips;
    forEachStrip(*project.characters.front(), [&](const Strip& strip) { strips.push_back(&strip); });
    return strips;
}

std::string firstDifference(const Skeleton& skeleton, const pose::Pose& a, const pose::Pose& b) {
    const pose::ChannelLayout layout(skeleton);
    for (const pose::Slot slot : layout.all()) {
        if (!solve::isSameValue(slot.property, a.get(slot), b.get(slot))) {
            return channelName(layout.channelOf(slot));
        }
    }
    return {};
}

} // namespace clipweave::stacks
