#pragma once

#include "core/solve/keying.h"

#include <string_view>

namespace clipweave::keys {

struct AddedLayer {
    Project project;
    StripId strip;
};

/// Puts an empty Combine strip over `range` on a new top track. It changes nothing until it is keyed, and never
/// anything outside `range`. Its clip time is scene time. An empty `name` gives "Layer".
Result<AddedLayer> addLayer(const Project& project, CharacterId character, FrameRange range,
                            std::string_view name = {});

/// Keys the request's targets on a new layer, whatever its destination's strip. The layer covers `range` and the
/// key's falloff. An action that would hide the layer is pushed down first.
Result<AddedLayer> keyOnNewLayer(const Project& project, const solve::KeyRequest& request, FrameRange range);

} // namespace clipweave::keys
