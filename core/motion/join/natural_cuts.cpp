#include "core/motion/join/natural_cuts.h"

#include "core/edit/matching.h"
#include "core/edit/rows.h"
#include "core/eval/natural/step_warp.h"
#include "core/motion/join/join_side_survey.h"
#include "core/motion/pose_features.h"

namespace clipweave::motion {
namespace {

struct Cut {
    std::array<Frame, 2> frames{}; ///< Off the earlier strip and the later.
    Frame overlap = 0;
    double cost = 0;
    double share = 0;       ///< Once it is played: the most that a measure has of its limit.
    bool isRougher = false; ///< Than its two clips are, however well within a person's limits.
    bool isConfirmed = false;
};

/// A join within this share of its limits stays good wherever the frames fall in it.
constexpr double safeShare = 0.9;

/// A good join is worth the start of a gesture, though never a part of a jump.
double costOfFault(double share) {
    return share > 1 ? 1 : 0;
}

/// Whether a join shows by having more of it than its clips do. Any change of gait has more of the others.
bool showsAsRoughness(Measure measure) {
    return !isAcceleration(measure) && measure != Measure::Slide && measure != Measure::Drag &&
           measure != Measure::Hover && measure != Measure::Clash && measure != Measure::Swivel;
}

// In seconds.
constexpr double briefestJoin = 0.1;
constexpr double longestJoin = 2.4;

class CutSearch {
public:
    CutSearch(const Project& project, const eval::SupportRig& rig, const StripPair& pair, bool leavesRoom)
        : project_(project), rig_(rig), pair_(pair), fps_(project.fps), step_(comparisonStep(fps_)),
          sides_{
              JoinSideSurvey(project, rig, pair.earlier, true, pair.earlierFadeIn),
              JoinSideSurvey(project, rig, pair.later, false,
                             std::max(pair.laterFadeOut, leavesRoom ? 0.45 * pair.later.strip->span().length() : 0))},
          mismatch_(sides_[0].track(), sides_[1].track(), rig.feet) {}

    /// By a cost that needs no playing, least first.
    std::vector<Cut> allCuts(const JoinSearch& search) const {
        // The earlier strip is to end on a whole frame, and the later to begin on one.
        const Frame end = sides_[0].cutBy(0).span().last;
        const Frame odd = search.trims ? std::max(0.0, end - std::floor(end + frameEpsilon)) : 0;
        std::vector<Cut> cuts;
        for (const Frame overlap : lengths(search.overlap, odd)) {
            for (const Frame first : cutsOf(sides_[0], overlap, odd, 2 * step_, search)) {
                for (const Frame second : cutsOf(sides_[1], overlap, 0, step_, search)) {
                    if (Cut cut{{first, second}, overlap}; hidesHolds(cut)) {
                        cut.cost = likelyCost(cut);
                        cuts.push_back(cut);
                    }
                }
            }
        }
        std::ranges::stable_sort(cuts, {}, &Cut::cost);
        return cuts;
    }

    /// Those that differ from `cut` by a frame or two at one of the join's edges.
    std::vector<Cut> cutsAround(const Cut& cut, const JoinSearch& search) const {
        constexpr std::array<std::array<int, 3>, 7> moves{
            {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {1, -1, 0}, {-1, 0, 1}, {0, -1, 1}, {-1, -1, 2}}};
        std::vector<Cut> cuts;
        for (const auto& [earlier, later, longer] : moves) {
            for (const Frame by : {-step_, step_}) {
                Cut near{{cut.frames[0] + earlier * by, cut.frames[1] + later * by}, cut.overlap + longer * by};
                const auto fits = [&](size_t side) {
                    return near.frames[side] > -frameEpsilon &&
                           near.frames[side] < mostCut(sides_[side], near.overlap, search) + frameEpsilon;
                };
                if ((longer == 0 || !search.overlap) && near.overlap >= briefestJoin * fps_ &&
                    near.overlap <= std::max(cut.overlap, longestJoin * fps_) && fits(0) && fits(1) &&
                    hidesHolds(near)) {
                    near.cost = likelyCost(near);
                    cuts.push_back(near);
                }
            }
        }
        return cuts;
    }

    /// Adds to its cost how near the join comes to its limits when it is played.
    void play(Cut& cut) const {
        const Trial trial = trialOf(cut);
        const JoinGrading grading{measureMotion(trial.player, trial.frames, trial.both(), fps_),
                                  naturalLimits(trial.player, sides_[0].measures(), sides_[1].measures())};
        double sum = 0;
        double beyondOwn = 0; // Clips that are calmer than people are should stay so, where that costs little.
        for (const Measure measure : allMeasures) {
            sum += std::pow(grading.share(measure), 8);
            cut.share = std::max(cut.share, grading.share(measure));
            beyondOwn += showsAsRoughness(measure) ? roughnessOf(grading, measure) : 0;
        }
        cut.isRougher = beyondOwn > 0;
        // People can change speed as fast as the limit says, but seldom do.
        const double hurry = std::max(0.0, grading.share(Measure::Rush) - 0.6);
        cut.cost = 0.6 * cut.cost + std::pow(sum, 1.0 / 8) + beyondOwn + hurry +
                   2 * std::max(0.0, cut.share - safeShare) + costOfFault(cut.share) + 1.5 * missedReturn(cut, trial) +
                   4 * missedTurn(cut, trial);
    }

    /// Adds what a closer look at a cut that was played finds: its grade, which goes by the strips as they are cut, and
    /// the footing on either side, where two floors may not agree.
    void confirm(Cut& cut) const {
        const Trial trial = trialOf(cut);
        const FrameRange around{trial.both().clamp(trial.frames.first - fps_),
                                trial.both().clamp(trial.frames.last + fps_)};
        const JoinGrading graded = gradeTwo(trial.player, fps_);
        const JoinGrading wider{measureMotion(trial.player, around, trial.both(), fps_),
                                naturalLimits(trial.player, sides_[0].measures(), sides_[1].measures())};
        const double share = std::max({cut.share, graded.worstShare(), wider.share(Measure::Skate),
                                       wider.share(Measure::Air), wider.share(Measure::Sink)});
        cut.cost += 3 * std::max(0.0, share - std::max(cut.share, safeShare));
        cut.cost += std::max(0.0, roughnessOf(wider, Measure::Skate) - roughnessOf(graded, Measure::Skate));
        cut.cost += costOfFault(share) - costOfFault(cut.share);
        cut.share = share;
        cut.isConfirmed = true;
    }

    /// Whether they would give much the same join. Where a strip stands still, one cut of it is like another.
    bool areAlike(const Cut& cut, const Cut& other, Frame apart) const {
        const Frame longer = (cut.overlap - other.overlap) / 2;
        const auto isLike = [&](size_t side) {
            return std::abs(cut.frames[side] - other.frames[side] + longer) < apart ||
                   sides_[side].restsBetween(cut.frames[side] + cut.overlap / 2,
                                             other.frames[side] + other.overlap / 2);
        };
        return std::abs(longer) < apart && isLike(0) && isLike(1);
    }

    JoinCandidate candidateOf(const Cut& cut) const {
        return {sides_[0].cutBy(cut.frames[0]).span().length(),
                cut.frames[1] - sides_[1].added(),
                cut.overlap,
                poseDistance(rig_, middleOf(cut, 0), middleOf(cut, 1)) * rig_.size,
                FadeShape::Natural,
                {sides_[0].holds(), sides_[1].holds()}};
    }

private:
    /// The two strips, cut and joined.
    struct Trial {
        ClipStrip earlier;
        ClipStrip later;
        FrameRange frames; ///< Of the join.
        eval::Evaluator player;

        FrameRange both() const { return {earlier.start, later.span().last}; }
    };

    Trial trialOf(const Cut& cut) const {
        const ClipStrip earlier = sides_[0].cutBy(cut.frames[0]);
        ClipStrip later = sides_[1].cutBy(cut.frames[1]);
        const FrameRange frames{earlier.span().last - cut.overlap, earlier.span().last};
        edit::retimeStrip(later, 1, frames.first - later.start);
        later.join = {FadeShape::Natural, {MatchTo::Previous}};
        return {earlier, later, frames, evaluatorOfRow(project_, pair_.later.skeleton->id, {earlier, later})};
    }

    /// The cost of having more of a measure than the two clips do.
    double roughnessOf(const JoinGrading& grading, Measure measure) const {
        const double own = 1.2 * std::max(sides_[0].measures()[measure], sides_[1].measures()[measure]);
        const double over = (grading.measures[measure] - own) / (own + 0.05 * grading.limits[measure]);
        return 0.25 * std::sqrt(std::clamp(over, 0.0, 1.0));
    }

    const eval::Landmarks& middleOf(const Cut& cut, size_t side) const {
        return sides_[side].track().at(sides_[side].secondsAt(cut.frames[side] + cut.overlap / 2));
    }

    Frame heldBy(const Cut& cut, size_t side) const {
        return sides_[side].holds() ? std::max(0.0, sides_[side].added() - cut.frames[side]) : 0;
    }

    /// A hold is never seen by itself.
    bool hidesHolds(const Cut& cut) const { return heldBy(cut, 0) + heldBy(cut, 1) < cut.overlap; }

    /// A hold gives a gait the time to stop or to start. Next to any other motion it is a pause, and a last resort.
    double pauseCost(const Cut& cut, size_t side) const {
        const auto travelsAt = [&](Frame inwards) {
            return length(sides_[1 - side].velocityAt(cut.frames[1 - side] + inwards)) > 0.4;
        };
        const Frame held = heldBy(cut, side);
        const bool isPause =
            held > frameEpsilon && !(travelsAt(0) && travelsAt(cut.overlap / 2) && travelsAt(cut.overlap));
        return isPause ? 0.5 + held / fps_ : 0;
    }

    /// In frames. A person takes longer over a larger change of speed or posture, and changes gait over a few steps.
    Frame fittingLength(const Cut& cut) const {
        const Vec3 before = sides_[0].velocityAt(cut.frames[0] + cut.overlap / 2);
        const Vec3 after = sides_[1].velocityAt(cut.frames[1] + cut.overlap / 2);
        const double steps = smoothStep(std::max(length(before), length(after)) / 0.5);
        // Clips that were made to meet in one pose need next to no time.
        const double apart = poseDistance(rig_, middleOf(cut, 0), middleOf(cut, 1));
        const double standing = 0.1 + 0.3 * smoothStep(apart / 0.1) + 1.5 * apart;
        const double change = distance(before, after);
        const double secondsPerSpeed = length(after) > length(before) ? 0.22 : 0.3; // People brake more gently.
        return fps_ * std::min(longestJoin, std::max(0.5 * std::sqrt(change), secondsPerSpeed * change) +
                                                std::lerp(standing, 0.7, steps));
    }

    std::vector<Frame> lengths(std::optional<Frame> wanted, Frame odd) const {
        const Frame most =
            std::min({sides_[0].room() - odd, sides_[1].room(), 2 * (sides_[0].spare() - odd), 2 * sides_[1].spare()});
        if (wanted) {
            return *wanted > 0 && *wanted <= most ? std::vector{*wanted} : std::vector<Frame>();
        }
        std::vector<Frame> found;
        for (const double seconds : {0.13, 0.19, 0.25, 0.4, 0.6, 0.8, 1.0, 1.2, 1.45, 1.7, 2.0, longestJoin}) {
            const Frame frames = std::floor(std::min(seconds * fps_ + 0.6, most));
            if (frames >= briefestJoin * fps_ && (found.empty() || frames > found.back())) {
                found.push_back(frames);
            }
        }
        return found;
    }

    Frame mostCut(const JoinSideSurvey& side, Frame overlap, const JoinSearch& search) const {
        return std::min({side.room() - overlap, side.spare() - overlap / 2, side.added() + search.reachSeconds * fps_});
    }

    std::vector<Frame> cutsOf(const JoinSideSurvey& side, Frame overlap, Frame least, Frame step,
                              const JoinSearch& search) const {
        if (!search.trims) {
            return side.added() + overlap <= side.room() ? std::vector{side.added()} : std::vector<Frame>();
        }
        const Frame most = mostCut(side, overlap, search);
        std::vector<Frame> cuts;
        for (int index = 0; least + index * step <= most + frameEpsilon; ++index) {
            cuts.push_back(least + index * step);
        }
        return cuts;
    }

    double stepCost(const Cut& cut) const {
        const double seconds = cut.overlap / fps_;
        double least = HUGE_VAL;
        for (const double pace : {0.5, 0.63, 0.8, 1.0, 1.25, 1.6, 2.0}) {
            const auto stretch = [&](size_t side, double share) {
                const double middle = sides_[side].secondsAt(cut.frames[side] + cut.overlap / 2);
                return eval::Seconds{middle - seconds * share / 2, middle + seconds * share / 2};
            };
            const eval::StepPairing pairing{{stretch(0, std::min(1.0, 1 / pace)), stretch(1, std::min(1.0, pace))}};
            least = std::min(least, pairing.cost(mismatch_, seconds));
        }
        return least;
    }

    /// Metres by which a figure that goes one way and then back would end up from where the whole clips take it.
    double missedReturn(const Cut& cut, const Trial& trial) const {
        const Frame step = 0.3 * fps_;
        const auto velocityFrom = [&](Frame frame) {
            const auto bodyAt = [&](Frame time) { return rig_.landmarks(trial.player.poseAt(time)).body; };
            return onFloor(bodyAt(frame + step) - bodyAt(frame)) / step;
        };
        const std::array velocities{velocityFrom(trial.frames.first - step), velocityFrom(trial.frames.last)};
        Vec3 missed;
        for (size_t side = 0; side < 2; ++side) {
            missed += velocities[side] * (cut.frames[side] + cut.overlap / 2 - sides_[side].added());
        }
        const double opposed = -dot(velocities[0], velocities[1]) * std::pow(fps_ / rig_.size, 2);
        return length(missed) / rig_.size * smoothStep(opposed / 0.3);
    }

    /// Radians by which the later strip heads otherwise than it would after all the turns of both, beyond what the hips
    /// of two gaits may differ by.
    double missedTurn(const Cut& cut, const Trial& trial) const {
        const auto facingAtEnd = [&](size_t side, Frame edge) {
            return facingOf(rig_, rig_.landmarks(trial.player.poseAt(edge))) +
                   sides_[side].turnToEnd(cut.frames[side], cut.overlap);
        };
        const double missed = wrapAngle(facingAtEnd(1, trial.frames.last) - facingAtEnd(0, trial.frames.first));
        return std::max(0.0, std::abs(missed) - toRadians(15));
    }

    double likelyCost(const Cut& cut) const {
        double cost = 0.6 * std::pow(std::log(cut.overlap / fittingLength(cut)), 2) +
                      0.5 * poseDistance(rig_, middleOf(cut, 0), middleOf(cut, 1));
        for (size_t side = 0; side < 2; ++side) {
            const JoinSideSurvey& survey = sides_[side];
            const Frame lost = cut.frames[side] - survey.added() + (survey.added() > 0 ? cut.overlap / 2 : 0);
            cost += 0.06 * std::abs(lost) / fps_ + survey.lossOf(cut.frames[side], cut.overlap) + pauseCost(cut, side);
            // Some of a short clip is to be seen as it is.
            cost += 2 * std::pow(std::max(0.0, survey.shareOf(cut.frames[side], cut.overlap) - 0.6), 2);
        }
        // The two together are to stay about as long as they were.
        const Frame gained = sides_[0].added() + sides_[1].added() - cut.frames[0] - cut.frames[1] - cut.overlap;
        cost += 3 * std::max(0.0, gained / fps_ - 1.2);
        constexpr double hopeless = 1.2;
        return cost + (cost < hopeless ? stepCost(cut) : 1);
    }

    const Project& project_;
    const eval::SupportRig& rig_;
    const StripPair& pair_;
    double fps_;
    Frame step_;
    std::array<JoinSideSurvey, 2> sides_;
    eval::StepMismatch mismatch_;
};

/// Adds to `kept` the first cuts that differ by `apart` from all before them, until it has `count`.
void keepDistinct(const CutSearch& search, std::span<const Cut> cuts, size_t count, Frame apart,
                  std::vector<Cut>& kept) {
    for (const Cut& cut : cuts) {
        if (kept.size() < count &&
            std::ranges::none_of(kept, [&](const Cut& other) { return search.areAlike(cut, other, apart); })) {
            kept.push_back(cut);
        }
    }
}

/// Sorts cuts that were played, so that the first is confirmed.
void rankCuts(const CutSearch& search, std::vector<Cut>& cuts) {
    std::ranges::stable_sort(cuts, {}, &Cut::cost);
    while (!cuts.empty() && !cuts.front().isConfirmed) {
        search.confirm(cuts.front());
        std::ranges::stable_sort(cuts, {}, &Cut::cost);
    }
}

/// In a brief or a hard join a single frame counts. Tries the cuts next to the best, for as long as that helps.
void refineBest(const CutSearch& search, const JoinSearch& settings, std::vector<Cut>& played) {
    constexpr int mostRounds = 5;
    for (int round = 0; round < mostRounds && (played.front().share > safeShare || played.front().isRougher); ++round) {
        for (Cut& cut : search.cutsAround(played.front(), settings)) {
            const auto isSame = [&](const Cut& other) {
                return std::hypot(cut.frames[0] - other.frames[0], cut.frames[1] - other.frames[1],
                                  cut.overlap - other.overlap) < frameEpsilon;
            };
            if (std::ranges::none_of(played, isSame)) {
                search.play(cut);
                played.push_back(cut);
            }
        }
        rankCuts(search, played);
    }
}

} // namespace

bool canJoinNaturally(const StripPair& pair) {
    return edit::carriesTravel(*pair.earlier.strip) && edit::carriesTravel(*pair.later.strip) &&
           !pair.earlier.strip->mask && !pair.later.strip->mask &&
           eval::SupportRig::fits(*eval::BoundSkeleton::of(pair.later.skeleton));
}

std::vector<JoinCandidate> findNaturalCuts(const Project& project, const StripPair& pair, const JoinSearch& search) {
    const std::shared_ptr<const eval::SupportRig> rig = eval::SupportRig::of(pair.later.skeleton);
    if (std::min(pair.earlier.strip->span().length(), pair.later.strip->span().length()) < 0.15 * project.fps) {
        return {};
    }
    const CutSearch cuts(project, *rig, pair, search.leavesRoom);
    const std::vector<Cut> all = cuts.allCuts(search);
    std::vector<Cut> likely;
    size_t played = 0;
    // A hard pair gets more tries, and closer together.
    for (const auto& [count, seconds] : {std::pair<size_t, double>(16, 0.15), {32, 0.15}, {64, 0.06}}) {
        keepDistinct(cuts, all, count, seconds * project.fps, likely);
        while (played < likely.size()) {
            cuts.play(likely[played++]);
        }
        rankCuts(cuts, likely);
        if (likely.empty() || likely.front().share < safeShare) {
            break;
        }
    }
    if (search.trims && !likely.empty()) {
        refineBest(cuts, search, likely);
    }
    std::vector<Cut> offered;
    keepDistinct(cuts, likely, std::max<size_t>(search.count, 1), 0.25 * project.fps, offered);
    std::vector<JoinCandidate> best;
    for (const Cut& cut : offered) {
        best.push_back(cuts.candidateOf(cut));
    }
    return best;
}

} // namespace clipweave::motion
