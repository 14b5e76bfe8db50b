#include "core/model/dependencies.h"

#include <numeric>

namespace clipweave {
namespace {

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

} // namespace

Result<EvaluationOrder> evaluationOrder(const Project& project) {
    const auto& objects = project.characters;
    EvaluationOrder order{{}, std::vector<std::vector<size_t>>(objects.size())};
    for (size_t object = 0; object < objects.size(); ++object) {
        for (const Constraint& constraint : objects[object]->constraints) {
            if (const CharacterId read = constraint.target.object) {
                const auto found = std::ranges::find(objects, read, &Character::id);
                if (found == objects.end()) {
                    return badInput("\"%1\" depends on an object that is missing", objects[object]->name);
                }
                order.reads[object].push_back(static_cast<size_t>(found - objects.begin()));
            }
        }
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
        for (const size_t object : order.stages.emplace_back(ready.begin(), ready.end())) {
            done[object] = true;
        }
        waiting.erase(ready.begin(), ready.end());
    }
    return order;
}

} // namespace clipweave
