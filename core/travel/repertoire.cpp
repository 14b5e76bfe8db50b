#include "core/travel/repertoire.h"

#include "core/base/parallel.h"

#include <list>
#include <mutex>

namespace clipweave::travel {
namespace {

/// Bounds the search, however many clips are chosen.
constexpr size_t mostSteps = 1200;
constexpr size_t mostLinks = 20;
constexpr size_t mostLinksIntoOneTake = 3;

/// One that only shifts its feet, as a fighter does, is no way to get anywhere.
bool getsAbout(const Walker& walker, const TakeSteps& found) {
    return std::ranges::any_of(found.steps, [&](const Step& step) {
        return step.swinging[0] != step.swinging[1] &&
               (step.advance.move.z > 0.2 * walker.size() || std::abs(step.advance.turn) > 0.5);
    });
}

/// Radians by which the head is turned from the path.
double gazeOf(const Walker& walker, const TakeSample& sample) {
    const eval::BoundSkeleton& bound = *walker.supports->rig;
    if (!bound.headAtRest) {
        return 0;
    }
    Quat head = inverse(*bound.headAtRest);
    for (int bone = walker.skeleton()->roles[Role::Head]; bone != noBone;
         bone = bone == bound.root ? noBone : walker.supports->figure.tree().carriers[bone]) {
        head = sample.bones[static_cast<size_t>(bone)].rotation * head;
    }
    return wrapAngle(headingOf(head) + bound.mirror.restHeading());
}

struct GaitMeasures {
    double speed = 0;
    std::array<double, 4> jerks{};
};

/// What is usual for the straight strides of a walk or of a run; zeros if there are none.
GaitMeasures measuresOfGait(std::span<const Step> steps, bool isRun, double size) {
    const auto quantile = [&](double share, auto measure) {
        std::vector<double> values;
        for (const Step& step : steps) {
            if (step.isRun == isRun && step.isStraight(size)) {
                values.push_back(measure(step));
            }
        }
        return values.empty() ? 0 : quantileOf(values, share);
    };
    // Above the middle, since starts and stops are among them.
    GaitMeasures usual{quantile(0.6, [](const Step& step) { return step.speed(); })};
    for (size_t joint = 0; joint < usual.jerks.size(); ++joint) {
        usual.jerks[joint] = quantile(0.6, [&](const Step& step) { return step.jerks[joint]; });
    }
    return usual;
}

/// The hands, the head and the body.
using Posture = std::array<Vec3, 4>;

Posture postureOf(const TakeSample& sample) {
    return {sample.others[2], sample.others[3], sample.others[4], sample.pose.body};
}

} // namespace

std::shared_ptr<const Repertoire> Repertoire::of(const Walker& walker, const std::vector<Shared<Clip>>& clips) {
    constexpr size_t mostKept = 4;
    static std::mutex mutex;
    static std::list<std::shared_ptr<const Repertoire>> recent;
    const auto isIt = [&](const std::shared_ptr<const Repertoire>& known) {
        return known->walker_.skeleton() == walker.skeleton() && known->walker_.fps == walker.fps &&
               known->clips_ == clips;
    };
    std::unique_lock lock(mutex);
    if (const auto found = std::ranges::find_if(recent, isIt); found != recent.end()) {
        recent.splice(recent.begin(), recent, found);
        return recent.front();
    }
    lock.unlock();
    auto made = std::make_shared<const Repertoire>(walker, clips);
    lock.lock();
    recent.push_front(made);
    recent.resize(std::min(recent.size(), mostKept));
    return made;
}

Repertoire::Repertoire(Walker walker, std::vector<Shared<Clip>> clips)
    : walker_(std::move(walker)), clips_(std::move(clips)), takes_(2 * clips_.size()) {
    std::vector<TakeSteps> found(takes_.size());
    parallelFor(clips_.size(), 1, [&](size_t begin, size_t end) {
        for (size_t index = 2 * begin; index < 2 * end; ++index) {
            const bool mirror = index % 2 == 1;
            if (mirror && found[index - 1].steps.empty()) {
                continue;
            }
            takes_[index] = std::make_unique<Take>(takeOfClip(walker_, clips_[index / 2], mirror));
            found[index] = findSteps(walker_, *takes_[index]);
            if (!getsAbout(walker_, found[index])) {
                found[index].steps.clear();
            }
        }
    });
    std::vector<Stand> stands;
    const auto gaits = std::ranges::count_if(found, [](const TakeSteps& each) { return !each.steps.empty(); });
    for (TakeSteps& each : found) {
        each.steps.resize(std::min(each.steps.size(), std::max<size_t>(4, mostSteps / std::max<size_t>(gaits, 1))));
        std::ranges::copy(each.steps, std::back_inserter(steps_));
        std::ranges::copy(each.stands, std::back_inserter(stands));
    }
    measureGaits();
    chooseIdle(stands);
    if (hasStrides() && hasStand()) {
        makeStartsAndStops();
        linkSteps();
    }
    std::erase_if(takes_, [&](const std::unique_ptr<const Take>& take) {
        return take.get() != idle_.take && std::ranges::count(steps_, take.get(), &Step::take) == 0;
    });
}

void Repertoire::measureGaits() {
    const GaitMeasures walk = measuresOfGait(steps_, false, walker_.size());
    const GaitMeasures run = measuresOfGait(steps_, true, walker_.size());
    walkSpeed_ = walk.speed;
    runSpeed_ = run.speed;
    for (const Step& step : steps_) {
        // On the way into a run or out of it, a step is as rough as the run soon is.
        const double running = walk.speed == 0  ? 1
                               : run.speed == 0 ? 0
                                                : smoothStep((step.speed() / walk.speed - 1.15) / 0.4);
        double cost = 0;
        for (size_t joint = 0; joint < step.jerks.size(); ++joint) {
            const double usual = std::lerp(walk.jerks[joint], run.jerks[joint], running) + 0.004 * walker_.size();
            cost += std::min(3 * std::pow(std::max(0.0, step.jerks[joint] / usual - 1.1), 2), 3.0);
        }
        // A cycle is as its animator wants it. But a strafe, whose hips go ahead, is no way to run straight on.
        const bool looksAside =
            step.isStraight(walker_.size()) && std::abs(gazeOf(walker_, step.take->at(step.first))) > 0.6;
        roughness_.push_back((step.take->isCycle ? 0 : cost) + (looksAside ? 1 : 0));
    }
}

void Repertoire::chooseIdle(std::span<const Stand> stands) {
    std::vector<Posture> striding;
    for (const Step& step : steps_) {
        if (step.isStraight(walker_.size()) && step.isRun == (walkSpeed_ == 0)) {
            striding.push_back(postureOf(step.take->at(step.first)));
        }
    }
    Posture usual{};
    for (const Posture& posture : striding) {
        for (size_t joint = 0; joint < usual.size(); ++joint) {
            usual[joint] += posture[joint] / static_cast<double>(striding.size());
        }
    }
    // One that is further from the gait than this sits, lies, or holds its arms out.
    double least = striding.empty() ? HUGE_VAL : 0.4;
    for (const Stand& stand : stands) {
        const Posture middle = postureOf(stand.take->at((stand.first + stand.last) / 2));
        double unlike = 0;
        double restless = 0;
        double stirring = 0; // Metres a second, as in a flinch.
        for (size_t joint = 0; joint < usual.size(); ++joint) {
            unlike += striding.empty() ? 0 : std::pow(distance(middle[joint], usual[joint]), 2) / 4;
            for (int sample = stand.first; sample <= stand.last; ++sample) {
                restless = std::max(restless, distance(postureOf(stand.take->at(sample))[joint], middle[joint]));
                stirring += distance(postureOf(stand.take->at(sample))[joint],
                                     postureOf(stand.take->at(std::min(sample + 1, stand.last)))[joint]) *
                            walker_.rate() / (4 * std::max(1, stand.last - stand.first));
            }
        }
        const double brief = std::max(0.0, 1 - (stand.last - stand.first) / (3 * walker_.rate()));
        const double cost = (std::sqrt(unlike) + 0.4 * restless + 0.3 * stirring) / walker_.size() + 0.06 * brief;
        if (cost < least) {
            least = cost;
            idle_ = stand;
        }
    }
}

void Repertoire::makeStartsAndStops() {
    constexpr size_t mostOnEachFoot = 2;
    const double usual = walkSpeed_ > 0 ? walkSpeed_ : runSpeed_;
    for (size_t foot = 0; foot < 2; ++foot) {
        std::vector<std::pair<double, size_t>> typical;
        for (size_t index = 0; index < steps_.size(); ++index) {
            const Step& step = steps_[index];
            if (step.isStraight(walker_.size()) && step.swinging[0] == foot) {
                typical.emplace_back(
                    std::abs(step.speed() / usual - 1) + std::abs(step.advance.turn) + roughness_[index], index);
            }
        }
        std::ranges::sort(typical);
        typical.resize(std::min(typical.size(), mostOnEachFoot));
        for (const auto& [unusual, index] : typical) {
            for (const StepKind kind : {StepKind::MadeStart, StepKind::MadeStop}) {
                Step made = steps_[index];
                made.kind = kind;
                made.stand = idle_;
                (made.starts() ? made.first : made.last) = made.bothDown;
                made.measure(walker_);
                steps_.push_back(made);
                roughness_.push_back(0);
            }
        }
    }
}

double Repertoire::joinCost(size_t earlier, size_t later) const {
    const Step& a = steps_[earlier];
    const Step& b = steps_[later];
    // Each foot has to move at least once.
    if (a.stops() || b.starts() || a.swinging[1] != b.swinging[0] || (a.starts() && b.stops())) {
        return HUGE_VAL;
    }
    if (a.take == b.take && a.last == b.first) {
        return 0;
    }
    const double apart = differenceBetween(walker_, *a.take, a.last, *b.take, b.first) / 0.1;
    // Even a cut that does not show is one more strip, unless it only goes round a cycle. One between two gaits is a
    // last resort, but not out of the question.
    return (a.take == b.take && a.take->isCycle ? 0 : 0.4) + std::min(apart * apart, 1.5 + 0.4 * apart);
}

void Repertoire::linkSteps() {
    links_.resize(steps_.size());
    parallelFor(steps_.size(), 8, [&](size_t begin, size_t end) {
        for (size_t earlier = begin; earlier < end; ++earlier) {
            std::vector<Link> all;
            for (size_t later = 0; later < steps_.size(); ++later) {
                if (const double cost = joinCost(earlier, later); std::isfinite(cost)) {
                    all.push_back({later, cost});
                }
            }
            std::ranges::stable_sort(all, {}, &Link::cost);
            std::vector<Link>& kept = links_[earlier];
            std::array<size_t, 2> ofGait{};
            for (const Link& link : all) {
                const Step& step = steps_[link.step];
                const auto alike = std::ranges::count_if(
                    kept, [&](const Link& other) { return steps_[other.step].take == step.take; });
                // Whatever else is nearer, there is always a way into each gait and to a stop.
                const bool isWayOut = step.isMade() || (step.isStraight(walker_.size()) && ofGait[step.isRun]++ < 2);
                if (isWayOut || (kept.size() < mostLinks && static_cast<size_t>(alike) < mostLinksIntoOneTake)) {
                    kept.push_back(link);
                }
            }
        }
    });
}

std::vector<ClipId> Repertoire::usefulClips() const {
    std::vector<ClipId> useful;
    for (const std::unique_ptr<const Take>& take : takes_) {
        if (take && !take->mirror) {
            useful.push_back(take->clip->id);
        }
    }
    return useful;
}

PathStep Repertoire::describe(size_t step) const {
    const Step& own = steps_[step];
    return {own.take->clip->id, own.take->mirror, own.kind, own.first / walker_.rate()};
}

std::optional<size_t> Repertoire::find(const PathStep& described) const {
    for (size_t index = 0; index < steps_.size(); ++index) {
        const PathStep own = describe(index);
        if (own.clip == described.clip && own.mirror == described.mirror && own.kind == described.kind &&
            std::abs(own.source - described.source) < 0.05) {
            return index;
        }
    }
    return std::nullopt;
}

} // namespace clipweave::travel
