#include "core/travel/gait.h"

#include "core/edit/strips.h"
#include "core/motion/cycles.h"
#include "core/travel/footwork.h"
#include "core/travel/recording.h"
#include "core/travel/steps.h"

namespace clipweave::travel {
namespace {

constexpr int stridesInAGait = 7;

/// The samples nearest to where a foot overtakes the other.
std::vector<int> passingsOf(const Take& take, size_t leg) {
    const auto lead = [&](int sample) {
        const std::array<LegPose, 2>& legs = take.at(sample).pose.legs;
        return legs[leg].ankle.z - legs[1 - leg].ankle.z;
    };
    std::vector<int> passings;
    for (int sample = 0; sample < take.last(); ++sample) {
        if (lead(sample) <= 0 && lead(sample + 1) > 0) {
            passings.push_back(sample + (lead(sample + 1) < -lead(sample) ? 1 : 0));
        }
    }
    return passings;
}

/// In samples: the stride that goes furthest, turns least, and ends most as it begins.
std::optional<FrameRange> mostEvenStride(const Walker& walker, const Take& take, double latest) {
    std::optional<FrameRange> best;
    double least = HUGE_VAL;
    for (size_t leg = 0; leg < 2; ++leg) {
        const std::vector<int> passings = passingsOf(take, leg);
        for (size_t index = 1; index < passings.size() && passings[index] <= latest; ++index) {
            const int first = passings[index - 1];
            const int last = passings[index];
            const Placement advance = take.advance(first, last);
            const double cost =
                (differenceBetween(walker, take, first, take, last) + 0.1 * std::abs(advance.turn) + 0.02) /
                length(advance.move);
            if (cost < least && last - first >= walker.samplesIn(0.3) && length(advance.move) > 0.15 * walker.size()) {
                least = cost;
                best = {static_cast<double>(first), static_cast<double>(last)};
            }
        }
    }
    return best;
}

/// A cycle of one stride that goes straight.
Shared<Clip> strideOf(const Walker& walker, const Shared<Clip>& clip) {
    Shared<Clip> cycle = asCycle(walker, clip);
    const Shared<Clip>& source = cycle ? cycle : clip;
    const FrameRange span = source->span();
    const Take take = takeOfClip(walker, clip, false);
    const double samples = span.length() / walker.step;
    FrameRange frames = span;
    if (const auto stride = mostEvenStride(walker, take, samples); stride && stride->length() < 0.9 * samples) {
        frames = {span.first + stride->first * walker.step, span.first + stride->last * walker.step};
    } else if (cycle && std::abs(take.advance(take.last() / 4, 3 * take.last() / 4).turn) < toRadians(1)) {
        return cycle;
    }
    return motion::cutCycle(walker.skeleton(), source, frames, true, walker.fps);
}

/// Gives the take the line that its body keeps to as its path, and lays that along +Z.
bool straighten(const Walker& walker, Gait& gait) {
    const auto bodyAt = [&](int sample) { return onFloor(gait.take.at(sample).path * gait.take.at(sample).pose.body); };
    const Vec3 velocity = (bodyAt(gait.period) - bodyAt(0)) / gait.period;
    Vec3 origin;
    for (int sample = 0; sample < gait.period; ++sample) {
        origin += (bodyAt(sample) - velocity * sample) / gait.period;
    }
    for (int sample = 0; sample <= gait.take.last(); ++sample) {
        TakeSample& own = gait.take.samples[static_cast<size_t>(sample)];
        changePathOf(walker, own, {origin + velocity * sample, headingAlong(velocity)});
        own.path = {{0, 0, length(velocity) * sample}, 0};
    }
    return length(velocity) * gait.period > 0.15 * walker.size();
}

std::optional<Gait> repeatStride(const Walker& walker, const Shared<Clip>& stride) {
    ClipStrip strip = edit::stripOfClip(*stride, 0);
    const int period = walker.samplesIn(strip.clipRange.length() / walker.fps);
    // In whole samples, every stride is cut at the same poses.
    strip.scale = period * walker.step / strip.clipRange.length();
    strip.repeat = stridesInAGait;
    strip.loop = LoopMode::Travel;
    strip.climbs = false;
    Gait gait{takeOfStrip(walker, stride, strip), period};
    return straighten(walker, gait) ? std::optional(std::move(gait)) : std::nullopt;
}

Moments momentsOf(const Walker& walker, const Take& take) {
    Moments moments;
    for (int sample = 0; sample <= take.last(); ++sample) {
        Moment& moment = moments.emplace_back(Moment{{Played{&take, static_cast<double>(sample), 1}}});
        blendParts(walker, take.at(0), moment);
        moment.path = take.at(sample).path;
        moment.pose = take.at(sample).pose.placed(moment.path);
    }
    return moments;
}

Clip recordMoments(const Walker& walker, const Take& take, const Moments& moments) {
    return recordPieces(walker, take.at(0), moments, std::array{Piece{&take, 0, take.last()}}).front().clip;
}

/// Marks a foot as resting wherever its sole is on the floor and it is not swinging. Returns how far it slid there, in
/// metres a stride.
double restFoot(const Walker& walker, const Gait& gait, size_t leg, Moments& moments) {
    const auto sole = [&](int sample) { return gait.take.at(sample).soles[leg]; };
    const auto footAt = [&](int sample) -> FootMove& { return moments[static_cast<size_t>(sample)].feet[leg]; };
    std::vector<double> resting;
    for (int sample = 0; sample < gait.period; ++sample) {
        if (footAt(sample).planted > 0.15) {
            resting.push_back(sole(sample));
        }
    }
    if (resting.empty()) {
        return 0;
    }
    const double touching = quantileOf(resting, 0.75) + 0.012 * walker.size();
    double slid = 0;
    for (int sample = 0; sample < gait.take.last(); ++sample) {
        FootMove& foot = footAt(sample);
        // A swing, however low, goes at twice the body's speed or more.
        if (std::max(sole(sample), sole(sample + 1)) < touching && length(onFloor(foot.travel)) < 1.3 * gait.speed()) {
            slid += length(onFloor(foot.travel));
            foot = {1, foot.pivot, {}, foot.twist};
        }
    }
    return slid / stridesInAGait;
}

/// A cycle that was keyed in place seldom draws its feet back at an even speed, so no travel keeps them still.
void holdSlidingFeet(const Walker& walker, Gait& gait) {
    constexpr double unseenMetres = 0.03;
    Moments moments = momentsOf(walker, gait.take);
    if (std::max(restFoot(walker, gait, 0, moments), restFoot(walker, gait, 1, moments)) <
        unseenMetres * walker.size()) {
        return;
    }
    plantFeet(walker, moments);
    keepFeetInReach(walker, moments, 0.004 * walker.size());
    const eval::Evaluator player(walker.skeleton(), recordMoments(walker, gait.take, moments));
    // The middle stride is far enough from both ends to close, and stands for all.
    std::vector<pose::Pose> poses;
    const int middle = stridesInAGait / 2 * gait.period;
    for (int sample = middle; sample <= middle + gait.period; ++sample) {
        poses.push_back(player.poseAt(sample * walker.step));
    }
    Take held = takeOfPoses(walker, poses);
    for (int sample = 0; sample < gait.period; ++sample) {
        changePathOf(walker, held.samples[static_cast<size_t>(sample)], gait.take.at(middle + sample).path);
    }
    for (int sample = 0; sample <= gait.take.last(); ++sample) {
        TakeSample& own = gait.take.samples[static_cast<size_t>(sample)];
        const Placement path = own.path;
        own = held.at(sample % gait.period);
        own.path = path;
    }
}

} // namespace

std::optional<Gait> gaitOf(const Walker& walker, const Shared<Clip>& clip) {
    if (clip->span().length() < 0.3 * walker.fps) {
        return std::nullopt;
    }
    std::optional<Gait> repeated = repeatStride(walker, strideOf(walker, clip));
    if (!repeated) {
        return std::nullopt;
    }
    Gait& gait = *repeated;
    holdSlidingFeet(walker, gait);
    for (size_t leg = 0; leg < 2; ++leg) {
        const std::vector<int> passings = passingsOf(gait.take, leg);
        const auto passing = std::ranges::lower_bound(passings, gait.period);
        if (passing == passings.end() || *passing > 2 * gait.period) {
            return std::nullopt;
        }
        gait.swings[leg] = *passing;
    }
    return gait.stepAfter(0) > 0 ? std::optional(std::move(gait)) : std::nullopt;
}

Clip recordGait(const Walker& walker, const Gait& gait) {
    return recordMoments(walker, gait.take, momentsOf(walker, gait.take));
}

} // namespace clipweave::travel
