#pragma once

#include "core/io/gltf/document.h"

#include <map>
#include <set>

namespace clipweave::io::gltf {

/// Shares the joints of a Mesh out among glTF skins, each of which allows a bone only one bind matrix.
class SkinWriter {
public:
    explicit SkinWriter(const Skeleton& skeleton) : skeleton_(skeleton), skins_(1) {}

    /// The first skin that agrees with these joints of the mesh, which it takes on. It may be a new one.
    int skinFor(const std::set<std::uint16_t>& joints);
    /// The first bone that the skins list; they list all after it. Ask after the last `skinFor`.
    int firstJoint() const;
    /// Each bone's node must have the bone's index.
    void write(Document& document) const;

private:
    using BindMatrices = std::map<int, Matrix>;

    BindMatrices withAllBones(BindMatrices skin) const;

    const Skeleton& skeleton_;
    std::vector<BindMatrices> skins_;
};

} // namespace clipweave::io::gltf
