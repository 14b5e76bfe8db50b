#include "core/motion/join/join_side_survey.h"

#include "core/edit/rows.h"
#include "core/eval/natural/leaps.h"
#include "core/eval/natural/signals.h"

namespace clipweave::motion {
namespace {

// In seconds.
constexpr double surveyedLength = 3.8;
constexpr double mostLost = 1.75;
constexpr double lentByACycle = 2.4;
constexpr double lentByAHold = 1.8;
constexpr double nearTheEnd = 1;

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

bool endsAsItBegan(const eval::SupportRig& rig, const eval::StepTrack& track) {
    // A gap that is small beside the move from one sample to the next does not show.
    const double unseen = std::max(0.012, 0.3 * poseDistance(rig, track.marks[0], track.marks[1]));
    return poseDistance(rig, track.marks.front(), track.marks.back()) < unseen;
}

/// Metres a second over the floor after a sample, at a person's size.
double paceAt(const eval::SupportRig& rig, const eval::StepTrack& track, size_t sample) {
    return length(onFloor(track.marks[sample + 1].body - track.marks[sample].body)) / (track.step * rig.size);
}

/// The time in the air of its first jump. A cartoon's bounding strides are none.
std::optional<eval::Seconds> flightOf(const eval::StepTrack& track) {
    for (const eval::Seconds& leap : track.leaps) {
        if (const eval::Seconds flight{leap.first + eval::pushAndLanding, leap.last - eval::pushAndLanding};
            flight.length() > eval::longerThanAnyStride) {
            return flight;
        }
    }
    return std::nullopt;
}

/// Whether a motion is a gait or a rest all through. A blow, a bow, a roll or a running jump is not.
bool isSteady(const eval::SupportRig& rig, const eval::StepTrack& track) {
    bool travels = !flightOf(track);
    bool rests = true;
    for (size_t sample = 0; sample + 1 < track.marks.size(); ++sample) {
        const eval::Landmarks& marks = track.marks[sample];
        travels = travels && (paceAt(rig, track, sample) > 0.15 || track.stepping[sample] > 0.9) &&
                  std::abs(marks.body.y - track.marks[0].body.y) < 0.3 * std::max(rig.size, 1.0);
        rests = rests && limbSpeed(rig, track, sample) < 0.5 && poseDistance(rig, track.marks[0], marks) < 0.045;
    }
    return travels || rests;
}

/// Whether a motion stands at its first sample, or its last, and has no such rest to spare: it is brief, or acts close
/// to that end.
bool actsFromRest(const eval::SupportRig& rig, const eval::StepTrack& track, bool atLast) {
    const size_t sample = atLast ? track.marks.size() - 2 : 0;
    const eval::Landmarks& from = track.marks[sample];
    const eval::Landmarks& to = track.marks[sample + 1];
    const double slow = 0.35 * rig.size * track.step;
    std::vector<double> feet;
    for (size_t foot = 0; foot < rig.feet; ++foot) {
        feet.push_back(eval::pivotTravel(from.supports[foot], to.supports[foot]));
    }
    // The arms still swing at the bottom of a landing, and before a push.
    const bool isCalm = limbSpeed(rig, track, sample) < 1.2 || !track.leaps.empty();
    const bool stands = distance(from.body, to.body) < 2 * slow && isCalm && std::ranges::min(feet) < slow &&
                        std::ranges::max(feet) < 2 * slow;
    // A dodge is under way within a frame, but no gait doubles its speed in one.
    const size_t next = atLast ? sample - std::min<size_t>(sample, 1) : std::min<size_t>(1, track.marks.size() - 2);
    const bool darts =
        distance(track.marks[next].body, track.marks[next + 1].body) > 2 * std::max(slow, distance(from.body, to.body));
    const bool isBrief = track.step * static_cast<double>(track.marks.size()) < nearTheEnd;
    const auto acts = [&](const eval::Landmarks& marks) { return poseDistance(rig, from, marks) > 0.12; };
    return darts || (stands && (isBrief || std::ranges::any_of(track.marks, acts)));
}

/// Whether a motion that is no steady cycle ends in the stance that it began in, as a game's blows, flinches and dodges
/// do. However sharply it sets in, it was made to be played from that stance.
bool returnsToStance(const eval::SupportRig& rig, const eval::StepTrack& track) {
    const eval::Landmarks& first = track.marks.front();
    return poseDistance(rig, first, track.marks.back()) < 0.012 &&
           std::abs(rig.soleOf(0, first.supports[0]) - rig.soleOf(1, first.supports[1])) < 0.05 * rig.size;
}

eval::StepTrack stepsOfOneCycle(const Project& project, const eval::SupportRig& rig, const StripWithClip& strip) {
    ClipStrip once = bareStrip(*strip.strip);
    once.phase = 0;
    once.repeat = 1;
    return stepsOver(rig, evaluatorOfRow(project, strip.skeleton->id, {once}), once.span(), project.fps);
}

/// Whether the strip plays its clip once, and as far as that goes at this end.
bool endsWithClip(const ClipStrip& strip, const Clip& clip, bool atLast) {
    const Frame unplayed =
        atLast != strip.reverse ? clip.span().last - strip.clipRange.last : strip.clipRange.first - clip.span().first;
    return !edit::playsCycles(strip) && strip.loop != LoopMode::Travel && strip.loop != LoopMode::InPlace &&
           std::abs(unplayed) < frameEpsilon;
}

} // namespace

bool bearsRepeating(const Project& project, const StripWithClip& strip) {
    const std::shared_ptr<const eval::SupportRig> rig = eval::SupportRig::of(strip.skeleton);
    return rig && isSteady(*rig, stepsOfOneCycle(project, *rig, strip));
}

JoinSideSurvey::Lengthened JoinSideSurvey::lengthened(const Project& project, const eval::SupportRig& rig,
                                                      const StripWithClip& strip, bool isEarlier, Frame taken) {
    ClipStrip bare = bareStrip(*strip.strip);
    const FrameRange span = bare.span();
    const auto longerBy = [&](double seconds) {
        const Frame more = std::round(seconds * project.fps);
        return isEarlier ? FrameRange{span.first, span.last + more} : FrameRange{span.first - more, span.last};
    };
    const auto repeated = [&](double seconds) {
        bare.loop = bare.loop == LoopMode::Restart ? LoopMode::Continue : bare.loop;
        edit::cropStrip(bare, longerBy(seconds), true);
        return bare;
    };
    if (bare.timeCurve) {
        return {bare};
    }
    bool isOneShot = false;
    if (bare.clipRange.length() * bare.scale <= 5 * project.fps) {
        const eval::StepTrack whole = stepsOfOneCycle(project, rig, strip);
        const bool closes = endsAsItBegan(rig, whole);
        const bool isCycle = closes && isSteady(rig, whole);
        isOneShot = !isCycle && returnsToStance(rig, whole);
        // A longer walk that turns a corner may end in its first pose by chance, and has a turn to keep.
        const bool turns =
            std::abs(wrapAngle(facingOf(rig, whole.marks.back()) - facingOf(rig, whole.marks.front()))) > toRadians(20);
        if (isCycle && span.length() - taken <= (turns ? 2 : surveyedLength) * project.fps) {
            return {repeated(lentByACycle)};
        }
        const double cycles = bare.phase + (isEarlier ? bare.repeat : 0);
        const bool isAtSeam = std::abs(cycles - std::round(cycles)) < frameEpsilon;
        // A running jump that ends as it began has its own landing for a run-up, and its push for a run-out.
        if (const std::optional<eval::Seconds> flight = closes && isAtSeam ? flightOf(whole) : std::nullopt;
            flight && whole.stepping.front() > 0.9 && !isOneShot) {
            return {
                repeated(isEarlier ? flight->first : bare.clipRange.length() * bare.scale / project.fps - flight->last),
                Lending::Ground};
        }
    }
    const Frame near = std::min(span.length(), nearTheEnd * project.fps);
    const FrameRange end =
        isEarlier ? FrameRange{span.last - near, span.last} : FrameRange{span.first, span.first + near};
    const bool isHold =
        endsWithClip(bare, *strip.clip, isEarlier) &&
        (isOneShot ||
         actsFromRest(rig, stepsOver(rig, evaluatorOfRow(project, strip.skeleton->id, {bare}), end, project.fps),
                      isEarlier));
    if (isHold) {
        edit::cropStrip(bare, longerBy(lentByAHold), false);
    }
    return {bare, isHold ? Lending::Hold : Lending::Repeats};
}

JoinSideSurvey::JoinSideSurvey(const Project& project, const eval::SupportRig& rig, const StripWithClip& strip,
                               bool isEarlier, Frame taken)
    : rig_(rig), fps_(project.fps), isEarlier_(isEarlier), lent_(lengthened(project, rig, strip, isEarlier, taken)),
      added_(lent_.strip.span().length() - strip.strip->span().length()),
      room_(std::min(lent_.strip.span().length() - taken - 0.05 * fps_, surveyedLength * fps_)),
      spare_(added_ + std::min(mostLost * fps_, strip.strip->span().length() / 2 + 0.25 * fps_)),
      player_(evaluatorOfRow(project, strip.skeleton->id, {lent_.strip})),
      track_(stepsOver(rig, player_, surveyed(), fps_)),
      measures_(measureMotion(player_, surveyed(), surveyed(), fps_)), gestures_{0}, stirrings_{0} {
    for (size_t sample = 0; sample + 1 < track_.marks.size(); ++sample) {
        const double seconds = track_.step * static_cast<double>(sample);
        const double pace = length(track_.velocityOver({std::max(0.0, seconds - 0.3), seconds + 0.3})) / rig.size;
        const double gesture = std::max(0.0, limbSpeed(rig, track_, sample) - 0.5) *
                               (1 - smoothStep(pace / 0.5) * track_.stepping[sample]);
        gestures_.push_back(gestures_.back() + gesture * track_.step);
        stirrings_.push_back(stirrings_.back() +
                             std::max(0.0, limbSpeed(rig, track_, sample) + pace - 0.25) * track_.step);
    }
    for (const eval::Landmarks& marks : track_.marks) {
        const double facing = facingOf(rig, marks);
        facings_.push_back(facings_.empty() ? facing : facings_.back() + wrapAngle(facing - facings_.back()));
        heights_.push_back(marks.body.y / rig.size);
    }
    facings_ = eval::smoothedSignal(facings_, 0.15 / track_.step);
    heights_ = eval::smoothedSignal(heights_, 0.1 / track_.step);
}

FrameRange JoinSideSurvey::surveyed() const {
    const FrameRange span = lent_.strip.span();
    const Frame frames = std::min(span.length(), surveyedLength * fps_);
    return isEarlier_ ? FrameRange{span.last - frames, span.last} : FrameRange{span.first, span.first + frames};
}

ClipStrip JoinSideSurvey::cutBy(Frame cut) const {
    ClipStrip strip = lent_.strip;
    const FrameRange span = strip.span();
    edit::cropStrip(strip,
                    isEarlier_ ? FrameRange{span.first, span.last - cut} : FrameRange{span.first + cut, span.last},
                    edit::playsCycles(strip));
    return strip;
}

double JoinSideSurvey::secondsAt(Frame inwards) const {
    return (isEarlier_ ? surveyed().length() - inwards : inwards) / fps_;
}

size_t JoinSideSurvey::sampleAt(Frame inwards) const {
    return std::min(track_.marks.size() - 1,
                    static_cast<size_t>(std::max(0.0, secondsAt(inwards) / track_.step + 0.49)));
}

bool JoinSideSurvey::restsBetween(Frame inwards, Frame further) const {
    return !holds() && std::abs(stirrings_[sampleAt(inwards)] - stirrings_[sampleAt(further)]) < 0.01;
}

Vec3 JoinSideSurvey::velocityAt(Frame inwards) const {
    const double middle = secondsAt(inwards);
    const eval::Seconds all{0, surveyed().length() / fps_};
    const Vec3 velocity = track_.velocityOver({all.clamp(middle - 0.25), all.clamp(middle + 0.25)});
    return Placement{{}, -facingOf(rig_, track_.at(middle))} * velocity *
           (track_.stepping[sampleAt(inwards)] / rig_.size);
}

double JoinSideSurvey::turnToEnd(Frame cut, Frame overlap) const {
    return facings_[sampleAt(repeats() ? cut + overlap / 2 : 0)] -
           facingOf(rig_, track_.marks[sampleAt(cut + overlap)]);
}

double JoinSideSurvey::lossOf(Frame cut, Frame overlap) const {
    if (repeats()) {
        return 0;
    }
    const auto lossTo = [&](Frame inwards) {
        const auto changeOf = [&](const std::vector<double>& values) {
            return std::abs(values[sampleAt(inwards)] - (isEarlier_ ? values.back() : values.front()));
        };
        // Steps swing and bounce the hips by as much as is allowed for here.
        return 1.5 * changeOf(gestures_) + 1.2 * std::max(0.0, changeOf(facings_) - 0.2) +
               5 * std::max(0.0, changeOf(heights_) - 0.08);
    };
    double loss = (lossTo(cut) + lossTo(cut + overlap / 2) + lossTo(cut + overlap)) / 3;
    const double reached = secondsAt(cut + overlap);
    for (const eval::Seconds& leap : track_.leaps) {
        const double taken = std::clamp(isEarlier_ ? leap.last - reached : reached - leap.first, 0.0, leap.length());
        // No better grade makes up for a change to its flight.
        loss += 30 * taken + (taken > eval::pushAndLanding ? 20 : 0);
    }
    return loss;
}

} // namespace clipweave::motion
