#include "core/mannequin/figure.h"
#include "core/player/player_access.h"
#include "core/player/player_state.h"

namespace clipweave {
namespace {

constexpr double longestStep = 86'400;
constexpr double longestFade = 3'600;

bool isWithinBounds(double value, double least, double most) {
    return value >= least && value <= most;
}
bool isPlace(const Vec3& v) {
    return length(v) < 1e9;
}

Status checkPlayOptions(const PlayOptions& options) {
    if (!isWithinBounds(options.fadeIn, 0, longestFade) || !isWithinBounds(options.fadeOut, 0, longestFade)) {
        return badInput("A fade must last from 0 to %1 seconds", longestFade);
    }
    if (!isWithinBounds(options.speed, 0.001, 1000)) {
        return badInput("The speed must be from 0.001 to 1000");
    }
    return isWithinBounds(options.weight, 0, 1) ? Status() : badInput("The weight must be from 0 to 1");
}

} // namespace

Result<LiveCharacter*> Player::State::character(std::string_view name) {
    const auto found = characters.find(name);
    if (found == characters.end()) {
        return badInput("There is no character \"%1\"", name);
    }
    return &found->second;
}

Result<std::pair<LiveCharacter*, int>> Player::State::bone(std::string_view characterName, std::string_view boneName) {
    const auto live = character(characterName);
    CLIPWEAVE_TRY(live);
    const int index = (*live)->skeleton()->findBone(boneName);
    if (index == noBone) {
        return badInput("Character \"%1\" has no bone \"%2\"", characterName, boneName);
    }
    return std::pair(*live, index);
}

Result<AnimationHandle> Player::State::play(std::string_view animation, const std::vector<std::string_view>& cast,
                                            const PlayOptions& options) {
    CLIPWEAVE_TRY(checkPlayOptions(options));
    const auto found = animations.find(animation);
    if (found == animations.end()) {
        return badInput("There is no animation \"%1\"", animation);
    }
    std::vector<std::pair<LiveCharacter*, Voice>> prepared;
    for (const std::string_view name : cast) {
        const auto live = character(name);
        CLIPWEAVE_TRY(live);
        auto voice = (*live)->prepare(found->second[prepared.size() % found->second.size()], options);
        CLIPWEAVE_TRY(voice);
        prepared.emplace_back(*live, std::move(*voice));
    }
    const AnimationHandle handle{++lastHandle};
    for (auto& [live, voice] : prepared) {
        live->start(std::move(voice), handle);
    }
    return handle;
}

Player::Player() : state_(std::make_unique<State>()) {}
Player::Player(Player&& other) noexcept = default;
Player& Player::operator=(Player&& other) noexcept = default;
Player::~Player() = default;

Status Player::removeCharacter(std::string_view name) {
    CLIPWEAVE_TRY(state_->character(name));
    state_->characters.erase(std::string(name));
    return {};
}

Status Player::place(std::string_view character, const Vec3& position, double heading) {
    const auto live = state_->character(character);
    CLIPWEAVE_TRY(live);
    if (!isPlace(position) || !std::isfinite(heading)) {
        return badInput("The position or heading is not a number, or is too large");
    }
    (*live)->setOrigin({position, heading});
    return {};
}

Result<AnimationHandle> Player::play(std::string_view animation, std::string_view character,
                                     const PlayOptions& options) {
    return state_->play(animation, {character}, options);
}

Result<AnimationHandle> Player::playPair(std::string_view animation, std::string_view first, std::string_view second,
                                         const PlayOptions& options) {
    if (first == second) {
        return badInput("A pair needs two characters, but both are \"%1\"", first);
    }
    return state_->play(animation, {first, second}, options);
}

Status Player::stop(AnimationHandle handle) {
    if (!isPlaying(handle)) {
        return badInput("The handle is stale: its animation is not playing");
    }
    for (auto& [name, live] : state_->characters) {
        live.stop(handle);
    }
    return {};
}

bool Player::isPlaying(AnimationHandle handle) const {
    return std::ranges::any_of(state_->characters, [&](const auto& entry) { return entry.second.plays(handle); });
}

Status Player::bend(std::string_view character, std::string_view bone, const Quat& rotation, Adjustment how) {
    const auto found = state_->bone(character, bone);
    CLIPWEAVE_TRY(found);
    if (!isWithinBounds(dot(rotation, rotation), 1e-12, 1e12)) {
        return badInput("The rotation is zero, or not a number");
    }
    found->first->bend(found->second, normalised(rotation), how);
    return {};
}

Status Player::shift(std::string_view character, std::string_view bone, const Vec3& offset, Adjustment how) {
    const auto found = state_->bone(character, bone);
    CLIPWEAVE_TRY(found);
    if (!isPlace(offset)) {
        return badInput("The offset is not a number, or is too large");
    }
    found->first->shift(found->second, offset, how);
    return {};
}

Status Player::release(std::string_view character, std::string_view bone) {
    const auto found = state_->bone(character, bone);
    CLIPWEAVE_TRY(found);
    found->first->release(found->second);
    return {};
}

Status Player::advance(double seconds) {
    if (!isWithinBounds(seconds, 0, longestStep)) {
        return badInput("A time step must be from 0 to %1 seconds", longestStep);
    }
    for (auto& [name, live] : state_->characters) {
        live.advance(seconds);
    }
    return {};
}

Result<std::vector<PlayerBone>> Player::bones(std::string_view character) const {
    const auto live = state_->character(character);
    CLIPWEAVE_TRY(live);
    std::vector<PlayerBone> result;
    for (const Bone& bone : (*live)->skeleton()->bones) {
        result.push_back({bone.name, bone.parent, bone.rest});
    }
    return result;
}

Result<std::vector<BonePose>> Player::pose(std::string_view character) const {
    const auto live = state_->character(character);
    CLIPWEAVE_TRY(live);
    const Skeleton& skeleton = *(*live)->skeleton();
    const pose::Pose now = (*live)->pose();
    const Transform origin = toTransform((*live)->origin());
    std::vector<BonePose> result;
    result.reserve(skeleton.bones.size());
    for (int bone = 0; bone < skeleton.boneCount(); ++bone) {
        const int parent = skeleton.bones[bone].parent;
        const Transform local = now.local(skeleton, bone);
        result.push_back({local, (parent == noBone ? origin : result[parent].world) * local});
    }
    return result;
}

Result<BonePose> Player::bonePose(std::string_view character, std::string_view bone) const {
    const auto found = state_->bone(character, bone);
    CLIPWEAVE_TRY(found);
    return (*pose(character))[found->second];
}

Status PlayerAccess::setBasePose(Player& player, std::string_view character, const pose::Pose& pose) {
    const auto live = player.state_->character(character);
    CLIPWEAVE_TRY(live);
    if (pose.boneCount() != (*live)->skeleton()->boneCount()) {
        return badInput("The pose is of another skeleton");
    }
    (*live)->setBasePose(pose);
    return {};
}

Result<pose::Pose> PlayerAccess::pose(const Player& player, std::string_view character) {
    const auto live = player.state_->character(character);
    CLIPWEAVE_TRY(live);
    pose::Pose placed = (*live)->pose();
    mannequin::placePose(*(*live)->skeleton(), (*live)->origin(), placed);
    return placed;
}

} // namespace clipweave
