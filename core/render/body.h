#pragma once

#include "core/render/camera.h"
#include "core/render/shape_builder.h"

#include <map>

namespace clipweave::render {

/// Every way to draw one skeleton. It never changes, so threads may share it.
class Body {
public:
    explicit Body(const Skeleton& rig);

    /// The mesh if there is one, else a lay figure for a humanoid, else the bones.
    const ShapeHandle& shape(Detail detail) const { return skin_ ? skin_ : standIn(detail); }
    /// What is drawn in place of a mesh.
    const ShapeHandle& standIn(Detail detail) const { return standIn_[static_cast<size_t>(detail)]; }
    const ShapeHandle& bones() const { return bones_; }
    bool hasMesh() const { return skin_ != nullptr; }
    bool isLayFigure() const { return isLayFigure_; }
    /// The longest side of the rest pose's box, in metres.
    double size() const { return size_; }

    /// Holds all that is drawn, or very nearly.
    Bounds boundsIn(const pose::WorldPose& pose) const;

private:
    /// A box that moves with a bone and holds the vertices that mostly follow it.
    struct Hull {
        int bone = 0;
        Vec3 centre;
        Vec3 halfSides;
    };

    void fitHulls(const Shape& drawn, const pose::WorldPose& rest);

    ShapeHandle skin_;
    std::array<ShapeHandle, 3> standIn_;
    ShapeHandle bones_;
    std::vector<Hull> hulls_;
    double size_ = 1;
    bool isLayFigure_ = false;
};

/// Builds each version of a skeleton's body once.
class BodyCache {
public:
    /// One of `clips` that was made for the skeleton helps to fit a rig whose rest pose is no figure.
    const Body& bodyOf(const Shared<Skeleton>& skeleton, std::span<const Shared<Clip>> clips = {});
    /// Drops the bodies of all other skeletons.
    void keepOnly(const std::vector<Shared<Skeleton>>& skeletons);

private:
    struct Entry {
        Shared<Skeleton> skeleton; ///< Keeps the key's address from being used again.
        Body body;
    };

    std::map<const Skeleton*, Entry> entries_;
};

} // namespace clipweave::render
