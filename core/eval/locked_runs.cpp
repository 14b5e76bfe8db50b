#include "core/eval/locked_runs.h"

#include "core/eval/foot_lock.h"
#include "core/eval/layers.h"
#include "core/eval/timing.h"

namespace clipweave {
namespace {

bool canBeLocked(const BoundStrip& bound) {
    return bound.type == StripType::Clip && !bound.strip->mute && bound.strip->blend == BlendMode::Replace;
}

/// The index of the strip that strip `index` carries on from, if they can be locked as one.
std::optional<size_t> leadIn(const BoundRow& row, size_t index) {
    const bool bridged = index > 1 && row.strips[index - 1].type == StripType::Transition;
    if (index == 0 || (bridged && row.strips[index - 1].strip->mute)) {
        return std::nullopt;
    }
    const size_t before = index - (bridged ? 2 : 1);
    const BoundStrip& earlier = row.strips[before];
    const BoundStrip& later = row.strips[index];
    const bool joined = bridged || later.span.first <= earlier.span.last + frameEpsilon;
    const auto weightsOf = [](const Strip& strip) {
        return strip.mask ? std::optional(strip.mask->weights) : std::nullopt;
    };
    return joined && canBeLocked(earlier) && weightsOf(*earlier.strip) == weightsOf(*later.strip)
               ? std::optional(before)
               : std::nullopt;
}

/// Whether strip `index` is the rest of the one before it, as after a split. Foot lock takes the two as one.
bool isSecondHalf(const BoundRow& row, size_t index) {
    if (index == 0 || !canBeLocked(row.strips[index]) || leadIn(row, index) != index - 1) {
        return false;
    }
    const Strip& a = *row.strips[index - 1].strip;
    const Strip& b = *row.strips[index].strip;
    return a.footLock == b.footLock && std::abs(a.span().last - b.start) < frameEpsilon &&
           continuesClip(a, clipTimeAt(a, b.start).frame, b, clipTimeAt(b, b.start).frame);
}

/// The stretches of a strip in which its clip time stays inside one contact of its clip.
void planContacts(const BoundStrip& bound, size_t number, std::vector<PlannedContact>& planned) {
    const Strip& strip = *bound.strip;
    const std::optional<std::vector<Contact>>& contacts = bound.source->options().clip->contacts;
    // Feet that play in place have to slide.
    if (!contacts || strip.loop == LoopMode::InPlace) {
        return;
    }
    std::vector<Frame> edges{bound.span.first, bound.span.last};
    const auto addEdges = [&](const FrameRange& clipFrames) {
        for (const Frame clipFrame : {clipFrames.first, clipFrames.last}) {
            const std::vector<Frame> frames = framesOfClipTime(strip, clipFrame);
            edges.insert(edges.end(), frames.begin(), frames.end());
        }
    };
    addEdges(strip.clipRange);
    for (const Contact& contact : *contacts) {
        addEdges(contact.frames);
    }
    std::ranges::sort(edges);

    std::array<std::optional<size_t>, 2> open;
    for (size_t index = planned.size(); index-- > 0 && planned[index].strip == number;) {
        if (planned[index].frames.last > bound.span.first - frameEpsilon) {
            open[static_cast<size_t>(planned[index].foot)] = index;
        }
    }
    for (size_t edge = 0; edge + 1 < edges.size(); ++edge) {
        const FrameRange stretch{edges[edge], edges[edge + 1]};
        if (stretch.length() <= frameEpsilon) {
            continue;
        }
        const Frame clipTime = clipTimeAt(strip, (stretch.first + stretch.last) / 2).frame;
        for (const Side foot : {Side::Left, Side::Right}) {
            const bool planted = std::ranges::any_of(*contacts, [&](const Contact& contact) {
                return (contact.foot == foot) != strip.mirror && contact.frames.contains(clipTime);
            });
            std::optional<size_t>& current = open[static_cast<size_t>(foot)];
            if (!planted) {
                current.reset();
            } else if (current) {
                planned[*current].frames.last = stretch.last;
            } else {
                current = planned.size();
                planned.push_back({foot, stretch, number});
            }
        }
    }
}

void addLoopSeams(const BoundStrip& bound, std::vector<FrameRange>& seams) {
    const Strip& strip = *bound.strip;
    if (!strip.footLock || strip.timeCurve) {
        return;
    }
    for (const Frame frame : framesOfClipTime(strip, strip.reverse ? strip.clipRange.last : strip.clipRange.first)) {
        if (frame > bound.span.first + frameEpsilon && frame < bound.span.last - frameEpsilon) {
            seams.push_back({frame, frame});
        }
    }
}

Clip solveRun(const BoundRow& row, const LockedRun& run) {
    const BoundSkeleton& rig = row.strips[run.first].source->rig();
    FootLockRun input{rig.skeleton.get(), row.fps, {row.strips[run.first].span.first, row.strips[run.last].span.last}};
    std::vector<std::vector<const BoundStrip*>> pieces; // Of each of the run's strips.
    for (size_t index = run.first; index <= run.last; ++index) {
        const BoundStrip& bound = row.strips[index];
        if (bound.type != StripType::Clip) {
            continue;
        }
        if (index > run.first && isSecondHalf(row, index)) {
            input.strips.back().last = bound.span.last;
            const Strip& strip = *bound.strip;
            const Frame jump =
                clipTimeAt(*row.strips[index - 1].strip, strip.start).frame - clipTimeAt(strip, strip.start).frame;
            if (strip.footLock && std::abs(jump) > frameEpsilon) {
                input.seams.push_back({strip.start, strip.start});
            }
        } else {
            if (!pieces.empty()) {
                const auto [from, to] = std::minmax(bound.span.first, input.strips.back().last);
                input.seams.push_back({from, to});
            }
            input.strips.push_back(bound.span);
            pieces.emplace_back();
        }
        pieces.back().push_back(&bound);
        addLoopSeams(bound, input.seams);
        planContacts(bound, pieces.size() - 1, input.contacts);
    }
    if (!row.strips[run.first].footLock) {
        // The strip that leads in is touched only as far as the fade needs.
        const Frame from = input.strips[1].first - 0.3 * row.fps;
        std::erase_if(input.contacts,
                      [&](const PlannedContact& contact) { return contact.strip == 0 && contact.frames.last < from; });
    }
    std::ranges::stable_sort(input.seams, {}, &FrameRange::first);

    // The run alone, so that strips which fade into or out of it do not count.
    BoundRow alone{row.fps};
    for (size_t index = run.first; index <= run.last; ++index) {
        alone.starts.push_back(row.starts[index]);
        alone.originals.push_back(row.originals[index]);
        alone.strips.push_back(row.strips[index]);
    }
    Layers layers;
    input.sample = [&](Frame frame, Pose& pose) {
        resolveBareRow(alone, input.frames.clamp(frame), layers);
        playLayers(rig, layers, pose);
    };
    input.sampleStrip = [&](size_t strip, Frame frame, Pose& pose) {
        const auto reaches = [&](const BoundStrip* piece) { return frame <= piece->span.last; };
        resolveBareStrip(**std::find_if(pieces[strip].begin(), pieces[strip].end() - 1, reaches), frame, layers);
        playLayers(rig, layers, pose);
    };
    return lockFeet(input);
}

} // namespace

void findLockedRuns(BoundRow& row) {
    for (size_t index = 0; index < row.strips.size(); ++index) {
        BoundStrip& bound = row.strips[index];
        bound.lockedRun = -1;
        if (!bound.footLock || !canBeLocked(bound)) {
            continue;
        }
        const size_t opener = leadIn(row, index).value_or(index);
        if (row.strips[opener].lockedRun < 0) {
            size_t first = opener;
            while (isSecondHalf(row, first)) {
                --first;
            }
            for (size_t piece = first; piece <= opener; ++piece) {
                row.strips[piece].lockedRun = static_cast<int>(row.lockedRuns.size());
            }
            row.lockedRuns.emplace_back(std::make_unique<LockedRun>())->first = first;
        }
        bound.lockedRun = row.strips[opener].lockedRun;
        row.lockedRuns.back()->last = index;
    }
}

const StripSource& correctionOf(const BoundRow& row, const LockedRun& run) {
    std::call_once(run.solving, [&] {
        const StripSource& first = *row.strips[run.first].source;
        run.correction =
            std::make_shared<StripSource>(StripSource::Options{solveRun(row, run), {}, first.options().mask},
                                          BoundSkeleton::of(first.rig().skeleton));
    });
    return *run.correction;
}

} // namespace clipweave
