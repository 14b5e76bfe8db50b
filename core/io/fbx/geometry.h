#pragma once

#include "core/io/fbx/document.h"
#include "core/io/import_source.h"
#include "core/model/mesh.h"

#include <map>

namespace clipweave {

/// Unpacks the arrays of one file's meshes, up to a total in proportion to its size. Without that, a small file could
/// fill the memory by using one packed array many times over.
class FbxArrays {
public:
    explicit FbxArrays(const ImportSource& source);

    /// Both throw a Refusal once the total is spent.
    std::vector<double> unpack(const FbxRecord& record);
    void spend(size_t numbers);

    const std::string& fileName() const { return source_.fileName; }

private:
    const ImportSource& source_;
    size_t limit_;
    size_t spent_ = 0;
};

/// The triangles of a mesh that have one material.
struct FbxSurface {
    std::vector<Vertex> vertices;      ///< One for each corner of each polygon, not yet bound to joints.
    std::vector<std::uint32_t> points; ///< For each vertex, the control point by which a skin names it.
    std::vector<std::uint32_t> indices;
};

struct FbxGeometry {
    size_t pointCount = 0;
    std::map<size_t, FbxSurface> surfaces; ///< By the place of their material among the model's.
};

/// Throws a Refusal if the polygons are damaged. A damaged normal, colour or texture coordinate is left out.
FbxGeometry readFbxGeometry(const FbxRecord& geometry, FbxArrays& arrays);

} // namespace clipweave
