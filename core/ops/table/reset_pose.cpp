#include "core/keys/falloff.h"
#include "core/keys/keying_set.h"
#include "core/ops/operation.h"

namespace clipweave::ops::reset_pose_operations {
namespace {

Result<Project> keyToRest(Call& call) {
    solve::KeyRequest request = call.keyRequest();
    request.falloff = call.number("falloff", keys::defaultFalloff(call.project, request.destination));
    const pose::Pose rest = pose::ChannelLayout(call.skeleton()).rest();
    request.targets = keys::keyTargets(call.skeleton(), keys::KeyingSet::Changed, rest, rest, call.bones());
    return call.key(request);
}

} // namespace

void declare(Table& define) {
    define("reset-pose", "Reset Pose"_tr, "Key bones to their rest pose, through the stack"_tr,
           Parameters{bones()} + keying(), keyToRest)
        .item("pose.keyRest", {Menu::Pose, 35, {}, Panel::Viewport});
}

} // namespace clipweave::ops::reset_pose_operations
