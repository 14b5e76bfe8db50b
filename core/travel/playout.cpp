#include "core/travel/playout.h"

#include "core/eval/natural/signals.h"

namespace clipweave::travel {
namespace {

constexpr double longestStrideShare = 1.08;

/// A step or a stand, in time.
struct Passage {
    const Step* step = nullptr; ///< Null for a stand.
    Stand stand;
    int start = 0;
    int samples = 0;
    double source = 0; ///< The take's sample at its start.
    double from = 0;   ///< Along the route.
    double to = 0;
    bool beginsAtMark = false;
    size_t piece = 0;
    int fadeIn = 0; ///< Samples to each side of its start.

    int end() const { return start + samples; }
    const Take& take() const { return *(step ? step->take : stand.take); }
    double speed() const { return (to - from) / samples; }

    /// It carries on beyond both ends. A stand goes to and fro.
    double sampleAt(int moment) const {
        if (step) {
            return source + (step->last - source) * static_cast<double>(moment - start) / samples;
        }
        const double span = std::max(1, stand.last - stand.first);
        return stand.first + std::abs(std::remainder(source + moment - start - stand.first, 2 * span));
    }
};

/// A figure stands as its clip has it before a start and after a stop. For longer than that lasts, it idles.
Passage standBetween(const Repertoire& repertoire, const Step* before, const Step* after, int samples) {
    const Step* beside = before ? before : after;
    const bool isOwn =
        beside && !beside->isMade() &&
        samples <= std::max(repertoire.walker().samplesIn(1.2), 2 * (beside->stand.last - beside->stand.first));
    const Stand stand = isOwn ? beside->stand : repertoire.idle();
    // The idle is joined where it is in the pose that short strides tend to.
    const int joined = !isOwn ? (stand.first + stand.last) / 2 : before ? stand.first : stand.last;
    return {nullptr, stand, 0, samples, static_cast<double>(before ? joined : joined - samples)};
}

std::vector<Passage> passagesOf(const Repertoire& repertoire, const Plan& plan) {
    const auto stepAt = [&](size_t index) {
        return index < plan.steps.size() ? &repertoire.steps()[plan.steps[index].step] : nullptr;
    };
    std::vector<Passage> passages;
    if (const std::optional<PlannedStep>& lead = plan.leadIn) {
        const Step& step = repertoire.steps()[lead->step];
        passages.push_back(
            {&step, {}, 0, lead->samples, static_cast<double>(step.last - lead->samples), lead->from, lead->to});
    }
    size_t next = 0;
    for (size_t point = 0; point < plan.stands.size(); ++point) {
        const double along = plan.route.mark(point).along;
        for (bool isFirst = true; next < plan.steps.size() && plan.steps[next].from < along - 1e-7; isFirst = false) {
            const PlannedStep& planned = plan.steps[next];
            const Step* step = stepAt(next++);
            passages.push_back({step,
                                {},
                                0,
                                planned.samples,
                                static_cast<double>(step->first),
                                planned.from,
                                planned.to,
                                isFirst && next > 1 && !step->starts()});
        }
        if (plan.stands[point] > 0) {
            int samples = plan.stands[point];
            if (!passages.empty() && !passages.back().step) {
                samples += passages.back().samples;
                passages.pop_back();
            }
            passages.push_back(standBetween(repertoire, stepAt(next - 1), stepAt(next), samples));
            passages.back().from = passages.back().to = along;
        }
    }
    for (size_t index = 1; index < passages.size(); ++index) {
        const Passage& before = passages[index - 1];
        Passage& passage = passages[index];
        passage.start = before.end();
        const bool runs = (before.step && before.step->isRun) || (passage.step && passage.step->isRun);
        passage.fadeIn =
            std::min({repertoire.walker().samplesIn(runs ? 0.14 : 0.24), before.samples / 2, passage.samples / 2});
    }
    return passages;
}

/// A monotone cubic through the passages' ends, which is level at a stand.
void followRoute(const Route& route, std::span<const Passage> passages, Moments& moments) {
    const auto speedBefore = [&](size_t index) {
        if (index == 0) {
            return passages.front().speed();
        }
        if (index == passages.size() || !passages[index - 1].step || !passages[index].step) {
            return 0.0;
        }
        const Passage& a = passages[index - 1];
        const Passage& b = passages[index];
        const double between = (a.speed() * b.samples + b.speed() * a.samples) / (a.samples + b.samples);
        return std::min(between, 3 * std::min(a.speed(), b.speed()));
    };
    for (size_t index = 0; index < passages.size(); ++index) {
        const Passage& passage = passages[index];
        for (int sample = 0; sample <= passage.samples; ++sample) {
            const double u = static_cast<double>(sample) / passage.samples;
            const double bulge = (speedBefore(index) * (1 - u) - speedBefore(index + 1) * u) * u * (1 - u);
            moments[static_cast<size_t>(passage.start) + static_cast<size_t>(sample)].guide =
                route.at(std::lerp(passage.from, passage.to, smoothStep(u)) + bulge * passage.samples);
        }
    }
}

/// To the side, turning, and ahead, in metres a second.
Vec3 effortOf(const Walker& walker, const Placement& advance) {
    return Vec3{advance.move.x, advance.turn * Route::turnEffort * walker.size(), advance.move.z} * walker.rate();
}

std::vector<Vec3> routeEfforts(const Walker& walker, const Moments& moments) {
    std::vector<Vec3> efforts(moments.size());
    const auto placeAt = [&](size_t index) { return Placement{moments[index].guide.at, moments[index].guide.facing}; };
    for (size_t index = 0; index + 1 < moments.size(); ++index) {
        efforts[index] = effortOf(walker, inverse(placeAt(index)) * placeAt(index + 1));
    }
    return eval::smoothedSignal(efforts, 0.12 * walker.rate());
}

/// For each moment from `first` to `last`, the share of its stride with which a step best keeps up with the route.
std::vector<double> stridesOf(const Walker& walker, const Passage& passage, std::span<const Vec3> wanted, int first,
                              int last) {
    // Where a clip hardly moves, any share would do, and it is left as it is.
    const double still = std::pow((passage.step && passage.step->isMade() ? 0.05 : 0.3) * walker.size(), 2);
    const int reach = walker.samplesIn(0.1);
    std::vector<double> strides;
    for (int moment = first; moment <= last; ++moment) {
        const auto sample = static_cast<int>(std::lround(passage.sampleAt(moment)));
        const int from = std::clamp(sample - reach, 0, std::max(0, passage.take().last() - 2 * reach));
        const Vec3 own = effortOf(walker, passage.take().advance(from, from + 2 * reach)) *
                         ((passage.sampleAt(moment + 1) - passage.sampleAt(moment)) / (2 * reach));
        const double fit = (dot(wanted[static_cast<size_t>(moment)], own) + still) / (dot(own, own) + still);
        strides.push_back(passage.step ? std::clamp(fit, 0.0, longestStrideShare) : 1);
    }
    return eval::smoothedSignal(strides, 0.08 * walker.rate());
}

std::vector<Piece> piecesOf(std::span<Passage> passages) {
    std::vector<Piece> pieces;
    for (size_t index = 0; index < passages.size(); ++index) {
        Passage& passage = passages[index];
        const Passage* before = index > 0 ? &passages[index - 1] : nullptr;
        const bool carriesOn =
            before && &before->take() == &passage.take() && !passage.beginsAtMark &&
            (passage.take().isCycle || std::abs(before->sampleAt(passage.start) - passage.source) < 1);
        if (!carriesOn) {
            pieces.push_back({&passage.take(), passage.start - passage.fadeIn});
        }
        passage.piece = pieces.size() - 1;
        pieces.back().last = passage.end() + (index + 1 < passages.size() ? passages[index + 1].fadeIn : 0);
    }
    return pieces;
}

} // namespace

Playout playOut(const Repertoire& repertoire, const Plan& plan) {
    const Walker& walker = repertoire.walker();
    std::vector<Passage> passages = passagesOf(repertoire, plan);
    std::vector<Piece> pieces = piecesOf(passages);
    Moments moments(static_cast<size_t>(passages.back().end()) + 1);
    followRoute(plan.route, passages, moments);
    const std::vector<Vec3> efforts = routeEfforts(walker, moments);
    for (size_t index = 0; index < passages.size(); ++index) {
        const Passage& passage = passages[index];
        const int fadeOut = index + 1 < passages.size() ? passages[index + 1].fadeIn : 0;
        const int first = passage.start - passage.fadeIn;
        const int last = passage.end() + fadeOut;
        const std::vector<double> strides = stridesOf(walker, passage, efforts, first, last);
        for (int at = first; at <= last; ++at) {
            const double in = passage.fadeIn > 0 ? smoothStep((at - first) / (2.0 * passage.fadeIn)) : 1;
            const double out = fadeOut > 0 ? smoothStep((last - at) / (2.0 * fadeOut)) : 1;
            Moment& moment = moments[static_cast<size_t>(at)];
            const Played played{&passage.take(), passage.sampleAt(at), in * out,
                                strides[static_cast<size_t>(at - first)],
                                passage.sampleAt(at + 1) - passage.sampleAt(at)};
            if ((in < 1 && passages[index - 1].piece != passage.piece) ||
                (out < 1 && passages[index + 1].piece != passage.piece)) {
                pieces[passage.piece].alone[at] = played;
            }
            if (in * out > 0) {
                moment.parts[moment.parts[0].weight > 0 ? 1 : 0] = played;
                moment.stands = moment.stands || (!passage.step && in * out > 0.9);
            }
        }
    }
    for (Moment& moment : moments) {
        blendParts(walker, repertoire.rest(), moment);
    }
    return {std::move(moments), std::move(pieces)};
}

} // namespace clipweave::travel
