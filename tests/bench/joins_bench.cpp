// Natural joins: opening a long track of them, playing one, and following an edit.

#include "core/edit/strip_timing.h"
#include "core/eval/evaluator.h"
#include "core/io/project/project_file.h"
#include "core/mannequin/mannequin.h"
#include "core/motion/contacts.h"
#include "tests/support/expect.h"

#include <benchmark/benchmark.h>

using namespace clipweave;

namespace {

constexpr Frame joinLength = 30;
constexpr Frame framesAlone = 20; ///< Between the two joins of a strip.

/// Walks and runs in turn. Each begins at another point of its stride, so that no two joins share their work.
Project walksAndRuns(int joins, FadeShape kind, Frame overlap = joinLength) {
    Project project = mannequin::mannequinProject();
    StripRow& row = project.characters[0].edit().tracks[0].edit().strips;
    edit::StripIds strips;
    for (int index = 0; index <= joins; ++index) {
        const Clip& clip = *findByName(project.clips, index % 2 == 0 ? "Walk" : "Run");
        ClipStrip strip = edit::stripOfClip(clip, index * (overlap + framesAlone));
        strip.name = std::to_string(index);
        strip.repeat = (2 * overlap + framesAlone) / clip.span().length();
        strip.phase = std::fmod(index * 0.6180339887, 1);
        strip.loop = LoopMode::Continue;
        strip.join = {kind, {MatchTo::Previous}};
        strips.push_back(strip.id);
        row.emplace_back(std::move(strip));
    }
    project.range = stripSpan(project).value();
    return kind == FadeShape::Natural ? project : valueOf(motion::setFootLock(project, strips, true));
}

void openNaturalJoins(benchmark::State& state) {
    const std::string text = io::project_file::projectToText(walksAndRuns(1000, FadeShape::Natural));
    for ([[maybe_unused]] auto pass : state) {
        const Project project = valueOf(io::project_file::projectFromText(text, "joins"));
        benchmark::DoNotOptimize(eval::Evaluator(project, project.characters[0])
                                     .worldAt(project.range.last - 2 * joinLength - framesAlone + 5));
    }
}

void poseInJoin(benchmark::State& state, FadeShape kind) {
    constexpr int joins = 10;
    const Project project = walksAndRuns(joins, kind);
    const eval::Evaluator player(project, project.characters[0]);
    pose::WorldPose world;
    const auto play = [&](int step) {
        const int join = 1 + step / static_cast<int>(joinLength) % joins;
        player.evaluateWorld(join * (joinLength + framesAlone) + std::fmod(step, joinLength) + 0.3, world);
    };
    int step = 0;
    for (; step < joins * joinLength; ++step) {
        play(step);
    }
    for ([[maybe_unused]] auto pass : state) {
        play(++step);
        benchmark::DoNotOptimize(world.matrices.data());
    }
}

/// Trims a strip, which moves all that follow, and shows a pose in its join.
void trimNaturalJoin(benchmark::State& state) {
    const Project project = walksAndRuns(100, FadeShape::Natural, static_cast<Frame>(state.range(0)));
    const Strip& strip = *project.characters[0]->tracks[0]->strips[10];
    eval::Evaluator player(project, project.characters[0]);
    int step = 0;
    for ([[maybe_unused]] auto pass : state) {
        const Frame end = strip.span().last - 1 - ++step % 10;
        const Project trimmed = valueOf(edit::trimStrip(project, strip.id, edit::Edge::End, end, edit::Ripple::On));
        player = eval::Evaluator(trimmed, trimmed.characters[0], &player);
        benchmark::DoNotOptimize(player.worldAt(end - 10));
    }
}

} // namespace

BENCHMARK(openNaturalJoins)->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK_CAPTURE(poseInJoin, natural, FadeShape::Natural)->UseRealTime();
BENCHMARK_CAPTURE(poseInJoin, lockedFade, FadeShape::Smooth)->UseRealTime();
BENCHMARK(trimNaturalJoin)->Arg(30)->Arg(72)->Unit(benchmark::kMillisecond)->UseRealTime();

BENCHMARK_MAIN();
