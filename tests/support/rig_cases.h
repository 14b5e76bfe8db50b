#pragma once

#include "core/model/lookup.h"
#include "tests/support/expect.h"
#include "tests/support/motion_scenes.h"

namespace clipweave::scenes {

/// A generated figure of tests/data/rigs. They are one body, stored in different ways.
inline io::ImportedMotion rigCase(const std::string& name) {
    const std::filesystem::path folder = std::filesystem::path(CLIPWEAVE_SOURCE_DIR) / "tests/data/rigs";
    return motionFile(folder / (name.ends_with(".bvh") ? name : name + ".gltf"));
}

inline Project playedOn(const io::ImportedMotion& motion, const Shared<Skeleton>& skeleton,
                        Warnings* warnings = nullptr) {
    io::SequenceOptions options;
    options.onto = skeleton;
    return valueOf(io::sequenceMotions(std::array{motion}, options, warnings));
}

inline Vec3 boneAt(const eval::Evaluator& player, std::string_view bone, Frame frame) {
    return player.worldAt(frame).position(player.skeleton().findBone(bone));
}

} // namespace clipweave::scenes
