#include "core/model/mesh.h"

namespace clipweave {

void weightsOf(const MeshPart& part, std::uint32_t vertex, std::vector<JointWeight>& weights) {
    weights.clear();
    const Vertex& own = (*part.vertices)[vertex];
    for (size_t slot = 0; slot < own.joints.size(); ++slot) {
        if (own.weights[slot] > 0) {
            weights.push_back({own.joints[slot], own.weights[slot]});
        }
    }
    if (!part.extraWeights) {
        return;
    }
    float sum = 1;
    for (const ExtraWeight& extra : std::ranges::equal_range(*part.extraWeights, vertex, {}, &ExtraWeight::vertex)) {
        weights.push_back({static_cast<std::uint16_t>(extra.joint), extra.weight});
        sum += extra.weight;
    }
    for (JointWeight& each : weights) {
        each.weight /= sum;
    }
}

float morphShare(std::span<const MorphTarget> targets, const MorphTarget& target, float weight) {
    // The unchanged mesh is one more shape, at 0. Past the outermost shapes, the last stretch carries on.
    std::vector<float> stops{0};
    for (const MorphTarget& each : targets) {
        if (each.morph == target.morph && std::ranges::find(stops, each.fullWeight) == stops.end()) {
            stops.push_back(each.fullWeight);
        }
    }
    if (stops.size() < 2) {
        return 0;
    }
    std::ranges::sort(stops);
    const auto above = std::upper_bound(stops.begin() + 1, stops.end() - 1, weight);
    const float along = (weight - above[-1]) / (*above - above[-1]);
    if (target.fullWeight == *above) {
        return along;
    }
    return target.fullWeight == above[-1] ? 1 - along : 0;
}

} // namespace clipweave
