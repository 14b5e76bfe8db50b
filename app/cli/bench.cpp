#include "app/cli/project_io.h"
#include "core/base/parallel.h"
#include "core/eval/evaluator.h"

#include <chrono>
#include <cstdio>
#include <numeric>
#include <random>

namespace clipweave::cli {
namespace {

/// Every frame of the range in order, or as many times drawn from anywhere in it.
std::vector<Frame> timesToVisit(FrameRange range, bool random, std::mt19937& dice) {
    std::vector<Frame> times(static_cast<size_t>(range.length()) + 1);
    std::iota(times.begin(), times.end(), range.first);
    if (random) {
        std::uniform_real_distribution<Frame> anywhere(range.first, range.last);
        std::ranges::generate(times, [&] { return anywhere(dice); });
    }
    return times;
}

double secondsToPlay(const std::vector<eval::Evaluator>& characters, const std::vector<Frame>& times) {
    const auto began = std::chrono::steady_clock::now();
    constexpr size_t posesPerTask = 32;
    parallelFor(times.size() * characters.size(), posesPerTask, [&](size_t begin, size_t end) {
        thread_local pose::WorldPose world;
        for (size_t pose = begin; pose < end; ++pose) {
            characters[pose % characters.size()].evaluateWorld(times[pose / characters.size()], world);
        }
    });
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
}

Status runBench(const Arguments& arguments, const Project& project, const Shared<Character>& character) {
    const std::vector<eval::Evaluator> characters = arguments.has("character")
                                                        ? std::vector{eval::Evaluator(project, character)}
                                                        : eval::SceneEvaluator(project).evaluators();
    std::mt19937 dice(1);
    std::vector<double> passes;
    withThreads(static_cast<int>(arguments.get<std::uint64_t>("threads")), [&] {
        for (double spent = 0; passes.size() < 3 || spent < 0.5;) {
            const std::vector<Frame> times = timesToVisit(project.range, arguments.text("order") == "random", dice);
            const double seconds = secondsToPlay(characters, times);
            spent += seconds + 1e-5;
            passes.push_back(seconds * 1e6 / static_cast<double>(times.size() * characters.size()));
        }
    });
    // The median leaves out the first pass, which lays the clips out, and passes that the machine interrupted.
    std::ranges::sort(passes);
    std::printf("{\"microseconds_per_pose\": %s}\n", numberText(passes[passes.size() / 2]).c_str());
    return {};
}

} // namespace

Command benchCommand() {
    return {"bench", "Time world poses over the project's range"_tr, 100,
            withInput({integer("threads", "How many to use"_tr).within(1, 1024).orElse(1),
                       choice("order", {"sequential", "random"}, "Of the frames"_tr).orElse("sequential"),
                       ops::character()}),
            onCharacter(runBench)};
}

} // namespace clipweave::cli
