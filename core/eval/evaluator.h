#pragma once

#include "core/model/dependencies.h"
#include "core/model/project.h"
#include "core/pose/channel_layout.h"
#include "core/pose/kinematics.h"

#include <memory>
#include <vector>

namespace clipweave::eval {

struct BoundStack;

/// Shows less than the whole stack.
struct StackView {
    TrackId topTrack; ///< If set, the tracks above this one and the action are off.
    StripId side;     ///< If set, this strip alone plays through the overlaps and transitions beside it.

    bool operator==(const StackView&) const = default;
};

/// One character's stack, with names bound to indices and placements worked out. It keeps what it needs of the
/// project, is cheap to copy, and is safe to call from many threads. A pose depends on the time alone.
class Evaluator {
public:
    /// `character` must be of the valid `project`. What `previous` worked out for an earlier version of the
    /// character is reused where it still holds.
    Evaluator(const Project& project, const Shared<Character>& character, const Evaluator* previous = nullptr);

    /// Plays one clip alone, in clip time.
    Evaluator(const Shared<Skeleton>& skeleton, const Shared<Clip>& clip);

    const Skeleton& skeleton() const;
    const Character& character() const;
    const pose::Kinematics& kinematics() const;
    const pose::ChannelLayout& layout() const;

    /// These allocate nothing once their output has its size, unless they have to evaluate what a modifier reads.
    void evaluate(Frame frame, pose::Pose& pose, const StackView& view = {}) const;
    void evaluateWorld(Frame frame, pose::WorldPose& world, const StackView& view = {}) const;
    /// Without the modifiers that follow the stack.
    void evaluateStack(Frame frame, pose::Pose& pose, const StackView& view = {}) const;

    pose::Pose poseAt(Frame frame, const StackView& view = {}) const;
    pose::WorldPose worldAt(Frame frame, const StackView& view = {}) const;

    /// What takes a strip from its clip's floor to the scene's, matching included, before any looping.
    Placement placementOf(StripId strip) const;
    /// The value of Strip::placement that gives the strip the placement `wanted`, with its match as it is.
    Placement placementFieldFor(StripId strip, const Placement& wanted) const;

    /// Whether it was bound to just this version of the character, its skeleton and its clips.
    bool isCurrent(const Project& project, const Shared<Character>& character) const;

    /// For the solver, which reads the layers that `evaluate` plays.
    const BoundStack& stack() const { return *stack_; }

private:
    std::shared_ptr<const BoundStack> stack_;
};

/// Evaluators for all of a project's characters, in their order.
class SceneEvaluator {
public:
    SceneEvaluator() = default;
    explicit SceneEvaluator(const Project& project) { update(project); }

    /// Binds again only the characters that changed.
    void update(const Project& project);

    const std::vector<Evaluator>& evaluators() const { return evaluators_; }
    /// Null if there is none.
    const Evaluator* find(CharacterId character) const;

    /// One pose for each character. Each is evaluated once, after those that it reads, and on all cores.
    void evaluateWorld(Frame frame, std::vector<pose::WorldPose>& poses) const;

private:
    Project bound_;
    std::vector<Evaluator> evaluators_;
    EvaluationOrder order_;
};

} // namespace clipweave::eval
