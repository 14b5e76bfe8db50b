#include "app/areas.h"

// Round 4.

#if __has_include("widgets/timeline/install.h")
#include "widgets/timeline/install.h"
#endif
#if __has_include("widgets/inspector/install.h")
#include "widgets/inspector/install.h"
#endif
#if __has_include("widgets/viewport/install.h")
#include "widgets/viewport/install.h"
#endif
#if __has_include("widgets/tweak/install.h")
#include "widgets/tweak/install.h"
#endif
#if __has_include("widgets/curves/install.h")
#include "widgets/curves/install.h"
#endif
#if __has_include("widgets/merge/install.h")
#include "widgets/merge/install.h"
#endif
#if __has_include("widgets/motion/install.h")
#include "widgets/motion/install.h"
#endif
#if __has_include("widgets/crowd/install.h")
#include "widgets/crowd/install.h"
#endif

namespace clipweave {

void installAreas([[maybe_unused]] Editor& editor, [[maybe_unused]] Shell& shell) {
#if __has_include("widgets/timeline/install.h")
    installTimeline(editor, shell);
#endif
#if __has_include("widgets/inspector/install.h")
    installInspector(editor, shell);
#endif
#if __has_include("widgets/viewport/install.h")
    installViewport(editor, shell);
#endif
#if __has_include("widgets/tweak/install.h")
    installTweak(editor, shell);
#endif
#if __has_include("widgets/curves/install.h")
    installCurves(editor, shell);
#endif
#if __has_include("widgets/merge/install.h")
    installMerge(editor, shell);
#endif
#if __has_include("widgets/motion/install.h")
    installMotion(editor, shell);
#endif
#if __has_include("widgets/crowd/install.h")
    installCrowd(editor, shell);
#endif
}

} // namespace clipweave
