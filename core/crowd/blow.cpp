#include "core/crowd/blow.h"

#include "core/rig/name_words.h"

namespace clipweave::crowd {
namespace {

/// A striker counts for this many frames after it has moved at this share of the attack's top speed.
constexpr size_t framesOfFollowThrough = 2;
constexpr double shareOfTopSpeed = 0.3;

/// How far along +Z a victim that faces the origin can stand and be touched; 0 if the ball misses it at any distance.
double rangeOfTouch(const Ball& ball, double aim, const std::vector<Ball>& victim) {
    const Vec3 point = Placement{{}, aim} * ball.centre;
    double range = 0;
    for (const Ball& part : victim) {
        const double squared = std::pow(ball.radius + part.radius, 2) - std::pow(point.x + part.centre.x, 2) -
                               std::pow(point.y - part.centre.y, 2);
        range = squared > 0 ? std::max(range, point.z + part.centre.z + std::sqrt(squared)) : range;
    }
    return range;
}

/// The strikers on each whole frame of an attack.
class Swing {
public:
    Swing(const Bulk& bulk, const eval::Evaluator& played, const Move& attack) {
        for (int frame = 0; frame <= attack.duration; ++frame) {
            frames_.push_back(bulk.strikersOf(played.poseAt(attack.first + frame), inverse(attack.entry)));
            for (size_t striker = 0; striker < frames_.back().size(); ++striker) {
                topSpeed_ = std::max(topSpeed_, speedOf(frame, striker));
            }
        }
    }

    size_t length() const { return frames_.size(); }

    /// Of the strikers that are fast, or of all.
    double rangeAt(size_t frame, double aim, const std::vector<Ball>& victim, bool onlyFast) const {
        double range = 0;
        for (size_t striker = 0; striker < frames_[frame].size(); ++striker) {
            if (!onlyFast || isFast(frame, striker)) {
                range = std::max(range, rangeOfTouch(frames_[frame][striker], aim, victim));
            }
        }
        return range;
    }

private:
    double speedOf(size_t frame, size_t striker) const {
        return frame > 0 ? distance(frames_[frame][striker].centre, frames_[frame - 1][striker].centre) : 0;
    }

    bool isFast(size_t frame, size_t striker) const {
        for (size_t back = 0; back <= std::min(frame, framesOfFollowThrough); ++back) {
            if (speedOf(frame - back, striker) > shareOfTopSpeed * topSpeed_) {
                return true;
            }
        }
        return false;
    }

    std::vector<std::vector<Ball>> frames_;
    double topSpeed_ = 0;
};

std::optional<size_t> markedImpact(const Clip& clip, const Move& attack) {
    const auto event = std::ranges::find_if(
        clip.events, [](const ClipEvent& one) { return rig::mentions(one.name, {"hit", "impact", "strike", "blow"}); });
    if (event == clip.events.end()) {
        return std::nullopt;
    }
    return static_cast<size_t>(std::clamp(std::round(event->frame - attack.first), 0.0, std::floor(attack.duration)));
}

} // namespace

std::optional<Blow> findBlow(const Bulk& bulk, const eval::Evaluator& played, const Clip& clip, const Move& attack,
                             const pose::Pose& stand) {
    const std::vector<Ball> victim = bulk.bodyOf(stand, {});
    const Swing swing(bulk, played, attack);
    const std::optional<size_t> marked = markedImpact(clip, attack);
    size_t peak = 0;
    Blow blow;
    double best = 0;
    // The attacker turns aside only for a blow that would else pass its victim by.
    for (const int degrees : {0, 6, -6, 12, -12, 20, -20, 30, -30, 45, -45, 65, -65, 90, -90}) {
        const double aim = toRadians(degrees);
        for (size_t frame = marked.value_or(0); frame <= marked.value_or(swing.length() - 1); ++frame) {
            const double range = swing.rangeAt(frame, aim, victim, !marked);
            if (const double worth = range * (1 - 0.4 * std::abs(aim)); worth > best) {
                best = worth;
                peak = frame;
                blow = {0, range, aim};
            }
        }
    }
    if (best == 0) {
        return std::nullopt;
    }
    // Near enough to bite, but not so near that the trunks would meet.
    const double touch = blow.range;
    blow.range *= 1 - 0.7 * rangeTolerance;
    for (size_t frame = 0; frame < swing.length(); ++frame) {
        const pose::Pose pose = played.poseAt(attack.first + static_cast<Frame>(frame));
        for (const Ball& ball : bulk.trunkOf(pose, inverse(attack.entry))) {
            blow.range = std::max(blow.range, std::min(rangeOfTouch(ball, blow.aim, victim), touch));
        }
    }
    while (!marked && peak > 0 && swing.rangeAt(peak - 1, blow.aim, victim, true) >= blow.range) {
        --peak;
    }
    blow.impact = static_cast<Frame>(peak);
    return blow;
}

} // namespace clipweave::crowd
