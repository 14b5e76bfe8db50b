#include "core/crowd/move_maker.h"

#include "core/crowd/blow.h"
#include "core/model/lookup.h"
#include "core/motion/contacts.h"
#include "core/rig/reference_pose.h"
#include "core/rig/roles.h"

namespace clipweave::crowd {

void measureBodies(const Bulk& bulk, const eval::Evaluator& played, Move& move) {
    move.bodies.clear();
    for (size_t index = 0; index < move.path.size(); ++index) {
        const double share = static_cast<double>(index) / static_cast<double>(move.path.size() - 1);
        move.bodies.push_back(bulk.footprintOf(played.poseAt(move.first + move.duration * share), inverse(move.entry)));
    }
}

MoveMaker::MoveMaker(const Project& project, const travel::Walker& walker, const Recipe& recipe)
    : project_(project), walker_(walker), skeleton_(walker.skeleton()), recipe_(recipe), beat_(project.fps / 30),
      leg_(rig::legLength(*skeleton_)),
      bulk_(rig::withReferencePose(skeleton_, rig::clipsMadeFor(project, skeleton_->id))) {
    made_.set.fps = project.fps;
}

void MoveMaker::addWait(const Shared<Clip>& idle) {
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
    move.bodies.assign(2, bulk_.footprintOf(stand_, {}));
    standTake_ = travel::standOf(walker_, idle, move.entry);
    handover(Footing::Stand) = {recipe_.overlap, {}, toRadians(0.85 * std::min(recipe_.overlap, 6 * beat_))};
}

Status MoveMaker::addStrides(const char* field, const std::string& name, const Shared<Clip>& source, Footing gait) {
    std::optional<travel::Gait> found = travel::gaitOf(walker_, source);
    if (!found) {
        return badInput("%1: the clip \"%2\" has no step of each foot", field, source->name);
    }
    const travel::Gait& strides = gaits_[isRunning(gait) ? 1 : 0] = std::move(*found);
    const Frame shortest = std::min(strides.stepAfter(0), strides.stepAfter(1)) * walker_.step;
    if (shortest / (1 + tempoSpread) < shortestOverlap) {
        return badInput("%1: a step of the clip \"%2\" is too short for an overlap of %3 frames", field, source->name,
                        shortestOverlap);
    }
    const Shared<Clip> clip = keep(travel::recordGait(walker_, strides), name + " Strides");
    const Frame overlap = std::max(shortestOverlap, std::min(recipe_.overlap, std::floor(0.55 * shortest)));
    // Degrees a frame. A runner's foot is down for only part of the join, and has to pivot in that.
    const double pivoting = isRunning(gait) ? 2.4 : 3.5;
    for (const Side side : rig::bothSides) {
        const size_t swinging = rig::indexOf(otherFoot(side));
        const int first = strides.swings[swinging];
        const travel::LegPose& planted = strides.take.at(first).pose.legs[rig::indexOf(side)];
        handover(footingOn(gait, side)) = {overlap, onFloor(lerp(planted.ankle, planted.ball, 0.5)),
                                           toRadians(std::min(pivoting * overlap, 26.0))};
        Move move{MoveKind::Stride,
                  name,
                  {},
                  footingOn(gait, side),
                  footingOn(gait, otherFoot(side)),
                  first * walker_.step,
                  strides.stepAfter(swinging) * walker_.step};
        move.entry = strides.take.at(first).path;
        move.travel = strides.take.advance(first, first + strides.stepAfter(swinging));
        add(std::move(move), clip);
    }
    return {};
}

Status MoveMaker::addAction(const std::string& name, const Shared<Clip>& clip, Footing to) {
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
    move.impact = furthestReachOf(played, move);
    if (to == Footing::Dead) {
        for (const Ball& ball : bulk_.bodyOf(last, {})) {
            heightOfTheDead_ = std::max(heightOfTheDead_, ball.centre.y + ball.radius);
        }
    }
    add(std::move(move), clip);
    return {};
}

void MoveMaker::aimAttack(const std::string& name, const Shared<Clip>& clip) {
    Move& move = made_.set.moves[made_.set.findAction(name, Footing::Stand) - made_.set.moves.data()];
    if (move.range == 0) {
        const Blow blow = findBlow(bulk_, eval::Evaluator(skeleton_, clip), *clip, move, stand_)
                              .value_or(Blow{move.impact, recipe_.distances.fight});
        move.impact = blow.impact;
        move.range = blow.range;
        move.aim = blow.aim;
    }
}

Placement MoveMaker::stanceOf(const pose::Pose& pose) const {
    return {onFloor(lerp(joint(pose, Role::LeftFoot), joint(pose, Role::RightFoot), 0.5)),
            mannequin::floorUnder(*skeleton_, pose, skeleton_->roles[Role::Hips]).turn + facing_};
}

/// When a hand or foot first comes near to its furthest reach.
Frame MoveMaker::furthestReachOf(const eval::Evaluator& played, const Move& move) const {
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

Shared<Clip> MoveMaker::keep(Clip clip, const std::string& name) {
    clip.name = uniqueName(name, [&](const std::string& taken) {
        return findByName(project_.clips, taken) || findByName(made_.footwork, taken);
    });
    if (recipe_.footLock) {
        clip.contacts = motion::detectContacts(skeleton_, clip, project_.fps);
    }
    return made_.footwork.emplace_back(std::move(clip));
}

void MoveMaker::add(Move move, const Shared<Clip>& clip) {
    const eval::Evaluator played(skeleton_, clip);
    const int steps = static_cast<int>(std::ceil(move.duration / (3 * beat_)));
    for (int index = 0; index <= steps; ++index) {
        const pose::Pose pose = played.poseAt(move.first + move.duration * index / steps);
        move.path.push_back(onFloor(inverse(move.entry) * joint(pose, Role::Hips)));
    }
    measureBodies(bulk_, played, move);
    move.clip = clip->id;
    move.clipEnd = clip->span().last;
    made_.set.moves.push_back(std::move(move));
}

} // namespace clipweave::crowd
