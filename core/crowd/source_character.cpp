#include "core/crowd/source_character.h"

#include "core/eval/evaluator.h"
#include "core/model/lookup.h"

namespace clipweave::crowd {
namespace {

/// At most one strip, of a clip that stays in the project, and nothing else that would be lost with it.
bool isAsImported(const Project& project, const Character& source) {
    const auto readsIt = [&](const Shared<Character>& other) {
        return std::ranges::any_of(other->constraints,
                                   [&](const Constraint& one) { return one.target.object == source.id; });
    };
    const auto isPlain = [](const Shared<Track>& track) {
        return !track->locked && track->strips.size() <= 1 &&
               std::ranges::all_of(track->strips, [](const Shared<Strip>& strip) {
                   return strip->type == StripType::Clip && !strip->get<ClipStrip>().pair;
               });
    };
    return source.tracks.size() <= 1 && std::ranges::all_of(source.tracks, isPlain) && !source.action &&
           source.constraints.empty() && std::ranges::none_of(project.characters, readsIt);
}

/// The least Z that it comes to, or 0.
double leastDepthOf(const Project& project, const Shared<Character>& source) {
    const eval::Evaluator player(project, source);
    const FrameRange span = stripSpan(*source).value_or(FrameRange{});
    const int hips = std::max(0, player.skeleton().roles[Role::Hips]);
    const auto steps = static_cast<int>(std::clamp(2 * span.length() / project.fps, 1.0, 10'000.0));
    double least = 0;
    for (int step = 0; step <= steps; ++step) {
        least = std::min(least, player.worldAt(span.first + span.length() * step / steps).position(hips).z);
    }
    return least;
}

} // namespace

void dismissSourceCharacter(Project& project, SkeletonId skeleton, const BattlePlan& plan, Warnings* warnings) {
    const auto isSource = [&](const Shared<Character>& one) { return one->team.empty() && one->skeleton == skeleton; };
    const auto source = std::ranges::find_if(project.characters, isSource);
    if (std::ranges::count_if(project.characters, isSource) != 1 || (*source)->place != Placement{}) {
        return;
    }
    if (isAsImported(project, **source)) {
        project.characters.erase(source);
        return;
    }
    double edge = 0;
    for (const FighterPlan& fighter : plan.fighters) {
        for (const Step& step : fighter.steps) {
            edge = std::max(edge, step.at.move.z);
        }
    }
    const double walksBack = -leastDepthOf(project, *source);
    source->edit().place.move.z = std::ceil(edge + walksBack + 3 * project.battle->recipe.distances.fight);
    if (warnings) {
        warnings->push_back(message("\"%1\" was moved to the side of the field", (*source)->name));
    }
}

} // namespace clipweave::crowd
