#include "core/eval/evaluator.h"

#include "core/base/parallel.h"
#include "core/eval/layers.h"
#include "core/eval/root_motion.h"
#include "core/eval/scene_inputs.h"

#include <unordered_map>

namespace clipweave::eval {
namespace {

BoundStack bindClipAlone(const Shared<Skeleton>& skeleton, const Shared<Clip>& clip) {
    Character character;
    character.name = skeleton->name;
    character.skeleton = skeleton->id;
    character.action = Action{clip->id};
    Project project;
    project.skeletons = {skeleton};
    project.clips = {clip};
    return bindStack(project, std::move(character), nullptr);
}

struct FoundStrip {
    const BoundRow* row = nullptr;
    const BoundStrip* bound = nullptr;
    Placement space; ///< From its row to the scene.
};

/// Adds the strip to `found`, and then each meta around it.
bool findBound(const BoundRow& row, StripId strip, const Placement& space, std::vector<FoundStrip>& found) {
    for (const BoundStrip& bound : row.strips) {
        if (bound.strip->id == strip ||
            (bound.inner && findBound(*bound.inner, strip, space * bound.placement, found))) {
            found.push_back({&row, &bound, space});
            return true;
        }
    }
    return false;
}

std::vector<FoundStrip> findBound(const BoundStack& stack, StripId strip) {
    std::vector<FoundStrip> found;
    for (const BoundTrack& track : stack.tracks) {
        if (findBound(*track.row, strip, stack.character->place, found)) {
            break;
        }
    }
    return found;
}

void playStack(const BoundStack& stack, Frame frame, const StackView& view, pose::Pose& pose) {
    thread_local Layers layers;
    resolveStack(stack, frame, view, layers);
    playLayers(*stack.rig, layers, pose);
}

} // namespace

Evaluator::Evaluator(const Project& project, const Shared<Character>& character, const Evaluator* previous)
    : stack_(std::make_shared<BoundStack>(bindStack(project, character, previous ? previous->stack_.get() : nullptr))) {
}

Evaluator::Evaluator(const Shared<Skeleton>& skeleton, const Shared<Clip>& clip)
    : stack_(std::make_shared<BoundStack>(bindClipAlone(skeleton, clip))) {}

const Skeleton& Evaluator::skeleton() const {
    return *stack_->rig->skeleton;
}

const Character& Evaluator::character() const {
    return *stack_->character;
}

const pose::Kinematics& Evaluator::kinematics() const {
    return stack_->rig->kinematics;
}

const pose::ChannelLayout& Evaluator::layout() const {
    return stack_->rig->layout;
}

void Evaluator::evaluate(Frame frame, pose::Pose& pose, const StackView& view) const {
    playStack(*stack_, frame, view, pose);
    SceneInputs(frame).applyModifiers(*stack_, pose);
}

void Evaluator::evaluateStack(Frame frame, pose::Pose& pose, const StackView& view) const {
    playStack(*stack_, frame, view, pose);
}

void Evaluator::evaluateWorld(Frame frame, pose::WorldPose& world, const StackView& view) const {
    thread_local pose::Pose pose;
    evaluate(frame, pose, view);
    kinematics().toWorld(pose, world);
}

pose::Pose Evaluator::poseAt(Frame frame, const StackView& view) const {
    pose::Pose pose;
    evaluate(frame, pose, view);
    return pose;
}

pose::WorldPose Evaluator::worldAt(Frame frame, const StackView& view) const {
    pose::WorldPose world;
    evaluateWorld(frame, world, view);
    return world;
}

Placement Evaluator::placementOf(StripId strip) const {
    const std::vector<FoundStrip> found = findBound(*stack_, strip);
    return found.empty() ? Placement{} : found.front().space * found.front().bound->placement;
}

Placement Evaluator::placementFieldFor(StripId strip, const Placement& wanted) const {
    const std::vector<FoundStrip> path = findBound(*stack_, strip);
    if (path.empty()) {
        return wanted;
    }
    // The offset of a meta's first strip acts where the match that it hands up does.
    size_t level = 0;
    Placement ofMetas;
    while (level + 1 < path.size() && path[level].bound->firstLeaf == 0 &&
           inheritsMatch(path[level + 1].bound->timed())) {
        ofMetas = path[++level].bound->timed().placement * ofMetas;
    }
    const FoundStrip& found = path[level];
    Placement offset = inverse(found.space) * wanted;
    if (const RootMatch& rootMatch = found.bound->rootMatch; rootMatch.neighbour) {
        const auto neighbour = std::ranges::find(found.row->strips, rootMatch.neighbour, &BoundStrip::strip);
        offset = inverse(meetingPoint(rootMatch, neighbour->placement)) * offset * rootMatch.own;
        offset.turn = wrapAngle(offset.turn);
    }
    offset = inverse(ofMetas) * offset;
    const TimedStrip& own = path.front().bound->timed();
    return inheritsMatch(own) ? offset * inverse(offsetOf(own.get<Meta>().front())) : offset;
}

bool Evaluator::isCurrent(const Project& project, const Shared<Character>& character) const {
    return isBoundTo(*stack_, project, character);
}

void SceneEvaluator::update(const Project& project) {
    const Project before = std::exchange(bound_, project);
    // While the library only grows, a character that is the same and reads no other needs no look at its clips.
    if (project.fps == before.fps && project.skeletons == before.skeletons && order_.stages.size() == 1 &&
        std::ranges::equal(
            project.characters, before.characters,
            [](const auto& now, const auto& was) { return now->constraints.empty() && was->constraints.empty(); }) &&
        std::ranges::mismatch(before.clips, project.clips).in1 == before.clips.end()) {
        for (size_t index = 0; index < evaluators_.size(); ++index) {
            if (project.characters[index] != before.characters[index]) {
                evaluators_[index] = Evaluator(project, project.characters[index], &evaluators_[index]);
            }
        }
        return;
    }
    std::unordered_map<CharacterId, const Evaluator*> known;
    for (const Evaluator& evaluator : evaluators_) {
        known.emplace(evaluator.character().id, &evaluator);
    }
    std::vector<Evaluator> next;
    next.reserve(project.characters.size());
    for (const Shared<Character>& character : project.characters) {
        const Evaluator* previous = known[character->id];
        next.push_back(previous && previous->isCurrent(project, character) ? *previous
                                                                           : Evaluator(project, character, previous));
    }
    evaluators_ = std::move(next);
    order_ = *evaluationOrder(project);
}

const Evaluator* SceneEvaluator::find(CharacterId character) const {
    const auto found = std::ranges::find(evaluators_, character, [](const Evaluator& e) { return e.character().id; });
    return found != evaluators_.end() ? &*found : nullptr;
}

void SceneEvaluator::evaluateWorld(Frame frame, std::vector<pose::WorldPose>& poses) const {
    poses.resize(evaluators_.size());
    for (const std::vector<size_t>& stage : order_.stages) {
        const auto evaluateSome = [&](size_t begin, size_t end) {
            thread_local pose::Pose pose;
            for (const size_t object : std::span(stage).subspan(begin, end - begin)) {
                const BoundStack& stack = evaluators_[object].stack();
                SceneInputs inputs(frame);
                for (const size_t read : order_.reads[object]) {
                    for (const auto& input : stack.inputs) {
                        if (input->isFinished && input->character->id == evaluators_[read].character().id) {
                            inputs.provide(*input, poses[read]);
                        }
                    }
                }
                playStack(stack, frame, {}, pose);
                inputs.applyModifiers(stack, pose);
                stack.rig->kinematics.toWorld(pose, poses[object]);
            }
        };
        constexpr size_t charactersPerTask = 8;
        parallelFor(stage.size(), charactersPerTask, std::ref(evaluateSome));
    }
}

} // namespace clipweave::eval
