#pragma once

#include "core/mannequin/mannequin.h"
#include "core/ops/operation.h"
#include "core/staging/objects.h"
#include "core/travel/path_edits.h"
#include "tests/support/expect.h"

/// Scenes for the tests of paths. All run at 30 frames a second.
namespace clipweave::scenes {

inline const Meta& pathMeta(const Project& project, size_t index = 0) {
    return project.characters[0]->tracks[0]->strips.at(index)->get<Meta>();
}

/// With a path as `--path` spells it, after the first character's last strip.
inline Project withPath(const Project& project, const std::string& path, Warnings* warnings = nullptr) {
    ops::Outcome outcome = valueOf(ops::run("add-path", project, {{"path", path}}));
    if (warnings) {
        *warnings = outcome.report.warnings;
    }
    return std::move(outcome.project);
}

/// With a prop that is 2 m wide, and whose side is these corners, each at a height and a place along Z.
inline Project withSet(const Project& project, const std::vector<std::pair<float, float>>& corners, float middle = 0) {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;
    const auto addFace = [&](const std::array<Vec3, 4>& face) {
        const Vec3 normal =
            normalised(cross(face[1] - face[0], face[2] - face[0]) + cross(face[2] - face[0], face[3] - face[0]));
        const auto floats = [](const Vec3& v) {
            return std::array{static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)};
        };
        for (const std::uint32_t corner : {0U, 1U, 2U, 0U, 2U, 3U}) {
            indices.push_back(static_cast<std::uint32_t>(vertices.size()) + corner);
        }
        for (const Vec3& corner : face) {
            vertices.push_back({floats(corner), floats(normal), {}, {0.35F, 0.33F, 0.3F, 1}});
        }
    };
    for (size_t index = 1; index < corners.size(); ++index) {
        const auto [y0, z0] = corners[index - 1];
        const auto [y1, z1] = corners[index];
        addFace({{{-1, y0, z0}, {-1, y1, z1}, {1, y1, z1}, {1, y0, z0}}});
        if (z1 > z0) {
            addFace({{{-1, 0, z0}, {-1, 0, z1}, {-1, y1, z1}, {-1, y0, z0}}});
            addFace({{{1, 0, z1}, {1, 0, z0}, {1, y0, z0}, {1, y1, z1}}});
        }
    }
    Skeleton model;
    model.name = "Set";
    model.bones.push_back({"Block"});
    model.mesh = Mesh{{MeshJoint{}}, {MeshPart{"Block", std::move(vertices), std::move(indices)}}};
    return valueOf(staging::addProp(project, std::move(model), {}, "Set", {{middle, 0, 0}}));
}

/// Six stairs up from Z = 2, a landing, and six down.
inline std::vector<std::pair<float, float>> stairsUpAndDown() {
    constexpr float rise = 0.17F;
    constexpr float going = 0.3F;
    std::vector<std::pair<float, float>> corners{{0, 2}};
    for (int stair = 0; stair < 12; ++stair) {
        const float height = corners.back().first + (stair < 6 ? rise : -rise);
        corners.emplace_back(stair == 11 ? 0 : height, corners.back().second);
        if (stair < 11) {
            corners.emplace_back(height, corners.back().second + (stair == 5 ? 2 : going));
        }
    }
    return corners;
}

} // namespace clipweave::scenes
