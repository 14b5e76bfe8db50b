#pragma once

#include "core/mannequin/mannequin.h"
#include "tests/core/io/io_checks.h"

namespace clipweave::io_checks {

/// The demo with a triangle of skin at every joint, a morph that swells and fades, and a prop that goes out at
/// frame 15.
inline Project skinnedDemo() {
    Project project = mannequin::demoProject();
    Skeleton& skeleton = project.skeletons[0].edit();
    Mesh mesh;
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;
    std::vector<MorphOffset> offsets;
    for (int bone = 0; bone < skeleton.boneCount(); ++bone) {
        const Transform rest = skeleton.restInWorld(bone);
        mesh.joints.push_back({bone, inverse(toMatrix(rest))});
        for (int corner = 0; corner < 3; ++corner) {
            Vertex vertex;
            for (int axis = 0; axis < 3; ++axis) {
                vertex.position[axis] = static_cast<float>(rest.translation[axis] + (axis == corner ? 0.06 : 0));
            }
            vertex.joints = {static_cast<std::uint16_t>(bone),
                             static_cast<std::uint16_t>(bone == 0 ? 1 : skeleton.bones[bone].parent)};
            vertex.weights = {0.7F, 0.3F};
            indices.push_back(static_cast<std::uint32_t>(vertices.size()));
            vertices.push_back(vertex);
        }
        offsets.push_back({indices.back(), {0.02F, -0.03F, 0.05F}});
    }
    std::vector<Vertex> blade(vertices.begin(), vertices.begin() + 3);
    for (Vertex& vertex : blade) {
        vertex.joints = {static_cast<std::uint16_t>(skeleton.findBone("RightHand"))};
        vertex.weights = {1};
    }
    mesh.materials = {{.name = "Skin", .colour = {0.8F, 0.4F, 0.2F, 1}}};
    mesh.parts.push_back({"Body", std::move(vertices), std::move(indices), 0});
    mesh.parts[0].targets = {{0, std::move(offsets)}};
    mesh.parts.push_back({"Blade", std::move(blade), std::vector<std::uint32_t>{0, 1, 2}});
    mesh.parts[1].visibilities = {0};
    skeleton.mesh = std::move(mesh);
    skeleton.morphs = {{"Swell"}};
    skeleton.visibilities = {{"Blade", 1}};

    Clip face;
    face.name = "Face";
    face.editCurve({"Swell", Property::Morph}, 0) = sampledCurve(0, 20, {0, 1, 0.25F});
    face.editCurve({"Blade", Property::Visibility}, 0).keys = {{0, 1, Interpolation::Constant},
                                                               {15, 0, Interpolation::Constant}};
    project.characters[0].edit().action = Action{face.id};
    project.clips.emplace_back(std::move(face));
    project.range = {0, 60};
    return project;
}

/// Every vertex of the first character in the world, whether it is shown or not.
inline std::vector<Vec3> skinAt(const Project& project, Frame frame) {
    const eval::Evaluator player(project, project.characters[0]);
    const pose::WorldPose world = player.worldAt(frame);
    const Shared<Mesh>& mesh = player.skeleton().mesh;
    std::vector<Vec3> skin;
    std::vector<JointWeight> weights;
    for (size_t index = 0; mesh && index < mesh->parts.size(); ++index) {
        const MeshPart& part = mesh->parts[index];
        std::vector<Vec3> points;
        for (const Vertex& vertex : *part.vertices) {
            points.push_back({vertex.position[0], vertex.position[1], vertex.position[2]});
        }
        for (const MorphTarget& target : part.targets) {
            const double share = morphShare(part.targets, target, world.morphs[target.morph]);
            for (const auto& [vertex, offset, normal] : *target.offsets) {
                points[vertex] += Vec3{offset[0], offset[1], offset[2]} * share;
            }
        }
        for (std::uint32_t vertex = 0; vertex < points.size(); ++vertex) {
            weightsOf(part, vertex, weights);
            Vec3& sum = skin.emplace_back();
            for (const JointWeight& each : weights) {
                const MeshJoint& joint = mesh->joints[each.joint];
                sum += world.matrices[joint.bone] * (joint.inverseBind * points[vertex]) * each.weight;
            }
        }
    }
    return skin;
}

/// How far about a hundred points of `ours` are from the nearest of `theirs`, at most. Readers reorder vertices.
inline double furthestFromSkin(const std::vector<Vec3>& ours, const std::vector<Vec3>& theirs) {
    double furthest = 0;
    for (size_t index = 0; index < ours.size(); index += 1 + ours.size() / 100) {
        double nearest = 1e9;
        for (const Vec3& point : theirs) {
            nearest =
                std::abs(point.y - ours[index].y) < nearest ? std::min(nearest, distance(point, ours[index])) : nearest;
        }
        furthest = std::max(furthest, nearest);
    }
    return furthest;
}

/// The same for a copy of a project, every so many frames.
inline double skinsApart(const Project& source, const Project& copy, int step = 20) {
    double furthest = 0;
    for (int frame = 0; frame <= source.range.last; frame += step) {
        furthest =
            std::max(furthest, furthestFromSkin(skinAt(source, frame), skinAt(copy, frame * copy.fps / source.fps)));
    }
    return furthest;
}

} // namespace clipweave::io_checks
