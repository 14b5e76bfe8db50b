// Evaluation, keying, merging and reading. $CLIPWEAVE_WORKLOAD names the file that peer/workload.py writes.

#include "core/cleanup/capture.h"
#include "core/io/formats.h"
#include "core/io/project/project_file.h"
#include "core/mannequin/mannequin.h"
#include "core/mannequin/pose_clip.h"
#include "core/solve/merge.h"
#include "tests/bench/heap.h"
#include "tests/support/expect.h"
#include "tests/support/noisy_capture.h"
#include "tests/support/random_stacks.h"

#include <assimp/Importer.hpp>
#include <benchmark/benchmark.h>

#include <cstdlib>

using namespace clipweave;

namespace {

Project openWorkload() {
    const char* path = std::getenv("CLIPWEAVE_WORKLOAD");
    return valueOf(io::project_file::loadProject(path ? path : "workload.clipweave"));
}

const Project& workload() {
    static const Project project = openWorkload();
    return project;
}

std::filesystem::path largeBvh() {
    const std::filesystem::path sample = samplePath("bvh/cmu/14_02.bvh");
    return sample.empty() ? "/usr/share/assimp/models/BVH/01_03.bvh" : sample;
}

/// Matched walks, each fading into the next.
Project trackOfWalks(std::int64_t count) {
    Project project = mannequin::mannequinProject();
    const Clip& walk = *findByName(project.clips, "Walk");
    StripRow& row = project.characters[0].edit().tracks[0].edit().strips;
    for (std::int64_t index = 0; index < count; ++index) {
        ClipStrip strip;
        strip.name = std::to_string(index);
        strip.clip = walk.id;
        strip.clipRange = walk.span();
        strip.start = static_cast<Frame>(index) * (walk.span().length() - 6);
        strip.join.match.to = MatchTo::Previous;
        row.emplace_back(std::move(strip));
    }
    project.range = stripSpan(project).value();
    return project;
}

void poseOnTrackOf(benchmark::State& state, bool random) {
    const Project project = trackOfWalks(state.range(0));
    const eval::Evaluator player = stacks::playerOfFirst(project);
    stacks::Dice dice(1);
    pose::WorldPose world;
    Frame frame = 0;
    for ([[maybe_unused]] auto pass : state) {
        frame = random ? dice.between(0, project.range.last) : std::fmod(frame + 1, project.range.last);
        player.evaluateWorld(frame, world);
        benchmark::DoNotOptimize(world.matrices.data());
    }
}

void poseWorkload(benchmark::State& state, bool random) {
    const eval::Evaluator player = stacks::playerOfFirst(workload());
    stacks::Dice dice(1);
    pose::WorldPose world;
    Frame frame = 0;
    for ([[maybe_unused]] auto pass : state) {
        frame = random ? dice.between(0, workload().range.last) : frame < workload().range.last ? frame + 1 : 0;
        player.evaluateWorld(frame, world);
        benchmark::DoNotOptimize(world.matrices.data());
    }
}

/// The heap that the project and its evaluator hold, once every frame has played.
void holdWorkload(benchmark::State& state) {
    for ([[maybe_unused]] auto pass : state) {
        const double before = heapBytes();
        const Project project = openWorkload();
        const eval::Evaluator player = stacks::playerOfFirst(project);
        for (int frame = 0; frame <= project.range.last; ++frame) {
            player.worldAt(frame);
        }
        state.counters["MB"] = (heapBytes() - before) / 1e6;
    }
}

/// Keys every bone in the lowest strip, under all other layers, and confirms the keys.
void keyAllBones(benchmark::State& state) {
    const Project& project = workload();
    const eval::Evaluator player = stacks::playerOfFirst(project);
    const pose::Pose pose = player.poseAt(500);
    solve::KeyRequest request{{project.characters[0]->id, stacks::stripsOfFirst(project).front()->id}, 500};
    stacks::Dice dice(1);
    for (int bone = 0; bone < pose.boneCount(); ++bone) {
        request.targets.push_back(
            {{bone, Property::Rotation}, pose::asValue(pose.rotation(player.skeleton(), bone) * dice.rotation(0.05))});
    }
    for ([[maybe_unused]] auto pass : state) {
        benchmark::DoNotOptimize(valueOf(solve::keyThroughStack(project, request)));
    }
}

void mergeExactly(benchmark::State& state) {
    solve::MergeOptions options;
    std::ranges::transform(stacks::stripsOfFirst(workload()), std::back_inserter(options.strips), &Strip::id);
    for ([[maybe_unused]] auto pass : state) {
        benchmark::DoNotOptimize(valueOf(solve::mergeStrips(workload(), options)));
    }
}

/// A minute at 120 Hz, with a degree of noise on every bone.
void cleanAMinute(benchmark::State& state) {
    const Project project = trackOfWalks(80);
    const eval::Evaluator player = stacks::playerOfFirst(project);
    std::vector<pose::Pose> poses;
    for (int sample = 0; sample <= 60 * 120; ++sample) {
        poses.push_back(player.poseAt(sample / 4.0));
    }
    const Clip capture = scenes::withNoise(mannequin::clipFromPoses(player.skeleton(), poses, 0, 0.25), 1);
    state.counters["bones"] = player.skeleton().boneCount();
    for ([[maybe_unused]] auto pass : state) {
        benchmark::DoNotOptimize(cleanup::cleanCapture(capture, {}, project.fps));
    }
}

void readBvh(benchmark::State& state) {
    state.SetLabel(largeBvh().filename().string());
    for ([[maybe_unused]] auto pass : state) {
        benchmark::DoNotOptimize(valueOf(io::importMotion(largeBvh())));
    }
}

void readBvhWithAssimp(benchmark::State& state) {
    for ([[maybe_unused]] auto pass : state) {
        Assimp::Importer importer;
        if (!importer.ReadFile(largeBvh().string(), 0)) {
            state.SkipWithError(importer.GetErrorString());
        }
    }
}

} // namespace

BENCHMARK_CAPTURE(poseOnTrackOf, inOrder, false)->Arg(10)->Arg(10'000)->UseRealTime();
BENCHMARK_CAPTURE(poseOnTrackOf, atRandom, true)->Arg(10)->Arg(10'000)->UseRealTime();
BENCHMARK_CAPTURE(poseWorkload, inOrder, false)->UseRealTime();
BENCHMARK_CAPTURE(poseWorkload, atRandom, true)->UseRealTime();
BENCHMARK(holdWorkload)->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK(keyAllBones)->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK(mergeExactly)->Unit(benchmark::kMillisecond)->UseRealTime()->MeasureProcessCPUTime();
BENCHMARK(cleanAMinute)->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK(readBvh)->Unit(benchmark::kMillisecond)->UseRealTime()->MeasureProcessCPUTime();
BENCHMARK(readBvhWithAssimp)->Unit(benchmark::kMillisecond)->UseRealTime();

BENCHMARK_MAIN();
