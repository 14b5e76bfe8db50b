#pragma once

#include "core/io/mesh_builder.h"
#include "core/model/project.h"

namespace clipweave {

/// A square that faces +Z, with its UVs from the top left, on one joint.
inline MeshPart squarePart(const std::string& name, const Vec3& middle, float side, std::uint16_t joint = 0) {
    std::vector<Vertex> corners(4);
    for (size_t index = 0; index < corners.size(); ++index) {
        Vertex& corner = corners[index];
        corner.uv = {static_cast<float>(index % 2), index < 2 ? 1.0F : 0.0F};
        corner.position = {static_cast<float>(middle.x) + (corner.uv[0] - 0.5F) * side,
                           static_cast<float>(middle.y) + (0.5F - corner.uv[1]) * side, static_cast<float>(middle.z)};
        corner.normal = {0, 0, 1};
        corner.joints[0] = joint;
    }
    return {name, corners, std::vector<std::uint32_t>{0, 1, 2, 2, 1, 3}};
}

/// A head and two hands on a root. The face has the morphs "blink.L", "blink.R", "smile" (0.25 at rest) and
/// `spareMorphs` more. The right hand holds a Sword and an Axe, and the left a Shield. The file hides the Collider.
inline Skeleton faceSkeleton(int spareMorphs = 0) {
    Skeleton skeleton;
    skeleton.name = "Puppet";
    skeleton.bones = {
        {"root"}, {"head", 0, {{0, 1.5, 0}}}, {"hand.L", 0, {{0.6, 1, 0}}}, {"hand.R", 0, {{-0.6, 1, 0}}}};
    skeleton.roles[Role::Head] = 1;
    skeleton.roles[Role::LeftHand] = 2;
    skeleton.roles[Role::RightHand] = 3;
    io::MeshBuilder builder("puppet");
    MeshPart face = squarePart("Face", {}, 0.5F, builder.joint(1, {}));
    const auto addMorph = [&](const std::string& name, double rest, std::uint32_t corner) {
        face.targets.push_back({builder.morph(name, rest), std::vector<MorphOffset>{{corner, {0, 0.3F, 0}}}});
    };
    addMorph("blink.L", 0, 3);
    addMorph("blink.R", 0, 2);
    addMorph("smile", 0.25, 0);
    for (int spare = 0; spare < spareMorphs; ++spare) {
        addMorph("shape " + std::to_string(spare), 0, 1);
    }
    builder.addPart(face);
    builder.addPart(squarePart("Sword", {0, 0.2, 0}, 0.3F, builder.joint(3, {})));
    builder.addPart(squarePart("Axe", {0, -0.2, 0}, 0.3F, builder.joint(3, {})));
    builder.addPart(squarePart("Shield", {}, 0.4F, builder.joint(2, {})));
    builder.visibility(-1, "Collider", false);
    builder.addPart(squarePart("Collider", {0, 1, 0.2}, 2, builder.joint(0, {})));
    builder.finish(skeleton);
    return skeleton;
}

/// The puppet, with one strip "Act" from 0 to 40 in which its left eye closes.
inline Project faceProject(int spareMorphs = 0) {
    Project project;
    project.range = {0, 40};
    project.skeletons.emplace_back(faceSkeleton(spareMorphs));
    Clip clip;
    clip.name = "Act";
    clip.skeleton = project.skeletons[0]->id;
    clip.curves.push_back({{"blink.L", Property::Morph}, 0, Curve{{{0, 0}, {40, 1}}}});
    ClipStrip strip;
    strip.name = "Act";
    strip.clip = clip.id;
    strip.clipRange = project.range;
    project.clips.emplace_back(std::move(clip));
    Track track;
    track.name = "Base";
    track.strips.emplace_back(std::move(strip));
    Character character;
    character.name = "Puppet";
    character.skeleton = project.skeletons[0]->id;
    character.tracks.emplace_back(std::move(track));
    project.characters.emplace_back(std::move(character));
    return project;
}

} // namespace clipweave
