#include "core/pose/channel_layout.h"

namespace clipweave::pose {

ChannelLayout::ChannelLayout(const Skeleton& skeleton) : skeleton_(&skeleton) {
    for (int bone = 0; bone < skeleton.boneCount(); ++bone) {
        for (const Property property : {Property::Location, skeleton.bones[bone].rotationProperty(), Property::Scale}) {
            slots_.push_back({bone, property});
        }
    }
    boneSlotCount_ = slots_.size();
    addScalars(Property::Morph, skeleton.morphs);
    addScalars(Property::Visibility, skeleton.visibilities);
    if (skeleton.kind == ObjectKind::Camera) {
        addScalars(Property::Lens, {&skeleton.lens, 1});
    }

    rest_ = Pose(skeleton.boneCount(), static_cast<int>(scalars_.size()));
    for (const Slot slot : slots_) {
        rest_.set(slot, slot.bone() != noBone ? ruleOf(slot.property).rest : ChannelValue{scalars_[slot.owner]->rest});
        byName_.emplace(nameOf(slot), slot);
        auto segment = std::ranges::find(segments_, rest_.rowOf(slot), &Segment::firstRow);
        if (segment == segments_.end()) {
            segment = segments_.insert(segment, {rest_.rowOf(slot), slot.property, slot.owner});
        }
        segment->endOwner = slot.owner + 1;
    }
}

void ChannelLayout::addScalars(Property property, std::span<const Scalar> scalars) {
    scalars_.resize(static_cast<size_t>(Pose::wholeRows(static_cast<int>(scalars_.size()))));
    for (const Scalar& scalar : scalars) {
        slots_.push_back({static_cast<int>(scalars_.size()), property});
        scalars_.push_back(&scalar);
    }
}

std::optional<Slot> ChannelLayout::find(const Channel& channel) const {
    for (auto [entry, end] = byName_.equal_range(channel.bone); entry != end; ++entry) {
        if (entry->second.property == channel.property) {
            return entry->second;
        }
    }
    return std::nullopt;
}

std::vector<Slot> ChannelLayout::named(std::string_view name) const {
    std::vector<Slot> found;
    for (auto [entry, end] = byName_.equal_range(name); entry != end; ++entry) {
        found.push_back(entry->second);
    }
    return found;
}

const std::string& ChannelLayout::nameOf(Slot slot) const {
    return slot.bone() != noBone ? skeleton_->bones[slot.owner].name : scalars_[slot.owner]->name;
}

} // namespace clipweave::pose
