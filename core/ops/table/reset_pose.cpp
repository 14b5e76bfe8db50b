#include "core/keys/falloff.h"
#include "core/keys/keying_set.h"
#include "core/ops/operation.h"

namespace clipweave::ops::reset_pose {
namespace {

Result<Project> keyToRest(Call& call) {
    KeyRequest request = call.keyRequest();
    request.falloff = call.number("falloff", defaultFalloff(call.project, request.destination));
    const Pose rest = ChannelLayout(call.skeleton()).rest();
    request.targets = keyTargets(call.skeleton(), KeyingSet::Changed, rest, rest, call.bones());
    return call.key(request);
}

} // namespace

void declare(Table& define) {
    define("reset-pose", "Reset Pose"_tr, "Key bones to their rest pose, through the stack"_tr,
           Parameters{bones()} + keying(), keyToRest)
        .item("pose.keyRest", {Menu::Pose, 35, {}, Panel::Viewport});
}

} // namespace clipweave::ops::reset_pose
