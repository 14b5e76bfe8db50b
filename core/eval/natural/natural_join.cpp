#include "core/eval/natural/natural_join.h"

#include "core/base/weak_cache.h"
#include "core/eval/natural/carriage.h"
#include "core/eval/natural/footwork.h"
#include "core/eval/natural/join_poses.h"
#include "core/eval/root_motion.h"

namespace clipweave::eval {
namespace {

constexpr double briefestJoin = 0.09;
/// Seconds. A longer overlap changes over in its middle, which bounds the work.
constexpr double longestJoin = 4;

/// The clip strip that plays one side of a join, however deep in metas.
struct JoinEnd {
    const BoundStrip* leaf = nullptr;
    Placement space;     ///< From the leaf's cycle at the start of the join to the space of the outermost strip.
    bool isWhole = true; ///< Nothing mutes or masks it.
};

std::optional<JoinEnd> endOf(const BoundStrip& bound, bool last, FrameRange frames) {
    if (bound.type == StripType::Transition || !bound.span.contains(frames.first) ||
        !bound.span.contains(frames.last)) {
        return std::nullopt;
    }
    const bool isWhole = !bound.strip->mute && !bound.timed().mask;
    if (!bound.inner) {
        const StripSource& source = bound.source->untweaked();
        const auto movesBody = [&](int bone) {
            return std::ranges::any_of(source.rig().rigidSlots(bone),
                                       [&](pose::Slot slot) { return source.table().animates(slot); });
        };
        if (bound.played().blend != BlendMode::Replace || bound.played().additiveReference ||
            !(movesBody(source.rig().root) || movesBody(source.rig().body))) {
            return std::nullopt;
        }
        return JoinEnd{&bound, loopPlacement(bound, clipTimeAt(bound.played(), frames.first)), isWhole};
    }
    const std::vector<BoundStrip>& row = bound.inner->strips;
    const bool isAlone = row.size() == 1 || (last ? row[row.size() - 2].span.last < frames.first + frameEpsilon
                                                  : row[1].span.first > frames.last - frameEpsilon);
    const BoundStrip& inner = last ? row.back() : row.front();
    std::optional<JoinEnd> end = isAlone && !bound.timed().reverse ? endOf(inner, last, frames) : std::nullopt;
    if (end) {
        end->space = inner.placement * end->space;
        end->isWhole = end->isWhole && isWhole;
    }
    return end;
}

struct JoinEnds {
    FrameRange frames;
    std::array<JoinEnd, 2> ends;
};

std::optional<JoinEnds> endsOf(const BoundStrip& earlier, const BoundStrip& later, double fps) {
    FrameRange frames{later.span.first, earlier.span.last};
    if (frames.length() < briefestJoin * fps || later.type == StripType::Transition ||
        later.timed().join.fade != FadeShape::Natural) {
        return std::nullopt;
    }
    const Frame spare = std::max(0.0, frames.length() - longestJoin * fps) / 2;
    frames = {frames.first + spare, frames.last - spare};
    const std::optional<JoinEnd> first = endOf(earlier, true, frames);
    const std::optional<JoinEnd> second = first ? endOf(later, false, frames) : std::nullopt;
    return second ? std::optional(JoinEnds{frames, {*first, *second}}) : std::nullopt;
}

/// What one side plays, apart from the binding that it was found in.
class JoinSide {
public:
    JoinSide(const BoundStrip& leaf, Frame start)
        : source_(leaf.source, &leaf.source->untweaked()), strip_(leaf.played()), cycle_(leaf.cycle),
          travel_(leaf.travel), start_(start) {}

    MotionSampler sampler(double fps) const {
        BoundStrip bound{&strip_};
        bound.cycle = cycle_;
        bound.travel = travel_;
        const Placement back = inverse(loopPlacement(bound, clipTimeAt(strip_, start_)));
        return [this, bound, back, fps](double seconds, pose::Pose& pose) {
            const ClipTime time = clipTimeAt(strip_, start_ + seconds * fps);
            pose = source_->rig().layout.rest();
            source_->play(time.frame, back * loopPlacement(bound, time), BlendMode::Replace, 1,
                          source_->wholeCoverage(), pose);
        };
    }

private:
    std::shared_ptr<const StripSource> source_;
    ClipStrip strip_;
    Placement cycle_;
    Vec3 travel_;
    Frame start_;
};

class PlannedJoin final : public NaturalJoin {
public:
    PlannedJoin(std::shared_ptr<const SupportRig> rig, const JoinEnds& join, const Placement& link, double fps)
        : rig_(std::move(rig)),
          sides_{JoinSide(*join.ends[0].leaf, join.frames.first), JoinSide(*join.ends[1].leaf, join.frames.first)},
          link_(link), frames_(join.frames.length()), fps_(fps) {}

    /// How far the later side would best be moved over the floor.
    Vec3 bestMove() const {
        std::call_once(arriving_, [&] {
            GaitBlend blend(*rig_, frames_ / fps_, samplers(), link_);
            plantFeet(blend, Arrival::Free);
            bestMove_ = -blend.shortfall;
        });
        return bestMove_;
    }

    const StripSource& correction() const override {
        std::call_once(correcting_, [&] {
            const std::array play = samplers();
            GaitBlend blend(*rig_, frames_ / fps_, play, link_);
            plantFeet(blend, Arrival::Fixed);
            carryBody(*rig_, blend);
            StripSource::Options options{correctionOfFade(*rig_, blend, play, link_, frames_)};
            options.isCorrection = true;
            correction_ = std::make_shared<StripSource>(std::move(options), rig_->rig);
        });
        return *correction_;
    }

    Message name() const override { return message("a natural join"); }

    void apply(const ModifierInput& input, pose::Pose& pose) const override {
        const StripSource& source = correction();
        source.play(input.frame, {{}, input.turn}, BlendMode::Combine, input.weight, source.coverage(), pose);
    }

    bool holds(const BoundSkeleton&, pose::Slot slot) const override { return correction().table().animates(slot); }

private:
    std::array<MotionSampler, 2> samplers() const { return {sides_[0].sampler(fps_), sides_[1].sampler(fps_)}; }

    std::shared_ptr<const SupportRig> rig_;
    std::array<JoinSide, 2> sides_;
    Placement link_; ///< From the later side to the earlier.
    Frame frames_;
    double fps_;
    mutable std::once_flag arriving_;
    mutable Vec3 bestMove_;
    mutable std::once_flag correcting_;
    mutable std::shared_ptr<const StripSource> correction_;
};

/// Null if the skeleton is no figure. A join that is moved in time or over the floor is found again.
std::shared_ptr<const PlannedJoin> plannedJoin(const JoinEnds& join, const Placement& link, double fps) {
    std::pair<std::array<const void*, 4>, std::array<double, 30>> key{};
    size_t count = 0;
    const auto add = [&](std::initializer_list<double> numbers) {
        for (const double number : numbers) {
            key.second[count++] = std::round(number * 1e8);
        }
    };
    add({link.move.x, link.move.y, link.move.z, link.turn, join.frames.length(), fps});
    for (size_t side = 0; side < 2; ++side) {
        const BoundStrip& leaf = *join.ends[side].leaf;
        const ClipStrip& strip = leaf.played();
        const ClipTime from = clipTimeAt(strip, join.frames.first);
        const ClipTime to = clipTimeAt(strip, join.frames.last);
        key.first[side] = &leaf.source->untweaked();
        key.first[side + 2] = strip.timeCurve.get();
        add({from.frame, to.frame, static_cast<double>(to.cycle - from.cycle),
             strip.timeCurve ? join.frames.first : 0});
        const bool loops = to.cycle != from.cycle || strip.loop == LoopMode::InPlace;
        const FrameRange cycle = loops ? strip.clipRange : FrameRange{};
        const Placement gain = loops ? leaf.cycle : Placement{};
        add({cycle.first, cycle.last, gain.move.x, gain.move.y, gain.move.z, gain.turn, strip.reverse ? 1.0 : 0.0,
             static_cast<double>(strip.loop)});
    }
    const BoundSkeleton& bound = join.ends[0].leaf->source->rig();
    if (!SupportRig::fits(bound)) {
        return nullptr;
    }
    static WeakCache<decltype(key), PlannedJoin> cache;
    return cache.get(key,
                     [&] { return std::make_shared<PlannedJoin>(SupportRig::of(bound.skeleton), join, link, fps); });
}

} // namespace

std::optional<NaturalLink> naturalLink(const BoundStrip& earlier, const BoundStrip& later, const Placement& link,
                                       double fps) {
    const std::optional<JoinEnds> join = endsOf(earlier, later, fps);
    if (!join) {
        return std::nullopt;
    }
    const auto& [first, second] = join->ends;
    const double turn = wrapAngle(link.turn + second.space.turn - first.space.turn);
    const std::shared_ptr<const PlannedJoin> plan = plannedJoin(*join, {{}, turn}, fps);
    if (!plan) {
        return std::nullopt;
    }
    const Vec3 move = (first.space * Placement{plan->bestMove(), turn} * inverse(second.space)).move;
    return NaturalLink{{{move.x, link.move.y, move.z}, link.turn}, plan};
}

void bindNaturalJoins(BoundRow& row) {
    for (size_t index = 0; index < row.strips.size(); ++index) {
        BoundStrip& later = row.strips[index];
        const std::optional<JoinEnds> join = index > 0 ? endsOf(row.strips[index - 1], later, row.fps) : std::nullopt;
        if (!join || !join->ends[0].isWhole || !join->ends[1].isWhole) {
            later.natural = {};
            continue;
        }
        const Placement space = row.strips[index - 1].placement * join->ends[0].space;
        const Placement link = inverse(space) * later.placement * join->ends[1].space;
        later.natural = {plannedJoin(*join, link, row.fps), join->frames, space.turn};
    }
}

} // namespace clipweave::eval
