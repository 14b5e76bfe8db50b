#include "core/render/shape_poser.h"

#include "core/render/dual_quaternion.h"

namespace clipweave::render {
namespace {

double determinantOf(const Matrix& matrix) {
    return dot(matrix.column(0), cross(matrix.column(1), matrix.column(2)));
}

Matrix weightedSum(std::span<const JointWeight> weights, const std::vector<Matrix>& matrices) {
    Matrix sum;
    sum.m.fill(0);
    for (const auto& [joint, weight] : weights) {
        for (size_t element = 0; element < sum.m.size(); ++element) {
            sum.m[element] += matrices[joint].m[element] * weight;
        }
    }
    return sum;
}

/// By the cofactors, so that it stays square to a surface that is scaled unevenly. resources/shaders/figure.vert
/// does the same. It points inwards if the matrix mirrors.
Vec3 turnedNormal(const Matrix& matrix, const Vec3& normal) {
    const Vec3 x = matrix.column(0);
    const Vec3 y = matrix.column(1);
    const Vec3 z = matrix.column(2);
    const Vec3 turned = cross(y, z) * normal.x + cross(z, x) * normal.y + cross(x, y) * normal.z;
    const double size = length(turned);
    return size > 0 ? turned / size : Vec3{0, 1, 0};
}

void addOffsets(const MorphTarget& target, float share, std::vector<PosedVertex>& vertices) {
    for (const MorphOffset& offset : *target.offsets) {
        for (size_t axis = 0; axis < 3; ++axis) {
            vertices[offset.vertex].position[axis] += offset.position[axis] * share;
            vertices[offset.vertex].normal[axis] += offset.normal[axis] * share;
        }
    }
}

} // namespace

void ShapePoser::reset(const Shape& shape, const pose::WorldPose* pose) {
    pose_ = pose;
    mirrorsAny_ = false;
    matrices_.resize(shape.joints.size());
    for (size_t index = 0; index < matrices_.size(); ++index) {
        const MeshJoint& joint = shape.joints[index];
        const bool isPosed = pose != nullptr && joint.bone >= 0 && joint.bone < pose->boneCount();
        matrices_[index] = isPosed ? pose->matrices[joint.bone] * joint.inverseBind : Matrix{};
        mirrorsAny_ = mirrorsAny_ || determinantOf(matrices_[index]) < 0;
    }
}

bool ShapePoser::shows(const ShapePart& part) const {
    return !pose_ || std::ranges::all_of(part.visibilities, [this](int index) {
        return index >= std::ssize(pose_->visibilities) || isOn(pose_->visibilities[index]);
    });
}

float ShapePoser::weightOf(const MorphTarget& target) const {
    return pose_ && target.morph < std::ssize(pose_->morphs) ? pose_->morphs[target.morph] : 0;
}

bool ShapePoser::mirrors(const ShapePart& part) const {
    return mirrorsAny_ && std::ranges::any_of(*part.vertices, [this](const Vertex& vertex) {
               return determinantOf(matrices_[mainJointOf(vertex)]) < 0;
           });
}

bool ShapePoser::morphsOrMirrors(const ShapePart& part) const {
    const auto moves = [this](const MorphTarget& target) { return weightOf(target) != 0 && !target.offsets->empty(); };
    return std::ranges::any_of(part.targets, moves) || mirrors(part);
}

PosedPart ShapePoser::posed(const ShapePart& part) const {
    PosedPart result{std::vector<PosedVertex>(part.vertices->size()), part.indices};
    std::ranges::transform(*part.vertices, result.vertices.begin(),
                           [](const Vertex& vertex) { return PosedVertex{vertex.position, vertex.normal}; });
    for (const MorphTarget& target : part.targets) {
        if (const float weight = weightOf(target); weight != 0) {
            addOffsets(target, morphShare(part.targets, target, weight), result.vertices);
        }
    }

    const bool isDual = part.skinning == Skinning::DualQuaternion;
    const DualQuaternionSkin dual(isDual ? std::span(matrices_) : std::span<const Matrix>());
    std::vector<bool> isMirrored(mirrorsAny_ ? result.vertices.size() : 0);
    std::vector<JointWeight> weights;
    for (std::uint32_t index = 0; index < result.vertices.size(); ++index) {
        weightsOf(part, index, weights);
        const Matrix matrix = isDual ? dual.blended(weights) : weightedSum(weights, matrices_);
        PosedVertex& vertex = result.vertices[index];
        Vec3 normal = turnedNormal(matrix, toVec3(vertex.normal));
        if (mirrorsAny_ && determinantOf(matrix) < 0) {
            isMirrored[index] = true;
            normal = -normal;
        }
        vertex = {toFloats(matrix * toVec3(vertex.position)), toFloats(normal)};
    }
    for (size_t corner = 0; mirrorsAny_ && corner + 2 < part.indices->size(); corner += 3) {
        if (isMirrored[(*part.indices)[corner]]) {
            std::vector<std::uint32_t>& indices = result.indices.edit();
            std::swap(indices[corner + 1], indices[corner + 2]);
        }
    }
    return result;
}

double sortFarthestFirst(PosedPart& part, const Lens& lens) {
    const std::vector<std::uint32_t>& indices = *part.indices;
    std::vector<std::pair<double, size_t>> order;
    Bounds bounds;
    for (size_t first = 0; first + 2 < indices.size(); first += 3) {
        const auto corner = [&](size_t offset) { return toVec3(part.vertices[indices[first + offset]].position); };
        const Vec3 middle = (corner(0) + corner(1) + corner(2)) / 3;
        if (const double depth = dot(middle - lens.eye, lens.ahead); std::isfinite(depth)) {
            order.emplace_back(-depth, first);
            bounds.add(middle);
        }
    }
    std::ranges::sort(order);
    std::vector<std::uint32_t> sorted;
    sorted.reserve(indices.size());
    for (const auto& [nearness, first] : order) {
        sorted.insert(sorted.end(), {indices[first], indices[first + 1], indices[first + 2]});
    }
    part.indices = std::move(sorted);
    return bounds.isEmpty() ? 0 : dot(bounds.centre() - lens.eye, lens.ahead);
}

} // namespace clipweave::render
