#include "core/model/channel_samples.h"

namespace clipweave {
namespace {

void keepInOneHemisphere(std::array<std::vector<float>, 4>& rotation) {
    auto& [w, x, y, z] = rotation;
    for (size_t at = 0; at < w.size(); ++at) {
        const float agreement =
            at == 0 ? w[0] : w[at] * w[at - 1] + x[at] * x[at - 1] + y[at] * y[at - 1] + z[at] * z[at - 1];
        if (agreement < 0) {
            for (std::vector<float>& component : rotation) {
                component[at] = -component[at];
            }
        }
    }
}

} // namespace

void ChannelSamples::push(const std::array<double, 4>& value) {
    constexpr double largest = 1e30; // A float holds it.
    for (size_t index = 0; index < value.size(); ++index) {
        components[index].push_back(static_cast<float>(std::clamp(value[index], -largest, largest)));
    }
}

void ChannelSamples::moveInto(std::vector<ClipCurve>& curves, const Channel& channel, Frame start, Frame step) {
    if (isQuaternion(channel.property)) {
        keepInOneHemisphere(components);
    }
    for (int index = 0; index < componentCount(channel.property); ++index) {
        curves.push_back({channel, index, sampledCurve(start, step, std::move(components[index]))});
    }
}

} // namespace clipweave
