#include "core/model/battle.h"

#include "core/model/lookup.h"

#include <unordered_map>
#include <unordered_set>

namespace clipweave {

Team defaultTeam(size_t index) {
    static const std::array<std::pair<const char*, Rgb>, 6> known{{{"Red", 0xD9574A},
                                                                   {"Blue", 0x4A8BD9},
                                                                   {"Green", 0x5BB36A},
                                                                   {"Gold", 0xDDB04A},
                                                                   {"Violet", 0x9A6FD0},
                                                                   {"Teal", 0x45B5B0}}};
    Team team;
    team.name = known[index % known.size()].first + std::string(index / known.size(), '+');
    team.colour = known[index % known.size()].second;
    return team;
}

int fighterCount(const Recipe& recipe) {
    int count = 0;
    for (const Team& team : recipe.teams) {
        count += team.size;
    }
    return count;
}

std::span<const std::string_view> wordsFor(EventKind) {
    static constexpr std::array<std::string_view, 4> words{"engage", "attack", "death", "disengage"};
    return words;
}

const Move* MoveSet::find(MoveKind kind, Footing from) const {
    const auto found =
        std::ranges::find_if(moves, [&](const Move& move) { return move.kind == kind && move.from == from; });
    return found != moves.end() ? &*found : nullptr;
}

const Move* MoveSet::findAction(std::string_view name, Footing to) const {
    const auto found = std::ranges::find_if(
        moves, [&](const Move& move) { return move.kind == MoveKind::Action && move.to == to && move.name == name; });
    return found != moves.end() ? &*found : nullptr;
}

std::vector<std::optional<size_t>> findFighters(const Project& project, const Battle& battle) {
    std::unordered_map<CharacterId, std::optional<size_t>> indices;
    for (size_t index = 0; index < project.characters.size(); ++index) {
        indices[project.characters[index]->id] = index;
    }
    std::vector<std::optional<size_t>> found;
    found.reserve(battle.fighters.size());
    for (const Combatant& fighter : battle.fighters) {
        found.push_back(indices[fighter.character]);
    }
    return found;
}

std::vector<std::string> fighterNames(const Project& project, const Battle& battle) {
    std::unordered_set<std::string> taken;
    for (const Shared<Character>& character : project.characters) {
        taken.insert(character->name);
    }
    const auto isTaken = [&](const std::string& name) { return !taken.insert(name).second; };
    std::vector<std::string> names;
    for (const std::optional<size_t>& index : findFighters(project, battle)) {
        names.push_back(index ? project.characters[*index]->name
                              : uniqueName(battle.fighters[names.size()].name, isTaken));
    }
    return names;
}

} // namespace clipweave
