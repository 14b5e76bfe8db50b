#include "core/motion/pose_transfer.h"

#include "core/rig/bone_names.h"
#include "core/rig/reference_pose.h"
#include "core/rig/roles.h"

#include <set>

namespace clipweave::motion {

namespace {

/// An animal's front legs hang where a T-pose holds its arms out.
void lowerArms(rig::FigurePose& pose) {
    for (const Side side : rig::bothSides) {
        if (const std::optional<rig::Limb> arm = rig::limbFrom(pose.skeleton(), onSide(Role::LeftUpperArm, side))) {
            pose.aim(arm->upper, pose.way(arm->upper, arm->end), -rig::upwards);
        }
    }
}

/// Tails are modelled at any angle, so they are compared stretched out behind.
void stretchTail(rig::FigurePose& pose) {
    for (const int bone : rig::chainFrom(pose.skeleton(), pose.skeleton().roles[Role::Tail])) {
        pose.aim(bone, pose.along(bone), {0, 0, -1});
    }
}

} // namespace

PoseTransfer::PoseTransfer(const Skeleton& source, const Skeleton& target, const BoneMap& map)
    : source_(source), target_(target), reference_(rig::referencePose(target)),
      sources_(sourcesOfBones(map, source, target)), sharing_(target.bones.size()) {
    rig::FigurePose theirs = rig::referenceFacingAhead(source);
    rig::FigurePose mine = rig::referenceFacingAhead(target);
    if (rig::isOnFourLegs(theirs) != rig::isOnFourLegs(mine)) {
        lowerArms(rig::isOnFourLegs(mine) ? theirs : mine);
    }
    stretchTail(theirs);
    stretchTail(mine);
    shareSpine();
    for (const Role upper : {Role::LeftUpperArm, Role::RightUpperArm, Role::LeftThigh, Role::RightThigh}) {
        if (const std::optional<rig::Limb> limb = rig::limbFrom(target, upper)) {
            shareRoll(*limb, mine);
        }
    }
    isOneHierarchy_ = haveOneHierarchy(theirs, mine);
    for (int bone = 0; bone < source.boneCount(); ++bone) {
        sourceAhead_.push_back(theirs[bone].rotation);
    }
    for (int bone = 0; bone < target.boneCount(); ++bone) {
        const bool isCopied = isOneHierarchy_ && sources_[bone] != noBone;
        targetAhead_.push_back(isCopied ? sourceAhead_[sources_[bone]] : mine[bone].rotation);
        inCarriers_.push_back(reference_.relativeTo(reference_.tree().carriers[bone], bone));
    }
}

bool PoseTransfer::haveOneHierarchy(const rig::FigurePose& theirs, const rig::FigurePose& mine) const {
    std::set<int> used;
    for (int bone = 0; bone < target_.boneCount(); ++bone) {
        const int from = sources_[bone];
        const Bone& own = target_.bones[bone];
        if (mine.tree().carriers[bone] != own.parent || sharing_[bone].to != noBone) {
            return false;
        }
        if (from == noBone) {
            continue;
        }
        const Bone& other = source_.bones[from];
        const bool hangsAlike = own.parent == noBone ? other.parent == noBone
                                                     : other.parent != noBone && sources_[own.parent] == other.parent;
        // Two performers' feet differ in shape, but lie flat at the same angles.
        const bool isInFoot = std::ranges::any_of(std::array{Role::LeftFoot, Role::RightFoot}, [&](Role foot) {
            return target_.roles[foot] != noBone && target_.isWithin(bone, target_.roles[foot]);
        });
        if (!hangsAlike || !used.insert(from).second || own.rotationMode != other.rotationMode ||
            angleBetween(own.rest.rotation, other.rest.rotation) > toRadians(0.5) ||
            (!isInFoot && angleBetween(mine[bone].rotation, theirs[from].rotation) > toRadians(1))) {
            return false;
        }
    }
    return target_.rootBone() == target_.roles[Role::Hips];
}

int PoseTransfer::boundAbove(int bone) const {
    do {
        bone = reference_.tree().carriers[bone];
    } while (bone != noBone && sources_[bone] == noBone);
    return bone;
}

void PoseTransfer::shareSpine() {
    const std::vector<int> tail = rig::chainFrom(target_, target_.roles[Role::Tail]);
    for (const int end : {target_.roles[Role::Head], tail.empty() ? noBone : tail.back()}) {
        std::vector<int> unbound;
        for (const int bone : rig::chainBetween(target_, target_.roles[Role::Hips], end)) {
            if (sources_[bone] == noBone) {
                unbound.push_back(bone);
                continue;
            }
            for (size_t index = 0; index < unbound.size() && boundAbove(bone) != noBone; ++index) {
                sharing_[unbound[index]] = {boundAbove(bone), bone,
                                            static_cast<double>(index + 1) / static_cast<double>(unbound.size() + 1)};
            }
            unbound.clear();
        }
    }
}

void PoseTransfer::shareRoll(const rig::Limb& limb, const rig::FigurePose& ahead) {
    for (int bone = 0; bone < target_.boneCount(); ++bone) {
        const int base = sources_[bone] == noBone ? boundAbove(bone) : noBone;
        const int next = base == limb.upper ? limb.lower : limb.end;
        if ((base != limb.upper && base != limb.lower) || sources_[next] == noBone) {
            continue;
        }
        const Vec3 segment = ahead.way(base, next);
        const bool isInChain = reference_.tree().carries(bone, next);
        if (bone == next || length(segment) < 1e-6 ||
            (!isInChain && !rig::parseBoneName(target_.bones[bone].name).mentions({"twist", "roll"}))) {
            continue;
        }
        // One that sits on the joint stands for the whole bone.
        const double along = dot(ahead.way(base, bone), segment) / dot(segment, segment);
        const double share = along < 0.1 ? 0.5 : std::min(along, 1.0);
        if (base == limb.lower) {
            sharing_[bone] = {base, next, share, normalised(segment), base};
        } else if (!isInChain && boundAbove(base) != noBone) {
            // Skin near the shoulder or the hip stays behind as the limb rolls.
            sharing_[bone] = {boundAbove(base), base, share - 1, normalised(segment), base};
        }
    }
}

bool PoseTransfer::turns(int bone, const std::vector<bool>& animated) const {
    const int leader = sources_[bone] != noBone ? bone : sharing_[bone].to;
    if (leader == noBone) {
        return false;
    }
    const int above = boundAbove(leader);
    for (int from = sources_[leader]; from != noBone && (above == noBone || from != sources_[above]);
         from = source_.bones[from].parent) {
        if (animated[from]) {
            return true;
        }
    }
    return false;
}

Quat PoseTransfer::turnOf(int bone, const rig::FigurePose& from) const {
    return from[sources_[bone]].rotation * inverse(sourceAhead_[sources_[bone]]);
}

Quat PoseTransfer::toSourceAxes(int bone) const {
    return inverse(sourceAhead_[sources_[bone]]) * targetAhead_[bone];
}

void PoseTransfer::apply(const rig::FigurePose& from, rig::FigurePose& to) const {
    for (const int bone : reference_.tree().order) {
        const int carrier = reference_.tree().carriers[bone];
        to[bone] = carrier != noBone ? to[carrier] * inCarriers_[bone] : inCarriers_[bone];
        const Sharing& sharing = sharing_[bone];
        // An IK helper stays on its hand or foot, whatever the source's helper does.
        const bool isHelper = carrier != target_.bones[bone].parent && !rig::roleOf(target_, bone);
        if (sources_[bone] != noBone && !isHelper) {
            to[bone].rotation = turnOf(bone, from) * targetAhead_[bone];
        } else if (sharing.base != noBone) {
            const double roll =
                rig::rollAbout(sharing.rollAxis, inverse(turnOf(sharing.from, from)) * turnOf(sharing.to, from));
            to[bone].rotation =
                turnOf(sharing.base, from) * fromAxisAngle(sharing.rollAxis, roll * sharing.share) * targetAhead_[bone];
        } else if (sharing.to != noBone) {
            to[bone].rotation =
                slerp(turnOf(sharing.from, from), turnOf(sharing.to, from), sharing.share) * targetAhead_[bone];
        }
    }
}

} // namespace clipweave::motion
