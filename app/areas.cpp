#include "app/areas.h"

#include "widgets/crowd/install.h"
#include "widgets/curves/install.h"
#include "widgets/face/install.h"
#include "widgets/game/install.h"
#include "widgets/inspector/install.h"
#include "widgets/merge/install.h"
#include "widgets/motion/install.h"
#include "widgets/operations/install.h"
#include "widgets/scripting/install.h"
#include "widgets/timeline/install.h"
#include "widgets/travel/install.h"
#include "widgets/tweak/install.h"
#include "widgets/viewport/install.h"

namespace clipweave::app {

void installAreas(widgets::Editor& editor, widgets::Shell& shell) {
    widgets::installOperations(editor, shell);
    widgets::installTimeline(editor, shell);
    widgets::installInspector(editor, shell);
    widgets::installViewport(editor, shell);
    widgets::installTweak(editor, shell);
    widgets::installFace(editor, shell);
    widgets::installCurves(editor, shell);
    widgets::installMerge(editor, shell);
    widgets::installMotion(editor, shell);
    widgets::installTravel(editor, shell);
    widgets::installCrowd(editor, shell);
    widgets::installGame(editor, shell);
    widgets::installScripting(editor, shell);
}

} // namespace clipweave::app
