#include "core/motion/strip_access.h"

namespace clipweave {

Result<ClipStrip> findClipStrip(const Project& project, StripId strip) {
    const std::optional<StripPath> path = findStrip(project, strip);
    return path ? clipStripAt(project, *path) : badInput("That strip is no longer in the project.");
}

Result<ClipStrip> clipStripAt(const Project& project, const StripPath& path) {
    const Shared<Strip>& found = rowAt(project, path)[path.rows.back()];
    if (found->type != StripType::Clip) {
        return badInput("\"%1\" plays no clip of its own. Choose a clip strip.", found->name);
    }
    return ClipStrip{path, found, findById(project.clips, found->clip),
                     skeletonOf(project, characterAt(project, path))};
}

Result<ClipStrip> findEditableClipStrip(const Project& project, StripId strip) {
    CLIPWEAVE_TRY(findEditableStrip(project, strip));
    return findClipStrip(project, strip);
}

std::optional<size_t> indexBefore(const StripRow& row, size_t index) {
    while (index > 0) {
        if (row[--index]->type != StripType::Transition) {
            return index;
        }
    }
    return std::nullopt;
}

ClipId addNamedClip(Project& project, Clip clip, std::string_view wantedName) {
    clip.id = ClipId::fresh();
    clip.copyOf = {};
    clip.name = uniqueNameAmong(project.clips, wantedName);
    project.clips.emplace_back(std::move(clip));
    return project.clips.back()->id;
}

} // namespace clipweave
