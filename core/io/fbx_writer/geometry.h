#pragma once

#include "core/io/fbx_writer/output.h"
#include "core/io/fbx_writer/rig.h"

namespace clipweave::io::fbx_writer {

/// The names by which textures ask for a set of UVs.
constexpr std::array<std::string_view, 2> fbxUvSetNames{"UVMap", "UVMap2"};

/// Takes a mesh's points and normals to the file.
class FbxVertexSpace {
public:
    explicit FbxVertexSpace(const Matrix& toFile) : toFile_(toFile), back_(inverse(toFile)) {}

    Vec3 point(const std::array<float, 3>& v) const { return toFile_ * Vec3{v[0], v[1], v[2]}; }
    Vec3 offset(const std::array<float, 3>& v) const { return toFile_.direction({v[0], v[1], v[2]}); }
    /// At unit length.
    Vec3 normal(const std::array<float, 3>& v) const;
    bool mirrors() const { return dot(cross(toFile_.column(0), toFile_.column(1)), toFile_.column(2)) < 0; }

private:
    Matrix toFile_;
    Matrix back_;
};

inline void appendTriple(std::vector<double>& numbers, const Vec3& v) {
    numbers.insert(numbers.end(), {v.x, v.y, v.z});
}

/// The parts' vertices are its control points, in their order. `slots` has each part's place among the node's
/// materials, and is empty if the node has none.
FbxId addFbxGeometry(FbxOutput& output, const FbxMeshNode& node, const FbxVertexSpace& space,
                     const std::vector<std::int32_t>& slots);

} // namespace clipweave::io::fbx_writer
