#pragma once

#include "core/model/skeleton.h"

#include <array>
#include <span>
#include <vector>

namespace clipweave::pose {

/// A channel by number: where its value lies in a pose. A ChannelLayout gives them out.
struct Slot {
    int owner = 0; ///< The bone; or, for a property that is no bone's, the place among the pose's scalars.
    Property property = Property::Location;

    int bone() const { return belongsToBone(property) ? owner : noBone; }
    bool operator==(const Slot&) const = default;
};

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

/// A quaternion at unit length; any other value as it is.
inline ChannelValue normalised(Property property, const ChannelValue& value) {
    return isQuaternion(property) ? asValue(clipweave::normalised(asQuat(value))) : value;
}

/// Every bone's properties, relative to its rest transform, and then the scalars, such as morph weights. Bones are
/// stored in blocks of sixteen, and inside a block by component, so that the widest vector unit reads one component
/// of a block at once.
class Pose {
public:
    static constexpr int lanes = 16;
    static constexpr int rowsPerBlock = 13;

    struct alignas(64) Row {
        std::array<float, lanes> lane{};
        bool operator==(const Row&) const = default;
    };

    Pose() = default;
    /// The bones at rest, and the scalars at 0. ChannelLayout::rest has all that a skeleton plays.
    explicit Pose(int boneCount, int scalarCount = 0);

    int boneCount() const { return boneCount_; }
    bool hasScalars() const { return std::ssize(rows_) > firstScalarRow(); }

    static constexpr int firstRowOf(Property ofBone) { return std::array{0, 3, 7, 10}[static_cast<size_t>(ofBone)]; }
    int rowOf(Slot slot) const {
        return belongsToBone(slot.property) ? slot.owner / lanes * rowsPerBlock + firstRowOf(slot.property)
                                            : firstScalarRow() + slot.owner / lanes;
    }
    /// Where the scalars of the next property start, after `count` others: a row blends by one rule.
    static constexpr int wholeRows(int count) { return (count + lanes - 1) / lanes * lanes; }
    static size_t laneOf(Slot slot) { return static_cast<size_t>(slot.owner) % lanes; }
    std::span<Row> rows() { return rows_; }
    std::span<const Row> rows() const { return rows_; }

    float& at(Slot slot, int index) { return rows_[rowOf(slot) + index].lane[laneOf(slot)]; }
    float at(Slot slot, int index) const { return rows_[rowOf(slot) + index].lane[laneOf(slot)]; }
    ChannelValue get(Slot slot) const {
        const Row* row = &rows_[rowOf(slot)];
        const int count = componentCount(slot.property);
        const auto component = [&](int index) { return index < count ? row[index].lane[laneOf(slot)] : 0.0F; };
        return {row->lane[laneOf(slot)], component(1), component(2), component(3)};
    }
    void set(Slot slot, const ChannelValue& value) {
        Row* row = &rows_[rowOf(slot)];
        for (int index = 0; index < componentCount(slot.property); ++index) {
            row[index].lane[laneOf(slot)] = static_cast<float>(value[index]);
        }
    }

    float& at(int bone, Property property, int index) { return at({bone, property}, index); }
    float at(int bone, Property property, int index) const { return at({bone, property}, index); }
    ChannelValue get(int bone, Property property) const { return get({bone, property}); }
    void set(int bone, Property property, const ChannelValue& value) { set({bone, property}, value); }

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
    int firstScalarRow() const { return (boneCount_ + lanes - 1) / lanes * rowsPerBlock; }

    int boneCount_ = 0;
    std::vector<Row> rows_;
};

} // namespace clipweave::pose
