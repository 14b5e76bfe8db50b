#include "core/model/dependencies.h"

#include "core/model/lookup.h"
#include "core/model/pick_up.h"

#include <numeric>
#include <unordered_set>

namespace clipweave {
namespace {

/// Binding and playing go down such a chain by recursion.
constexpr int longestChain = 64;

/// Every object that is not `done` reads another such, so following them comes round.
std::string chainOfCycle(const Project& project, const EvaluationOrder& order, const std::vector<bool>& done,
                         size_t object) {
    std::vector<size_t> path;
    while (std::ranges::find(path, object) == path.end()) {
        path.push_back(object);
        object = *std::ranges::find_if(order.reads[object], [&](size_t read) { return !done[read]; });
    }
    std::string chain;
    for (auto link = std::ranges::find(path, object); link != path.end(); ++link) {
        chain += '"' + project.characters[*link]->name + "\" -> ";
    }
    return chain + '"' + project.characters[object]->name + '"';
}

/// Adds the objects whose finished poses `object` waits for. With `pickUp` it is a prop as a pin sees it before that.
Status addReads(const Project& project, const Character& object, std::optional<Frame> pickUp,
                std::vector<size_t>& reads) {
    const auto& objects = project.characters;
    for (const Constraint& constraint : object.constraints) {
        const CharacterId read = constraint.target.object;
        const auto index = static_cast<size_t>(std::ranges::find(objects, read, &Character::id) - objects.begin());
        if (read && index == objects.size()) {
            return badInput("\"%1\" depends on an object that is missing", object.name);
        }
        if (!read || constraint.mute || carriesFrom(constraint, pickUp)) {
            continue;
        }
        if (const std::optional<Frame> taken = pickUp ? std::nullopt : pickUpAfter(project, object.id, constraint)) {
            CLIPWEAVE_TRY(addReads(project, *objects[index], taken, reads));
            continue;
        }
        const bool waits =
            constraint.carries() ||
            (read != object.id && (constraint.kind == ConstraintKind::Pin || !dependsOn(project, read, object.id)));
        if (waits && std::ranges::count(reads, index) == 0) {
            reads.push_back(index);
        }
    }
    return {};
}

} // namespace

bool dependsOn(const Project& project, CharacterId object, CharacterId other) {
    std::vector<CharacterId> waiting{object};
    std::unordered_set<CharacterId> seen{object};
    while (!waiting.empty()) {
        const Shared<Character>& reader = findById(project.characters, waiting.back());
        waiting.pop_back();
        for (const Constraint& constraint : reader ? std::span(reader->constraints) : std::span<const Constraint>()) {
            if (const CharacterId read = constraint.target.object; read && !constraint.mute) {
                if (read == other) {
                    return true;
                }
                if (seen.insert(read).second) {
                    waiting.push_back(read);
                }
            }
        }
    }
    return false;
}

Result<EvaluationOrder> evaluationOrder(const Project& project) {
    const auto& objects = project.characters;
    EvaluationOrder order{{}, std::vector<std::vector<size_t>>(objects.size())};
    for (size_t object = 0; object < objects.size(); ++object) {
        CLIPWEAVE_TRY(addReads(project, *objects[object], std::nullopt, order.reads[object]));
    }
    std::vector<bool> done(objects.size());
    std::vector<size_t> waiting(objects.size());
    std::iota(waiting.begin(), waiting.end(), size_t{0});
    while (!waiting.empty()) {
        const auto ready = std::ranges::stable_partition(waiting, [&](size_t object) {
            return std::ranges::any_of(order.reads[object], [&](size_t read) { return !done[read]; });
        });
        if (ready.empty()) {
            return badInput("An object cannot depend on itself: %1",
                            chainOfCycle(project, order, done, waiting.front()));
        }
        if (std::ssize(order.stages) == longestChain) {
            return badInput("Objects depend on one another in a chain that is longer than the limit of %1",
                            longestChain);
        }
        for (const size_t object : order.stages.emplace_back(ready.begin(), ready.end())) {
            done[object] = true;
        }
        waiting.erase(ready.begin(), ready.end());
    }
    return order;
}

} // namespace clipweave
