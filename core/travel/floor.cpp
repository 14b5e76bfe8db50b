#include "core/travel/floor.h"

#include "core/eval/evaluator.h"
#include "core/model/lookup.h"
#include "core/model/staging.h"

#include <mutex>

namespace clipweave::travel {
namespace {

constexpr double cellMetres = 0.25;
constexpr double mostCellsOfAFace = 1024;

std::int64_t cellOf(double metres) {
    return static_cast<std::int64_t>(std::floor(std::clamp(metres / cellMetres, -1e9, 1e9)));
}

std::uint64_t keyOfCell(std::int64_t x, std::int64_t z) {
    return static_cast<std::uint64_t>(x) << 32U ^ static_cast<std::uint32_t>(z);
}

/// How far along a line it meets a face, in lengths of `direction`.
std::optional<double> crossingOf(const Floor::Triangle& face, const Vec3& origin, const Vec3& direction) {
    constexpr double seam = 1e-6; // No line slips between two faces.
    const Vec3 a = face[1] - face[0];
    const Vec3 b = face[2] - face[0];
    const Vec3 normal = cross(a, b);
    const double facing = -dot(direction, normal);
    const Vec3 swept = cross(origin - face[0], direction);
    const double u = dot(b, swept) / facing;
    const double v = -dot(a, swept) / facing;
    return u >= -seam && v >= -seam && u + v <= 1 + seam ? std::optional(dot(origin - face[0], normal) / facing)
                                                         : std::nullopt;
}

void addTriangles(const Mesh& mesh, const pose::WorldPose& world, std::vector<Floor::Triangle>& triangles) {
    std::vector<Matrix> joints;
    for (const MeshJoint& joint : mesh.joints) {
        joints.push_back(world.matrices[static_cast<size_t>(joint.bone)] * joint.inverseBind);
    }
    for (const MeshPart& part : mesh.parts) {
        const auto isShown = [&](int visibility) {
            return world.visibilities[static_cast<size_t>(visibility)] >= 0.5F;
        };
        if (!part.visible || !std::ranges::all_of(part.visibilities, isShown)) {
            continue;
        }
        std::vector<Vec3> corners;
        for (const Vertex& vertex : *part.vertices) {
            Vec3& corner = corners.emplace_back();
            for (size_t index = 0; index < vertex.joints.size() && vertex.weights[index] > 0; ++index) {
                corner += joints[vertex.joints[index]] *
                          Vec3{vertex.position[0], vertex.position[1], vertex.position[2]} * vertex.weights[index];
            }
        }
        const std::vector<std::uint32_t>& indices = *part.indices;
        for (size_t first = 0; first + 2 < indices.size(); first += 3) {
            triangles.push_back({corners[indices[first]], corners[indices[first + 1]], corners[indices[first + 2]]});
        }
    }
}

} // namespace

Floor::Floor(const std::vector<Triangle>& triangles) {
    for (const Triangle& face : triangles) {
        // Either way round, since a mirrored node turns its faces over. What is steeper than 50 degrees is a wall.
        if (!(std::abs(normalised(cross(face[1] - face[0], face[2] - face[0])).y) > 0.64)) {
            continue;
        }
        const auto index = static_cast<std::uint32_t>(faces_.size());
        faces_.push_back(face);
        const auto [left, right] = std::minmax({cellOf(face[0].x), cellOf(face[1].x), cellOf(face[2].x)});
        const auto [near, far] = std::minmax({cellOf(face[0].z), cellOf(face[1].z), cellOf(face[2].z)});
        if (static_cast<double>(right - left + 1) * static_cast<double>(far - near + 1) > mostCellsOfAFace) {
            wide_.push_back(index);
            continue;
        }
        for (std::int64_t x = left; x <= right; ++x) {
            for (std::int64_t z = near; z <= far; ++z) {
                cells_[keyOfCell(x, z)].push_back(index);
            }
        }
    }
}

std::shared_ptr<const Floor> Floor::of(const Project& project) {
    std::vector<std::pair<Shared<Character>, Shared<Skeleton>>> set;
    for (const Shared<Character>& object : project.characters) {
        const Shared<Skeleton>& model = skeletonOf(project, *object);
        if (model->kind == ObjectKind::Prop && model->mesh && object->constraints.empty() && !object->action &&
            !stripSpan(*object)) {
            set.emplace_back(object, model);
        }
    }
    static std::mutex mutex;
    static decltype(set) known;
    static std::shared_ptr<const Floor> floor;
    const std::scoped_lock lock(mutex);
    if (!floor || set != known) {
        std::vector<Triangle> triangles;
        for (const auto& [object, model] : set) {
            addTriangles(*model->mesh, eval::Evaluator(project, object).worldAt(0), triangles);
        }
        floor = std::make_shared<const Floor>(triangles);
        known = std::move(set);
    }
    return floor;
}

double Floor::heightUnder(const Vec3& point) const {
    std::optional<double> nearest;
    const auto consider = [&](const std::vector<std::uint32_t>& faces) {
        for (const std::uint32_t face : faces) {
            const std::optional<double> drop = crossingOf(faces_[face], point, {0, -1, 0});
            nearest = drop && *drop >= 0 && *drop < nearest.value_or(HUGE_VAL) ? drop : nearest;
        }
    };
    consider(wide_);
    if (const auto cell = cells_.find(keyOfCell(cellOf(point.x), cellOf(point.z))); cell != cells_.end()) {
        consider(cell->second);
    }
    return nearest ? point.y - *nearest : 0;
}

std::optional<Vec3> Floor::hit(const Vec3& origin, const Vec3& direction) const {
    double nearest = HUGE_VAL;
    for (const Triangle& face : faces_) {
        const std::optional<double> along = crossingOf(face, origin, direction);
        nearest = along && *along > 0 ? std::min(nearest, *along) : nearest;
    }
    if (!std::isfinite(nearest) && origin.y * direction.y < 0) {
        nearest = -origin.y / direction.y;
    }
    return std::isfinite(nearest) ? std::optional(origin + direction * nearest) : std::nullopt;
}

double Terrain::heightNear(const Vec3& point, double rise) const {
    return isLevel() ? point.y : floor->heightUnder(space * point + Vec3{0, rise, 0}) - space.move.y;
}

} // namespace clipweave::travel
