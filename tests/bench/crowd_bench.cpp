#include "core/crowd/battle.h"
#include "core/eval/evaluator.h"
#include "core/keys/layers.h"
#include "tests/ui_support/editor_window.h"

#include <QApplication>
#include <benchmark/benchmark.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

using namespace clipweave;

namespace {

/// Every size is cut off at the same time, well before any is decided.
Recipe benchRecipe(std::int64_t fighters) {
    Recipe recipe = crowd::defaultRecipe();
    recipe.timeLimit = 30;
    return crowd::setFighterCount(recipe, fighters) ? recipe : Recipe{};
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
        const Project project = *crowd::generateBattle({}, recipe);
        state.counters["MiB"] = heapMebibytes() - before;
    }
}

void fightToTheEnd(benchmark::State& state) {
    Recipe recipe = benchRecipe(state.range(0));
    recipe.timeLimit = Recipe().timeLimit;
    for ([[maybe_unused]] auto pass : state) {
        benchmark::DoNotOptimize(crowd::generateBattle({}, recipe)->range);
    }
}

/// Binds every fighter, and poses them all on every tenth frame.
void evaluateBattleOf(benchmark::State& state) {
    const Project project = *crowd::generateBattle({}, benchRecipe(state.range(0)));
    for ([[maybe_unused]] auto pass : state) {
        const double before = heapMebibytes();
        const eval::SceneEvaluator scene(project);
        std::vector<pose::WorldPose> poses;
        for (int frame = 0; frame < 900; frame += 10) {
            scene.evaluateWorld(frame, poses);
        }
        benchmark::DoNotOptimize(poses.data());
        state.counters["MiB"] = heapMebibytes() - before;
    }
}

/// In the real window, up to the rebound scene. Events are not run, so nothing is painted.
void addLayerToOneOf(benchmark::State& state) {
    EditorWindow app(*crowd::generateBattle({}, benchRecipe(state.range(0))));
    widgets::Document& document = app.editor().document();
    app.waitForJobs();
    size_t next = 0;
    for ([[maybe_unused]] auto pass : state) {
        const Project& project = document.committed();
        const CharacterId fighter = project.characters[next++]->id;
        document.commit(QStringLiteral("Add Layer"), keys::addLayer(project, fighter, project.range)->project);
        benchmark::DoNotOptimize(&document.scene());
    }
}

} // namespace

BENCHMARK(generateBattleOf)->Arg(100)->Arg(1000)->Unit(benchmark::kMillisecond)->UseRealTime()->MeasureProcessCPUTime();
BENCHMARK(fightToTheEnd)->Arg(1000)->Arg(10000)->Iterations(1)->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK(evaluateBattleOf)->Arg(100)->Arg(1000)->Unit(benchmark::kMillisecond)->UseRealTime()->MeasureProcessCPUTime();
BENCHMARK(addLayerToOneOf)->Arg(100)->Arg(1000)->Iterations(50)->Unit(benchmark::kMillisecond)->UseRealTime();

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
}
