#include "core/crowd/battle_strips.h"

#include "core/model/lookup.h"
#include "core/model/names.h"

#include <unordered_set>

namespace clipweave {
namespace {

Strip stripOfStep(const Step& step, Frame before, Frame after) {
    const Move& move = *step.move;
    Strip strip;
    strip.start = step.start - before;
    strip.scale = 1 / step.tempo;
    strip.placement = step.at * inverse(move.entry);
    strip.placement.turn = wrapAngle(strip.placement.turn);
    if (move.kind == MoveKind::Wait) {
        strip.clipRange = {move.first, move.clipEnd};
        strip.repeat = (before + step.duration + after) * step.tempo / strip.clipRange.length();
    } else {
        strip.clipRange = {move.first - before * step.tempo, move.first + move.duration + after * step.tempo};
    }
    return strip;
}

} // namespace

Result<MoveClips> clipsOfMoves(const Project& project, const MoveSet& moves) {
    MoveClips clips;
    for (const Move& move : moves.moves) {
        const Shared<Clip>& clip = findByName(project.clips, move.clip);
        if (!clip) {
            return badInput("The battle needs the clip \"%1\", which was renamed or deleted", move.clip);
        }
        clips[&move] = clip->id;
    }
    return clips;
}

StripRow stripsOfSteps(const std::vector<Step>& steps, const BattleRecord& record, const MoveClips& clips) {
    StripRow row;
    std::unordered_map<std::string_view, int> uses;
    const Move* last = nullptr;
    for (const Step& step : steps) {
        const Move& move = *step.move;
        const Frame before = last ? record.moves.at(move.from).overlap / 2 : 0;
        const Frame after = &step != &steps.back() ? record.moves.at(move.to).overlap / 2 : 0;
        const bool carriesOn = last && last->kind == MoveKind::Stride && move.kind == MoveKind::Stride && !step.turned;
        const Frame further = move.duration + (after - before) * step.tempo;
        if (carriesOn && row.back()->clipRange.last + further <= move.clipEnd) {
            row.back().edit().clipRange.last += further;
        } else {
            Strip strip = stripOfStep(step, before, after);
            strip.name = move.name + " #" + std::to_string(++uses[move.name]);
            strip.clip = clips.at(&move);
            strip.footLock = record.recipe.footLock;
            row.emplace_back(std::move(strip));
        }
        last = &move;
    }
    row.shrink_to_fit();
    return row;
}

void recordBattle(Project& project, const BattleRecord& record, const BattlePlan& plan,
                  const std::vector<CharacterId>& cast) {
    std::vector<Marker>& markers = project.markers.edit();
    std::erase_if(markers, [](const Marker& marker) { return !marker.event.empty(); });
    for (const BattleEvent& event : plan.events) {
        if ((event.kind != EventKind::Engage && event.kind != EventKind::Death) || !cast[event.actor] ||
            !cast[event.target]) {
            continue;
        }
        const std::string& actor = record.fighters[event.actor];
        Marker& marker = markers.emplace_back();
        marker.name = event.kind == EventKind::Death ? "† " + actor : actor + " × " + record.fighters[event.target];
        marker.frame = event.frame;
        marker.event = toWord(event.kind);
        marker.characters = {cast[event.actor], cast[event.target]};
    }
    std::ranges::stable_sort(markers, {}, &Marker::frame);
    project.range = {0, plan.end};
    project.battle = recordToText(record);
}

std::vector<std::optional<size_t>> findFighters(const Project& project, const BattleRecord& record) {
    std::unordered_map<std::string_view, size_t> byName;
    for (size_t index = 0; index < project.characters.size(); ++index) {
        byName.emplace(project.characters[index]->name, index);
    }
    const std::unordered_set<std::string_view> known(record.fighters.begin(), record.fighters.end());
    std::vector<std::optional<size_t>> found;
    size_t next = 0;
    for (const std::string& name : record.fighters) {
        // One that was renamed still follows the fighter before it.
        while (next < project.characters.size() && project.characters[next]->team.empty()) {
            ++next;
        }
        if (const auto named = byName.find(name); named != byName.end()) {
            next = *found.emplace_back(named->second) + 1;
        } else if (next < project.characters.size() && !known.contains(project.characters[next]->name)) {
            found.emplace_back(next++);
        } else {
            found.emplace_back();
        }
    }
    return found;
}

} // namespace clipweave
