#include "core/crowd/battle.h"
#include "core/eval/evaluator.h"

#include <benchmark/benchmark.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

using namespace clipweave;

namespace {

/// Every size is cut off at the same time, well before any is decided.
Recipe benchRecipe(std::int64_t fighters) {
    Recipe recipe = defaultRecipe();
    recipe.timeLimit = 30;
    return setFighterCount(recipe, fighters) ? recipe : Recipe{};
}

double heapMebibytes() {
#ifdef __GLIBC__
    const auto heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / (1 << 20);
#else
    return 0;
#endif
}

void generateBattleOf(benchmark::State& state) {
    const Recipe recipe = benchRecipe(state.range(0));
    for ([[maybe_unused]] auto pass : state) {
        const double before = heapMebibytes();
        const Project project = *generateBattle({}, recipe);
        state.counters["MiB"] = heapMebibytes() - before;
    }
}

/// Binds every fighter, and poses them all on every tenth frame.
void evaluateBattleOf(benchmark::State& state) {
    const Project project = *generateBattle({}, benchRecipe(state.range(0)));
    for ([[maybe_unused]] auto pass : state) {
        const double before = heapMebibytes();
        const SceneEvaluator scene(project);
        std::vector<WorldPose> poses;
        for (int frame = 0; frame < 900; frame += 10) {
            scene.evaluateWorld(frame, poses);
        }
        benchmark::DoNotOptimize(poses.data());
        state.counters["MiB"] = heapMebibytes() - before;
    }
}

} // namespace

BENCHMARK(generateBattleOf)->Arg(100)->Arg(1000)->Unit(benchmark::kMillisecond)->UseRealTime()->MeasureProcessCPUTime();
BENCHMARK(evaluateBattleOf)->Arg(100)->Arg(1000)->Unit(benchmark::kMillisecond)->UseRealTime()->MeasureProcessCPUTime();

BENCHMARK_MAIN();
