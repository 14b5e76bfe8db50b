#include "core/model/staging.h"

#include "core/base/limits.h"
#include "core/model/lookup.h"

#include <unordered_set>

namespace clipweave {
namespace {

bool isWithinFrameLimit(FrameRange frames) {
    return std::abs(frames.first) <= limits::frames && std::abs(frames.last) <= limits::frames;
}

Status validateConstraint(const Project& project, const Character& character, const Constraint& constraint) {
    if (!isWithinFrameLimit(constraint.withEases()) || !(constraint.frames.length() >= 0) ||
        !(std::min(constraint.easeIn, constraint.easeOut) >= 0)) {
        return badInput("its frames are backwards, or beyond the limit of %1", static_cast<long>(limits::frames));
    }
    if (!(constraint.influence >= 0 && constraint.influence <= 1)) {
        return badInput("the influence must be from 0 to 1");
    }
    const Target& target = constraint.target;
    if (!(length(target.point) <= 1e6) || !(std::abs(dot(target.rotation, target.rotation) - 1) < 1e-2)) {
        return badInput("a value is not a number, or is too large");
    }
    const Shared<Character>& object = findById(project.characters, target.object);
    if (!object && (target.object || constraint.carries())) {
        return badInput("it needs another object as its target");
    }
    if (object && !target.bone.empty() && skeletonOf(project, *object)->findBone(target.bone) == noBone) {
        return badInput("the skeleton has no bone \"%1\"", target.bone);
    }
    if (constraint.kind == ConstraintKind::Pin && skeletonOf(project, character)->findBone(constraint.bone) == noBone) {
        return badInput("the skeleton has no bone \"%1\"", constraint.bone);
    }
    return {};
}

Status validateShots(const Project& project) {
    std::unordered_set<std::string_view> names;
    Frame cut = -HUGE_VAL;
    for (const Shared<Shot>& shot : project.shots) {
        const Shared<Character>& camera = findById(project.characters, shot->camera);
        if (!camera || kindOf(project, *camera) != ObjectKind::Camera) {
            return badInput("Shot \"%1\" needs a camera", shot->name);
        }
        if (!isWithinFrameLimit(shot->frames) || !(cutsOf(*shot).length() > 0) ||
            shot->frames.first < cut - frameEpsilon) {
            return badInput("Shot \"%1\" is backwards, overlaps another, or is beyond the limit of %2 frames",
                            shot->name, static_cast<long>(limits::frames));
        }
        if (!names.insert(shot->name).second) {
            return badInput("The name \"%1\" is used twice", shot->name);
        }
        cut = cutsOf(*shot).last;
    }
    return {};
}

} // namespace

ObjectKind kindOf(const Project& project, const Character& object) {
    return skeletonOf(project, object)->kind;
}

const Constraint* findConstraint(const Character& character, ConstraintId constraint) {
    const auto found = std::ranges::find(character.constraints, constraint, &Constraint::id);
    return found != character.constraints.end() ? &*found : nullptr;
}

const Shot* shotAt(const Project& project, Frame frame) {
    const auto later = std::ranges::upper_bound(project.shots, frame + frameEpsilon, {},
                                                [](const Shared<Shot>& shot) { return shot->frames.first; });
    return project.shots.empty() ? nullptr : (later == project.shots.begin() ? later : later - 1)->get();
}

double fieldOfViewOf(double lens, double aspect) {
    return 2 * std::atan(filmWidth / aspect / 2 / std::clamp(lens, shortestLens, longestLens));
}

void dropOrphans(Project& project) {
    const auto isOrphan = [&](const Constraint& constraint) {
        const Target& target = constraint.target;
        const Shared<Character>& object = findById(project.characters, target.object);
        return target.object &&
               (!object || (!target.bone.empty() && skeletonOf(project, *object)->findBone(target.bone) == noBone));
    };
    for (Shared<Character>& character : project.characters) {
        if (std::ranges::any_of(character->constraints, isOrphan)) {
            std::erase_if(character.edit().constraints, isOrphan);
        }
    }
    std::erase_if(project.shots, [&](const Shared<Shot>& shot) { return !findById(project.characters, shot->camera); });
}

Status validateConstraints(const Project& project, const Character& character) {
    std::unordered_set<std::string_view> names;
    for (const Constraint& constraint : character.constraints) {
        if (const Status status = validateConstraint(project, character, constraint); !status) {
            return badInput("\"%1\" of \"%2\": %3", constraint.name, character.name, status.error().message);
        }
        if (!names.insert(constraint.name).second) {
            return badInput("The name \"%1\" is used twice", constraint.name);
        }
    }
    return {};
}

Status validateStaging(const Project& project) {
    if (!(project.aspect >= narrowestAspect && project.aspect <= widestAspect)) {
        return badInput("The picture must be from %1 to %2 times as wide as it is high", narrowestAspect, widestAspect);
    }
    for (const Shared<Skeleton>& skeleton : project.skeletons) {
        if (!(skeleton->lens.rest >= shortestLens && skeleton->lens.rest <= longestLens)) {
            return badInput("A lens must be from %1 to %2 mm", shortestLens, longestLens);
        }
    }
    for (const Shared<Character>& character : project.characters) {
        CLIPWEAVE_TRY(validateConstraints(project, *character));
    }
    for (const Shared<Sound>& sound : project.sounds) {
        if (!(std::min(sound->trimStart, sound->trimEnd) >= 0 && sound->trimStart + sound->trimEnd <= 1e6 &&
              sound->gain >= leastGain && sound->gain <= mostGain)) {
            return badInput("Sound \"%1\" needs trims that are not negative, and a gain from %2 to %3 dB", sound->name,
                            leastGain, mostGain);
        }
    }
    return validateShots(project);
}

} // namespace clipweave
