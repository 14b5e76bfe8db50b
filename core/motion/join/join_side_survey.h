#pragma once

#include "core/motion/join/join_grade.h"
#include "core/motion/join/strip_pair.h"

namespace clipweave::motion {

/// Whether a strip's cycle is a gait or a rest, of which one more would pass unnoticed.
bool bearsRepeating(const Project& project, const StripWithClip& strip);

/// The end of a strip that meets another, and what may be done with it. Lengths count from that end inwards, in scene
/// frames.
class JoinSideSurvey {
public:
    /// `taken` is what the join at its other end has, or is to be left. `isEarlier` if its last frame is the end.
    JoinSideSurvey(const Project& project, const eval::SupportRig& rig, const StripWithClip& strip, bool isEarlier,
                   Frame taken);

    /// The strip cut by that much. A cycle has been given more repeats to cut from, and an action that sets in from
    /// rest a hold of its pose.
    ClipStrip cutBy(Frame cut) const;
    /// The cut that leaves it as long as it was.
    Frame added() const { return added_; }
    /// Whether what was added is a hold.
    bool holds() const { return lent_.kind == Lending::Hold; }
    /// How much of it a cut and an overlap may take together.
    Frame room() const { return room_; }
    /// The share of the strip, as it was, that such a cut and overlap take.
    double shareOf(Frame cut, Frame overlap) const {
        return (cut + overlap - added_) / (lent_.strip.span().length() - added_);
    }
    /// How much it may lose before the middle of the join.
    Frame spare() const { return spare_; }

    const eval::StepTrack& track() const { return track_; }
    const MotionMeasures& measures() const { return measures_; }
    /// In `track`.
    double secondsAt(Frame inwards) const;
    /// Over the half second around, in the axes of the hips and at a person's size. A lunge or a sway on planted feet
    /// has none.
    Vec3 velocityAt(Frame inwards) const;
    /// Whether it is all but still from the one time to the other.
    bool restsBetween(Frame inwards, Frame further) const;
    /// What is lost by such a cut and overlap: metres of gestures, as much for turns and for sitting down or getting
    /// up, and a great deal for a jump. Steps do not count.
    double lossOf(Frame cut, Frame overlap) const;
    /// Radians from the way that its hips point at the inner end of such an overlap, to the way that it faces where it
    /// ended. A cycle has no end to keep, so the middle of the overlap counts.
    double turnToEnd(Frame cut, Frame overlap) const;

private:
    enum class Lending : std::uint8_t { Repeats, Hold, Ground };

    struct Lengthened {
        ClipStrip strip;
        Lending kind = Lending::Repeats;
    };

    static Lengthened lengthened(const Project& project, const eval::SupportRig& rig, const StripWithClip& strip,
                                 bool isEarlier, Frame taken);
    bool repeats() const { return added_ > frameEpsilon && lent_.kind == Lending::Repeats; }
    FrameRange surveyed() const;
    size_t sampleAt(Frame inwards) const;

    const eval::SupportRig& rig_;
    double fps_;
    bool isEarlier_;
    Lengthened lent_;
    Frame added_;
    Frame room_;
    Frame spare_;
    eval::Evaluator player_;
    eval::StepTrack track_;
    MotionMeasures measures_;
    std::vector<double> gestures_;  ///< Metres, summed from the start of `track_`.
    std::vector<double> stirrings_; ///< The same of all that is faster than a sway, steps too.
    std::vector<double> facings_;   ///< Radians, without the swing of the steps.
    std::vector<double> heights_;   ///< Of the body at a person's size, without their bounce.
};

} // namespace clipweave::motion
