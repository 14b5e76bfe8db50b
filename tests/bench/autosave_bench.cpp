#include "app/settings.h"
#include "core/mannequin/mannequin.h"
#include "tests/ui_support/editor_window.h"

#include <QApplication>
#include <QDir>
#include <QElapsedTimer>
#include <QTest>
#include <QThread>
#include <benchmark/benchmark.h>

#include <ctime>
#include <numeric>

using namespace clipweave;

namespace {

/// With half an hour of 120 Hz samples on every bone, in a clip that does not play.
Project largeProject() {
    Project project = mannequin::demoProject();
    Clip& clip = project.clips.emplace_back().edit();
    clip.name = "Long take";
    std::vector<float> values(size_t{30} * 60 * 120);
    std::iota(values.begin(), values.end(), 0.0F);
    for (const Bone& bone : project.skeletons[0]->bones) {
        for (int index = 0; index < 4; ++index) {
            clip.curves.push_back({{bone.name, Property::Rotation}, index, sampledCurve(0, 0.25, values)});
        }
    }
    return project;
}

double threadMilliseconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return 1e3 * static_cast<double>(now.tv_sec) + 1e-6 * static_cast<double>(now.tv_nsec);
}

/// The longest turn of the window's event loop, from before an autosave starts until its copy is on the disk.
void autosaveALargeProject(benchmark::State& state) {
    EditorWindow ui(largeProject());
    ui.waitForJobs();
    QTest::qWait(1000); // The window is painted.
    app::settings::setAutosaveSeconds(1);
    ui.editor().document().markUnsaved();
    const auto copies = [] { return QDir(app::settings::recoveryFolder()).entryInfoList({"*.clipweave"}); };
    double longest = 0;
    double longestBusy = 0;
    for ([[maybe_unused]] auto pass : state) {
        while (copies().isEmpty() || ui.editor().jobs().isBusy()) {
            QThread::msleep(2);
            QElapsedTimer turn;
            turn.start();
            const double before = threadMilliseconds();
            QCoreApplication::processEvents();
            longestBusy = std::max(longestBusy, threadMilliseconds() - before);
            longest = std::max(longest, 1e-6 * static_cast<double>(turn.nsecsElapsed()));
        }
    }
    state.counters["longest_ms"] = longest;
    state.counters["longest_cpu_ms"] = longestBusy;
    state.counters["MB"] = 1e-6 * static_cast<double>(copies().front().size());
}

} // namespace

BENCHMARK(autosaveALargeProject)->Iterations(1)->Unit(benchmark::kMillisecond)->UseRealTime();

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
}
