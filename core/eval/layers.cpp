#include "core/eval/layers.h"

#include "core/eval/character_space.h"
#include "core/eval/root_motion.h"

#include <hwy/cache_control.h>

namespace clipweave::eval {
namespace {

constexpr size_t mostStripsInCache = 256;

/// Asks for all of its memory at once, where reading field after field would wait for each line in turn.
template <class T>
void prefetch(const void* object) {
    constexpr size_t cacheLine = 64;
    for (size_t offset = 0; offset < sizeof(T); offset += cacheLine) {
        hwy::Prefetch(static_cast<const char*>(object) + offset);
    }
}

double eased(Ease ease, double share) {
    switch (ease) {
    case Ease::Smooth:
        return smoothStep(share);
    case Ease::In:
        return share * share;
    case Ease::Out:
        return share * (2 - share);
    default:
        return share;
    }
}

/// The weight that a strip gives to its first or last leaf.
double weightOfEnd(const BoundStrip& bound, bool last, Frame frame) {
    const double own = weightAt(bound.timed(), frame);
    return bound.inner ? own * weightOfEnd(last ? bound.inner->strips.back() : bound.inner->strips.front(), last, frame)
                       : own;
}

class Resolver {
public:
    Resolver(Layers& layers, StripId side, bool bare) : layers_(layers), side_(side), bare_(bare) { layers.clear(); }

    void addTrack(const BoundRow& row, Frame frame) {
        runs_ = row.runOfLeaf;
        addRow(row, frame, {});
    }

    void addRow(const BoundRow& row, Frame frame, const Placement& space) {
        const std::vector<BoundStrip>& strips = row.strips;
        if (strips.empty()) {
            return;
        }
        const size_t started = countStarted(row.starts, frame + frameEpsilon);
        if (started == 0) {
            if (strips.front().timed().extend == Extend::Hold) {
                addSide(strips.front(), frame, space);
            }
            return;
        }
        size_t index = started - 1;
        if (strips.size() > mostStripsInCache) {
            for (size_t near = index > 0 ? index - 1 : 0; near <= index; ++near) {
                prefetch<BoundStrip>(&strips[near]);
                prefetch<ClipStrip>(row.originals[near]);
            }
        }
        for (; index > 0 && frame <= strips[index - 1].span.last + frameEpsilon; --index) {
            const FrameRange overlap{strips[index].span.first, strips[index - 1].span.last};
            if (overlap.length() > frameEpsilon) {
                const BoundStrip& later = strips[index];
                if (later.natural.join) {
                    addNaturalJoin(strips[index - 1], later, frame, space);
                } else {
                    addPair(strips[index - 1], later, *later.strip, fadeAt(later.timed(), overlap, frame), frame,
                            space);
                }
                return;
            }
        }
        const BoundStrip& bound = strips[index];
        if (bound.type != StripType::Transition) {
            if (frame <= bound.span.last + frameEpsilon || bound.timed().extend != Extend::Nothing) {
                addSide(bound, frame, space);
            }
        } else if (!bound.strip->mute) {
            const double share = std::min(1.0, (frame - bound.span.first) / bound.span.length());
            addPair(strips[index - 1], strips[index + 1], *bound.strip,
                    eased(bound.strip->get<Transition>().ease, share), frame, space);
        }
    }

    void addStrip(const BoundStrip& bound, Frame frame, const Placement& space) {
        const TimedStrip& strip = bound.timed();
        if (strip.mute) {
            return;
        }
        const double weight = bare_ ? 1 : weightAt(strip, frame);
        Placement placement = space == Placement{} ? bound.placement : space * bound.placement;
        if (bound.type == StripType::Clip) {
            const ClipTime time = clipTimeAt(bound.played(), frame);
            if (bound.played().loop != LoopMode::Restart) {
                placement = placement * loopPlacement(bound, time);
            }
            const Coverage& coverage = bare_ ? bound.source->wholeCoverage() : bound.source->coverage();
            layers_.push_back({Layer::Step::Play, bound.played().blend, nullptr, weight, &strip, &coverage.weights,
                               bound.source.get(), &coverage, time.frame, placement});
            return;
        }
        const bool mixes = weight < 1 || bound.metaMask;
        if (mixes) {
            layers_.push_back({Layer::Step::Fork});
        }
        frame = bound.span.clamp(frame);
        leavesBefore_ += bound.firstLeaf;
        addRow(*bound.inner, strip.get<Meta>().innerFrame(frame), placement);
        leavesBefore_ -= bound.firstLeaf;
        if (mixes) {
            layers_.push_back({Layer::Step::Mix, BlendMode::Replace, nullptr, weight, &strip, bound.metaMask.get()});
        }
    }

private:
    /// How many starts are at or before `frame`. Without branches, which a search at random times would mispredict.
    static size_t countStarted(const std::vector<Frame>& starts, Frame frame) {
        size_t low = 0;
        for (size_t count = starts.size(); count > 1; count -= count / 2) {
            low += starts[low + count / 2] <= frame ? count / 2 : 0;
        }
        return low + (starts[low] <= frame ? 1 : 0);
    }

    /// Of a leaf, by its number in the row that is being added.
    const LockedRun* runOf(int leaf) const {
        return runs_.empty() ? nullptr : runs_[static_cast<size_t>(leavesBefore_) + static_cast<size_t>(leaf)];
    }

    void addSide(const BoundStrip& bound, Frame frame, const Placement& space) {
        addStrip(bound, frame, space);
        if (const LockedRun* run = runOf(bound.firstLeaf); run && !bound.inner && run != postponed_) {
            addFootLock(*run, *bound.strip, bound.span.clamp(frame), weightAt(bound.timed(), frame));
        }
    }

    /// An overlap or a transition: both strips play over the lower stack, and the results are mixed.
    void addPair(const BoundStrip& a, const BoundStrip& b, const Strip& owner, double share, Frame frame,
                 const Placement& space) {
        if (side_ && (side_ == a.strip->id || side_ == b.strip->id)) {
            addStrip(side_ == a.strip->id ? a : b, frame, space);
            return;
        }
        // Foot lock corrects the mix of two strips of one run, not each of them.
        const LockedRun* run = runOf(b.firstLeaf);
        const bool lockedTogether = run && run == runOf(a.firstLeaf + (a.inner ? a.inner->leafCount - 1 : 0));
        const LockedRun* outer = std::exchange(postponed_, lockedTogether ? run : postponed_);
        for (const BoundStrip* side : {&a, &b}) {
            layers_.push_back({side == &a ? Layer::Step::Fork : Layer::Step::Swap});
            addSide(*side, frame, space);
        }
        postponed_ = outer;
        layers_.push_back({Layer::Step::Mix, BlendMode::Replace, nullptr, share, &owner});
        if (lockedTogether && run != postponed_) {
            addFootLock(*run, *b.strip, frame,
                        std::lerp(weightOfEnd(a, true, frame), weightOfEnd(b, false, frame), share));
        }
    }

    void addNaturalJoin(const BoundStrip& a, const BoundStrip& b, Frame frame, const Placement& space) {
        const auto& [join, frames, turn] = b.natural;
        const double share = fadeAt(b.timed(), frames, frame);
        if (side_ == a.strip->id || side_ == b.strip->id) {
            addPair(a, b, *b.strip, share, frame, space);
            return;
        }
        // The join holds the feet itself, at other times than the strips' foot lock does.
        const Frame inside = std::min(frame - frames.first, frames.last - frame);
        const double outer = std::exchange(lockShare_, lockShare_ * (1 - smoothStep(4 * inside / frames.length())));
        addPair(a, b, *b.strip, share, frame, space);
        lockShare_ = outer;
        const double weight = bare_ ? 1 : std::lerp(weightOfEnd(a, true, frame), weightOfEnd(b, false, frame), share);
        const StripSource& source = join->correction();
        layers_.push_back({Layer::Step::Play, BlendMode::Combine, join.get(), weight, b.strip,
                           &source.coverage().weights, &source, &source.coverage(), frame - frames.first,
                           Placement{{}, space.turn + turn}});
    }

    void addFootLock(const LockedRun& run, const Strip& strip, Frame frame, double weight) {
        const StripSource& source = run.correction();
        layers_.push_back({Layer::Step::Play, BlendMode::Combine, &run, weight * lockShare_, &strip,
                           &source.coverage().weights, &source, &source.coverage(), frame});
    }

    Layers& layers_;
    StripId side_;
    bool bare_;
    std::span<const LockedRun* const> runs_; ///< Of the track's leaves.
    int leavesBefore_ = 0;                   ///< In the track, before the row that is being added.
    const LockedRun* postponed_ = nullptr;   ///< Until a fade has been mixed.
    double lockShare_ = 1;                   ///< How much of foot lock plays.
};

/// Drops the layers below the highest full Replace, if nothing of them shows.
std::span<const Layer> visibleLayers(std::span<const Layer> layers) {
    int depth = 0;
    for (size_t index = layers.size(); index-- > 1;) {
        const Layer& layer = layers[index];
        depth += (layer.step == Layer::Step::Mix ? 1 : 0) - (layer.step == Layer::Step::Fork ? 1 : 0);
        if (depth == 0 && layer.step == Layer::Step::Play && layer.blend == BlendMode::Replace && layer.weight >= 1 &&
            std::ranges::all_of(layers.first(index), [&](const Layer& lower) {
                return !lower.coverage || layer.coverage->hides(*lower.coverage);
            })) {
            return layers.subspan(index);
        }
    }
    return layers;
}

/// A merge of some channels stands in for its sources just where one of its strips plays.
void silenceSources(const BoundStack& stack, Layers& layers) {
    for (size_t index = 0; index < layers.size(); ++index) {
        const Merge* merge = layers[index].playsStrip() ? layers[index].played().merge.get() : nullptr;
        if (!merge || !merge->silences) {
            continue;
        }
        // A merge of the hips alone changes nothing for the layers under it.
        turnIntoCharacterSpace(stack, std::span(layers).first(index));
        for (Layer& layer : layers) {
            if (layer.playsStrip() && layer.strip->isSourceOf(merge->id)) {
                layer.source = &stack.silenced->without(*layer.source, *merge);
                layer.coverage = &layer.source->coverage();
                layer.weights = &layer.coverage->weights;
            }
        }
    }
}

} // namespace

void resolveStack(const BoundStack& stack, Frame frame, const StackView& view, Layers& layers) {
    Resolver resolver(layers, view.side, false);
    for (const BoundTrack& track : stack.tracks) {
        if (track.plays) {
            resolver.addTrack(*track.row, frame);
        }
        if (view.topTrack && track.track->id == view.topTrack) {
            break;
        }
    }
    silenceSources(stack, layers);
    turnIntoCharacterSpace(stack, layers);
    if (!view.topTrack && stack.actionFrames && stack.actionFrames->contains(frame)) {
        layers.push_back(actionLayer(stack, frame));
    }
}

Layer actionLayer(const BoundStack& stack, Frame frame) {
    const Action& action = stack.character->action.value();
    const Coverage& coverage = stack.action->coverage();
    return {Layer::Step::Play,  action.blend, nullptr, action.influence, nullptr, &coverage.weights,
            stack.action.get(), &coverage,    frame};
}

void resolveBareRow(const BoundRow& row, Frame frame, Layers& layers) {
    Resolver(layers, {}, true).addRow(row, frame, {});
}

void resolveBareStrip(const BoundStrip& strip, Frame frame, Layers& layers) {
    Resolver(layers, {}, true).addStrip(strip, frame, {});
}

void playLayers(const BoundSkeleton& rig, std::span<const Layer> layers, pose::Pose& pose) {
    PoseStack stack(rig, pose);
    for (const Layer& layer : visibleLayers(layers)) {
        stack.play(layer);
    }
}

PoseStack::PoseStack(const BoundSkeleton& rig, pose::Pose& top) : rig_(rig), top_(top) {
    top = rig.layout.rest();
}

void PoseStack::play(const Layer& layer) {
    thread_local std::vector<pose::Pose> under;
    switch (layer.step) {
    case Layer::Step::Play:
        if (layer.modifier) {
            layer.modifier->apply({rig_, layer.clipTime, layer.weight, {}, layer.placement.turn}, top_);
        } else {
            layer.source->play(layer.clipTime, layer.placement, layer.blend, layer.weight, *layer.coverage, top_,
                               layer.turns.get());
        }
        break;
    case Layer::Step::Fork:
        under.resize(std::max(under.size(), depth_ + 1));
        under[depth_++] = top_;
        break;
    case Layer::Step::Swap:
        std::swap(under[depth_ - 1], top_);
        break;
    case Layer::Step::Mix:
        std::swap(under[--depth_], top_);
        pose::blendSegments(BlendMode::Replace, under[depth_], static_cast<float>(layer.weight),
                            layer.weights ? *layer.weights : rig_.ones, rig_.layout.segments(), top_);
        break;
    }
}

} // namespace clipweave::eval
