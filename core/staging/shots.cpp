#include "core/staging/shots.h"

#include "core/edit/rows.h"
#include "core/edit/scene.h"

namespace clipweave::staging {

Result<Project> putShot(const Project& project, Shot shot) {
    CLIPWEAVE_TRY(edit::checkName(shot.name));
    const Shared<Shot>& known = findById(project.shots, shot.id);
    if (known && *known == shot) {
        return project;
    }
    if (!known) {
        shot.name = uniqueNameAmong(project.shots, shot.name);
    }
    Project result = project;
    result.shots = {shot};
    const FrameRange covered = cutsOf(shot);
    for (const Shared<Shot>& other : project.shots) {
        if (other->id == shot.id) {
            continue;
        }
        const FrameRange cuts = cutsOf(*other);
        const bool startsBefore = cuts.first < covered.first - frameEpsilon;
        if (startsBefore) {
            result.shots.push_back(other);
            if (cuts.last > covered.first) {
                result.shots.back().edit().frames.last = covered.first - 1;
            }
        }
        if (cuts.last > covered.last + frameEpsilon) {
            Shared<Shot> rest = other;
            if (cuts.first < covered.last) {
                rest.edit().frames.first = covered.last;
            }
            if (startsBefore) {
                rest.edit().id = ShotId::fresh();
                rest.edit().name = uniqueName(other->name, [&](const std::string& name) {
                    return name == shot.name || findByName(project.shots, name);
                });
            }
            result.shots.push_back(std::move(rest));
        }
    }
    std::ranges::sort(result.shots, {}, [](const Shared<Shot>& each) { return each->frames.first; });
    CLIPWEAVE_TRY(validateStaging(result));
    edit::growRange(result, shot.frames);
    return result;
}

} // namespace clipweave::staging
