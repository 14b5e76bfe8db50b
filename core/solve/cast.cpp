#include "core/solve/cast.h"

#include "core/eval/scene_inputs.h"
#include "core/model/lookup.h"

#include <set>

namespace clipweave::solve {

Cast castOf(const Project& project, const eval::Evaluator& character) {
    Cast cast{character};
    const CharacterId id = character.character().id;
    for (const Shared<Character>& object : project.characters) {
        if (object->id != id && !object->constraints.empty() && dependsOn(project, object->id, id)) {
            cast.emplace_back(project, object);
        }
    }
    return cast;
}

Cast castIn(const Project& project, const Cast& cast) {
    Cast other;
    for (const eval::Evaluator& object : cast) {
        other.emplace_back(project, findById(project.characters, object.character().id), &object);
    }
    return other;
}

std::vector<int> bonesRead(std::span<const eval::Evaluator> cast) {
    std::set<int> bones;
    for (const eval::Evaluator& object : cast.subspan(1)) {
        for (const Constraint& constraint : object.character().constraints) {
            if (!constraint.mute && constraint.target.object == cast.front().character().id) {
                bones.insert(eval::boneOfTarget(constraint.target, cast.front().skeleton()));
            }
        }
    }
    return {bones.begin(), bones.end()};
}

std::vector<Frame> handOverTimes(const Cast& cast, FrameRange frames) {
    std::set<Frame> times;
    for (const eval::Evaluator& object : cast) {
        for (const Constraint& constraint : object.character().constraints) {
            if (!constraint.mute && constraint.carries()) {
                times.insert({frames.clamp(constraint.frames.first), frames.clamp(constraint.frames.last)});
            }
        }
    }
    return {times.begin(), times.end()};
}

} // namespace clipweave::solve
