#include "core/render/motion_views.h"

namespace clipweave::render {
namespace {

void collectFades(const StripRow& row, Frame frame, std::vector<FadeSides>& fades) {
    for (size_t index = 0; index < row.size(); ++index) {
        const Strip& strip = *row[index];
        const FrameRange span = spanInRow(row, index);
        if (span.first > frame) {
            break;
        }
        if (!span.contains(frame)) {
            continue;
        }
        if (strip.type == StripType::Transition) {
            if (!strip.mute && index > 0 && index + 1 < row.size()) {
                fades.push_back({row[index - 1].get(), row[index + 1].get()});
            }
            continue;
        }
        const Frame earlierEnd = index > 0 ? spanInRow(row, index - 1).last : span.first;
        if (earlierEnd > span.first + frameEpsilon && frame <= earlierEnd) {
            fades.push_back({row[index - 1].get(), &strip});
        }
        if (strip.type == StripType::Meta && !strip.mute) {
            collectFades(strip.inner(), strip.get<Meta>().innerFrame(frame), fades);
        }
    }
}

} // namespace

std::vector<std::vector<Vec3>> boneTrails(const eval::Evaluator& evaluator, std::span<const int> bones, Frame first,
                                          Frame step, int count, const eval::StackView& view) {
    std::vector<std::vector<Vec3>> trails(bones.size());
    pose::WorldPose world;
    for (int sample = 0; sample < count; ++sample) {
        evaluator.evaluateWorld(first + step * sample, world, view);
        for (size_t index = 0; index < bones.size(); ++index) {
            trails[index].push_back(world.position(bones[index]));
        }
    }
    return trails;
}

std::vector<FadeSides> fadesAt(const Character& character, Frame frame) {
    std::vector<FadeSides> fades;
    for (const auto& track : character.tracks) {
        if (isPlaying(character, *track)) {
            collectFades(track->strips, frame, fades);
        }
    }
    return fades;
}

} // namespace clipweave::render
