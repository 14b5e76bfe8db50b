#include "core/model/interleaving.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace clipweave {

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

} // namespace clipweave
