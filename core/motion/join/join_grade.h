#pragma once

#include "core/base/errors.h"
#include "core/motion/join/motion_measures.h"

namespace clipweave::motion {

enum class JoinGrade : std::uint8_t { Good, Fair, Poor };

/// The most that a fair join has of a limit.
constexpr double fairShare = 1.5;

/// The first thing to try on a join that is not good.
enum class JoinRemedy : std::uint8_t { Match, CloseOffset, MakeNatural, Unmask, CutAgain, Bridge };

/// A join against its two strips and against real changes of gait.
struct JoinGrading {
    MotionMeasures measures;
    MotionMeasures limits;
    JoinRemedy remedy = JoinRemedy::CutAgain;

    /// 1 at the limit.
    double share(Measure measure) const { return measures[measure] / limits[measure]; }
    double worstShare() const;
    /// Those past their limits, worst first.
    std::vector<Measure> faults() const;
    /// Good within all limits, and fair up to half as much again.
    JoinGrade grade() const;

    /// Such as "The feet skate 12 cm, where 5 would pass for real."
    Message fault(Measure measure) const;
    /// A few words for the same, such as "skates".
    static Message shortFault(Measure measure);
    Message advice() const;
    /// The worst few faults and then the advice. Empty for a good join.
    std::vector<Message> explanation() const;
};

/// Of a player of one row, which holds two strips that meet. It has no posture and no remedy.
JoinGrading gradeTwo(const eval::Evaluator& player, double fps);

/// Of the join into `later`, as its track and those below play it. `evaluator` is that of its character. Unset if
/// there is no strip before, or a gap.
std::optional<JoinGrading> gradeJoin(const Project& project, const eval::Evaluator& evaluator, StripId later);

} // namespace clipweave::motion
