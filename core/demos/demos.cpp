#include "core/demos/demos.h"

#include "core/mannequin/mannequin.h"

namespace clipweave {

std::vector<Demo> demos() {
    return {
        {"sequence", message("Walk, run and jump"),
         message("Four matched clips with fades, and a wave on a masked layer"), [] { return demoProject(); }},
        {"mannequin", message("Mannequin"), message("An empty track, and five clips to drop on it"),
         [] { return mannequinProject(); }},
    };
}

} // namespace clipweave
