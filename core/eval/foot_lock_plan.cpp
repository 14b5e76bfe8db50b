#include "core/eval/foot_lock_plan.h"

#include <limits>

namespace clipweave::eval {

namespace {

// Times are in seconds, and distances in leg lengths.
constexpr double stepTime = 0.27;
constexpr double quickestStepTime = 0.17;
constexpr double briefestPlantTime = 0.1;
constexpr double lastingPlantTime = 0.8;
/// How far from its own place a strip's foot may be held, in passing and for long.
constexpr double passingMiss = 0.3;
constexpr double lastingMiss = 0.1;
/// The most that the unrepaired foot may travel while it is held.
constexpr double furthestHold = 0.5;
/// A foot that the blend has higher than this is in flight, and is not pulled down.
constexpr double highestHold = 0.1;

/// Scores this close are equal, so that rounding, which differs with the rate and in a meta, decides nothing.
constexpr double tie = 1e-4;

/// A contact, cut to the time in which its strip leads.
struct OwnedContact {
    Plant plant;
    const PlannedContact* contact = nullptr;
    bool isCut = false;
};

class FootPlanner {
public:
    FootPlanner(const FootLockRun& run, const LegRig& rig, const StanceTrack& track)
        : run_(run), rig_(rig), track_(track) {}

    FootPlan plan() {
        for (size_t leg = 0; leg < 2; ++leg) {
            joinContacts(leg, ownedContacts(leg));
        }
        for (size_t leg = 0; leg < 2; ++leg) {
            makeRoomForSteps(leg);
        }
        const std::vector<double> support = supportOfStrips();
        for (int sample = 0; sample + 1 < track_.count(); ++sample) {
            if (support[sample] > 0.25 + tie && track_.repair[sample] > 0.5 + tie && !stands(0, sample) &&
                !stands(1, sample)) {
                addSupport(sample);
            }
        }
        return plan_;
    }

private:
    LegState legInStrip(size_t leg, size_t strip, Frame frame) {
        run_.sampleStrip(strip, frame, pose_);
        return rig_.leg(pose_, leg);
    }

    /// The middle of the fade or transition into a strip.
    Frame handover(size_t strip) const { return (run_.strips[strip - 1].last + run_.strips[strip].first) / 2; }

    std::vector<OwnedContact> ownedContacts(size_t leg) {
        std::vector<OwnedContact> owned;
        for (const PlannedContact& contact : run_.contacts) {
            if (rig::indexOf(contact.foot) != leg) {
                continue;
            }
            const FrameRange span = run_.strips[contact.strip];
            FrameRange frames = contact.frames;
            if (contact.strip > 0) {
                const Frame from = handover(contact.strip);
                frames.first = frames.first <= span.first + frameEpsilon ? from : std::max(frames.first, from);
            }
            if (contact.strip + 1 < run_.strips.size()) {
                const Frame to = handover(contact.strip + 1);
                frames.last = frames.last >= span.last - frameEpsilon ? to : std::min(frames.last, to);
            }
            const int first = std::max(0, track_.sampleAt(frames.first));
            const int last = std::min(track_.count() - 1, track_.sampleAt(frames.last));
            if (first < last) {
                const Frame middle = (contact.frames.first + contact.frames.last) / 2;
                const double ground = legInStrip(leg, contact.strip, middle).sole;
                const bool isCut = std::abs(frames.first - contact.frames.first) > frameEpsilon ||
                                   std::abs(frames.last - contact.frames.last) > frameEpsilon;
                owned.push_back({{first, last, ground, ground}, &contact, isCut});
            }
        }
        std::ranges::stable_sort(owned, {}, [](const OwnedContact& item) { return item.plant.first; });
        return owned;
    }

    /// A contact that follows the last one at once, and in about the same place, continues it.
    void joinContacts(size_t leg, const std::vector<OwnedContact>& owned) {
        std::vector<Plant>& plants = plan_[leg];
        const auto isStub = [&](const Plant& plant) {
            return plant.last - plant.first < track_.samplesIn(briefestPlantTime);
        };
        Vec3 miss; // From where the foot is held to where its strip has it.
        double turn = 0;
        const OwnedContact* previous = nullptr;
        for (const OwnedContact& item : owned) {
            if (previous && needsStep(plants.back(), item.plant)) {
                const auto legAt = [&](const OwnedContact& of, Frame frame) {
                    return legInStrip(leg, of.contact->strip, of.contact->frames.clamp(frame));
                };
                const LegState before = legAt(*previous, track_.frameOf(previous->plant.last) - track_.step / 2);
                const LegState after = legAt(item, track_.frameOf(item.plant.first) + track_.step / 2);
                miss += onFloor(after.ball - before.ball);
                turn += headingOf(after.foot * inverse(before.foot));
                const bool lasts = item.plant.last - item.plant.first > track_.samplesIn(lastingPlantTime);
                if (length(miss) / rig_.length() + 0.2 * std::abs(turn) < (lasts ? lastingMiss : passingMiss)) {
                    plants.back().last = std::max(plants.back().last, item.plant.last);
                    plants.back().lastGround = item.plant.lastGround;
                    previous = &item;
                    continue;
                }
            }
            if (previous && previous->isCut && isStub(plants.back())) {
                plants.pop_back();
            }
            plants.push_back(item.plant);
            previous = &item;
            miss = {};
            turn = 0;
        }
        if (previous && previous->isCut && isStub(plants.back())) {
            plants.pop_back();
        }
    }

    /// Whether a join has left too little time between two plants.
    bool needsStep(const Plant& before, const Plant& after) const {
        const bool atJoin = std::max(track_.repair[before.last], track_.repair[after.first]) >= 1;
        return after.first <= before.last || (atJoin && after.first - before.last < track_.samplesIn(stepTime));
    }

    /// The index of the first plant that starts after `sample`.
    size_t plantAfter(size_t leg, int sample) const {
        return static_cast<size_t>(std::ranges::upper_bound(plan_[leg], sample, {}, &Plant::first) -
                                   plan_[leg].begin());
    }

    /// Whether the foot is held from `sample` to the next.
    bool stands(size_t leg, int sample) const {
        const size_t next = plantAfter(leg, sample);
        return next > 0 && plan_[leg][next - 1].last > sample;
    }

    /// Times each step so that the other foot stands during it.
    void makeRoomForSteps(size_t leg) {
        const int duration = track_.samplesIn(stepTime);
        std::vector<Plant> kept;
        for (Plant plant : plan_[leg]) {
            if (!kept.empty() && needsStep(kept.back(), plant)) {
                const int centred = (kept.back().last + plant.first - duration) / 2;
                const auto cost = [&](int liftOff) {
                    int unsupported = 0;
                    for (int sample = liftOff; sample < liftOff + duration; ++sample) {
                        unsupported += stands(1 - leg, sample) ? 0 : 1;
                    }
                    const double held =
                        drift(leg, kept.back().last, liftOff) + drift(leg, liftOff + duration, plant.first);
                    return 1.5 * unsupported + std::abs(liftOff - centred) + duration * 2 * held;
                };
                int best = centred;
                for (int liftOff = centred - duration; liftOff <= centred + duration; ++liftOff) {
                    best = cost(liftOff) < cost(best) - tie ? liftOff : best;
                }
                kept.back().last = std::min(best, track_.count() - 1);
                plant.first = std::max(0, best + duration);
                if (kept.back().last <= kept.back().first) {
                    kept.pop_back();
                }
            }
            if (plant.first < plant.last && (kept.empty() || kept.back().last < plant.first)) {
                kept.push_back(plant);
            }
        }
        plan_[leg] = std::move(kept);
    }

    /// For the step from each sample to the next: the share of the blend that has a foot down.
    std::vector<double> supportOfStrips() const {
        std::vector<double> support(track_.stances.size());
        std::vector<size_t> counted(track_.stances.size(), run_.strips.size());
        for (const PlannedContact& contact : run_.contacts) {
            const FrameRange span = run_.strips[contact.strip];
            const Frame fadeIn = contact.strip > 0 ? run_.strips[contact.strip - 1].last - span.first : 0;
            const Frame fadeOut =
                contact.strip + 1 < run_.strips.size() ? span.last - run_.strips[contact.strip + 1].first : 0;
            const int end = std::min(track_.count(), track_.sampleAt(contact.frames.last + track_.step / 2));
            for (int sample = std::max(0, track_.sampleAt(contact.frames.first - track_.step / 2)); sample < end;
                 ++sample) {
                const Frame frame = track_.frameOf(sample) + track_.step / 2;
                if (std::exchange(counted[sample], contact.strip) != contact.strip) {
                    support[sample] += std::min({1.0, fadeIn > frameEpsilon ? (frame - span.first) / fadeIn : 1,
                                                 fadeOut > frameEpsilon ? (span.last - frame) / fadeOut : 1});
                }
            }
        }
        return support;
    }

    /// How far the unrepaired foot travels between two samples, in leg lengths; 0 unless `to` is the later.
    double drift(size_t leg, int from, int to) const {
        const auto ball = [&](int sample) {
            return track_.stances[std::clamp(sample, 0, track_.count() - 1)][leg].ball;
        };
        return to > from ? length(onFloor(ball(to) - ball(from))) / rig_.length() : 0;
    }

    /// A plant that would take the place of `replaces` plants from index `at` on.
    struct Remedy {
        double cost = std::numeric_limits<double>::infinity();
        size_t leg = 0;
        size_t at = 0;
        size_t replaces = 0;
        Plant plant;
    };

    /// What it costs that the steps before and after a new plant are hurried.
    double haste(size_t leg, const Plant& plant, size_t at, size_t replaces) const {
        const auto costOf = [&](int samples) { return 4 * std::max(0.0, stepTime - samples / track_.rate); };
        const std::vector<Plant>& plants = plan_[leg];
        return (at > 0 ? costOf(plant.first - plants[at - 1].last) : 0) +
               (at + replaces < plants.size() ? costOf(plants[at + replaces].first - plant.last) : 0);
    }

    /// Has a foot stand from `sample` to the next, in the way that moves it least from the blend.
    void addSupport(int sample) {
        const int room = track_.samplesIn(quickestStepTime);
        Remedy best;
        for (size_t leg = 0; leg < 2; ++leg) {
            const size_t next = plantAfter(leg, sample);
            const Plant* before = next > 0 ? &plan_[leg][next - 1] : nullptr;
            const Plant* after = next < plan_[leg].size() ? &plan_[leg][next] : nullptr;
            const auto consider = [&](const Plant& plant, size_t at, size_t replaces, int added, double penalty) {
                const double travel = drift(leg, plant.first, plant.last);
                const double cost = travel + penalty + 0.6 * added / track_.rate + haste(leg, plant, at, replaces);
                const bool isLow = track_.stances[sample][leg].sole < plant.firstGround + highestHold * rig_.length();
                if (isLow && travel < furthestHold && added <= 2 * room && cost < best.cost - tie) {
                    best = {cost, leg, at, replaces, plant};
                }
            };
            const bool roomBefore = !before || sample - before->last >= room;
            const bool roomAfter = !after || after->first - (sample + 1) >= room;
            if (before && roomAfter) {
                consider({before->first, sample + 1, before->firstGround, before->lastGround}, next - 1, 1,
                         sample + 1 - before->last, 0);
            }
            if (after && roomBefore) {
                consider({sample, after->last, after->firstGround, after->lastGround}, next, 1, after->first - sample,
                         0);
            }
            if (before && after) {
                consider({before->first, after->last, before->firstGround, after->lastGround}, next - 1, 2,
                         after->first - before->last, 0.3);
            }
            if (roomBefore && roomAfter && (before || after)) {
                const double ground = before ? before->lastGround : after->firstGround;
                consider({sample, sample + 1, ground, ground}, next, 0, 1, 0.3);
            }
        }
        if (std::isfinite(best.cost)) {
            std::vector<Plant>& plants = plan_[best.leg];
            const auto at = plants.begin() + static_cast<std::ptrdiff_t>(best.at);
            if (best.replaces == 0) {
                plants.insert(at, best.plant);
            } else {
                *at = best.plant;
                plants.erase(at + 1, at + static_cast<std::ptrdiff_t>(best.replaces));
            }
        }
    }

    const FootLockRun& run_;
    const LegRig& rig_;
    const StanceTrack& track_;
    pose::Pose pose_;
    FootPlan plan_;
};

} // namespace

FootPlan planFeet(const FootLockRun& run, const LegRig& rig, const StanceTrack& track) {
    return FootPlanner(run, rig, track).plan();
}

} // namespace clipweave::eval
