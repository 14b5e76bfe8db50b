#include "app/areas.h"

#include "widgets/crowd/install.h"
#include "widgets/curves/install.h"
#include "widgets/face/install.h"
#include "widgets/game/install.h"
#include "widgets/inspector/install.h"
#include "widgets/merge/install.h"
#include "widgets/motion/install.h"
#include "widgets/operations/install.h"
#include "widgets/timeline/install.h"
#include "widgets/tweak/install.h"
#include "widgets/viewport/install.h"

namespace clipweave {

void installAreas(Editor& editor, Shell& shell) {
    installOperations(editor, shell);
    installTimeline(editor, shell);
    installInspector(editor, shell);
    installViewport(editor, shell);
    installTweak(editor, shell);
    installFace(editor, shell);
    installCurves(editor, shell);
    installMerge(editor, shell);
    installMotion(editor, shell);
    installCrowd(editor, shell);
    installGame(editor, shell);
}

} // namespace clipweave
