#include "core/model/lookup.h"
#include "core/model/names.h"
#include "core/solve/key_reach.h"

namespace clipweave::solve {

Message describe(const Obstacle& obstacle) {
    const std::string channel = channelName(obstacle.channel);
    const Message strip =
        obstacle.strip ? message("strip \"%1\"", obstacle.stripName) : message("the action \"%1\"", obstacle.stripName);
    switch (obstacle.hindrance) {
    case Hindrance::Replaced:
        return message("%1 is fully replaced by %2", channel, strip);
    case Hindrance::MultipliedByZero:
        return message("%1 is multiplied by zero in %2", channel, strip);
    case Hindrance::NoInfluence:
        return message("%1 is out of reach, as %2 has no influence on it here", channel, strip);
    case Hindrance::NotPlaying:
        return message("%1 is out of reach, as %2 does not play here", channel, strip);
    case Hindrance::Matched:
        return message("%1 is held in place by the root matching of %2", channel, strip);
    case Hindrance::Held:
        return obstacle.strip ? message("%1 is held in place by %2 in %3", channel, obstacle.modifier, strip)
                              : message("%1 is held in place by %2", channel, obstacle.modifier);
    case Hindrance::Merged:
        return message("%1 has been merged into %2", channel, strip);
    case Hindrance::NoCurve:
        return message("%1 has no curve in %2, and one would change the frames that the strip repeats or holds",
                       channel, strip);
    case Hindrance::OutOfReach:
        break;
    }
    return isQuaternion(obstacle.channel.property)
               ? message("%1 would need a turn of more than 180 degrees, or one that the blend of %2 cannot give",
                         channel, strip)
               : message("%1 has no value that gives this result through %2", channel, strip);
}

bool isSameValue(Property property, const ChannelValue& a, const ChannelValue& b) {
    if (isQuaternion(property)) {
        const Quat target = normalised(pose::asQuat(b));
        const Quat chord = nearTo(normalised(pose::asQuat(a)), target) - target;
        constexpr double longestChord = toRadians(0.01) / 2;
        return dot(chord, chord) <= longestChord * longestChord;
    }
    const Vec3 miss = missBetween(property, a, b);
    return std::abs(miss.x) <= 1e-4 && std::abs(miss.y) <= 1e-4 && std::abs(miss.z) <= 1e-4;
}

eval::StackView viewFor(const Project& project, const KeyDestination& destination) {
    const std::optional<StripPath> path =
        destination.upperTracks ? std::nullopt : findStrip(project, destination.strip);
    return {path ? trackAt(project, *path).id : TrackId{}, {}};
}

std::vector<Obstacle> blockedChannels(const Project& project, const eval::Evaluator& evaluator,
                                      const KeyDestination& destination, Frame frame) {
    std::vector<Obstacle> blocked;
    if (!destination.strip && !evaluator.character().action) {
        return blocked;
    }
    StackSolver solver;
    const bool plays = solver.prepare(evaluator.stack(), frame, viewFor(project, destination),
                                      playingHalf(project, evaluator.stack(), destination, frame).strip);
    const std::string name = plays ? std::string() : destinationName(project, destination);
    for (const pose::Slot slot : evaluator.layout().all()) {
        if (!plays) {
            blocked.push_back({evaluator.layout().channelOf(slot), destination.strip, name, Hindrance::NotPlaying});
            continue;
        }
        solver.select(slot);
        const std::optional<Obstacle> obstacle = solver.blocker();
        // Another layer of the same clip may carry the key past what is in this one's way.
        if (obstacle && (destination.scope == edit::KeyScope::Strip || !solver.hasOtherInstance(slot))) {
            blocked.push_back(*obstacle);
        }
    }
    return blocked;
}

std::string destinationName(const Project& project, const KeyDestination& destination) {
    if (const std::optional<StripPath> path = findStrip(project, destination.strip)) {
        return stripAt(project, *path).name;
    }
    const Shared<Character>& character = findById(project.characters, destination.character);
    const Shared<Clip>& clip =
        findById(project.clips, character && character->action ? character->action->clip : ClipId{});
    return clip ? clip->name : std::string();
}

Message describeAll(const std::vector<Obstacle>& obstacles) {
    constexpr size_t mostListed = 4;
    Message list = describe(obstacles.front());
    for (size_t index = 1; index < std::min(obstacles.size(), mostListed); ++index) {
        list = message("%1; %2", list, describe(obstacles[index]));
    }
    return obstacles.size() > mostListed ? message("%1; and %2 more channels", list, obstacles.size() - mostListed)
                                         : list;
}

} // namespace clipweave::solve
