#include "core/path/body_reader.h"

#include "core/pose/two_bone_ik.h"
#include "core/rig/reference_pose.h"
#include "core/rig/roles.h"

namespace clipweave::path {

BodySample operator*(const Placement& placement, BodySample sample) {
    sample.hips = placement * sample.hips;
    sample.gaze += placement.turn;
    for (Vec3& point : sample.feet) {
        point = placement * point;
    }
    sample.footing.hips = placement * sample.footing.hips;
    for (double& sole : sample.footing.soles) {
        sole += placement.move.y;
    }
    return sample;
}

BodyReader::BodyReader(const Skeleton& skeleton)
    : skeleton_(skeleton), soles_(rig::Soles::of(skeleton)),
      stature_(soles_ ? soles_->stature() : std::max(rig::legLength(skeleton), 0.1)),
      body_(skeleton.roles[Role::Hips] != noBone ? skeleton.roles[Role::Hips] : skeleton.rootBone()),
      head_(skeleton.roles[Role::Head] != noBone ? skeleton.roles[Role::Head] : body_) {
    const rig::FigurePose ahead = rig::referenceFacingAhead(skeleton);
    bodyFacingAhead_ = ahead[body_].rotation;
    headFacingAhead_ = ahead[head_].rotation;
}

BodySample BodyReader::read(const pose::Pose& pose) const {
    const auto inWorld = [&](int bone) { return pose::boneInWorld(skeleton_, pose, bone); };
    const Transform body = inWorld(body_);
    BodySample sample;
    sample.hips = {body.translation, headingOf(body.rotation * inverse(bodyFacingAhead_))};
    sample.gaze = headingOf(inWorld(head_).rotation * inverse(headFacingAhead_));
    sample.feet.fill(body.translation);
    sample.footing = {body.translation, {body.translation.y, body.translation.y}};
    if (soles_) {
        sample.footing = soles_->footing(inWorld);
        for (const Side side : rig::bothSides) {
            const int foot = skeleton_.roles[onSide(Role::LeftFoot, side)];
            const int toe = skeleton_.roles[onSide(Role::LeftToe, side)];
            sample.feet[2 * rig::indexOf(side)] = inWorld(foot).translation;
            sample.feet[2 * rig::indexOf(side) + 1] = inWorld(toe != noBone ? toe : foot).translation;
        }
    }
    return sample;
}

} // namespace clipweave::path
