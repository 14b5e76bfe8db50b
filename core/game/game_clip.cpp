#include "core/game/game_clip.h"

#include "core/base/limits.h"
#include "core/eval/evaluator.h"
#include "core/eval/foot_contacts.h"
#include "core/game/cycle_closing.h"
#include "core/game/root_bone.h"
#include "core/game/row_scene.h"
#include "core/model/channel_samples.h"
#include "core/motion/footsteps.h"
#include "core/path/figure_path.h"

namespace clipweave::game {
namespace {

/// The place and heading that become the origin and +Z. `own` is the origin of the motion's clip.
Placement startOf(std::span<const path::BodySample> motion, std::span<const Placement> path, const Placement& own,
                  double stature, double rate) {
    const path::BodySample& first = motion.front();
    const auto isAhead = [&](double heading, double degrees) {
        return std::abs(wrapAngle(heading - own.turn)) < toRadians(degrees);
    };
    // An animator's clip is placed already, and its hips may be turned on purpose, as in a fighter's stance.
    const bool isPlaced = length(onFloor(first.hips.move - own.move)) < 0.11 * stature && isAhead(first.gaze, 15) &&
                          isAhead(first.hips.turn, 60);
    Placement start = isPlaced ? own : path.front();
    start.move.y = own.move.y;

    // The way that it sets out, with the path's turns taken out: so a cycle on a curve starts along its tangent.
    const bool turns = std::abs(path.back().turn - path.front().turn) > 1e-6;
    const size_t last = turns ? std::min(path.size() - 1, static_cast<size_t>(0.5 * rate) + 1) : path.size() - 1;
    Vec3 way;
    for (size_t at = 0; at < last; ++at) {
        const double turned = (path[at].turn + path[at + 1].turn) / 2 - path.front().turn;
        way += Placement{{}, -turned} * onFloor(path[at + 1].move - path[at].move);
    }
    // A strafe or a walk backwards keeps its facing, and travels along an axis too.
    const double off = std::remainder(std::atan2(way.x, way.z) - start.turn, pi / 2);
    start.turn += length(way) > 0.2 * stature && std::abs(off) < toRadians(25) ? off : 0;
    return start;
}

io::TakeFigures figuresOf(std::span<const Placement> path, double rate, bool loops) {
    const double seconds = static_cast<double>(path.size() - 1) / rate;
    const auto rounded = [](double value) { return std::round(value * 1e4) / 1e4 + 0.0; };
    return {rounded(path::pathLength(path) / seconds),
            rounded(toDegrees(path.back().turn - path.front().turn) / seconds), loops};
}

class RowBaker {
public:
    RowBaker(const ExportRow& row, const BakeOptions& options)
        : row_(row), options_(options), rig_(eval::BoundSkeleton::of(options.skeleton)), reader_(*options.skeleton) {}

    Status sample(RowScene scene, const Progress& progress) {
        Project& project = scene.project;
        std::ranges::replace_if(
            project.skeletons, [&](const Shared<Skeleton>& own) { return own->id == options_.skeleton->id; },
            options_.skeleton);
        const FrameRange frames = scene.frames;
        step_ = project.fps / options_.rate;
        const double steps = std::max(1.0, row_.loops ? std::round(frames.length() / step_)
                                                      : std::floor(frames.length() / step_ + 1e-3));
        const auto poseBytes = static_cast<double>(rig_->layout.rest().rows().size_bytes());
        if (steps > limits::frames || steps * poseBytes > static_cast<double>(limits::fileBytes)) {
            return badInput("\"%1\" is too long: its poses would take more than the limit of %2 MiB.", row_.name,
                            limits::fileBytes >> 20U);
        }
        // A cycle is stretched to whole samples, by half of one at most.
        const Frame spacing = row_.loops && frames.length() > 0 ? frames.length() / steps : step_;
        const Shared<Character>& character = findById(project.characters, scene.character);
        const eval::Evaluator player(project, character);
        poses_.resize(static_cast<size_t>(steps) + 1);
        for (size_t at = 0; at < poses_.size(); ++at) {
            if (!progress.advance(static_cast<double>(at) / steps)) {
                return cancelled();
            }
            player.evaluate(frames.clamp(frames.first + spacing * static_cast<double>(at)), poses_[at]);
        }
        for (ClipEvent& event : edit::eventsInScene(project, *character, frames)) {
            events_.push_back({std::move(event.name), std::clamp((event.frame - frames.first) / spacing, 0.0, steps)});
        }
        origin_ = scene.origin;
        return {};
    }

    GameClip finish() {
        if (row_.loops) {
            close();
        }
        const std::vector<path::BodySample> motion = body();
        std::vector<Placement> path = row_.loops ? path::cyclePath(reader_, motion, options_.rate, cycle_)
                                                 : path::figurePath(reader_, motion, options_.rate);
        made_.take.extras.figures = figuresOf(path, options_.rate, row_.loops);
        if (options_.staysInScene) {
            for (Placement& point : path) {
                point.move.y += origin_.move.y;
            }
        } else {
            moveToOrigin(startOf(motion, path, origin_, reader_.stature(), options_.rate), path);
        }
        if (row_.root.mode != RootMode::AsItIs) {
            splitOff(chosenParts(std::move(path)));
        }
        for (const ClipEvent& event : events_) {
            made_.take.extras.events.push_back({event.name, event.frame / options_.rate});
        }
        made_.take.name = row_.name;
        made_.take.frames = {0, step_ * static_cast<double>(steps())};
        made_.take.clip = clip();
        return std::move(made_);
    }

private:
    size_t steps() const { return poses_.size() - 1; }

    std::vector<path::BodySample> body() const {
        std::vector<path::BodySample> motion;
        for (const pose::Pose& pose : poses_) {
            motion.push_back(reader_.read(pose));
        }
        return motion;
    }

    void close() {
        cycle_ = path::cycleTravel(reader_, body());
        closeCycle(*rig_, cycle_, options_.rate, poses_);
        const size_t first = options_.startFoot ? landingOf(*options_.startFoot) : 0;
        startCycleAt(*rig_, cycle_, first, poses_);
        const auto length = static_cast<double>(steps());
        for (ClipEvent& event : events_) {
            event.frame = std::fmod(event.frame - static_cast<double>(first) + length + frameEpsilon, length);
            event.frame = std::max(0.0, event.frame - frameEpsilon);
        }
        events_ = edit::inTimeOrder(std::move(events_));
    }

    /// The last sample before a foot lands: by the footsteps, if there are any. An idle has none, and starts as it is.
    size_t landingOf(Side foot) {
        const auto length = static_cast<double>(steps());
        std::vector<ClipEvent> landings = events_;
        const std::optional<eval::LegRig> legs = eval::LegRig::of(*options_.skeleton);
        if (legs && std::ranges::none_of(landings, edit::isFootstep)) {
            const auto play = [&](Frame time, pose::Pose& pose) {
                const auto at = static_cast<size_t>(time);
                pose = poses_[at % steps()];
                pose::blendSegments(BlendMode::Replace, poses_[at % steps() + 1],
                                    static_cast<float>(time - std::floor(time)), rig_->ones, rig_->layout.segments(),
                                    pose);
                rig_->place(power(cycle_, std::floor(static_cast<double>(at) / length)), pose);
            };
            landings = motion::footstepsOf(eval::findContacts(*legs, {0, 3 * length}, options_.rate, play),
                                           {length, 2 * length}, false, options_.rate);
        }
        const auto found = std::ranges::find(landings, edit::footstepName(foot), &ClipEvent::name);
        if (found == landings.end() && cycle_ != Placement{}) {
            made_.warnings.push_back(
                message("That foot never lands in \"%1\", so the cycle starts where it did.", row_.name));
        }
        return found != landings.end() ? static_cast<size_t>(found->frame + frameEpsilon) % steps() : 0;
    }

    void moveToOrigin(const Placement& start, std::vector<Placement>& path) {
        const Placement back = inverse(start);
        for (pose::Pose& pose : poses_) {
            rig_->place(back, pose);
        }
        const Placement fromFirst = inverse(path.front()) * start;
        for (Placement& point : path) {
            point = back * point * fromFirst;
        }
    }

    /// What is not chosen keeps the value that it starts with. A cycle up stairs could not close without its rise.
    std::vector<Placement> chosenParts(std::vector<Placement> path) const {
        const Placement first = path.front();
        for (size_t at = 0; at < path.size(); ++at) {
            const double rise = cycle_.move.y * static_cast<double>(at) / static_cast<double>(steps());
            const double height = row_.root.height ? path[at].move.y : first.move.y + rise;
            path[at] = {row_.root.travel ? path[at].move : first.move, row_.root.turn ? path[at].turn : first.turn};
            path[at].move.y = height;
        }
        return path;
    }

    void splitOff(std::vector<Placement> path) {
        const int root = findMotionRoot(*options_.skeleton);
        if (row_.root.mode == RootMode::RootBone) {
            made_.root = path;
        } else {
            const Placement first = path.front();
            for (size_t at = 0; at < path.size(); ++at) {
                rig_->place(first * inverse(std::exchange(path[at], first)), poses_[at]);
            }
        }
        if (root != noBone) {
            putRootOnPath(*options_.skeleton, root, path, poses_);
        }
    }

    Clip clip() const {
        Clip clip;
        clip.name = row_.name;
        clip.skeleton = options_.skeleton->id;
        for (const pose::Slot slot : rig_->layout.all()) {
            const ChannelValue rest = rig_->layout.rest().get(slot);
            if (std::ranges::any_of(poses_, [&](const pose::Pose& pose) { return pose.get(slot) != rest; })) {
                ChannelSamples samples;
                for (const pose::Pose& pose : poses_) {
                    samples.push(pose.get(slot));
                }
                samples.moveInto(clip.curves, rig_->layout.channelOf(slot), 0, step_);
            }
        }
        return clip;
    }

    const ExportRow& row_;
    const BakeOptions& options_;
    std::shared_ptr<const eval::BoundSkeleton> rig_;
    path::BodyReader reader_;
    Frame step_ = 1;
    Placement origin_;
    Placement cycle_; ///< What takes the first pose of a cycle to its last.
    std::vector<pose::Pose> poses_;
    std::vector<ClipEvent> events_; ///< Timed in samples.
    GameClip made_;
};

} // namespace

Result<GameClip> bakeRow(const Project& project, const ExportRow& row, const BakeOptions& options,
                         const Progress& progress) {
    Result<RowScene> scene = sceneOfRow(project, row);
    CLIPWEAVE_TRY(scene);
    RowBaker baker(row, options);
    CLIPWEAVE_TRY(baker.sample(*std::move(scene), progress));
    return baker.finish();
}

} // namespace clipweave::game
