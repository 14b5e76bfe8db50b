#include "core/eval/mirror.h"

#include <numeric>
#include <unordered_map>

namespace clipweave {
namespace {

Quat reflectedInX(const Quat& q) {
    return {q.w, q.x, -q.y, -q.z};
}

/// The names that a left bone's twin could have: "LeftArm", "arm.L", "lThigh" and "Bip01 L Hand" are all left.
std::vector<std::string> rightNamesFor(const std::string& name) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 5> sides{
        {{"Left", "Right"}, {"left", "right"}, {"LEFT", "RIGHT"}, {"L", "R"}, {"l", "r"}}};
    std::vector<std::string> names;
    for (const auto& [left, right] : sides) {
        for (size_t at = name.find(left); at != std::string::npos; at = name.find(left, at + 1)) {
            const bool startsWord = at == 0 || std::string_view(" _.:-|").find(name[at - 1]) != std::string_view::npos;
            if (left != "l" || startsWord) {
                names.push_back(std::string(name).replace(at, left.size(), right));
            }
        }
    }
    return names;
}

/// Left bones first.
std::vector<std::pair<int, int>> candidatePairs(const Skeleton& skeleton) {
    std::vector<std::pair<int, int>> pairs;
    for (int offset = 0; offset < rolesPerSide; ++offset) {
        const auto left = static_cast<Role>(static_cast<int>(Role::LeftShoulder) + offset);
        pairs.emplace_back(skeleton.roles[left], skeleton.roles[onSide(left, Side::Right)]);
    }
    std::unordered_map<std::string_view, int> byName;
    for (int bone = 0; bone < skeleton.boneCount(); ++bone) {
        byName.emplace(skeleton.bones[bone].name, bone);
    }
    for (int bone = 0; bone < skeleton.boneCount(); ++bone) {
        for (const std::string& name : rightNamesFor(skeleton.bones[bone].name)) {
            if (const auto found = byName.find(name); found != byName.end()) {
                pairs.emplace_back(bone, found->second);
            }
        }
    }
    return pairs;
}

} // namespace

Mirror::Mirror(const Skeleton& skeleton) : twins_(skeleton.bones.size()) {
    std::vector<Transform> rest;
    for (const Bone& bone : skeleton.bones) {
        rest.push_back(bone.parent == noBone ? bone.rest : rest[bone.parent] * bone.rest);
        modes_.push_back(bone.rotationMode);
    }
    std::iota(twins_.begin(), twins_.end(), 0);
    Vec3 leftward;
    for (const auto& [left, right] : candidatePairs(skeleton)) {
        if (left != noBone && right != noBone && twins_[left] == left && twins_[right] == right &&
            skeleton.bones[left].rotationProperty() == skeleton.bones[right].rotationProperty()) {
            std::swap(twins_[left], twins_[right]);
            leftward += rest[left].translation - rest[right].translation;
        }
    }
    // Rigs are built along an axis; what is left over is a performer's asymmetry.
    constexpr double quarterTurn = pi / 2;
    if (length(onFloor(leftward)) > 1e-9) {
        restHeading_ = std::round(std::atan2(-leftward.z, leftward.x) / quarterTurn) * quarterTurn;
    }
    for (int bone = 0; bone < skeleton.boneCount(); ++bone) {
        const Quat reflectedTwin = fromHeading(2 * restHeading_) * reflectedInX(rest[twins_[bone]].rotation);
        corrections_.push_back(normalised(inverse(reflectedTwin) * rest[bone].rotation));
    }
}

ChannelValue Mirror::mirrored(int bone, Property property, const ChannelValue& twinValue) const {
    const Quat back = inverse(corrections_[bone]);
    const auto turned = [&](const Quat& q) { return back * reflectedInX(q) * corrections_[bone]; };
    const Vec3 v = asVec3(twinValue);
    switch (property) {
    case Property::Location:
        return asValue(back * Vec3{-v.x, v.y, v.z});
    case Property::Rotation:
        return asValue(turned(asQuat(twinValue)));
    case Property::RotationEuler:
        return asValue(toEuler(turned(fromEuler(v, modes_[twins_[bone]])), modes_[bone], back * Vec3{v.x, -v.y, -v.z}));
    default:
        break;
    }
    return twinValue;
}

} // namespace clipweave
