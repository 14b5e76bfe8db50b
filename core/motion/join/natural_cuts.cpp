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
};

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
                    Cut& cut = cuts.emplace_back(Cut{{first, second}, overlap});
                    cut.cost = likelyCost(cut);
                }
            }
        }
        std::ranges::stable_sort(cuts, {}, &Cut::cost);
        return cuts;
    }

    /// How near the join comes to its limits when it is played: about 1 at them.
    double playedCost(const Cut& cut) const {
        const ClipStrip earlier = sides_[0].cutBy(cut.frames[0]);
        ClipStrip later = sides_[1].cutBy(cut.frames[1]);
        const FrameRange frames{earlier.span().last - cut.overlap, earlier.span().last};
        edit::retimeStrip(later, 1, frames.first - later.start);
        later.join = {FadeShape::Natural, {MatchTo::Previous}};
        const eval::Evaluator player = evaluatorOfRow(project_, pair_.later.skeleton->id, {earlier, later});
        const JoinGrading grading{measureMotion(player, frames, {earlier.start, later.span().last}, fps_),
                                  naturalLimits(player, sides_[0].measures(), sides_[1].measures())};
        double sum = 0;
        double beyondOwn = 0; // Clips that are calmer than people are should stay so, where that costs little.
        for (const Measure measure : allMeasures) {
            sum += std::pow(grading.share(measure), 8);
            const double own = 1.2 * std::max(sides_[0].measures()[measure], sides_[1].measures()[measure]);
            const double over = (grading.measures[measure] - own) / (own + 0.05 * grading.limits[measure]);
            beyondOwn +=
                measure == Measure::Surge || measure == Measure::Drag ? 0 : std::sqrt(std::clamp(over, 0.0, 1.0));
        }
        return std::pow(sum, 1.0 / 8) + 0.2 * beyondOwn;
    }

    JoinCandidate candidateOf(const Cut& cut) const {
        return {sides_[0].cutBy(cut.frames[0]).span().length(), cut.frames[1] - sides_[1].added(), cut.overlap,
                poseDistance(rig_, middleOf(cut, 0), middleOf(cut, 1)) * rig_.size, FadeShape::Natural};
    }

private:
    const eval::Landmarks& middleOf(const Cut& cut, size_t side) const {
        return sides_[side].track().at(sides_[side].secondsAt(cut.frames[side] + cut.overlap / 2));
    }

    /// In frames. A person takes longer over a larger change of speed or posture, and changes gait over a few steps.
    Frame fittingLength(const Cut& cut) const {
        const Vec3 before = sides_[0].velocityAt(cut.frames[0] + cut.overlap / 2);
        const Vec3 after = sides_[1].velocityAt(cut.frames[1] + cut.overlap / 2);
        const double steps = smoothStep(std::max(length(before), length(after)) / 0.5);
        const double posture = 1.5 * poseDistance(rig_, middleOf(cut, 0), middleOf(cut, 1));
        return fps_ * std::min(1.7, 0.4 + 0.5 * std::sqrt(distance(before, after)) + std::lerp(posture, 0.3, steps));
    }

    std::vector<Frame> lengths(std::optional<Frame> wanted, Frame odd) const {
        const Frame most =
            std::min({sides_[0].room() - odd, sides_[1].room(), 2 * (sides_[0].spare() - odd), 2 * sides_[1].spare()});
        if (wanted) {
            return *wanted > 0 && *wanted <= most ? std::vector{*wanted} : std::vector<Frame>();
        }
        std::vector<Frame> found;
        for (const double seconds : {0.13, 0.25, 0.4, 0.6, 0.8, 1.0, 1.2, 1.45, 1.7}) {
            const Frame frames = std::floor(std::min(seconds * fps_ + 0.6, most));
            if (frames >= 0.1 * fps_ && (found.empty() || frames > found.back())) {
                found.push_back(frames);
            }
        }
        return found;
    }

    std::vector<Frame> cutsOf(const JoinSideSurvey& side, Frame overlap, Frame least, Frame step,
                              const JoinSearch& search) const {
        if (!search.trims) {
            return side.added() + overlap <= side.room() ? std::vector{side.added()} : std::vector<Frame>();
        }
        const Frame most =
            std::min({side.room() - overlap, side.spare() - overlap / 2, side.added() + search.reachSeconds * fps_});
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

    double likelyCost(const Cut& cut) const {
        double cost = 0.6 * std::pow(std::log(cut.overlap / fittingLength(cut)), 2) +
                      0.5 * poseDistance(rig_, middleOf(cut, 0), middleOf(cut, 1));
        for (size_t side = 0; side < 2; ++side) {
            const JoinSideSurvey& survey = sides_[side];
            const Frame lost = cut.frames[side] - survey.added() + (survey.added() > 0 ? cut.overlap / 2 : 0);
            cost += 0.06 * std::abs(lost) / fps_ + survey.lossOf(cut.frames[side], cut.overlap);
            // Some of a short clip is to be seen as it is.
            cost += 2 * std::pow(std::max(0.0, survey.shareOf(cut.frames[side], cut.overlap) - 0.6), 2);
        }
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

/// The first `count` that differ by `apart` from all before them.
std::vector<Cut> distinctCuts(const std::vector<Cut>& cuts, size_t count, Frame apart) {
    std::vector<Cut> kept;
    for (const Cut& cut : cuts) {
        const auto isLike = [&](const Cut& other) {
            const Frame longer = (cut.overlap - other.overlap) / 2;
            return std::abs(cut.frames[0] - other.frames[0] + longer) < apart &&
                   std::abs(cut.frames[1] - other.frames[1] + longer) < apart && std::abs(longer) < apart;
        };
        if (kept.size() < count && std::ranges::none_of(kept, isLike)) {
            kept.push_back(cut);
        }
    }
    return kept;
}

} // namespace

bool canJoinNaturally(const StripPair& pair) {
    return edit::carriesTravel(*pair.earlier.strip) && edit::carriesTravel(*pair.later.strip) &&
           !pair.earlier.strip->mask && !pair.later.strip->mask &&
           eval::SupportRig::fits(*eval::BoundSkeleton::of(pair.later.skeleton));
}

std::vector<JoinCandidate> findNaturalCuts(const Project& project, const StripPair& pair, const JoinSearch& search) {
    constexpr size_t mostPlayed = 20;
    const std::shared_ptr<const eval::SupportRig> rig = eval::SupportRig::of(pair.later.skeleton);
    if (std::min(pair.earlier.strip->span().length(), pair.later.strip->span().length()) < 0.15 * project.fps) {
        return {};
    }
    const CutSearch cuts(project, *rig, pair, search.leavesRoom);
    std::vector<Cut> likely = distinctCuts(cuts.allCuts(search), mostPlayed, 0.15 * project.fps);
    for (Cut& cut : likely) {
        cut.cost = 0.6 * cut.cost + cuts.playedCost(cut);
    }
    std::ranges::stable_sort(likely, {}, &Cut::cost);
    std::vector<JoinCandidate> best;
    for (const Cut& cut : distinctCuts(likely, std::max<size_t>(search.count, 1), 0.25 * project.fps)) {
        best.push_back(cuts.candidateOf(cut));
    }
    return best;
}

} // namespace clipweave::motion
