#include "core/model/travel_path.h"

#include <array>

namespace clipweave {

std::span<const std::string_view> wordsFor(PathGait) {
    static constexpr std::array<std::string_view, 3> words{"any", "walk", "run"};
    return words;
}

std::span<const Text> labelsFor(PathGait) {
    static constexpr std::array labels{"Any"_tr, "Walk"_tr, "Run"_tr};
    return labels;
}

std::span<const std::string_view> wordsFor(StepKind) {
    static constexpr std::array<std::string_view, 5> words{"stride", "start", "stop", "made_start", "made_stop"};
    return words;
}

Status validatePathPoints(const std::vector<PathPoint>& points) {
    if (points.empty() || points.size() > limits::pathPoints) {
        return badInput("A path has from 1 to %1 points, not %2.", limits::pathPoints, points.size());
    }
    const auto isSeconds = [](double seconds) { return seconds >= 0 && seconds <= limits::pathSeconds; };
    double metres = 0;
    double waits = 0;
    for (size_t index = 0; index < points.size(); ++index) {
        const PathPoint& point = points[index];
        if (!(length(point.at) <= limits::pathReach)) {
            return badInput("Point %1 of the path lies beyond the limit of %2 m.", index + 1, limits::pathReach);
        }
        waits += point.wait;
        if (!isSeconds(point.time.value_or(0)) || !isSeconds(point.wait) || !isSeconds(waits)) {
            return badInput("Point %1 of the path: its time, and the waits up to it, must be from 0 to %2 s.",
                            index + 1, limits::pathSeconds);
        }
        if (!std::isfinite(point.facing.value_or(0))) {
            return badInput("Point %1 of the path has a facing that is no number.", index + 1);
        }
        metres += index > 0 ? length(onFloor(point.at - points[index - 1].at)) : 0;
    }
    if (metres > limits::pathMetres) {
        return badInput("The path is %1 m long, and the limit is %2 m.", std::round(metres), limits::pathMetres);
    }
    return {};
}

} // namespace clipweave
