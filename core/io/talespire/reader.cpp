#include "core/io/node_tracks.h"
#include "core/io/talespire/file.h"
#include "core/io/talespire/unity_space.h"
#include "core/mannequin/mannequin.h"
#include "core/rig/bone_names.h"
#include "core/system/text.h"

#include <set>

namespace clipweave::io::talespire {
namespace {

/// The file has names but no hierarchy, so a role can come only from the name.
std::optional<Role> roleOfMiniBone(std::string_view name) {
    static const std::map<std::string_view, Role> roles{{"hip", Role::Hips},
                                                        {"hips", Role::Hips},
                                                        {"pelvis", Role::Hips},
                                                        {"spine", Role::Spine},
                                                        {"abdomen", Role::Spine},
                                                        {"chest", Role::Chest},
                                                        {"neck", Role::Neck},
                                                        {"head", Role::Head},
                                                        {"shoulder", Role::LeftShoulder},
                                                        {"clavicle", Role::LeftShoulder},
                                                        {"collar", Role::LeftShoulder},
                                                        {"arm", Role::LeftUpperArm},
                                                        {"upperarm", Role::LeftUpperArm},
                                                        {"armupper", Role::LeftUpperArm},
                                                        {"shldr", Role::LeftUpperArm},
                                                        {"forearm", Role::LeftForearm},
                                                        {"lowerarm", Role::LeftForearm},
                                                        {"armlower", Role::LeftForearm},
                                                        {"hand", Role::LeftHand},
                                                        {"upleg", Role::LeftThigh},
                                                        {"upperleg", Role::LeftThigh},
                                                        {"legupper", Role::LeftThigh},
                                                        {"thigh", Role::LeftThigh},
                                                        {"leg", Role::LeftShin},
                                                        {"lowerleg", Role::LeftShin},
                                                        {"leglower", Role::LeftShin},
                                                        {"shin", Role::LeftShin},
                                                        {"calf", Role::LeftShin},
                                                        {"foot", Role::LeftFoot},
                                                        {"toebase", Role::LeftToe},
                                                        {"toe", Role::LeftToe},
                                                        {"toes", Role::LeftToe}};
    const rig::BoneName parsed = rig::parseBoneName(name);
    const auto found = roles.find(parsed.part);
    if (found == roles.end() || parsed.isHelper || parsed.side.has_value() != (found->second >= Role::LeftShoulder)) {
        return std::nullopt;
    }
    return onSide(found->second, parsed.side.value_or(Side::Left));
}

/// For each bone of the skeleton, its keys or null: by the user's map or the same name, and then by role.
std::vector<const TaleSpireBone*> bindMiniBones(const TaleSpirePart& part, const Skeleton& skeleton,
                                                const BoneNames& renames, std::vector<std::string_view>& unbound) {
    std::vector<const TaleSpireBone*> bound(skeleton.bones.size());
    std::set<const TaleSpireBone*> used;
    for (size_t bone = 0; bone < bound.size(); ++bone) {
        const auto renamed = renames.find(skeleton.bones[bone].name);
        if (const auto found = part.find(renamed != renames.end() ? renamed->second : skeleton.bones[bone].name);
            found != part.end()) {
            used.insert(bound[bone] = &found->second);
        }
    }
    for (const auto& [name, keys] : part) {
        if (used.contains(&keys)) {
            continue;
        }
        const std::optional<Role> role = roleOfMiniBone(name);
        if (const int bone = role ? skeleton.roles[*role] : noBone; bone != noBone && !bound[bone]) {
            bound[bone] = &keys;
        } else {
            unbound.emplace_back(name);
        }
    }
    return bound;
}

Vec3 tripleAt(const TaleSpireKeys& keys, int frame) {
    const auto next = keys.lower_bound(frame);
    if (next == keys.begin() || next == keys.end()) {
        return (next == keys.end() ? std::prev(next) : next)->second;
    }
    const auto last = std::prev(next);
    return lerp(last->second, next->second, static_cast<double>(frame - last->first) / (next->first - last->first));
}

/// Every update of the game, or in a long gap between keys enough of them to follow the angles.
std::vector<int> framesToSample(const TaleSpirePart& part) {
    constexpr int mostInGap = 600;
    std::set<int> keyed;
    for (const auto& [name, bone] : part) {
        for (const TaleSpireKeys* keys : {&bone.angles, &bone.positions}) {
            for (const auto& [frame, triple] : *keys) {
                keyed.insert(frame);
            }
        }
    }
    std::vector<int> frames;
    for (const int key : keyed) {
        const int step = frames.empty() ? 1 : (key - frames.back() + mostInGap - 1) / mostInGap;
        while (!frames.empty() && frames.back() + step < key) {
            frames.push_back(frames.back() + step);
        }
        frames.push_back(key);
    }
    // A last key that repeats the one before is there only because the plugin never plays it.
    const auto holdsAtEnd = [&](const auto& entry) {
        return std::ranges::all_of(
            std::array{&entry.second.angles, &entry.second.positions}, [&](const TaleSpireKeys* keys) {
                return keys->empty() || tripleAt(*keys, frames.back()) == tripleAt(*keys, frames.back() - 1);
            });
    };
    if (keyed.size() > 2 && keyed.contains(frames.back() - 1) && std::ranges::all_of(part, holdsAtEnd)) {
        frames.pop_back();
    }
    return frames;
}

/// Plays a part as the plugin does, in the world, and records each bone in its parent.
class MiniRecorder {
public:
    MiniRecorder(const Skeleton& skeleton, std::vector<const TaleSpireBone*> bound, bool absoluteAngles)
        : skeleton_(skeleton), bound_(std::move(bound)), world_(bound_.size()) {
        for (int bone = 0; bone < skeleton.boneCount(); ++bone) {
            unturned_.push_back(absoluteAngles ? Quat() : skeleton.restInWorld(bone).rotation);
            for (const Property property : {Property::Location, Property::Rotation}) {
                NodeTrack& track = tracks_.emplace_back();
                track.bone = bone;
                track.property = property;
            }
        }
    }

    void record(int frame, double seconds) {
        for (size_t bone = 0; bone < bound_.size(); ++bone) {
            const int parent = skeleton_.bones[bone].parent;
            const Transform above = parent == noBone ? Transform() : world_[parent];
            Transform local = skeleton_.bones[bone].rest;
            const auto add = [&](NodeTrack& track, const ChannelValue& value) {
                track.seconds.push_back(seconds);
                track.values.push_back(value);
            };
            if (bound_[bone] && !bound_[bone]->positions.empty()) {
                local.translation = inverse(above) * talespire::mirrored(tripleAt(bound_[bone]->positions, frame));
                add(tracks_[2 * bone], pose::asValue(local.translation));
            }
            if (bound_[bone] && !bound_[bone]->angles.empty()) {
                const Quat turn =
                    fromEuler(tripleAt(bound_[bone]->angles, frame) * toRadians(1), talespire::eulerOrder);
                local.rotation = inverse(above.rotation) * talespire::mirrored(turn) * unturned_[bone];
                add(tracks_[2 * bone + 1], pose::asValue(local.rotation));
            }
            world_[bone] = above * local;
        }
    }

    Clip finish(double fps) {
        Clip clip;
        for (NodeTrack& track : tracks_) {
            addNodeTrack(clip, skeleton_, std::move(track), fps);
        }
        return clip;
    }

private:
    const Skeleton& skeleton_;
    std::vector<const TaleSpireBone*> bound_;
    std::vector<Transform> world_;
    std::vector<Quat> unturned_; ///< Each bone in the world when its angles are zero.
    std::vector<NodeTrack> tracks_;
};

} // namespace

Result<ImportedMotion> readTaleSpire(ImportSource& source) {
    const ImportOptions& options = source.options;
    const std::vector<TaleSpirePart> parts = parseTaleSpire(source);
    const double rate = options.sourceRate.value_or(60);
    ImportedMotion motion;
    motion.fps = options.fps.value_or(rate);
    motion.skeleton = options.skeleton ? options.skeleton : Shared<Skeleton>(mannequin::mannequinSkeleton());
    motion.clipsPlayTogether = parts.size() > 1;
    motion.report.sourceRate = rate;
    std::vector<std::string_view> unbound;
    for (const TaleSpirePart& part : parts) {
        MiniRecorder recorder(*motion.skeleton, bindMiniBones(part, *motion.skeleton, options.boneNames, unbound),
                              options.absoluteAngles);
        const std::vector<int> frames = framesToSample(part);
        for (size_t index = 0; index < frames.size(); ++index) {
            source.advance(static_cast<double>(motion.clips.size() * frames.size() + index) /
                           static_cast<double>(parts.size() * frames.size()));
            recorder.record(frames[index], frames[index] / rate);
        }
        Clip clip = recorder.finish(motion.fps);
        clip.name = source.stem() + (parts.size() > 1 ? " " + std::to_string(motion.clips.size() + 1) : "");
        motion.clips.emplace_back(std::move(clip));
    }
    if (std::ranges::all_of(motion.clips, [](const Shared<Clip>& clip) { return clip->curves.empty(); })) {
        return badInput("%1: it moves no bone of \"%2\". Give a map of bone names, or another skeleton. Its bones: %3.",
                        source.fileName, motion.skeleton->name, system::nameList(unbound));
    }
    if (!unbound.empty()) {
        motion.report.warnings.push_back(message("%1: \"%2\" has no bone for %3.", source.fileName,
                                                 motion.skeleton->name, system::nameList(unbound)));
    }
    motion.report.notes.push_back(message("Rate: %1 updates of the game a second.", rate));
    motion.report.notes.push_back(message("The file holds no skeleton, so it plays on \"%1\".", motion.skeleton->name));
    return motion;
}

} // namespace clipweave::io::talespire
