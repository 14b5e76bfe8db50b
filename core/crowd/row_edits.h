#pragma once

#include "core/model/strip.h"

#include <optional>

/// A three-way merge of strips: what a battle generated, what the user made of that, and what it generates now.
namespace clipweave::crowd {

/// Where two versions of a fighter's generated strips part.
struct Divergence {
    size_t index = 0;        ///< Of the first strip that is replaced. The one before it may end at another time.
    Frame frame = 0;         ///< Until then both play the same.
    bool isPoseKnown = true; ///< Else the strips there may only stand in for what the fighter played.
};

/// Unset if they are the same throughout.
std::optional<Divergence> findDivergence(const StripRow& before, const StripRow& after);

/// The index of the generated strip that `strip` is an edit, a piece or a copy of; unset for one that was added.
std::optional<size_t> originOf(const Strip& strip, const StripRow& generated);

/// Whether it is one of the generated strips, with no edit.
bool isGenerated(const Strip& strip, const StripRow& generated);

/// The index of the generated strip that plays the same frames of the same clip, at the same time and place.
std::optional<size_t> findTwin(const ClipStrip& strip, const StripRow& generated);

struct RebasedRow {
    StripRow row;      ///< Valid, but for names that may be used twice.
    StripRow leftOver; ///< A valid row of the edited strips that have no place in it, or only in part.
};

/// `current` as it is up to the divergence, and `after` from there, with the edits that can be carried over.
RebasedRow rebaseRow(const StripRow& current, const StripRow& before, const StripRow& after, Divergence divergence);

} // namespace clipweave::crowd
