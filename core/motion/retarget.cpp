#include "core/motion/retarget.h"

#include "core/eval/evaluator.h"
#include "core/keys/carry_over.h"
#include "core/model/lookup.h"
#include "core/motion/clip_grid.h"
#include "core/motion/cycles.h"
#include "core/motion/pose_transfer.h"
#include "core/motion/self_contact.h"
#include "core/motion/travel_transfer.h"
#include "core/rig/reference_pose.h"
#include "core/rig/roles.h"
#include "core/rig/scalars.h"

#include <set>

namespace clipweave::motion {

namespace {

/// Swings hanging arms away from the body. Raised ones stay as they are, and so do hands that are together.
void spaceArms(rig::FigurePose& pose, double radians) {
    if (radians == 0 || !pose.hasBoth(Role::LeftUpperArm) || !pose.hasBoth(Role::LeftForearm) ||
        !pose.hasBoth(Role::LeftHand) || !pose.has(Role::Hips)) {
        return;
    }
    radians *= smoothStep(2 * length(pose.across(Role::LeftHand)) / length(pose.across(Role::LeftUpperArm)) - 1);
    const Vec3 up = normalised(pose.middle(Role::LeftUpperArm) - pose.at(Role::Hips));
    const Vec3 forwards = normalised(cross(pose.across(Role::LeftUpperArm), up));
    for (const Side side : rig::bothSides) {
        const Role arm = onSide(Role::LeftUpperArm, side);
        const double hang = smoothStep(-dot(normalised(pose.at(onSide(Role::LeftForearm, side)) - pose.at(arm)), up));
        pose.turn(pose.skeleton().roles[arm], fromAxisAngle(forwards, radians * hang * rig::outwards(side).x));
    }
}

/// A bone that is hidden at rest has keys of the size that shows it.
double hiddenScale(const Bone& bone, int axis) {
    return std::abs(bone.rest.scale[axis]) < 1e-4 ? bone.rest.scale[axis] : 1;
}

Shared<Curve> timesFactor(Shared<Curve> curve, double factor) {
    if (factor != 1) {
        for (float& value : curve.edit().samples.values) {
            value *= static_cast<float>(factor);
        }
        for (Key& key : curve.edit().keys) {
            for (double* value : {&key.value, &key.left.value, &key.right.value}) {
                *value *= factor;
            }
        }
    }
    return curve;
}

/// A foot that hangs from the root moves straight between two samples while its leg swings, so they must be close.
ClipGrid gridFor(const Clip& clip, const Skeleton& target) {
    const ClipGrid grid = gridOf(clip);
    const bool isOneTree = std::ranges::equal(rig::BodyTree(target).carriers, target.bones, {}, {}, &Bone::parent);
    const double pieces = isOneTree ? 1 : std::clamp(std::ceil(2 * grid.step - 1e-3), 1.0, 16.0);
    return {grid.start, grid.step / pieces, (grid.count - 1) * static_cast<size_t>(pieces) + 1};
}

class Retargeter {
public:
    Retargeter(const Shared<Clip>& clip, const Shared<Skeleton>& source, const Shared<Skeleton>& target,
               const Retargeting& how, double fps)
        : clip_(*clip), source_(*source), target_(*target), armSpacing_(how.armSpacing), player_(source, clip),
          grid_(gridFor(*clip, *target)), transfer_(*source, *target, how.bones), from_(*source), to_(*target),
          animated_(source->bones.size()) {
        for (const ClipCurve& curve : clip_.curves) {
            if (const int bone = source_.findBone(curve.channel.bone);
                bone != noBone && belongsToBone(curve.channel.property)) {
                animated_[bone] = animated_[bone] || curve.channel.property != Property::Scale;
            }
        }
        const int hips = target_.roles[Role::Hips];
        if (hips != noBone && transfer_.turns(hips, animated_)) {
            travel_.emplace(source_, target_, transfer_.sourceOf(hips));
        }
        // An arm that the map leaves out is not the clip's to move.
        const auto isBound = [&](Role role) {
            return to_.has(role) && transfer_.sourceOf(target_.roles[role]) != noBone;
        };
        if (how.keepsContact &&
            std::ranges::all_of(
                std::array{Role::LeftUpperArm, Role::LeftForearm, Role::RightUpperArm, Role::RightForearm}, isBound)) {
            contact_ =
                SelfContact::between(source_, target_, fps / grid_.step, isClosedCycle(source, clip, clip->span()));
        }
        survey(clip_.span().length() / fps);
    }

    std::vector<ClipCurve> run() {
        const std::vector<Channel> channels = bakedChannels();
        ChannelRecorder recorder(target_, channels);
        pose::Pose pose(target_.boneCount());
        for (size_t sample = 0; sample < grid_.count; ++sample) {
            copyRotations(sample);
            if (contact_) {
                contact_->apply(sample, to_);
            }
            spaceArms(to_, armSpacing_);
            if (travel_) {
                travel_->apply(sample, from_, to_, transfer_.sourceOf(target_.rootBone()) == noBone);
            }
            for (int bone = 0; bone < target_.boneCount(); ++bone) {
                pose.setLocal(target_, bone, to_.relativeTo(target_.bones[bone].parent, bone));
            }
            recorder.add(pose);
        }
        std::vector<ClipCurve> curves = std::move(recorder).curves(grid_);
        for (int bone = 0; bone < target_.boneCount(); ++bone) {
            if (transfer_.sourceOf(bone) != noBone) {
                shareCurves(bone, channels, curves);
            }
        }
        std::ranges::move(rig::scalarCurvesOn(target_, clip_), std::back_inserter(curves));
        return curves;
    }

private:
    void poseSource(size_t sample) {
        player_.evaluate(grid_.frameOf(sample), played_);
        from_.assign([&](int bone) {
            // A part that is hidden by its scale still has a place.
            Transform local = played_.local(source_, bone);
            local.scale = length(played_.scale(bone)) < 0.1 ? source_.bones[bone].rest.scale : local.scale;
            return local;
        });
    }

    void copyRotations(size_t sample) {
        poseSource(sample);
        transfer_.apply(from_, to_);
    }

    void survey(double seconds) {
        for (size_t sample = 0; sample < grid_.count; ++sample) {
            poseSource(sample);
            if (travel_) {
                travel_->watch(from_, transfer_.turnOf(target_.roles[Role::Hips], from_));
            }
            if (contact_) {
                contact_->watch(from_);
            }
        }
        if (travel_) {
            travel_->findFloor(seconds);
        }
        if (contact_) {
            for (size_t sample = 0; sample < grid_.count; ++sample) {
                copyRotations(sample);
                contact_->solve(from_, to_);
            }
            contact_->smooth();
        }
    }

    bool isCorrected(int bone) const {
        return std::ranges::any_of(rig::bothSides, [&](Side side) {
            const std::optional<rig::Limb> arm = rig::limbFrom(target_, onSide(Role::LeftUpperArm, side));
            return arm && (bone == arm->upper || bone == arm->lower || bone == arm->end) &&
                   (armSpacing_ != 0 || (contact_ && contact_->changesArm(side))) &&
                   (travel_ || transfer_.turns(arm->upper, animated_) || transfer_.turns(arm->lower, animated_));
        });
    }

    /// A clip of the whole body poses every bone that would be wrong at rest. One of an arm leaves the others alone.
    std::vector<Channel> bakedChannels() {
        copyRotations(0);
        std::vector<Channel> channels;
        std::vector<bool> moves(target_.bones.size());
        const int hips = target_.roles[Role::Hips];
        for (const int index : to_.tree().order) {
            const Bone& bone = target_.bones[index];
            const int carrier = to_.tree().carriers[index];
            const bool travels = travel_ && (index == hips || index == target_.rootBone());
            const bool turns = transfer_.turns(index, animated_);
            moves[index] = travels || turns || (carrier != noBone && moves[carrier]);
            const bool hangsElsewhere = carrier != bone.parent && moves[index];
            const Quat first = to_.relativeTo(bone.parent, index).rotation;
            const bool isOffRest = travel_ && angleBetween(first, bone.rest.rotation) > toRadians(0.05);
            if (travels || hangsElsewhere || (travel_ && bone.reference.location != Vec3{})) {
                channels.push_back({bone.name, Property::Location});
            }
            if (isCorrected(index) || (index == hips && travel_ && travel_->pitches()) ||
                (!transfer_.isOneHierarchy() && (travels || turns || hangsElsewhere || isOffRest))) {
                channels.push_back({bone.name, bone.rotationProperty()});
            }
        }
        return channels;
    }

    /// Scale is not sampled anew, so that a key that hides a part stays a step.
    void shareCurves(int bone, const std::vector<Channel>& baked, std::vector<ClipCurve>& curves) const {
        const Bone& own = target_.bones[bone];
        const Bone& other = source_.bones[transfer_.sourceOf(bone)];
        for (const ClipCurve& curve :
             std::span(clip_.curves).first(transfer_.isOneHierarchy() ? clip_.curves.size() : 0)) {
            const Channel channel{own.name, curve.channel.property};
            if (curve.channel.bone == other.name && std::ranges::find(baked, channel) == baked.end()) {
                curves.emplace_back(curve).channel = channel;
            }
        }
        for (int axis = 0; axis < 3 && !transfer_.isOneHierarchy(); ++axis) {
            Vec3 direction;
            direction[axis] = 1;
            direction = transfer_.toSourceAxes(bone) * direction;
            const int from = std::ranges::max({0, 1, 2}, {}, [&](int index) { return std::abs(direction[index]); });
            const ClipCurve* scale = clip_.findEntry({other.name, Property::Scale}, from);
            bool isKeyed = false;
            for (size_t key = 0; scale && !isKeyed && key < scale->curve->keyCount(); ++key) {
                isKeyed = std::abs(scale->curve->keyAt(key).value - 1) > 0.01;
            }
            if (isKeyed) {
                curves.push_back({{own.name, Property::Scale},
                                  axis,
                                  timesFactor(scale->curve, hiddenScale(other, from) / hiddenScale(own, axis))});
            }
        }
    }

    const Clip& clip_;
    const Skeleton& source_;
    const Skeleton& target_;
    double armSpacing_;
    eval::Evaluator player_;
    ClipGrid grid_;
    PoseTransfer transfer_;
    std::optional<TravelTransfer> travel_; ///< Set if the clip moves the hips.
    std::optional<SelfContact> contact_;
    pose::Pose played_;
    rig::FigurePose from_;
    rig::FigurePose to_;
    std::vector<bool> animated_; ///< For each source bone.
};

/// `before` has the skeletons as they were when the clips were made, against which the user's keys are found.
Result<Project> retargetAgain(const Project& before, const Project& project, std::span<const ClipId> retargeted,
                              const std::function<void(Retargeting&)>& change) {
    Project edited = project;
    for (const ClipId id : retargeted) {
        const Result<RetargetOrigin> origin = originOf(project, id);
        CLIPWEAVE_TRY(origin);
        Clip& clip = *editById(edited.clips, id);
        const Retargeting former = clip.retargeting.value();
        Retargeting how = former;
        change(how);
        CLIPWEAVE_TRY(checkBoneMap(how.bones, *origin->source, *origin->target));
        const auto made = [&](const Project& in, const Retargeting& with) {
            const SkeletonId target = origin->target->id;
            return retargetClip(origin->clip, findById(in.skeletons, origin->source->id),
                                rig::withReferencePose(findById(in.skeletons, target), rig::clipsMadeFor(in, target)),
                                with, in.fps);
        };
        Clip remade = made(project, how);
        if (remade.curves.empty()) {
            return badInput("With that map no bone of \"%1\" would move.", origin->target->name);
        }
        clip.curves = keys::withEditsOf(clip, made(before, former), std::move(remade));
        clip.retargeting = std::move(how);
    }
    return edited;
}

std::vector<ClipId> clipsRetargetedWith(const Project& project, SkeletonId skeleton) {
    std::vector<ClipId> clips;
    for (const Shared<Clip>& clip : project.clips) {
        const Result<RetargetOrigin> origin = originOf(project, clip->id);
        if (origin && (origin->source->id == skeleton || origin->target->id == skeleton)) {
            clips.push_back(clip->id);
        }
    }
    return clips;
}

} // namespace

Clip retargetClip(const Shared<Clip>& clip, const Shared<Skeleton>& source, const Shared<Skeleton>& target,
                  const Retargeting& how, double fps) {
    Clip made;
    made.name = clip->name;
    made.skeleton = target->id;
    made.sourceRate = clip->sourceRate;
    made.colour = clip->colour;
    made.contacts = clip->contacts;
    made.events = clip->events;
    made.retargeting = how;
    made.retargeting->source = clip->id;
    if (!clip->curves.empty()) {
        const Shared<Skeleton> from = rig::withReferencePose(source, std::array{clip});
        const Shared<Skeleton> to = rig::withReferencePose(target, {});
        made.curves = Retargeter(clip, from, to, how, fps).run();
    }
    return made;
}

Result<RetargetOrigin> originOf(const Project& project, ClipId retargeted) {
    const Shared<Clip>& clip = findById(project.clips, retargeted);
    if (!clip) {
        return badInput("That clip is no longer in the project.");
    }
    const std::optional<Retargeting>& how = clip->retargeting;
    if (!how) {
        return badInput("\"%1\" was made for this skeleton, so it has no bone map.", clip->name);
    }
    RetargetOrigin origin{
        findById(project.clips, how->source), {}, findById(project.skeletons, clip->skeleton), how->bones};
    if (origin.clip) {
        origin.source = findById(project.skeletons, origin.clip->skeleton);
    }
    if (!origin.source || !origin.target) {
        return badInput("The clip that \"%1\" was retargeted from is no longer in the project.", clip->name);
    }
    return origin;
}

std::vector<ClipId> clipsRetargetedLike(const Project& project, ClipId retargeted) {
    std::vector<ClipId> alike;
    const Result<RetargetOrigin> model = originOf(project, retargeted);
    for (const Shared<Clip>& clip : project.clips) {
        const Result<RetargetOrigin> origin = originOf(project, clip->id);
        if (model && origin && origin->source == model->source && origin->target == model->target) {
            alike.push_back(clip->id);
        }
    }
    return alike;
}

Result<Project> remapClips(const Project& project, std::span<const ClipId> retargeted, const BoneMap& map) {
    return retargetAgain(project, project, retargeted, [&](Retargeting& how) { how.bones = map; });
}

Result<Project> refitArms(const Project& project, std::span<const ClipId> retargeted, std::optional<bool> keepsContact,
                          std::optional<double> armSpacing) {
    if (armSpacing && !(std::abs(*armSpacing) <= mostArmSpacing + 1e-9)) {
        return badInput("The arm spacing is %1 degrees. It must be from -45 to 45.", toDegrees(*armSpacing));
    }
    return retargetAgain(project, project, retargeted, [&](Retargeting& how) {
        how.keepsContact = keepsContact.value_or(how.keepsContact);
        how.armSpacing = armSpacing.value_or(how.armSpacing);
    });
}

Result<Project> followRoles(const Project& before, const Project& project, SkeletonId skeleton) {
    Result<Project> edited = project;
    for (const ClipId clip : clipsRetargetedWith(project, skeleton)) {
        const RetargetOrigin was = *originOf(before, clip);
        const RetargetOrigin now = *originOf(project, clip);
        const std::vector<int> bound = sourcesOfBones(was.map, *was.source, *was.target);
        const std::vector<int> guessed =
            sourcesOfBones(guessBoneMap(*was.source, *was.target), *was.source, *was.target);
        BoneMap map = guessBoneMap(*now.source, *now.target);
        for (size_t bone = 0; bone < bound.size(); ++bone) {
            if (bound[bone] != guessed[bone]) {
                bindBone(map, now.target->bones[bone].name,
                         bound[bone] != noBone ? now.source->bones[bound[bone]].name : "");
            }
        }
        edited = retargetAgain(before, *edited, std::array{clip}, [&](Retargeting& how) { how.bones = map; });
        CLIPWEAVE_TRY(edited);
    }
    return edited;
}

Result<Project> correctRoll(const Project& project, SkeletonId skeleton, int bone, double radians) {
    const Result<Project> rolled = rig::rollReferenceBone(project, skeleton, bone, radians);
    CLIPWEAVE_TRY(rolled);
    return radians == 0 ? rolled
                        : retargetAgain(project, *rolled, clipsRetargetedWith(project, skeleton), [](Retargeting&) {});
}

} // namespace clipweave::motion
