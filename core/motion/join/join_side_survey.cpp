#include "core/motion/join/join_side_survey.h"

#include "core/edit/rows.h"

namespace clipweave::motion {
namespace {

// In seconds.
constexpr double surveyedLength = 3.4;
constexpr double mostLost = 1.75;
constexpr double lentByACycle = 1.4;

/// Metres a second, at a person's size, at which the hands and feet move about the body after a sample.
double limbSpeed(const eval::SupportRig& rig, const eval::StepTrack& track, size_t sample) {
    const eval::Landmarks& from = track.marks[sample];
    const eval::Landmarks& to = track.marks[sample + 1];
    double fastest = 0;
    for (size_t support = 0; support < rig.supports.size(); ++support) {
        fastest =
            std::max(fastest, distance(from.supports[support].ankle - from.body, to.supports[support].ankle - to.body));
    }
    return fastest / (track.step * rig.size);
}

/// Whether a motion ends as it began, and is a gait or a rest all through. A blow that ends in its first pose is not.
bool isSteadyCycle(const eval::SupportRig& rig, const eval::StepTrack& track) {
    const auto paceAt = [&](size_t sample) {
        return length(onFloor(track.marks[sample + 1].body - track.marks[sample].body)) / (track.step * rig.size);
    };
    bool travels = true;
    bool rests = true;
    for (size_t sample = 0; sample + 1 < track.marks.size(); ++sample) {
        travels = travels && (paceAt(sample) > 0.15 || track.stepping[sample] > 0.9);
        rests = rests && limbSpeed(rig, track, sample) < 0.5;
    }
    return (travels || rests) && poseDistance(rig, track.marks.front(), track.marks.back()) < 0.012;
}

} // namespace

ClipStrip JoinSideSurvey::withRepeats(const Project& project, const eval::SupportRig& rig, const StripWithClip& strip,
                                      bool isEarlier, Frame taken) {
    ClipStrip bare = bareStrip(*strip.strip);
    const FrameRange span = bare.span();
    if (bare.timeCurve || span.length() - taken > 2 * project.fps ||
        bare.clipRange.length() * bare.scale > 5 * project.fps) {
        return bare;
    }
    ClipStrip once = bare;
    once.phase = 0;
    once.repeat = 1;
    const eval::StepTrack cycle =
        stepsOver(rig, evaluatorOfRow(project, strip.skeleton->id, {once}), once.span(), project.fps);
    if (isSteadyCycle(rig, cycle)) {
        const Frame more = std::round(lentByACycle * project.fps);
        bare.loop = bare.loop == LoopMode::Restart ? LoopMode::Continue : bare.loop;
        edit::cropStrip(bare,
                        isEarlier ? FrameRange{span.first, span.last + more} : FrameRange{span.first - more, span.last},
                        true);
    }
    return bare;
}

JoinSideSurvey::JoinSideSurvey(const Project& project, const eval::SupportRig& rig, const StripWithClip& strip,
                               bool isEarlier, Frame taken)
    : rig_(rig), fps_(project.fps), isEarlier_(isEarlier), strip_(withRepeats(project, rig, strip, isEarlier, taken)),
      added_(strip_.span().length() - strip.strip->span().length()),
      room_(std::min(strip_.span().length() - taken - 0.05 * fps_, surveyedLength * fps_)),
      spare_(added_ + std::min(mostLost * fps_, strip.strip->span().length() / 2 + 0.25 * fps_)),
      player_(evaluatorOfRow(project, strip.skeleton->id, {strip_})), track_(stepsOver(rig, player_, surveyed(), fps_)),
      measures_(measureMotion(player_, surveyed(), surveyed(), fps_)), gestures_{0} {
    for (size_t sample = 0; sample + 1 < track_.marks.size(); ++sample) {
        const double seconds = track_.step * static_cast<double>(sample);
        const double pace = length(track_.velocityOver({std::max(0.0, seconds - 0.3), seconds + 0.3})) / rig.size;
        const double gesture = std::max(0.0, limbSpeed(rig, track_, sample) - 0.5) * (1 - smoothStep(pace / 0.5));
        gestures_.push_back(gestures_.back() + (added_ > frameEpsilon ? 0 : gesture * track_.step));
    }
}

FrameRange JoinSideSurvey::surveyed() const {
    const FrameRange span = strip_.span();
    const Frame frames = std::min(span.length(), surveyedLength * fps_);
    return isEarlier_ ? FrameRange{span.last - frames, span.last} : FrameRange{span.first, span.first + frames};
}

ClipStrip JoinSideSurvey::cutBy(Frame cut) const {
    ClipStrip strip = strip_;
    const FrameRange span = strip.span();
    edit::cropStrip(strip,
                    isEarlier_ ? FrameRange{span.first, span.last - cut} : FrameRange{span.first + cut, span.last},
                    edit::playsCycles(strip));
    return strip;
}

double JoinSideSurvey::secondsAt(Frame inwards) const {
    return (isEarlier_ ? surveyed().length() - inwards : inwards) / fps_;
}

Vec3 JoinSideSurvey::velocityAt(Frame inwards) const {
    const double middle = secondsAt(inwards);
    const eval::Seconds all{0, surveyed().length() / fps_};
    const Vec3 velocity = track_.velocityOver({all.clamp(middle - 0.25), all.clamp(middle + 0.25)});
    return Placement{{}, -facingOf(rig_, track_.at(middle))} * velocity / rig_.size;
}

double JoinSideSurvey::lossOf(Frame cut, Frame overlap) const {
    const auto gesturesTo = [&](Frame inwards) {
        const auto sample = static_cast<size_t>(std::max(0.0, secondsAt(inwards) / track_.step + 0.49));
        return std::abs(gestures_[std::min(sample, gestures_.size() - 1)] - (isEarlier_ ? gestures_.back() : 0));
    };
    double loss = (gesturesTo(cut) + gesturesTo(cut + overlap / 2) + gesturesTo(cut + overlap)) / 3;
    const double reached = secondsAt(cut + overlap);
    for (const eval::Seconds& leap : added_ > frameEpsilon ? std::span<const eval::Seconds>() : track_.leaps) {
        loss += 30 * std::clamp(isEarlier_ ? leap.last - reached : reached - leap.first, 0.0, leap.length());
    }
    return loss;
}

} // namespace clipweave::motion
