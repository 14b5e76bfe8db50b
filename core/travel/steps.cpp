#include "core/travel/steps.h"

namespace clipweave::travel {
namespace {

// At a person's size.
constexpr double shortestSwing = 0.1;
constexpr double stillSpeed = 0.07;
constexpr double slowestRun = 2.1;

constexpr double longestStride = 1.5; ///< Seconds.
constexpr double longestStart = 1.8;

struct Swing {
    size_t leg = 0;
    int liftOff = 0;
    int middle = 0;
    int landing = 0;
};

/// The ankles, the knees, the hands, the head and the body, on the floor of the clip.
std::array<Vec3, 8> jointsOf(const TakeSample& sample, const Placement& path) {
    std::array<Vec3, 8> joints{sample.pose.legs[0].ankle, sample.pose.legs[1].ankle};
    std::ranges::copy(sample.others, joints.begin() + 2);
    joints.back() = sample.pose.body;
    const Transform by = toTransform(path);
    for (Vec3& joint : joints) {
        joint = by * joint;
    }
    return joints;
}

std::vector<Swing> findSwings(const Walker& walker, const Take& take) {
    std::vector<Swing> swings;
    for (size_t leg = 0; leg < 2; ++leg) {
        const auto moves = [&](int sample) {
            const double pace = length(take.advance(sample, sample + 1).move) * walker.rate() / walker.size();
            const double speed =
                (take.at(sample - 1).speeds[leg] + 2 * take.at(sample).speeds[leg] + take.at(sample + 1).speeds[leg]);
            return speed / 4 > 0.2 + 0.3 * pace;
        };
        const auto ankleAt = [&](int sample) { return take.at(sample).path * take.at(sample).pose.legs[leg].ankle; };
        for (const auto& [first, last] : runsWhere(take.last(), moves)) {
            const Vec3 way = onFloor(ankleAt(last + 1) - ankleAt(first));
            const auto offMiddle = [&, start = ankleAt(first)](int sample) {
                return std::abs(dot(ankleAt(sample) - start, way) - dot(way, way) / 2);
            };
            int middle = first;
            for (int sample = first; sample <= last; ++sample) {
                middle = offMiddle(sample) < offMiddle(middle) ? sample : middle;
            }
            if (length(way) > shortestSwing * walker.size()) {
                // Of a swing that the take cuts short, the middle is not known.
                const bool isWhole = first > 0 && last + 1 < take.last();
                swings.push_back({leg, first, isWhole ? middle : first > 0 ? take.last() : 0, last + 1});
            }
        }
    }
    std::ranges::sort(swings, {}, &Swing::middle);
    return swings;
}

std::vector<Stand> findStands(const Walker& walker, const Take& take, std::span<const Swing> swings) {
    if (swings.empty()) {
        return {{&take, 0, take.last()}};
    }
    const int reach = walker.samplesIn(0.1);
    const auto isStill = [&](int sample) {
        const int from = std::clamp(sample - reach, 0, std::max(0, take.last() - 2 * reach));
        const Vec3 moved = take.advance(from, from + 2 * reach) * take.at(from + 2 * reach).pose.body;
        const double speed = distance(moved, take.at(from).pose.body) * walker.rate() / (2 * reach * walker.size());
        return speed < stillSpeed && std::ranges::max(take.at(sample).speeds) < 2 * stillSpeed;
    };
    std::vector<Stand> stands;
    for (const auto& [first, last] : runsWhere(take.last() + 1, isStill)) {
        if (last - first >= 2 * reach) {
            stands.push_back({&take, first, last});
        }
    }
    return stands;
}

bool isOnItsFeet(const Walker& walker, const Step& step) {
    const rig::FigurePose& standing = walker.supports->figure;
    const double hips = standing[walker.supports->rig->body].translation.y;
    const double head = standing.has(Role::Head) ? standing.at(Role::Head).y : hips;
    // An animator's run bounds as high as its steps are long, however short its legs are.
    const double way = length(step.take->advance(step.first, step.last).move);
    const double scale = std::max(walker.size(), step.take->isCycle && step.swinging[0] != step.swinging[1] ? way : 0);
    for (int index = step.first; index <= step.last; ++index) {
        const TakeSample& sample = step.take->at(index);
        if (sample.pose.body.y > hips + 0.18 * scale || sample.pose.body.y < 0.55 * hips ||
            sample.others.back().y < 0.55 * head || std::ranges::min(sample.soles) > 0.25 * scale) {
            return false;
        }
    }
    return true;
}

} // namespace

bool Step::isStraight(double size) const {
    return kind == StepKind::Stride && swinging[0] != swinging[1] && std::abs(advance.turn) < toRadians(12) &&
           advance.move.z > std::max(0.2 * size, 2 * std::abs(advance.move.x));
}

void Step::measure(const Walker& walker) {
    advance = take->advance(first, last);
    seconds = (last - first) / walker.rate();
    // Short legs swing faster, so the speed at which they break into a run goes with the root of their length.
    const double ofARun =
        speed() / (slowestRun * std::clamp(std::sqrt(walker.size()), walker.size(), 1.7 * walker.size()));
    // A jog may be as slow as a walk. But a walker is highest as one foot passes the other, and a runner is lowest
    // then.
    const auto heightAt = [&](int sample) { return take->at(sample).pose.body.y; };
    const double bound = heightAt((first + last) / 2) - (heightAt(first) + heightAt(last)) / 2;
    isRun = ofARun > 1 || (ofARun > 0.6 && kind == StepKind::Stride && bound > 0.015 * walker.size());
    jerks = {};
    const int apart = std::max(1, walker.samplesIn(1.0 / 30));
    const auto joints = [&](int sample) { return jointsOf(take->at(sample), take->at(sample).path); };
    for (int sample = std::max(first, apart); sample <= std::min(last, take->last() - apart); ++sample) {
        const std::array around{joints(sample - apart), joints(sample), joints(sample + apart)};
        for (size_t joint = 0; joint < 7; ++joint) {
            jerks[joint / 2] =
                std::max(jerks[joint / 2], length(around[0][joint] + around[2][joint] - 2 * around[1][joint]));
        }
    }
}

TakeSteps findSteps(const Walker& walker, const Take& take) {
    const std::vector<Swing> swings = findSwings(walker, take);
    TakeSteps found{{}, findStands(walker, take, swings)};
    const int margin = walker.samplesIn(0.15); // What a join plays beyond a step.
    const auto add = [&](Step step, double longest) {
        const bool isInside =
            (step.starts() || step.first >= margin) && (step.stops() || step.last <= take.last() - margin);
        if (isInside && step.last - step.first >= walker.samplesIn(0.15) &&
            step.last - step.first <= walker.samplesIn(longest) && isOnItsFeet(walker, step)) {
            step.measure(walker);
            found.steps.push_back(step);
        }
    };
    for (size_t index = 0; index <= swings.size() && !swings.empty() && !take.climbs; ++index) {
        const Swing* before = index > 0 ? &swings[index - 1] : nullptr;
        const Swing* after = index < swings.size() ? &swings[index] : nullptr;
        std::vector<Stand> between;
        std::ranges::copy_if(found.stands, std::back_inserter(between), [&](const Stand& stand) {
            return (!before || stand.first > before->middle) && (!after || stand.last < after->middle);
        });
        if (before && !between.empty()) {
            add({StepKind::Stop,
                 &take,
                 before->middle,
                 between.front().first,
                 {before->leg, before->leg},
                 0,
                 between.front()},
                longestStart);
        }
        if (after && !between.empty()) {
            add({StepKind::Start,
                 &take,
                 between.back().last,
                 after->middle,
                 {after->leg, after->leg},
                 0,
                 between.back()},
                longestStart);
        }
        if (before && after && between.empty()) {
            const int down = std::max(before->landing, (before->landing + after->liftOff) / 2);
            add({StepKind::Stride,
                 &take,
                 before->middle,
                 after->middle,
                 {before->leg, after->leg},
                 std::max(before->middle + 2, std::min(down, after->middle - 2))},
                longestStride);
        }
    }
    return found;
}

double differenceBetween(const Walker& walker, const Take& a, int sampleOfA, const Take& b, int sampleOfB) {
    const int apart = walker.samplesIn(0.13);
    double sum = 0;
    for (const int offset : {-apart, 0, apart}) {
        const auto seen = [&](const Take& take, int sample) {
            return jointsOf(take.at(sample + offset), take.advance(sample, sample + offset));
        };
        const std::array<Vec3, 8> ofA = seen(a, sampleOfA);
        const std::array<Vec3, 8> ofB = seen(b, sampleOfB);
        for (size_t joint = 0; joint < ofA.size(); ++joint) {
            sum += dot(ofA[joint] - ofB[joint], ofA[joint] - ofB[joint]);
        }
    }
    return std::sqrt(sum / 24) / walker.size();
}

} // namespace clipweave::travel
