#include "core/motion/retarget.h"
#include "core/keys/carry_over.h"

#include "core/eval/evaluator.h"
#include "core/eval/foot_lock_legs.h"
#include "core/model/lookup.h"
#include "core/motion/clip_grid.h"
#include "core/motion/roles.h"
#include "core/motion/standard_pose.h"

#include <set>

namespace clipweave {

namespace {

/// The lower of the two soles, with the corner rounded where they change places.
double lowerSole(const Stance& stance, double legLength) {
    const double width = 0.04 * legLength;
    const double closeness = std::max(0.0, width - std::abs(stance[0].sole - stance[1].sole));
    return std::min(stance[0].sole, stance[1].sole) - closeness * closeness / (4 * width);
}

/// The height of the soles at rest, if the rest pose stands on the floor.
std::optional<double> standingSole(const LegRig& rig) {
    const double sole = lowerSole(rig.stance(Pose(rig.skeleton().boneCount())), rig.length());
    return sole > -0.03 * rig.length() && sole < 0.2 * rig.length() ? std::optional(sole) : std::nullopt;
}

class Retargeter {
public:
    Retargeter(const Shared<Clip>& clip, const Shared<Skeleton>& source, const Shared<Skeleton>& target,
               const BoneMap& map)
        : clip_(*clip), source_(*source), target_(*target), player_(source, clip), grid_(gridOf(*clip)),
          sources_(sourcesOfBones(map, *source, *target)), sourceStandard_(standardPose(source, clip)),
          targetStandard_(standardPose(*target)), sourceLegs_(LegRig::of(*source)), targetLegs_(LegRig::of(*target)),
          scale_(legLength(*target) / legLength(*source)) {
        for (const ClipCurve& curve : clip_.curves) {
            animated_.insert(source_.findBone(curve.channel.bone));
        }
        animated_.erase(noBone);
    }

    std::vector<ClipCurve> run() {
        const bool sharesCurves = isOneHierarchy();
        const std::vector<Channel> channels = bakedChannels(sharesCurves);
        if (movesHips()) {
            survey();
        }
        ChannelRecorder recorder(target_, channels);
        Pose from;
        Pose pose(target_.boneCount());
        for (size_t sample = 0; sample < grid_.count; ++sample) {
            player_.evaluate(grid_.frameOf(sample), from);
            if (sharesCurves) {
                copyPose(from, pose);
            } else {
                turnBones(player_.kinematics().toWorld(from), sample, pose);
            }
            if (movesHips()) {
                placeHips(from, pose, !sharesCurves);
            }
            recorder.add(pose);
        }
        std::vector<ClipCurve> curves = std::move(recorder).curves(grid_);
        for (ClipCurve curve : sharesCurves ? clip_.curves : std::vector<ClipCurve>{}) {
            const auto bound = std::ranges::find(sources_, source_.findBone(curve.channel.bone));
            if (bound != sources_.end() && *bound != noBone) {
                curve.channel.bone = target_.bones[bound - sources_.begin()].name;
                if (std::ranges::find(channels, curve.channel) == channels.end()) {
                    curves.push_back(std::move(curve));
                }
            }
        }
        return curves;
    }

private:
    int hips() const { return target_.roles[Role::Hips]; }
    bool hasOwnRoot() const { return hips() != noBone && target_.rootBone() != hips(); }

    bool isAnimatedAbove(int bone, int stopAt) const {
        for (; bone != noBone && bone != stopAt; bone = source_.bones[bone].parent) {
            if (animated_.contains(bone)) {
                return true;
            }
        }
        return false;
    }

    bool movesHips() const { return hips() != noBone && isAnimatedAbove(sources_[hips()], noBone); }

    /// Whether the source's curves mean the same on the target: the same tree, axes and rest directions.
    bool isOneHierarchy() const {
        const std::vector<Quat> sourceShape = standardPose(source_);
        std::set<int> used;
        for (int bone = 0; bone < target_.boneCount(); ++bone) {
            const int from = sources_[bone];
            if (from == noBone) {
                continue;
            }
            const Bone& mine = target_.bones[bone];
            const Bone& theirs = source_.bones[from];
            const bool hangsAlike = mine.parent == noBone
                                        ? theirs.parent == noBone
                                        : theirs.parent != noBone && sources_[mine.parent] == theirs.parent;
            const bool isFoot = isInFoot(bone);
            if (!hangsAlike || !used.insert(from).second || mine.rotationMode != theirs.rotationMode ||
                angleBetween(mine.rest.rotation, theirs.rest.rotation) > toRadians(0.5) ||
                (!isFoot && angleBetween(targetStandard_[bone], sourceShape[from]) > toRadians(1))) {
                return false;
            }
        }
        return true;
    }

    bool isInFoot(int bone) const {
        return std::ranges::any_of(bothSides, [&](Side side) {
            const int foot = target_.roles[onSide(Role::LeftFoot, side)];
            return foot != noBone && target_.isWithin(bone, foot);
        });
    }

    /// The nearest bound bone above.
    int boundAbove(int bone) const {
        do {
            bone = target_.bones[bone].parent;
        } while (bone != noBone && sources_[bone] == noBone);
        return bone;
    }

    /// For a spine or neck bone that has no source: the nearest bound bone below it on the way to the head.
    int boundBelow(int bone) const {
        int below = noBone;
        int at = target_.roles[Role::Head];
        for (; at != noBone && at != bone; at = target_.bones[at].parent) {
            below = sources_[at] != noBone ? at : below;
        }
        return at == bone && boundAbove(bone) != noBone ? below : noBone;
    }

    std::vector<Channel> bakedChannels(bool sharesCurves) const {
        std::vector<Channel> channels;
        if (movesHips()) {
            channels.push_back({target_.bones[hips()].name, Property::Location});
            if (hasOwnRoot()) {
                const Bone& root = target_.bones[target_.rootBone()];
                channels.push_back({root.name, Property::Location});
                if (!sharesCurves && sources_[target_.rootBone()] == noBone) {
                    channels.push_back({root.name, root.rotationProperty()});
                }
            }
        }
        for (int bone = 0; !sharesCurves && bone < target_.boneCount(); ++bone) {
            const int leader = sources_[bone] != noBone ? bone : boundBelow(bone);
            const int above = leader != noBone ? boundAbove(leader) : noBone;
            if (leader != noBone && isAnimatedAbove(sources_[leader], above != noBone ? sources_[above] : noBone)) {
                channels.push_back({target_.bones[bone].name, target_.bones[bone].rotationProperty()});
            }
        }
        return channels;
    }

    /// A first pass, for the floor and the way that the figure faces.
    void survey() {
        Pose pose;
        std::vector<double> soles;
        facings_.emplace_back();
        for (size_t sample = 0; sample < grid_.count; ++sample) {
            player_.evaluate(grid_.frameOf(sample), pose);
            const int from = sources_[hips()];
            const Quat q = boneInWorld(source_, pose, from).rotation * inverse(sourceStandard_[from]);
            // This shrinks to nothing upside down, where a heading means nothing.
            facings_.push_back(facings_.back() + Vec3{2 * q.w * q.y, 0, q.w * q.w - q.y * q.y});
            if (sourceLegs_) {
                const Stance stance = sourceLegs_->stance(pose);
                soles.push_back(lowerSole(stance, sourceLegs_->length()));
                places_.push_back(onFloor(hipsOf(stance)));
            }
        }
        if (sourceLegs_ && targetLegs_) {
            levelFloor(soles);
            std::ranges::sort(soles);
            const double usual = soles[soles.size() / 4];
            const double nominal = standingSole(*sourceLegs_).value_or(0);
            sourceFloor_ = std::abs(usual - nominal) < 0.1 * sourceLegs_->length() ? usual : nominal;
            targetFloor_ = standingSole(*targetLegs_).value_or(sourceFloor_ * scale_);
            if (!target_.mesh && target_.roles[Role::LeftToe] != noBone) {
                // A bare skeleton rests on its very joints, but they lie inside the foot.
                targetFloor_ = std::max(targetFloor_, 0.025 * targetLegs_->length());
            }
        }
    }

    /// The floor of a capture stage is seldom quite level. Finds its slope along the figure's way, and takes it out.
    void levelFloor(std::vector<double>& soles) {
        const Vec3 way = places_.back() - places_.front();
        const double leg = sourceLegs_->length();
        if (length(way) < 1.5 * leg) {
            return;
        }
        // In each half of the way, a low sample stands for the floor.
        std::array<std::vector<Vec3>, 2> halves;
        for (size_t sample = 0; sample < soles.size(); ++sample) {
            const bool isLater = dot(places_[sample] - places_.front(), way) > dot(way, way) / 2;
            halves[isLater ? 1 : 0].push_back(places_[sample] + Vec3{0, soles[sample], 0});
        }
        std::array<Vec3, 2> floors;
        for (size_t half = 0; half < 2; ++half) {
            std::ranges::sort(halves[half], {}, &Vec3::y);
            for (const Vec3& place : halves[half]) {
                floors[half] += onFloor(place) / static_cast<double>(halves[half].size());
            }
            floors[half].y = halves[half][halves[half].size() / 4].y;
        }
        const Vec3 run = onFloor(floors[1] - floors[0]);
        const double slope = (floors[1].y - floors[0].y) / length(run);
        constexpr double leastSlope = 0.005;
        constexpr double realRamp = 0.035;
        if (std::abs(slope) > leastSlope && std::abs(slope) < realRamp) {
            floorSlope_ = normalised(run) * slope;
            for (size_t sample = 0; sample < soles.size(); ++sample) {
                soles[sample] -= dot(places_[sample] - places_.front(), floorSlope_);
            }
        }
    }

    double headingAround(size_t sample) const {
        const size_t reach = grid_.count / 2 < 60 ? grid_.count : 60;
        const Vec3 sum = facings_[std::min(sample + reach, grid_.count)] - facings_[sample - std::min(sample, reach)];
        return std::atan2(sum.x, sum.z) - restHeading(target_);
    }

    void copyPose(const Pose& from, Pose& pose) const {
        for (int bone = 0; bone < target_.boneCount(); ++bone) {
            for (const Property property : {Property::Location, target_.bones[bone].rotationProperty()}) {
                if (sources_[bone] != noBone) {
                    pose.set(bone, property, from.get(sources_[bone], property));
                }
            }
        }
    }

    void turnBones(const WorldPose& from, size_t sample, Pose& pose) const {
        const auto turnOf = [&](int bone) {
            return from.rotation(sources_[bone]) * inverse(sourceStandard_[sources_[bone]]);
        };
        const auto depthBelow = [&](int bone, int top) {
            double steps = 0;
            for (; bone != top; bone = target_.bones[bone].parent) {
                ++steps;
            }
            return steps;
        };
        std::vector<Quat> world(target_.bones.size());
        for (int bone = 0; bone < target_.boneCount(); ++bone) {
            const Bone& item = target_.bones[bone];
            const Quat atRest = item.parent != noBone ? world[item.parent] * item.rest.rotation : item.rest.rotation;
            world[bone] = atRest;
            if (sources_[bone] != noBone) {
                world[bone] = turnOf(bone) * targetStandard_[bone];
            } else if (const int below = boundBelow(bone); below != noBone) {
                const int above = boundAbove(bone);
                const double share = depthBelow(bone, above) / depthBelow(below, above);
                world[bone] = slerp(turnOf(above), turnOf(below), share) * targetStandard_[bone];
            } else if (bone == target_.rootBone() && movesHips()) {
                world[bone] = fromHeading(headingAround(sample)) * atRest;
            }
            pose.setRotation(target_, bone, normalised(inverse(atRest) * world[bone]));
        }
    }

    void moveInWorld(Pose& pose, int bone, const Vec3& by) const {
        const Transform toParent = inverse(boneInWorld(target_, pose, target_.bones[bone].parent));
        const Vec3 inParent = toParent * by - toParent.translation;
        pose.setLocation(bone, pose.location(bone) + inverse(target_.bones[bone].rest.rotation) * inParent);
    }

    void placeHips(const Pose& from, Pose& pose, bool rootFollowsHips) const {
        const int root = target_.rootBone();
        pose.setLocation(root, rootFollowsHips ? Vec3{} : pose.location(root) * scale_);
        pose.setLocation(hips(), {});
        Vec3 move = boneInWorld(source_, from, sources_[hips()]).translation * scale_ -
                    boneInWorld(target_, pose, hips()).translation;
        if (sourceLegs_ && targetLegs_) {
            const Stance theirs = sourceLegs_->stance(from);
            const Stance mine = targetLegs_->stance(pose);
            move = onFloor(hipsOf(theirs) * scale_ - hipsOf(mine));
            const double floor = sourceFloor_ + dot(hipsOf(theirs) - places_.front(), floorSlope_);
            move.y = targetFloor_ + (lowerSole(theirs, sourceLegs_->length()) - floor) * scale_ -
                     lowerSole(mine, targetLegs_->length());
        }
        if (hasOwnRoot() && rootFollowsHips) {
            moveInWorld(pose, root, onFloor(move));
            move = {0, move.y, 0};
        }
        moveInWorld(pose, hips(), move);
    }

    const Clip& clip_;
    const Skeleton& source_;
    const Skeleton& target_;
    Evaluator player_;
    ClipGrid grid_;
    std::vector<int> sources_;
    std::vector<Quat> sourceStandard_;
    std::vector<Quat> targetStandard_;
    std::optional<LegRig> sourceLegs_;
    std::optional<LegRig> targetLegs_;
    double scale_;
    std::set<int> animated_;    ///< Source bones.
    std::vector<Vec3> facings_; ///< Running sums.
    std::vector<Vec3> places_;  ///< Of the source's hips, on the floor.
    Vec3 floorSlope_;
    double sourceFloor_ = 0; ///< At the first of the places.
    double targetFloor_ = 0;
};

} // namespace

Clip retargetClip(const Shared<Clip>& clip, const Shared<Skeleton>& source, const Shared<Skeleton>& target,
                  const BoneMap& map) {
    Clip made;
    made.name = clip->name;
    made.skeleton = target->id;
    made.sourceRate = clip->sourceRate;
    made.colour = clip->colour;
    made.contacts = clip->contacts;
    made.retargeting = Retargeting{clip->id, map};
    if (!clip->curves.empty()) {
        made.curves = Retargeter(clip, source, target, map).run();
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
    Project edited = project;
    for (const ClipId id : retargeted) {
        const Result<RetargetOrigin> origin = originOf(project, id);
        CLIPWEAVE_TRY(origin);
        CLIPWEAVE_TRY(checkBoneMap(map, *origin->source, *origin->target));
        Clip made = retargetClip(origin->clip, origin->source, origin->target, map);
        if (made.curves.empty()) {
            return badInput("With that map no bone of \"%1\" would move.", origin->target->name);
        }
        Clip& clip = *editById(edited.clips, id);
        clip.curves = withEditsOf(clip, retargetClip(origin->clip, origin->source, origin->target, origin->map), made);
        clip.retargeting = std::move(made.retargeting);
    }
    return edited;
}

} // namespace clipweave
