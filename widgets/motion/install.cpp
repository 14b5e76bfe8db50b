#include "widgets/motion/install.h"

#include "widgets/motion/motion_commands.h"

namespace clipweave {

void installMotion(Editor& editor, Shell& shell) {
    (new MotionCommands(editor, shell))->setParent(&editor);
}

} // namespace clipweave
