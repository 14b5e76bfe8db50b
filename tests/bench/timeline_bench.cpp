#include "core/mannequin/mannequin.h"
#include "tests/bench/heap.h"
#include "tests/ui_support/editor_window.h"
#include "widgets/timeline/timeline_view.h"

#include <QApplication>
#include <QUndoStack>
#include <benchmark/benchmark.h>

using namespace clipweave;

namespace {

constexpr int stripCount = 10'000;

/// Walks and runs, each matched to the one before and overlapping it, shared out over the tracks.
Project manyStrips(int trackCount) {
    Project project = mannequin::mannequinProject();
    Character& character = project.characters.front().edit();
    character.tracks.clear();
    for (int level = 0; level < trackCount; ++level) {
        Track track;
        track.name = "Track " + std::to_string(level);
        Frame start = 0;
        for (int index = 0; index < stripCount / trackCount; ++index) {
            ClipStrip strip = edit::stripOfClip(*findByName(project.clips, index % 2 == 0 ? "Walk" : "Run"), start);
            strip.name = "Strip " + std::to_string(level) + "." + std::to_string(index);
            strip.join.match.to = MatchTo::Previous;
            project.range.last = strip.span().last;
            start = strip.span().last - 6;
            track.strips.emplace_back(std::move(strip));
        }
        character.tracks.emplace_back(std::move(track));
    }
    return project;
}

/// The real main window, with the middle strip of one long track selected. Events are not run, so nothing is painted.
struct LongTrack {
    LongTrack() {
        app.editor().selection().setStrips({strip});
        app.waitForJobs();
    }

    void move() {
        direction = -direction;
        app.editor().perform("move", {{"strips", edit::StripIds{strip}}, {"by", direction}});
    }

    EditorWindow app{manyStrips(1)};
    widgets::Document& document = app.editor().document();
    StripId strip = app.project().characters[0]->tracks[0]->strips[stripCount / 2]->id;
    Frame direction = 1;
};

void moveOneOf10000Strips(benchmark::State& state) {
    LongTrack scene;
    scene.move();
    const double before = heapBytes();
    for ([[maybe_unused]] auto step : state) {
        scene.move();
    }
    state.counters["KiB_per_step"] = (heapBytes() - before) / 1024 / static_cast<double>(state.iterations());
}

void undoOneOf10000Strips(benchmark::State& state) {
    LongTrack scene;
    for (benchmark::IterationCount step = 0; step < state.max_iterations; ++step) {
        scene.move();
    }
    for ([[maybe_unused]] auto step : state) {
        scene.document.history().undo();
    }
}

/// A move, and all that the next pose on the screen needs of the evaluator.
void moveAndPoseOneOf10000Strips(benchmark::State& state) {
    LongTrack scene;
    for ([[maybe_unused]] auto step : state) {
        scene.move();
        benchmark::DoNotOptimize(scene.app.editor().evaluator()->poseAt(scene.app.project().range.last));
    }
}

void repaint10000Strips(benchmark::State& state) {
    EditorWindow app(manyStrips(static_cast<int>(state.range(0))), {1920, 1440});
    auto& view = app.find<widgets::TimelineView>();
    widgets::TimelineState& timeline = *app.editor().findChild<widgets::TimelineState*>();
    if (timeline.layout.height() > view.viewport()->height()) {
        state.SkipWithError("Not every track is in view");
    }
    for ([[maybe_unused]] auto step : state) {
        // Fitting drops the view's picture of the lanes, so each pass draws every strip.
        timeline.axis.fit(timeline.sceneFrames());
        view.viewport()->repaint();
    }
}

BENCHMARK(moveOneOf10000Strips)->Unit(benchmark::kMillisecond)->Iterations(200);
BENCHMARK(undoOneOf10000Strips)->Unit(benchmark::kMillisecond)->Iterations(200);
BENCHMARK(moveAndPoseOneOf10000Strips)->Unit(benchmark::kMillisecond)->Iterations(50);
BENCHMARK(repaint10000Strips)->ArgName("tracks")->Arg(1)->Arg(8)->Unit(benchmark::kMillisecond)->Iterations(100);

} // namespace

int main(int argc, char** argv) {
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    const QApplication application(argc, argv);
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
}
