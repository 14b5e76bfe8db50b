#include "core/motion/strip_access.h"

namespace clipweave::motion {

Result<StripWithClip> findClipStrip(const Project& project, StripId strip) {
    const std::optional<StripPath> path = findStrip(project, strip);
    return path ? clipStripAt(project, *path) : badInput("That strip is no longer in the project.");
}

Result<StripWithClip> clipStripAt(const Project& project, const StripPath& path) {
    const Shared<Strip>& found = rowAt(project, path)[path.rows.back()];
    if (found->type != StripType::Clip) {
        return badInput("\"%1\" plays no clip of its own. Choose a clip strip.", found->name);
    }
    return StripWithClip{path, &found->get<ClipStrip>(), findById(project.clips, found->get<ClipStrip>().clip),
                         skeletonOf(project, characterAt(project, path)), found};
}

Result<StripWithClip> findEditableClipStrip(const Project& project, StripId strip) {
    CLIPWEAVE_TRY(findEditableStrip(project, strip));
    return findClipStrip(project, strip);
}

ClipId addNamedClip(Project& project, Clip clip, std::string_view wantedName) {
    clip.id = ClipId::fresh();
    clip.copyOf = {};
    clip.name = uniqueNameAmong(project.clips, wantedName);
    project.clips.emplace_back(std::move(clip));
    return project.clips.back()->id;
}

} // namespace clipweave::motion
