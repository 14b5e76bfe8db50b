// Paths: dragging a point of one that is 20 m long.

#include "core/eval/evaluator.h"
#include "tests/support/travel_scenes.h"

#include <benchmark/benchmark.h>

using namespace clipweave;

namespace {

/// As the editor does for each move of the pointer: from the project before the drag, up to a pose on show.
void dragPoint(benchmark::State& state, const schema::Names& files) {
    schema::Values values{{"path", std::string("0,0 0,4 3,7 7,7 10,10 10,13.5")}};
    if (!files.empty()) {
        values["FILE"] = files;
    }
    const Project project = valueOf(ops::edited("travel", {}, values));
    eval::Evaluator player(project, project.characters[0]);
    int step = 0;
    for ([[maybe_unused]] auto pass : state) {
        const Vec3 at{7 + std::sin(++step * 0.3), 0, 7 + std::cos(step * 0.17)};
        const Project moved =
            valueOf(ops::edited("set-path-point", project,
                                {{"strip", scenes::pathMeta(project).id}, {"point", std::uint64_t{4}}, {"at", at}}));
        player = eval::Evaluator(moved, moved.characters[0], &player);
        benchmark::DoNotOptimize(player.worldAt(300));
    }
}

void dragPointOnCapture(benchmark::State& state) {
    const std::filesystem::path folder = samplePath("bvh/accad");
    if (folder.empty()) {
        state.SkipWithError("The motion files are not installed");
        return;
    }
    schema::Names files;
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        files.push_back(entry.path().string());
    }
    std::ranges::sort(files);
    dragPoint(state, files);
}

} // namespace

BENCHMARK_CAPTURE(dragPoint, mannequin, {})->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK(dragPointOnCapture)->Unit(benchmark::kMillisecond)->UseRealTime();

BENCHMARK_MAIN();
