#include "core/crowd/fill.h"
#include "core/demos/cutscene.h"
#include "core/mannequin/mannequin.h"
#include "core/render/software_renderer.h"
#include "tests/support/expect.h"
#include "tests/ui_support/editor_window.h"
#include "widgets/viewport/viewport.h"

#include <QApplication>
#include <benchmark/benchmark.h>

namespace clipweave {
namespace {

Project walkingCrowd(std::int64_t count) {
    Project project = mannequin::mannequinProject();
    project.characters.clear();
    crowd::FillOptions options;
    options.skeleton = project.skeletons.front()->id;
    options.copies = static_cast<std::uint64_t>(count);
    options.clipsEach = 8;
    for (const auto& clip : project.clips) {
        options.clips.push_back({clip->id, 1});
    }
    return valueOf(crowd::fillCrowd(project, options));
}

/// The demo's two characters, each with both hands pinned and a look at the other, all along.
Project constrainedPair(std::int64_t /*count*/) {
    Project project = valueOf(demos::cutsceneDemo());
    project.characters.resize(2);
    project.shots.clear();
    for (size_t who = 0; who < 2; ++who) {
        Character& character = project.characters[who].edit();
        const Target other{project.characters[1 - who]->id, "Head"};
        character.constraints = {
            {.name = "Look", .kind = ConstraintKind::Look, .frames = project.range, .target = other}};
        for (const auto& [hand, x] : {std::pair("LeftHand", 0.2), std::pair("RightHand", -0.2)}) {
            character.constraints.push_back(
                {.name = hand, .frames = project.range, .bone = hand, .target = {character.id, "Hips", {x, 0.3, 0.6}}});
        }
    }
    return project;
}

/// Steps the playhead in the real window, with a 3D view of 1280x720 that shows every character.
/// The time is that of a whole frame: evaluating, drawing, and repainting the other panels.
void playInEditor(benchmark::State& state, Project (*scene)(std::int64_t)) {
    constexpr int loopFrames = 60;
    EditorWindow window(scene(state.range(0)));
    auto& viewport = window.find<widgets::Viewport>();
    viewport.setFixedSize(1280, 720);
    window.window().resize(1920, 1180);
    QApplication::processEvents();
    window.editor().playback().setFrame(loopFrames / 2.0);
    viewport.frameAll();
    int frame = 0;
    const auto step = [&] {
        window.editor().playback().setFrame(++frame % loopFrames);
        QApplication::processEvents();
    };
    while (frame < 20) {
        step();
    }
    if (!viewport.picture().usesOpenGl()) {
        state.SkipWithError("This display has no OpenGL 3.3.");
        return;
    }
    for ([[maybe_unused]] const auto iteration : state) {
        step();
    }
    state.counters["fps"] = benchmark::Counter(static_cast<double>(state.iterations()), benchmark::Counter::kIsRate);
    window.screenshot(QString("viewport-bench-%1").arg(state.range(0)));
}

/// One frame of a playblast of one figure, at 1280x720.
void renderInSoftware(benchmark::State& state) {
    const Project project = mannequin::demoProject();
    const eval::Evaluator evaluator(project, project.characters.front());
    const render::Body body(evaluator.skeleton());
    const pose::WorldPose pose = evaluator.worldAt(0);
    const render::Camera camera;
    render::Scene scene;
    scene.figures.push_back(render::solidFigure(body, pose, render::defaultBodyColour, render::Lens(camera, 1280, 720))
                                .value_or(render::Figure{}));
    for ([[maybe_unused]] const auto iteration : state) {
        benchmark::DoNotOptimize(render::renderScene(scene, camera, 1280, 720));
    }
}

} // namespace
} // namespace clipweave

int main(int argc, char** argv) {
    qputenv("LIBGL_ALWAYS_SOFTWARE", "1");
    benchmark::Initialize(&argc, argv);
    const QApplication application(argc, argv);
    benchmark::RegisterBenchmark("PlayInEditor", clipweave::playInEditor, clipweave::walkingCrowd)
        ->Arg(1)
        ->Arg(200)
        ->Iterations(120)
        ->UseRealTime()
        ->MeasureProcessCPUTime()
        ->Unit(benchmark::kMillisecond);
    benchmark::RegisterBenchmark("PlayWithPins", clipweave::playInEditor, clipweave::constrainedPair)
        ->Arg(2)
        ->Iterations(120)
        ->UseRealTime()
        ->MeasureProcessCPUTime()
        ->Unit(benchmark::kMillisecond);
    benchmark::RegisterBenchmark("RenderInSoftware", clipweave::renderInSoftware)
        ->UseRealTime()
        ->MeasureProcessCPUTime()
        ->Unit(benchmark::kMillisecond);
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
}
