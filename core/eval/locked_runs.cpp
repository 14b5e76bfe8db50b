#include "core/eval/locked_runs.h"

#include "core/eval/foot_lock.h"
#include "core/eval/layers.h"
#include "core/eval/timing.h"

#include <deque>

namespace clipweave::eval {
namespace {

FadeShape fadeOf(const Strip& strip) {
    return strip.as<TimedStrip>() ? strip.get<TimedStrip>().join.fade : FadeShape::Linear;
}

/// `around` is what the metas around the row make of its first strip.
void listLeaves(const BoundRow& row, const Leaf& around, std::vector<Leaf>& leaves) {
    for (const BoundStrip& bound : row.strips) {
        Leaf leaf = around;
        leaf.bound = &bound;
        leaf.fade = around.bound && bound.firstLeaf == 0 ? around.fade : fadeOf(*bound.strip);
        leaf.mute = around.mute || bound.strip->mute;
        if (!bound.inner) {
            leaves.push_back(leaf);
            continue;
        }
        const Meta& strip = bound.strip->get<Meta>();
        leaf.space = around.space * bound.placement;
        leaf.fence = strip.reverse || strip.confinesFootLock ? &strip : around.fence;
        leaf.maskedMeta = strip.mask ? &strip : around.maskedMeta;
        listLeaves(*bound.inner, leaf, leaves);
    }
}

bool canBeLocked(const Leaf& leaf) {
    const auto* strip = leaf.bound->strip->as<ClipStrip>();
    // A merge of some channels is no whole figure, and its sources' feet are locked under it.
    return strip && !leaf.mute && strip->blend == BlendMode::Replace &&
           (!strip->merge || strip->merge->channels.empty());
}

bool areMaskedAlike(const TimedStrip* a, const TimedStrip* b) {
    const bool aHasMask = a && a->mask;
    const bool bHasMask = b && b->mask;
    return aHasMask && bHasMask ? a->mask->weights == b->mask->weights : aHasMask == bHasMask;
}

/// Whether two leaves overlap only as two strips of a row may. A fade into or out of a meta can be longer.
bool meetAlone(std::span<const Leaf> leaves, size_t later) {
    const FrameRange a = leaves[later - 1].bound->span;
    const FrameRange b = leaves[later].bound->span;
    return a.first < b.first && a.last < b.last &&
           (later < 2 || leaves[later - 2].bound->span.last <= b.first + frameEpsilon) &&
           (later + 1 == leaves.size() || a.last <= leaves[later + 1].bound->span.first + frameEpsilon);
}

/// The index of the strip that strip `index` carries on from, if they can be locked as one.
std::optional<size_t> leadIn(std::span<const Leaf> leaves, size_t index) {
    const bool bridged = index > 1 && leaves[index - 1].bound->type == StripType::Transition;
    if (index == 0 || (bridged && leaves[index - 1].mute)) {
        return std::nullopt;
    }
    const size_t before = index - (bridged ? 2 : 1);
    const Leaf& earlier = leaves[before];
    const Leaf& later = leaves[index];
    const Frame overlap = earlier.bound->span.last - later.bound->span.first;
    const bool isCut = std::abs(overlap) <= frameEpsilon;
    // A natural join holds the feet itself.
    const bool joined = bridged || isCut ||
                        (overlap > 0 && later.fade != FadeShape::Natural &&
                         (earlier.bound + 1 == later.bound || meetAlone(leaves, index)));
    // In a fade the correction is played outside both metas, where their masks would not hold it.
    const bool masksAgree =
        areMaskedAlike(&earlier.bound->timed(), &later.bound->timed()) &&
        (earlier.maskedMeta == later.maskedMeta || (isCut && areMaskedAlike(earlier.maskedMeta, later.maskedMeta)));
    return joined && masksAgree && canBeLocked(earlier) && earlier.fence == later.fence ? std::optional(before)
                                                                                        : std::nullopt;
}

/// Whether strip `index` is the rest of the one before it, as after a split. Foot lock takes the two as one.
bool isSecondHalf(std::span<const Leaf> leaves, size_t index) {
    if (index == 0 || !canBeLocked(leaves[index]) || leadIn(leaves, index) != index - 1) {
        return false;
    }
    const ClipStrip& a = leaves[index - 1].bound->played();
    const ClipStrip& b = leaves[index].bound->played();
    return a.join.footLock == b.join.footLock && std::abs(a.span().last - b.start) < frameEpsilon &&
           continuesClip(leaves[index - 1].bound->pointAt(clipTimeAt(a, b.start).frame),
                         leaves[index].bound->pointAt(clipTimeAt(b, b.start).frame));
}

/// The stretches of a strip in which its clip time stays inside one contact of its clip.
void planContacts(const BoundStrip& bound, size_t number, std::vector<PlannedContact>& planned) {
    const ClipStrip& strip = bound.played();
    const std::optional<std::vector<Contact>>& contacts = bound.source->options().clip->contacts;
    // Feet that play in place have to slide, and such a clip has no contacts to go by once it travels.
    if (!contacts || strip.loop == LoopMode::InPlace || length(bound.travel) > 0) {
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

Clip solveRun(const LockedRun& run) {
    // The run alone and out of its metas, so that strips which fade into or out of it do not count.
    BoundRow row{run.fps};
    std::deque<ClipStrip> refaded;
    for (const Leaf& leaf : run.leaves) {
        BoundStrip& bound = row.strips.emplace_back(*leaf.bound);
        bound.placement = leaf.space * bound.placement;
        if (fadeOf(*bound.strip) != leaf.fade) {
            refaded.emplace_back(bound.played()).join.fade = leaf.fade;
            bound.strip = &refaded.back();
        }
        row.starts.push_back(bound.span.first);
        row.originals.push_back(bound.strip);
    }
    const BoundSkeleton& rig = row.strips.front().source->rig();
    FootLockRun input{rig.skeleton.get(), row.fps, {row.starts.front(), row.strips.back().span.last}};
    const ClipStrip& firstLocked = std::ranges::find_if(row.strips, &BoundStrip::footLock)->played();
    input.grid = firstLocked.join.footLockGrid;
    input.eases = firstLocked.join.footLockEases;
    std::vector<std::vector<const BoundStrip*>> pieces; // Of each of the run's strips.
    for (size_t index = 0; index < row.strips.size(); ++index) {
        const BoundStrip& bound = row.strips[index];
        if (bound.type != StripType::Clip) {
            continue;
        }
        if (isSecondHalf(run.leaves, index)) {
            input.strips.back().last = bound.span.last;
            const ClipStrip& strip = bound.played();
            const Frame jump =
                clipTimeAt(row.strips[index - 1].played(), strip.start).frame - clipTimeAt(strip, strip.start).frame;
            if (strip.join.footLock && std::abs(jump) > frameEpsilon) {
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
        for (const Frame seam : bound.footLock ? loopSeams(bound.played()) : std::vector<Frame>()) {
            input.seams.push_back({seam, seam});
        }
        planContacts(bound, pieces.size() - 1, input.contacts);
    }
    if (!row.strips.front().footLock) {
        // The strip that leads in is touched only as far as the fade needs.
        const Frame from = input.strips[1].first - 0.3 * row.fps - frameEpsilon;
        std::erase_if(input.contacts,
                      [&](const PlannedContact& contact) { return contact.strip == 0 && contact.frames.last < from; });
    }
    std::ranges::stable_sort(input.seams, {}, &FrameRange::first);

    Layers layers;
    const auto sampler = [&](const BoundRow& played) {
        return [&](Frame frame, pose::Pose& pose) {
            resolveBareRow(played, input.frames.clamp(frame), layers);
            playLayers(rig, layers, pose);
        };
    };
    const BoundRow tweaked{row.fps, row.starts, row.originals, row.strips};
    for (BoundStrip& bound : row.strips) {
        if (bound.source && &bound.source->untweaked() != bound.source.get()) {
            bound.source = {bound.source, &bound.source->untweaked()};
            input.sampleTweaked = sampler(tweaked);
        }
    }
    input.sample = sampler(row);
    input.sampleStrip = [&](size_t strip, Frame frame, pose::Pose& pose) {
        const auto reaches = [&](const BoundStrip* piece) { return frame <= piece->span.last + frameEpsilon; };
        resolveBareStrip(**std::find_if(pieces[strip].begin(), pieces[strip].end() - 1, reaches), frame, layers);
        playLayers(rig, layers, pose);
    };
    return lockFeet(input);
}

} // namespace

void findLockedRuns(BoundRow& row) {
    std::vector<Leaf> leaves;
    leaves.reserve(static_cast<size_t>(row.leafCount));
    listLeaves(row, {}, leaves);
    row.runOfLeaf.resize(leaves.size());
    for (size_t index = 0; index < leaves.size(); ++index) {
        if (!leaves[index].bound->footLock || !canBeLocked(leaves[index])) {
            continue;
        }
        size_t first = leadIn(leaves, index).value_or(index);
        if (row.runOfLeaf[first]) {
            ++first;
        } else {
            while (isSecondHalf(leaves, first)) {
                --first;
            }
            row.lockedRuns.emplace_back(std::make_unique<LockedRun>())->fps = row.fps;
        }
        for (; first <= index; ++first) {
            row.lockedRuns.back()->leaves.push_back(leaves[first]);
            row.runOfLeaf[first] = row.lockedRuns.back().get();
        }
    }
}

const StripSource& LockedRun::correction() const {
    std::call_once(solving_, [&] {
        const StripSource& first = *leaves.front().bound->source;
        correction_ = std::make_shared<StripSource>(StripSource::Options{solveRun(*this), {}, first.options().mask},
                                                    BoundSkeleton::of(first.rig().skeleton));
    });
    return *correction_;
}

Message LockedRun::name() const {
    return message("foot lock");
}

void LockedRun::apply(const ModifierInput& input, pose::Pose& pose) const {
    const StripSource& source = correction();
    source.play(input.frame, {}, BlendMode::Combine, input.weight, source.coverage(), pose);
}

bool LockedRun::holds(const BoundSkeleton& rig, pose::Slot slot) const {
    return BoundSkeleton::isRigid(slot) && std::ranges::any_of(rig.rigidSlots(slot.owner), [&](pose::Slot ofBone) {
               return correction().table().animates(ofBone);
           });
}

} // namespace clipweave::eval
