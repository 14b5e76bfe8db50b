#include "core/model/interleaving.h"

#include <Eigen/Core>

#include <algorithm>
#include <array>
#include <map>
#include <tuple>

namespace clipweave {
namespace {

/// Four neighbouring columns of `block`, from `column` on, go to those of `targets` that are set.
void copyFourColumns(const SampleBlock& block, size_t column, size_t frame, size_t endFrame,
                     std::array<float*, 4> targets) {
    const size_t width = block.width();
    const float* from = block.frame(frame) + column;
    for (; frame + 4 <= endFrame; frame += 4, from += 4 * width) {
        Eigen::Matrix4f tile = Eigen::Map<const Eigen::Matrix4f, 0, Eigen::OuterStride<>>(
            from, Eigen::OuterStride<>(static_cast<Eigen::Index>(width)));
        tile.transposeInPlace();
        for (int index = 0; index < 4; ++index) {
            if (targets[index]) {
                Eigen::Vector4f::Map(targets[index] + frame) = tile.col(index);
            }
        }
    }
    for (; frame < endFrame; ++frame, from += width) {
        for (int index = 0; index < 4; ++index) {
            if (targets[index]) {
                targets[index][frame] = from[index];
            }
        }
    }
}

/// `targets` has the columns by fours. A piece of a cache line's columns, over some frames, is read while it is cached.
void copyColumns(const SampleBlock& block, std::span<const std::array<float*, 4>> targets) {
    constexpr size_t foursAtOnce = 4;
    constexpr size_t framesAtOnce = 128;
    for (size_t first = 0; first < targets.size(); first += foursAtOnce) {
        for (size_t frame = 0; frame < block.frameCount(); frame += framesAtOnce) {
            for (size_t four = first; four < std::min(first + foursAtOnce, targets.size()); ++four) {
                if (targets[four] != std::array<float*, 4>{}) {
                    copyFourColumns(block, 4 * four, frame, std::min(frame + framesAtOnce, block.frameCount()),
                                    targets[four]);
                }
            }
        }
    }
}

} // namespace

bool canInterleave(const Curve& curve) {
    return curve.samples.values.size() > 1 && curve.extrapolation == Extrapolation::Constant;
}

const Curve* commonlyTimed(std::span<const Curve* const> curves) {
    std::map<std::tuple<size_t, Frame, Frame, const void*>, int> votes;
    int mostVotes = 0;
    const Curve* common = nullptr;
    for (const Curve* curve : curves) {
        if (curve && canInterleave(*curve)) {
            const Samples& samples = curve->samples;
            if (++votes[{samples.values.size(), samples.start, samples.step, samples.places.get()}] > mostVotes) {
                ++mostVotes;
                common = curve;
            }
        }
    }
    return common;
}

void interleaveSamples(Clip& clip) {
    std::vector<const Curve*> curves;
    for (const ClipCurve& entry : clip.curves) {
        curves.push_back(entry.curve.get());
    }
    const Curve* common = commonlyTimed(curves);
    std::vector<ClipCurve*> entries;
    for (ClipCurve& entry : clip.curves) {
        if (common && canInterleave(*entry.curve) && entry.curve->samples.isTimedLike(common->samples)) {
            entries.push_back(&entry);
        }
    }
    if (entries.empty()) {
        return;
    }
    // A row of a pose is one component of neighbouring bones, and a clip lists its bones in its skeleton's order.
    std::ranges::stable_sort(entries, {},
                             [](const ClipCurve* entry) { return std::pair(entry->channel.property, entry->index); });
    std::vector<const SampleValues*> columns;
    for (const ClipCurve* entry : entries) {
        columns.push_back(&entry->curve->samples.values);
    }
    const auto block = std::make_shared<const SampleBlock>(columns);
    for (size_t column = 0; column < entries.size(); ++column) {
        entries[column]->curve.edit().samples.values = SampleValues(block, column);
    }
}

void separateSamples(Clip& clip, std::span<const Channel> channels) {
    std::shared_ptr<const SampleBlock> block;
    std::vector<std::array<float*, 4>> targets;
    // Channels mostly come in the order of the curves, which spares the search.
    auto channel = channels.begin();
    for (ClipCurve& entry : clip.curves) {
        const SampleValues& values = entry.curve->samples.values;
        if (!values.block() || (block && values.block() != block)) {
            continue;
        }
        auto found = std::find(channel, channels.end(), entry.channel);
        found = found != channels.end() ? found : std::ranges::find(channels, entry.channel);
        if (found != channels.end()) {
            channel = found;
            block = values.block();
            const size_t column = values.column();
            SampleValues& own = entry.curve.edit().samples.values = std::vector<float>(block->frameCount());
            targets.resize((block->width() + 3) / 4);
            targets[column / 4][column % 4] = own.edit().data();
        }
    }
    if (block) {
        copyColumns(*block, targets);
    }
}

} // namespace clipweave
