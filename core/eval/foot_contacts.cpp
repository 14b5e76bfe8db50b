#include "core/eval/foot_contacts.h"

namespace clipweave::eval {
namespace {

constexpr double detectionRate = 60;
// Speeds are in leg lengths a second, and heights in leg lengths.
constexpr double restingSpeed = 0.33;
constexpr double restingShareOfHipSpeed = 0.17;
constexpr double aboveOtherFoot = 0.12;
constexpr double aboveFloor = 0.15;
constexpr double briefestContactSeconds = 0.045;
constexpr double briefestLiftSeconds = 0.07;
/// A foot that is still for this long stands on something, however high it is.
constexpr double standingSeconds = 0.25;

bool isResting(std::span<const Stance> stances, size_t sample, size_t leg, double secondsPerSample, double legLength) {
    const size_t from = sample > 0 ? sample - 1 : 0;
    const size_t to = std::min(sample + 1, stances.size() - 1);
    const double toSpeed = 1 / (static_cast<double>(to - from) * secondsPerSample * legLength);
    const LegState& before = stances[from][leg];
    const LegState& after = stances[to][leg];
    const double speed = std::min(distance(before.ball, after.ball), distance(before.points.end, after.points.end));
    const double hipSpeed = length(onFloor(hipsOf(stances[to]) - hipsOf(stances[from])));
    return (speed - restingShareOfHipSpeed * hipSpeed) * toSpeed < restingSpeed &&
           stances[sample][leg].sole < stances[sample][1 - leg].sole + aboveOtherFoot * legLength;
}

} // namespace

std::vector<Contact> joinedContacts(std::vector<Contact> contacts, Frame gap) {
    std::ranges::sort(contacts, {},
                      [](const Contact& contact) { return std::pair(contact.foot, contact.frames.first); });
    std::vector<Contact> joined;
    for (const Contact& contact : contacts) {
        if (!joined.empty() && joined.back().foot == contact.foot &&
            contact.frames.first <= joined.back().frames.last + gap) {
            joined.back().frames = joined.back().frames.united(contact.frames);
        } else {
            joined.push_back(contact);
        }
    }
    return joined;
}

std::vector<Contact> findContacts(const LegRig& rig, FrameRange span, double fps,
                                  const std::function<void(Frame, pose::Pose&)>& play) {
    constexpr double mostSamples = 500'000;
    const double steps = std::clamp(std::round(span.length() / fps * detectionRate), 1.0, mostSamples);
    const Frame step = span.length() / steps;
    const auto frameOf = [&](size_t sample) { return span.first + step * static_cast<double>(sample); };

    std::vector<Stance> stances(static_cast<size_t>(steps) + 1);
    std::vector<double> heights;
    pose::Pose pose;
    for (size_t sample = 0; sample < stances.size(); ++sample) {
        play(frameOf(sample), pose);
        stances[sample] = rig.stance(pose);
        heights.push_back(std::min(stances[sample][0].sole, stances[sample][1].sole));
    }
    std::vector<double> sorted = heights;
    std::ranges::sort(sorted);
    const double floor = sorted[sorted.size() / 10];

    std::vector<Contact> contacts;
    for (const Side side : rig::bothSides) {
        for (size_t sample = 0; sample < stances.size(); ++sample) {
            if (isResting(stances, sample, rig::indexOf(side), std::max(step / fps, 1e-9), rig.length())) {
                contacts.push_back({side, {frameOf(sample), frameOf(sample)}});
            }
        }
    }
    contacts = joinedContacts(std::move(contacts), std::max(briefestLiftSeconds * fps, 1.5 * step));
    std::erase_if(contacts, [&](const Contact& contact) {
        if (step <= 0) {
            return false;
        }
        const double seconds = contact.frames.length() / fps;
        const auto middle = static_cast<size_t>(((contact.frames.first + contact.frames.last) / 2 - span.first) / step);
        const bool isHigh = heights[middle] > floor + aboveFloor * rig.length();
        return seconds < (isHigh ? standingSeconds : briefestContactSeconds);
    });
    return contacts;
}

} // namespace clipweave::eval
