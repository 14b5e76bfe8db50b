#include "core/eval/natural/leaps.h"

#include "core/eval/natural/signals.h"

namespace clipweave::eval {
namespace {

/// The samples on either side over which a fall is measured.
constexpr int fallReach = 2;

/// From the first sample in the air to the first after it.
struct Flight {
    int first = 0;
    int end = 0;

    int samples() const { return end - first; }
};

/// Whether both feet are clear of the floor that they were on before, and of the one that they come to.
std::vector<bool> samplesOffFloor(const SupportRig& rig, const StepTrack& track) {
    std::vector<double> soles;
    for (const Landmarks& marks : track.marks) {
        soles.push_back(std::min(rig.soleOf(0, marks.supports[0]), rig.soleOf(1, marks.supports[1])));
    }
    const size_t reach = stepsIn(0.6, 1 / track.step);
    std::vector<bool> isOff;
    for (size_t index = 0; index < soles.size(); ++index) {
        const double before = std::ranges::min(std::span(soles).first(index + 1).last(std::min(index + 1, reach)));
        const double after = std::ranges::min(std::span(soles).subspan(index, std::min(soles.size() - index, reach)));
        isOff.push_back(soles[index] > std::max(before, after) + 0.1 * rig.size);
    }
    return isOff;
}

/// By the fall of the body, since a stretch may never show its floor. Legs that tuck and stretch bend the path of the
/// hips, so a flight goes on for as long as the feet are clear.
std::vector<Flight> findFlights(const SupportRig& rig, const StepTrack& track) {
    constexpr double falling = -5; // Metres a second squared.
    const int count = static_cast<int>(track.marks.size());
    const auto heightAt = [&](int index) { return track.marks[index].body.y / rig.size; };
    const std::vector<bool> isOffFloor = samplesOffFloor(rig, track);
    std::vector<Flight> flights;
    int first = fallReach;
    bool hasFallen = false;
    for (int index = fallReach; index < count; ++index) {
        const bool isInside = index + fallReach < count;
        const bool falls = isInside && heightAt(index - fallReach) + heightAt(index + fallReach) - 2 * heightAt(index) <
                                           falling * std::pow(fallReach * track.step, 2);
        hasFallen = hasFallen || falls;
        if (!falls && !(isInside && isOffFloor[index])) {
            if (std::exchange(hasFallen, false)) {
                flights.push_back({first, index});
            }
            first = index + 1;
        }
    }
    return flights;
}

/// Whether it goes from one foot to the other, as far as the track shows its ends.
bool changesFoot(const StepTrack& track, Flight flight) {
    constexpr double onOneFoot = 0.3;
    const int count = static_cast<int>(track.marks.size());
    const auto leadAround = [&](int middle) {
        double lead = 0;
        for (int index = middle - 1; index <= middle + 1; ++index) {
            lead = std::abs(track.leads[index][0]) > std::abs(lead) ? track.leads[index][0] : lead;
        }
        return lead;
    };
    const std::optional<double> push =
        flight.first > fallReach ? std::optional(leadAround(flight.first - 1)) : std::nullopt;
    const std::optional<double> landing =
        flight.end + fallReach < count ? std::optional(leadAround(flight.end)) : std::nullopt;
    return std::abs(push.value_or(1)) > onOneFoot && std::abs(landing.value_or(1)) > onOneFoot &&
           push.value_or(0) * landing.value_or(0) <= 0;
}

} // namespace

std::vector<Seconds> findLeaps(const SupportRig& rig, const StepTrack& track) {
    constexpr double briefestHop = 0.25; // Seconds.
    const std::vector<Flight> flights = findFlights(rig, track);
    const auto stride = static_cast<int>(stepsIn(longerThanAnyStride, 1 / track.step));
    // A stride has others like it next to it, unless they lie beyond the track.
    const auto standsAlone = [&](const Flight& flight) {
        const auto isNeighbour = [&](const Flight& other) {
            return &other != &flight && 2 * other.samples() > flight.samples() &&
                   std::max(other.first - flight.end, flight.first - other.end) < stride;
        };
        return flight.first > stride && flight.end + stride < std::ssize(track.marks) &&
               std::ranges::none_of(flights, isNeighbour);
    };
    std::vector<Seconds> leaps;
    for (const Flight& flight : flights) {
        const Seconds inAir{flight.first * track.step, flight.end * track.step};
        if (inAir.length() > longerThanAnyStride ||
            (inAir.length() > briefestHop && (!changesFoot(track, flight) || standsAlone(flight)))) {
            leaps.push_back({inAir.first - pushAndLanding, inAir.last + pushAndLanding});
        }
    }
    return leaps;
}

} // namespace clipweave::eval
