#pragma once

#include "core/keys/curve_set.h"
#include "widgets/curves/axis.h"

#include <vector>

namespace clipweave::widgets {

/// What one pixel column of a dope sheet's lane holds.
struct KeyColumn {
    bool hasKey = false;
    bool hasUserKey = false;
    bool isSelected = false;
    bool isStepped = false;
    bool isRepeat = false; ///< Seen again in a later cycle of the strip.
};

/// Gathers the keys of some curves into pixel columns, at a cost that grows with the width and not with the keys.
std::vector<KeyColumn> keyColumns(const keys::CurveSet& curves, const std::vector<keys::CurveRef>& refs,
                                  const keys::KeySelection& selection, const ViewAxis& time, int width);

} // namespace clipweave::widgets
