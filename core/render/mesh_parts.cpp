#include "core/render/mesh_parts.h"

#include "core/model/lookup.h"

namespace clipweave {

Result<Project> showMeshPart(Project project, SkeletonId skeleton, size_t part, bool visible) {
    const Skeleton* found = findById(project.skeletons, skeleton).get();
    if (found == nullptr || !found->mesh || part >= found->mesh->parts.size()) {
        return badInput("The character's mesh has no such part.");
    }
    if (found->mesh->parts[part].visible != visible) {
        editById(project.skeletons, skeleton)->mesh.edit().parts[part].visible = visible;
    }
    return project;
}

} // namespace clipweave
