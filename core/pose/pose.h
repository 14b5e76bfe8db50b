#pragma once

#include "core/model/skeleton.h"

#include <array>
#include <vector>

namespace clipweave {

/// The components of one property: x y z and a spare, or w x y z.
using ChannelValue = std::array<double, 4>;

inline Quat asQuat(const ChannelValue& v) {
    return {v[0], v[1], v[2], v[3]};
}
inline Vec3 asVec3(const ChannelValue& v) {
    return {v[0], v[1], v[2]};
}
inline ChannelValue asValue(const Quat& q) {
    return {q.w, q.x, q.y, q.z};
}
inline ChannelValue asValue(const Vec3& v) {
    return {v.x, v.y, v.z, 0};
}

/// Every bone's properties, relative to its rest transform. Bones are stored in blocks of sixteen, and
/// inside a block by component, so that the widest vector unit reads one component of a block at once.
class Pose {
public:
    static constexpr int lanes = 16;
    static constexpr int rowsPerBlock = 13;

    struct alignas(64) Row {
        std::array<float, lanes> lane{};
        bool operator==(const Row&) const = default;
    };

    Pose() = default;
    /// The rest pose.
    explicit Pose(int boneCount) { reset(boneCount); }
    /// Back to the rest pose. Allocates only when it grows.
    void reset(int boneCount);

    int boneCount() const { return boneCount_; }
    int blockCount() const { return (boneCount_ + lanes - 1) / lanes; }

    static constexpr int firstRowOf(Property property) {
        return std::array{0, 3, 7, 10}[static_cast<size_t>(property)];
    }
    static constexpr int rowOf(int bone, Property property) {
        return bone / lanes * rowsPerBlock + firstRowOf(property);
    }
    Row* rows() { return rows_.data(); }
    const Row* rows() const { return rows_.data(); }

    float& at(int bone, Property property, int index) {
        return rows_[rowOf(bone, property) + index].lane[bone % lanes];
    }
    float at(int bone, Property property, int index) const {
        return rows_[rowOf(bone, property) + index].lane[bone % lanes];
    }
    ChannelValue get(int bone, Property property) const;
    void set(int bone, Property property, const ChannelValue& value);

    Vec3 location(int bone) const { return asVec3(get(bone, Property::Location)); }
    Vec3 scale(int bone) const { return asVec3(get(bone, Property::Scale)); }
    void setLocation(int bone, const Vec3& value) { set(bone, Property::Location, asValue(value)); }
    void setScale(int bone, const Vec3& value) { set(bone, Property::Scale, asValue(value)); }

    /// Whatever the bone's rotation mode.
    Quat rotation(const Skeleton& skeleton, int bone) const;
    /// An Euler bone takes the angles nearest to those that it has.
    void setRotation(const Skeleton& skeleton, int bone, const Quat& value);

    /// The bone in its parent, rest transform included.
    Transform local(const Skeleton& skeleton, int bone) const;
    void setLocal(const Skeleton& skeleton, int bone, const Transform& inParent);

    bool operator==(const Pose&) const = default;

private:
    int boneCount_ = 0;
    std::vector<Row> rows_;
};

} // namespace clipweave
