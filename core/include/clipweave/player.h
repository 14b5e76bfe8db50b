#pragma once

#include <clipweave/geometry.h>
#include <clipweave/result.h>

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace clipweave {

/// Names one playing of an animation. It goes stale when that ends, and is never used again.
struct AnimationHandle {
    std::uint64_t value = 0;

    bool operator==(const AnimationHandle&) const = default;
};

struct PlayOptions {
    double fadeIn = 0.2;  ///< Seconds, from whatever the character is doing.
    double fadeOut = 0.2; ///< Seconds, before the end or after a stop.
    double speed = 1;
    double weight = 1; ///< 0 to 1.
    bool loop = false; ///< Plays until stopped. A pose that loops is held.
    /// Higher layers play over lower ones. A new animation takes over from those on its own layer.
    int layer = 0;
    /// Adds the animation's difference from its first pose to the layers below, instead of replacing them.
    bool additive = false;
    /// Whether the animation's travel carries the character along. Only layer 0 travels.
    bool rootMotion = true;
    /// If not empty, only these bones and all that hang from them play.
    std::vector<std::string> bones;
};

struct PlayerBone {
    std::string name;
    int parent = -1; ///< An earlier bone's index, or -1.
    Transform rest;  ///< In the parent.
};

struct BonePose {
    Transform local; ///< In the parent, rest transform included. It leaves out where the character stands.
    Transform world;
};

enum class Adjustment : std::uint8_t {
    Absolute, ///< The bone takes this value, measured from rest, whatever plays.
    Delta,    ///< The value adds to what plays, and to earlier adjustments.
};

/// Plays animations on live characters, for programs that embed the library. Use it from one thread at a time.
/// A call that fails changes nothing.
class Player {
public:
    Player();
    Player(Player&& other) noexcept;
    Player& operator=(Player&& other) noexcept;
    ~Player();

    /// With the skeleton of a project or motion file.
    Status loadCharacter(std::string_view name, const std::filesystem::path& file);
    /// With the program's own skeleton.
    Status addCharacter(std::string_view name, const std::vector<PlayerBone>& bones);
    /// With the built-in mannequin's skeleton.
    Status addMannequin(std::string_view name);
    Status removeCharacter(std::string_view name);
    /// Puts the character's origin at `position`. `heading` is in radians; a positive one takes +Z towards +X.
    Status place(std::string_view character, const Vec3& position, double heading);

    /// From a project or motion file, in place of any animation of that name. `clip` is a name or an index in
    /// the file; the first by default. The animation is retargeted to each character that plays it.
    Status loadAnimation(std::string_view name, const std::filesystem::path& file, std::string_view clip = {});
    /// One of the mannequin's clips, such as "Walk".
    Status addMannequinAnimation(std::string_view name, std::string_view clip);
    /// The character's present pose, as an animation.
    Status capturePose(std::string_view name, std::string_view character);

    Result<AnimationHandle> play(std::string_view animation, std::string_view character,
                                 const PlayOptions& options = {});
    /// Each plays its part of a file for two characters. An animation for one is played by both, in step.
    Result<AnimationHandle> playPair(std::string_view animation, std::string_view first, std::string_view second,
                                     const PlayOptions& options = {});
    /// Starts the fade out now. The handle goes stale when that is over.
    Status stop(AnimationHandle handle);
    bool isPlaying(AnimationHandle handle) const;

    /// Both are in the bone's own axes, over all layers, and last until `release`.
    Status bend(std::string_view character, std::string_view bone, const Quat& rotation, Adjustment how);
    Status shift(std::string_view character, std::string_view bone, const Vec3& offset, Adjustment how);
    Status release(std::string_view character, std::string_view bone);

    /// Moves time on, and removes the animations that have finished.
    Status advance(double seconds);

    Result<std::vector<PlayerBone>> bones(std::string_view character) const;
    /// In the order of `bones`.
    Result<std::vector<BonePose>> pose(std::string_view character) const;
    Result<BonePose> bonePose(std::string_view character, std::string_view bone) const;

private:
    friend struct PlayerAccess;
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace clipweave
