#pragma once

#include "core/base/errors.h"
#include "core/model/project.h"

namespace clipweave::game {

/// A version of a project in which one character plays a row of the export list, and nothing of its neighbours.
struct RowScene {
    Project project;
    CharacterId character;
    FrameRange frames;
    Placement origin; ///< Where the row's clip has its own origin and floor.
};

/// Layers and pins stay. Of a row that loops, `frames` are whole cycles: the best that its clip has, if it is no cycle
/// yet. Fails if what the row names is gone.
Result<RowScene> sceneOfRow(const Project& project, const ExportRow& row);

/// The frames that a clip's row plays, as far as the clip has them.
FrameRange partOfClip(const Project& project, const ExportRow& row);

/// Why a row cannot be exported, if that is quick to tell.
Status checkRow(const Project& project, const ExportRow& row);

/// Whether a row plays whole cycles whose ends were made to meet.
bool playsClosedCycles(const Project& project, const ExportRow& row);

} // namespace clipweave::game
