#include "core/crowd/moves.h"

#include "core/crowd/footwork.h"
#include "core/crowd/gait.h"
#include "core/eval/evaluator.h"
#include "core/mannequin/figure.h"
#include "core/model/lookup.h"
#include "core/motion/contacts.h"
#include "core/rig/roles.h"

namespace clipweave::crowd {
namespace {

Side otherFoot(Side side) {
    return side == Side::Left ? Side::Right : Side::Left;
}

/// Strides, ready to be sampled.
struct BoundGait {
    Strides strides;
    eval::Evaluator clip;
    Footing onLeft = Footing::WalkLeft;

    Footing footing(Side planted) const {
        return static_cast<Footing>(static_cast<int>(onLeft) + static_cast<int>(planted));
    }
    Frame stepLength(Side planted) const { return strides.nextPassing(planted) - strides.passing(planted); }
    Placement anchorAt(Frame frame) const {
        return {{0, 0, mannequin::jointPosition(clip.skeleton(), clip.poseAt(frame), Role::Hips).z}, 0};
    }
    /// The pose at `frame`, with the figure at the origin at `origin`, and then placed.
    pose::Pose poseAt(Frame frame, Frame origin, const Placement& placement = {}) const {
        pose::Pose pose = clip.poseAt(frame);
        mannequin::placePose(clip.skeleton(), placement * inverse(anchorAt(origin)), pose);
        return pose;
    }
};

/// Time that runs at full speed for `steady` frames, then slows to a halt, having covered `covered` by `total`.
Frame slowingTime(Frame time, Frame steady, Frame covered, Frame total) {
    if (time <= steady) {
        return time;
    }
    const double left = std::max(0.0, (total - time) / (total - steady));
    return covered - (covered - steady) * std::pow(left, (total - steady) / (covered - steady));
}

class MoveMaker {
public:
    MoveMaker(const Project& project, const Shared<Skeleton>& skeleton, const Recipe& recipe)
        : project_(project), skeleton_(skeleton), recipe_(recipe), beat_(project.fps / 30),
          leg_(rig::legLength(*skeleton)) {
        made_.set.fps = project.fps;
    }

    MadeMoves take() { return std::move(made_); }

    void addWait(const Shared<Clip>& idle) {
        const FrameRange span = idle->span();
        stand_ = eval::Evaluator(skeleton_, idle).poseAt(span.first);
        // A stance may hold the hips at an angle to the way that it faces.
        const double hips = mannequin::floorUnder(*skeleton_, stand_, skeleton_->roles[Role::Hips]).turn;
        facing_ = std::abs(hips) < toRadians(40) ? rig::restHeading(*skeleton_) - hips : rig::restHeading(*skeleton_);
        Move& move = made_.set.moves.emplace_back(Move{MoveKind::Wait, recipe_.idle, idle->id});
        move.first = span.first;
        move.clipEnd = std::max(span.last, span.first + 1);
        move.entry = stanceOf(stand_);
        mannequin::placePose(*skeleton_, inverse(move.entry), stand_);
        move.path.assign(2, onFloor(joint(stand_, Role::Hips)));
        handover(Footing::Stand) = {recipe_.overlap, {}, toRadians(0.85 * std::min(recipe_.overlap, 6 * beat_))};
    }

    Result<BoundGait> addStrides(const char* field, const Shared<Clip>& source, Footing onLeft) {
        auto strides = makeStrides(skeleton_, source, project_.fps);
        if (!strides) {
            return badInput("%1: the clip \"%2\" has no step of each foot", field, source->name);
        }
        strides->clip = keep(*strides->clip, source->name + " Strides");
        BoundGait gait{*strides, eval::Evaluator(skeleton_, strides->clip), onLeft};
        const Frame shortest = std::min(gait.stepLength(Side::Left), gait.stepLength(Side::Right));
        if (shortest / (1 + tempoSpread) < shortestOverlap) {
            return badInput("%1: a step of the clip \"%2\" is too short for an overlap of %3 frames", field,
                            source->name, shortestOverlap);
        }
        const Frame overlap = std::max(shortestOverlap, std::min(recipe_.overlap, std::floor(0.55 * shortest)));
        for (const Side side : {Side::Left, Side::Right}) {
            const Frame first = strides->passing(side);
            const pose::Pose pose = gait.poseAt(first, first);
            const Role toe =
                onSide(skeleton_->roles[onSide(Role::LeftToe, side)] != noBone ? Role::LeftToe : Role::LeftFoot, side);
            const Vec3 sole = lerp(joint(pose, onSide(Role::LeftFoot, side)), joint(pose, toe), 0.5);
            handover(gait.footing(side)) = {overlap, onFloor(sole), toRadians(std::min(3.5 * overlap, 26.0))};
            Move move{MoveKind::Stride,     source->name, {}, gait.footing(side), gait.footing(otherFoot(side)), first,
                      gait.stepLength(side)};
            move.entry = gait.anchorAt(first);
            move.travel = inverse(move.entry) * gait.anchorAt(strides->nextPassing(side));
            add(std::move(move), strides->clip);
        }
        return gait;
    }

    /// The swinging foot lands where the walk puts it, and the other draws up beside it.
    void addStop(const BoundGait& walk, Side planted) {
        const Frame from = walk.strides.passing(planted);
        const Frame step = walk.stepLength(planted);
        const Frame steady = margin(walk.footing(planted));
        const Frame halt = steady + 1.6 * (step - steady);
        const Role landing = onSide(Role::LeftFoot, otherFoot(planted));
        const Placement end{onFloor(joint(walk.poseAt(from + step, from), landing) - joint(stand_, landing)), 0};
        Footwork work;
        work.from = [=, &walk](Frame time) { return walk.poseAt(from + slowingTime(time, steady, step, halt), from); };
        work.to = standingAt(end);
        work.body = {steady, halt};
        work.foot(otherFoot(planted)) = {{std::lerp(steady, halt, 0.4), halt}, 0};
        work.foot(planted) = {{std::lerp(steady, halt, 0.4), halt}, 0.09 * leg_};
        addFootwork({MoveKind::Stop,
                     planted == Side::Left ? "Stop Left" : "Stop Right",
                     {},
                     walk.footing(planted),
                     Footing::Stand},
                    work, end);
    }

    /// A stop played backwards: the rear foot steps out.
    void addStart(const BoundGait& walk) {
        const Side first = otherFoot(leadingFoot());
        const Frame step = walk.stepLength(otherFoot(first));
        const Frame arrival = walk.strides.nextPassing(otherFoot(first));
        const Frame steady = margin(walk.footing(first));
        const Frame ramp = steady + 1.6 * (step - steady);
        const Frame begin = margin(Footing::Stand);
        const Frame duration = begin + ramp;
        const Role pushing = onSide(Role::LeftFoot, otherFoot(first));
        const Placement end{onFloor(joint(stand_, pushing) - joint(walk.poseAt(arrival - step, arrival), pushing)), 0};
        Footwork work;
        work.from = standingAt({});
        work.to = [=, &walk](Frame time) {
            return walk.poseAt(arrival - slowingTime(duration - time, steady, step, ramp), arrival, end);
        };
        work.body = {begin, duration - steady};
        work.foot(first) = {{begin, std::lerp(begin, work.body.last, 0.55)}, 0.09 * leg_};
        work.foot(otherFoot(first)) = {{begin, std::lerp(begin, work.body.last, 0.45)}, 0};
        addFootwork({MoveKind::Start, "Start", {}, Footing::Stand, walk.footing(first)}, work, end);
    }

    /// One step that leaves the one gait and lands in the other.
    void addGaitChange(MoveKind kind, const BoundGait& a, const BoundGait& b, Side planted) {
        const Frame from = a.strides.passing(planted);
        const Frame arrival = b.strides.nextPassing(planted);
        const Frame begin = margin(a.footing(planted));
        const Frame after = margin(b.footing(otherFoot(planted)));
        const Frame duration = std::max((a.stepLength(planted) + b.stepLength(planted)) / 2, begin + after + 2 * beat_);
        const double stepA = made_.set.find(MoveKind::Stride, a.footing(planted))->travel.move.z;
        const double stepB = made_.set.find(MoveKind::Stride, b.footing(planted))->travel.move.z;
        const Placement end{{0, 0, (stepA + stepB) / 2}, 0};
        Footwork work;
        work.from = [=, &a](Frame time) { return a.poseAt(from + time, from); };
        work.to = [=, &b](Frame time) { return b.poseAt(arrival + time - duration, arrival, end); };
        work.body = {begin, duration - after};
        work.foot(otherFoot(planted)) = {{begin, std::lerp(begin, work.body.last, 0.8)}, 0.09 * leg_};
        work.foot(planted) = {{std::lerp(begin, work.body.last, 0.2), work.body.last}, 0.09 * leg_};
        const std::string name = std::string(kind == MoveKind::SpeedUp ? "Speed Up" : "Slow Down") +
                                 (planted == Side::Left ? " Left" : " Right");
        addFootwork({kind, name, {}, a.footing(planted), b.footing(otherFoot(planted))}, work, end);
    }

    void addTurnsAndShuffles() {
        for (const int degrees : {20, 45, 75, 110}) {
            addTwoSteps(MoveKind::Turn, "Turn Left " + std::to_string(degrees), {{}, toRadians(degrees)}, Side::Left);
            addTwoSteps(MoveKind::Turn, "Turn Right " + std::to_string(degrees), {{}, -toRadians(degrees)},
                        Side::Right);
        }
        addTwoSteps(MoveKind::Shuffle, "Step In", {{0, 0, 0.25 * leg_}, 0}, leadingFoot());
        addTwoSteps(MoveKind::Shuffle, "Long Step In", {{0, 0, 0.5 * leg_}, 0}, leadingFoot());
        addTwoSteps(MoveKind::Shuffle, "Step Back", {{0, 0, -0.25 * leg_}, 0}, otherFoot(leadingFoot()));
    }

    Status addAction(const std::string& name, const Shared<Clip>& clip, Footing to) {
        if (made_.set.findAction(name, to)) {
            return {};
        }
        const FrameRange span = clip->span();
        if (span.length() < 2 * recipe_.overlap) {
            return badInput("overlap is %1 frames, more than half of the clip \"%2\"", recipe_.overlap, clip->name);
        }
        const eval::Evaluator played(skeleton_, clip);
        Move move{MoveKind::Action, name, {}, Footing::Stand, to, span.first + recipe_.overlap / 2};
        move.duration = span.last - move.first - made_.set.at(to).overlap / 2;
        move.entry = stanceOf(played.poseAt(span.first));
        const Placement seen = inverse(move.entry);
        const pose::Pose last = played.poseAt(span.last);
        move.travel = seen * stanceOf(last);
        move.travel.turn = wrapAngle(move.travel.turn);
        move.impact = impactOf(played, move);
        if (to == Footing::Dead) {
            move.remains = {onFloor(seen * joint(last, Role::Head)), onFloor(seen * joint(last, Role::Hips)),
                            move.travel.move};
        }
        add(std::move(move), clip);
        return {};
    }

private:
    Vec3 joint(const pose::Pose& pose, Role role) const { return mannequin::jointPosition(*skeleton_, pose, role); }
    Handover& handover(Footing footing) { return made_.set.handovers[static_cast<size_t>(footing)]; }
    /// The frames of a clip that a strip's fade may cover on each side of a footing.
    Frame margin(Footing footing) const { return made_.set.at(footing).overlap / 2 * (1 + tempoSpread); }
    Side leadingFoot() const {
        return joint(stand_, Role::LeftFoot).z >= joint(stand_, Role::RightFoot).z ? Side::Left : Side::Right;
    }

    /// Between the feet, facing as the figure does.
    Placement stanceOf(const pose::Pose& pose) const {
        return {onFloor(lerp(joint(pose, Role::LeftFoot), joint(pose, Role::RightFoot), 0.5)),
                mannequin::floorUnder(*skeleton_, pose, skeleton_->roles[Role::Hips]).turn + facing_};
    }

    std::function<pose::Pose(Frame)> standingAt(const Placement& placement) const {
        pose::Pose pose = stand_;
        mannequin::placePose(*skeleton_, placement, pose);
        return [pose](Frame) { return pose; };
    }

    /// When a hand or foot first comes near to its furthest reach.
    Frame impactOf(const eval::Evaluator& played, const Move& move) const {
        std::vector<double> reaches;
        for (int frame = 0; frame <= move.duration; ++frame) {
            const pose::Pose pose = played.poseAt(move.first + frame);
            double& reach = reaches.emplace_back(0);
            for (const Role role : {Role::LeftHand, Role::RightHand, Role::LeftFoot, Role::RightFoot}) {
                reach = std::max(reach, (inverse(move.entry) * joint(pose, role)).z);
            }
        }
        const double enough = 0.95 * std::ranges::max(reaches);
        return static_cast<double>(std::ranges::find_if(reaches, [&](double reach) { return reach >= enough; }) -
                                   reaches.begin());
    }

    Shared<Clip> keep(Clip clip, const std::string& name) {
        clip.name = uniqueName(name, [&](const std::string& taken) {
            return findByName(project_.clips, taken) || findByName(made_.footwork, taken);
        });
        if (recipe_.footLock) {
            clip.contacts = motion::detectContacts(skeleton_, clip, project_.fps);
        }
        return made_.footwork.emplace_back(std::move(clip));
    }

    void add(Move move, const Shared<Clip>& clip) {
        const eval::Evaluator played(skeleton_, clip);
        const int steps = static_cast<int>(std::ceil(move.duration / (3 * beat_)));
        for (int index = 0; index <= steps; ++index) {
            const pose::Pose pose = played.poseAt(move.first + move.duration * index / steps);
            move.path.push_back(onFloor(inverse(move.entry) * joint(pose, Role::Hips)));
        }
        move.clip = clip->id;
        move.clipEnd = clip->span().last;
        made_.set.moves.push_back(std::move(move));
    }

    /// `work` is timed from the move's start, and all of it happens between the two fades.
    void addFootwork(Move move, Footwork work, const Placement& end) {
        move.duration = std::max({work.body.last + margin(move.to), 2 * margin(move.from), 2 * margin(move.to)});
        move.first = std::ceil(margin(move.from));
        move.travel = end;
        work.frames = {-move.first, move.duration + margin(move.to)};
        const Shared<Clip> clip = keep(bakeFootwork(*skeleton_, work, std::min(beat_, 1.0)), "Footwork " + move.name);
        add(std::move(move), clip);
    }

    void addTwoSteps(MoveKind kind, const std::string& name, const Placement& end, Side first) {
        const Frame begin = margin(Footing::Stand);
        const Frame step = (7 + std::abs(end.turn)) * beat_;
        Footwork work{standingAt({}), standingAt(end), {}, {begin, begin + 2 * step}, {}, {}};
        work.foot(first) = {{begin, begin + step}, 0.085 * leg_};
        work.foot(otherFoot(first)) = {{begin + step, begin + 2 * step}, 0.085 * leg_};
        addFootwork({kind, name}, work, end);
    }

    const Project& project_;
    const Shared<Skeleton>& skeleton_;
    const Recipe& recipe_;
    Frame beat_; ///< Frames in a thirtieth of a second.
    double leg_;
    double facing_ = 0; ///< From the hips' turn to the way that the figure faces.
    pose::Pose stand_;  ///< At the origin, facing +Z.
    MadeMoves made_;
};

} // namespace

Result<MadeMoves> makeMoves(const Project& project, const Shared<Skeleton>& skeleton, const CastClips& clips,
                            const Recipe& recipe) {
    MoveMaker maker(project, skeleton, recipe);
    maker.addWait(clips.at(recipe.idle));
    const auto walk = maker.addStrides("clips.walk", clips.at(recipe.walk), Footing::WalkLeft);
    CLIPWEAVE_TRY(walk);
    maker.addStart(*walk);
    maker.addStop(*walk, Side::Left);
    maker.addStop(*walk, Side::Right);
    maker.addTurnsAndShuffles();
    if (!recipe.run.empty()) {
        const auto run = maker.addStrides("clips.run", clips.at(recipe.run), Footing::RunLeft);
        CLIPWEAVE_TRY(run);
        for (const Side side : {Side::Left, Side::Right}) {
            maker.addGaitChange(MoveKind::SpeedUp, *walk, *run, side);
            maker.addGaitChange(MoveKind::SlowDown, *run, *walk, side);
        }
    }
    for (const Outcome& outcome : recipe.outcomes) {
        for (const std::string& name : outcome.attacks) {
            CLIPWEAVE_TRY(maker.addAction(name, clips.at(name), Footing::Stand));
        }
        for (const std::string& name : outcome.reactions) {
            CLIPWEAVE_TRY(maker.addAction(name, clips.at(name), outcome.fatal ? Footing::Dead : Footing::Stand));
        }
    }
    if (!recipe.cheer.empty()) {
        CLIPWEAVE_TRY(maker.addAction(recipe.cheer, clips.at(recipe.cheer), Footing::Stand));
    }
    return maker.take();
}

} // namespace clipweave::crowd
