#include "core/game/row_footsteps.h"

#include "core/game/export_rows.h"
#include "core/game/row_scene.h"
#include "core/motion/footsteps.h"
#include "core/motion/place_clip.h"

namespace clipweave::game {

Result<Project> makeRowFootsteps(const Project& project, std::span<const ExportRow> rows) {
    Project edited = project;
    bool hasAny = false;
    for (const ExportRow& row : rows) {
        CLIPWEAVE_TRY(checkRow(project, row));
        const Character& character = *findById(project.characters, row.character);
        std::vector<ClipId> clips;
        if (row.kind == ExportRowKind::Clip) {
            const Result<ClipId> played = motion::clipFor(edited, row.clip, character.skeleton);
            CLIPWEAVE_TRY(played);
            clips.push_back(*played);
        }
        for (const StripId id : row.kind == ExportRowKind::Range   ? stripsToExport(character)
                                : row.kind == ExportRowKind::Strip ? edit::StripIds{row.strip}
                                                                   : edit::StripIds()) {
            const StripPath path = findStrip(project, id).value();
            const Shared<Strip>& strip = rowAt(project, path)[path.rows.back()];
            if (row.kind == ExportRowKind::Strip ||
                (strip->span().first < row.frames.last && strip->span().last > row.frames.first)) {
                forEachClipStrip(StripRow{strip}, [&](const ClipStrip& inner) { clips.push_back(inner.clip); });
            }
        }
        for (const ClipId clip : clips) {
            hasAny = motion::findFootsteps(edited, clip, skeletonOf(project, character)) || hasAny;
        }
    }
    return hasAny ? Result<Project>(std::move(edited)) : badInput("No foot lands in these rows.");
}

} // namespace clipweave::game
