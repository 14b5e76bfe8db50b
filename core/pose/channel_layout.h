#pragma once

#include "core/pose/pose.h"

#include <span>
#include <unordered_map>

namespace clipweave::pose {

/// The rows of a pose that hold one property of up to `Pose::lanes` owners in a run.
struct Segment {
    int firstRow = 0;
    Property property = Property::Location;
    int firstOwner = 0;
    int endOwner = 0;
};

/// Gives each channel that a skeleton plays its slot in a pose. The skeleton must outlive it.
class ChannelLayout {
public:
    explicit ChannelLayout(const Skeleton& skeleton);

    /// Bone by bone, and then the scalars.
    std::span<const Slot> all() const { return slots_; }
    /// The slots that are no bone's.
    std::span<const Slot> scalars() const { return all().subspan(boneSlotCount_); }
    std::span<const Segment> segments() const { return segments_; }
    const Pose& rest() const { return rest_; }

    /// Unset if the skeleton has nothing of that name, or if the bone does not play that kind of rotation.
    std::optional<Slot> find(const Channel& channel) const;
    /// The slots of all that has this name.
    std::vector<Slot> named(std::string_view name) const;
    /// Of the bone or the scalar.
    const std::string& nameOf(Slot slot) const;
    Channel channelOf(Slot slot) const { return {nameOf(slot), slot.property}; }

private:
    void addScalars(Property property, std::span<const Scalar> scalars);

    const Skeleton* skeleton_;
    std::vector<Slot> slots_;
    size_t boneSlotCount_ = 0;
    std::vector<const Scalar*> scalars_; ///< By owner; null in the lanes that fill up a row.
    std::unordered_multimap<std::string_view, Slot> byName_;
    std::vector<Segment> segments_;
    Pose rest_;
};

} // namespace clipweave::pose
