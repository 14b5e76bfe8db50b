#pragma once

#include <algorithm> // Before <compare>, on which the moc of Qt 6.4 otherwise fails.
#include <compare>
#include <cstdint>
#include <functional>

namespace clipweave {

std::uint64_t nextIdValue();

/// Names one object through every version of a project. Ids last as long as the process and are never saved,
/// so nothing that is written may depend on their values or order. The default id names nothing.
template <class Tag>
struct Id {
    std::uint64_t value = 0;

    static Id fresh() { return {nextIdValue()}; }

    explicit operator bool() const { return value != 0; }
    auto operator<=>(const Id&) const = default;
};

using SkeletonId = Id<struct SkeletonTag>;
using ClipId = Id<struct ClipTag>;
using StripId = Id<struct StripTag>;
using TrackId = Id<struct TrackTag>;
using CharacterId = Id<struct CharacterTag>;
using MarkerId = Id<struct MarkerTag>;
using SoundId = Id<struct SoundTag>;
using ConstraintId = Id<struct ConstraintTag>;
using ShotId = Id<struct ShotTag>;
using PairId = Id<struct PairTag>;
using MergeId = Id<struct MergeTag>;
using LinkId = Id<struct LinkTag>;

} // namespace clipweave

template <class Tag>
struct std::hash<clipweave::Id<Tag>> {
    size_t operator()(clipweave::Id<Tag> id) const noexcept { return static_cast<size_t>(id.value); }
};
