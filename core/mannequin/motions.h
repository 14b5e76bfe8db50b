#pragma once

#include "core/mannequin/body.h"

namespace clipweave::mannequin {

Motion idle();
Motion walk();
Motion run();
Motion jump();
Motion wave();

Motion guard();
Motion punch();
Motion hook();
Motion kick();
Motion punchReaction();
Motion hookReaction();
Motion kickReaction();
Motion deathBackward();
Motion deathSideways();
Motion cheer();

} // namespace clipweave::mannequin
