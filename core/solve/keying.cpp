#include "core/solve/keying.h"

#include "core/base/limits.h"
#include "core/eval/timing.h"
#include "core/model/names.h"
#include "core/solve/coupled_search.h"
#include "core/solve/key_writing.h"
#include "core/solve/stack_solver.h"

#include <map>

namespace clipweave {
namespace {

Status checkKeyRequest(const Project& project, const KeyRequest& request) {
    const Shared<Character>& character = findById(project.characters, request.destination.character);
    if (!character) {
        return badInput("The character no longer exists");
    }
    if (!(std::abs(request.frame) + request.falloff <= limits::frames) || request.falloff < 0) {
        return badInput("The falloff must not be negative, and the key must lie within the limit of %1 frames",
                        static_cast<long>(limits::frames));
    }
    if (request.destination.strip) {
        const Result<StripPath> path = findEditableStrip(project, request.destination.strip);
        CLIPWEAVE_TRY(path);
        if (stripAt(project, *path).type != StripType::Clip) {
            return badInput("Strip \"%1\" has no clip of its own to key", stripAt(project, *path).name);
        }
    }
    const Skeleton& skeleton = *skeletonOf(project, *character);
    for (const KeyTarget& target : request.targets) {
        if (target.bone < 0 || target.bone >= skeleton.boneCount()) {
            return badInput("The bone no longer exists");
        }
        const Bone& bone = skeleton.bones[target.bone];
        const bool turns = target.property == Property::Rotation || target.property == Property::RotationEuler;
        if (turns && target.property != bone.rotationProperty()) {
            return badInput("Bone \"%1\" is turned by %2, not by %3", bone.name, toWord(bone.rotationProperty()),
                            toWord(target.property));
        }
        const double squared = dot(asQuat(target.value), asQuat(target.value));
        if (!(squared < 1e24) || (target.property == Property::Rotation && squared < 1e-12)) {
            return badInput("The value for %1 is not valid", channelName({bone.name, target.property}));
        }
    }
    return {};
}

/// Over strips a new action is a Combine layer, so that its first key does not freeze the bone.
Project withAction(Project project, CharacterId id) {
    if (!findById(project.characters, id)->action) {
        Character& character = *editById(project.characters, id);
        Clip clip;
        clip.name = uniqueNameAmong(project.clips, character.name + " action");
        clip.skeleton = character.skeleton;
        character.action = Action{clip.id, stripSpan(character) ? BlendMode::Combine : BlendMode::Replace};
        project.clips.emplace_back(std::move(clip));
    }
    return project;
}

/// Whether a key can move more than its own channel at its own frame: through a placement, foot lock or a mirror.
bool hasKnockOnEffects(const Character& character) {
    bool found = false;
    forEachStrip(character, [&](const Strip& strip) {
        found = found || strip.match.to != MatchTo::Nothing || strip.loop != LoopMode::Restart || strip.footLock ||
                strip.mirror;
    });
    return found;
}

class Keying {
public:
    Keying(Project project, KeyRequest request)
        : base_(std::move(project)), request_(std::move(request)), view_(viewFor(base_, request_.destination)),
          evaluator_(base_, character()) {
        for (KeyTarget& target : request_.targets) {
            target.value =
                target.property == Property::Rotation ? asValue(normalised(asQuat(target.value))) : target.value;
        }
    }

    /// Unset if the targets cannot be reached; `obstacles` then says why.
    std::optional<Project> run(std::vector<Obstacle>& obstacles) {
        if (!prepareAt(request_.frame)) {
            for (const KeyTarget& target : request_.targets) {
                obstacles.push_back({{boneName(target.bone), target.property},
                                     request_.destination.strip,
                                     destinationName(base_, request_.destination),
                                     Hindrance::NotPlaying});
            }
            return std::nullopt;
        }
        findPlace();
        if (request_.falloff > 0) {
            fillMissingCurves();
        }
        const bool knocksOn = hasKnockOnEffects(*character());
        std::vector<CurveValues> tried{presentValues()};
        // A key may move what the solver took as given, so solve again in the keyed project until it stands.
        constexpr int mostPasses = 6;
        for (int pass = 0; pass < mostPasses && (pass < 2 || obstacles.empty()); ++pass) {
            obstacles.clear();
            tried.push_back(solveEach(obstacles));
            if (!obstacles.empty() && !knocksOn) {
                return std::nullopt;
            }
            if (Project keyed = applyKeys(tried.back()); missedTargets().empty()) {
                obstacles.clear();
                return keyed;
            }
            prepareAt(request_.frame);
        }
        if (knocksOn) {
            if (Project keyed = applyKeys(searchTogether(tried)); missedTargets().empty()) {
                obstacles.clear();
                return keyed;
            }
        }
        if (obstacles.empty()) {
            blameKnockOn(obstacles);
        }
        return std::nullopt;
    }

private:
    const Shared<Character>& character() const { return findById(base_.characters, request_.destination.character); }
    const std::string& boneName(int bone) const { return evaluator_.skeleton().bones[bone].name; }
    bool prepareAt(Frame frame) {
        return solver_.prepare(evaluator_.stack(), frame, view_, request_.destination.strip);
    }

    void findPlace() {
        const Layer& own = solver_.own();
        clip_ = own.source->options().clip->id;
        for (const KeyTarget& target : request_.targets) {
            channels_.push_back({boneName(own.source->curveBone(target.bone)), target.property});
        }
        place_ = {own.clipTime, {own.clipTime, own.clipTime}};
        const std::optional<StripPath> path = findStrip(base_, request_.destination.strip);
        if (!path || !own.strip->timeCurve) {
            const Frame reach = request_.falloff / (path ? own.strip->scale : 1);
            place_.reach = {own.clipTime - reach, own.clipTime + reach};
            return;
        }
        const Frame frame = own.strip->span().clamp(innerFrame(base_, *path, request_.frame));
        for (const Frame edge : {frame - request_.falloff, frame + request_.falloff}) {
            const Frame clipTime = own.strip->timeCurve->valueAt(edge);
            place_.reach = place_.reach.united({clipTime, clipTime});
        }
    }

    /// An edit with a falloff needs a curve to ease from. Where there is none, bake one that changes nothing.
    void fillMissingCurves() {
        std::vector<size_t> missing;
        for (size_t index = 0; index < channels_.size(); ++index) {
            const KeyTarget& target = request_.targets[index];
            const StripSource& source = *solver_.own().source;
            int curves = 0;
            for (int component = 0; component < componentCount(target.property); ++component) {
                curves += source.table().curve(source.curveBone(target.bone), target.property, component) ? 1 : 0;
            }
            if (curves < (target.property == Property::Rotation ? 1 : 3)) {
                missing.push_back(index);
            }
        }
        if (missing.empty()) {
            return;
        }
        std::vector<std::map<Frame, ChannelValue>> neutral(channels_.size());
        const auto record = [&](Frame frame) {
            for (const size_t index : prepareAt(frame) ? missing : std::vector<size_t>()) {
                const KeyTarget& target = request_.targets[index];
                solver_.select(target.bone, target.property);
                neutral[index].emplace(solver_.own().clipTime, toCurves(target, solver_.startingValue()));
            }
        };
        record(request_.frame);
        // What leaves the lower stack as it is depends on that stack in all modes but Combine.
        if (solver_.own().blend != BlendMode::Combine) {
            const FrameRange scene = stripSpan(*character()).value_or(base_.range).united(base_.range);
            for (auto frame = static_cast<long>(std::floor(scene.first)); static_cast<Frame>(frame) <= scene.last;
                 ++frame) {
                record(static_cast<Frame>(frame));
            }
        }
        for (const size_t index : missing) {
            addNeutralCurves(*editById(base_.clips, clip_), channels_[index], neutral[index]);
        }
        evaluator_ = Evaluator(base_, character(), &evaluator_);
        prepareAt(request_.frame);
    }

    ChannelValue toCurves(const KeyTarget& target, const ChannelValue& played) const {
        return solver_.own().source->toCurves(target.bone, target.property, played, solver_.own().placement);
    }

    StackSolver::Echo echoOf(size_t index) const {
        const KeyTarget& target = request_.targets[index];
        if (!solver_.hasEcho(target.bone)) {
            return {};
        }
        Clip alone;
        std::ranges::copy_if(findById(base_.clips, clip_)->curves, std::back_inserter(alone.curves),
                             [&](const ClipCurve& entry) { return entry.channel == channels_[index]; });
        return [this, &target, &channel = channels_[index], alone](const ChannelValue& keyed, const Layer& other) {
            Clip trial = alone;
            writeKey(trial, channel, place_, toCurves(target, keyed));
            return other.source->fromCurves(target.bone, target.property, readChannel(trial, channel, other.clipTime),
                                            other.placement);
        };
    }

    CurveValues solveEach(std::vector<Obstacle>& obstacles) {
        CurveValues values;
        for (size_t index = 0; index < channels_.size(); ++index) {
            const KeyTarget& target = request_.targets[index];
            solver_.select(target.bone, target.property);
            const ChannelValue near = solver_.startingValue();
            const std::optional<ChannelValue> solved = solver_.solve(target.value, near, echoOf(index));
            if (!solved) {
                obstacles.push_back(solver_.obstacleTo(target.value));
            }
            values.push_back(toCurves(target, solved.value_or(near)));
        }
        return values;
    }

    /// Also binds the evaluator to the result, which leaves the solver to be prepared again.
    Project applyKeys(const CurveValues& values) {
        Project keyed = base_;
        Clip& clip = *editById(keyed.clips, clip_);
        for (size_t index = 0; index < values.size(); ++index) {
            writeKey(clip, channels_[index], place_, values[index]);
        }
        evaluator_ = Evaluator(keyed, character(), &evaluator_);
        evaluator_.evaluate(request_.frame, shown_, view_);
        return keyed;
    }

    std::vector<size_t> missedTargets() const {
        std::vector<size_t> missed;
        for (size_t index = 0; index < channels_.size(); ++index) {
            const KeyTarget& target = request_.targets[index];
            if (!isSameValue(target.property, shown_.get(target.bone, target.property), target.value)) {
                missed.push_back(index);
            }
        }
        return missed;
    }

    CurveValues presentValues() {
        CurveValues values;
        for (const KeyTarget& target : request_.targets) {
            solver_.select(target.bone, target.property);
            values.push_back(toCurves(target, solver_.startingValue()));
        }
        return values;
    }

    /// The targets that are missed, and those whose keys can move them.
    std::vector<size_t> coupledTargets() const {
        const std::vector<size_t> missed = missedTargets();
        const BoundSkeleton& rig = *evaluator_.stack().rig;
        std::vector<size_t> coupled;
        for (size_t index = 0; index < channels_.size(); ++index) {
            const KeyTarget& target = request_.targets[index];
            const bool isMissedOrTwin = std::ranges::any_of(missed, [&](size_t other) {
                const KeyTarget& miss = request_.targets[other];
                return other == index ||
                       (rig.mirror.twinOf(miss.bone) == target.bone && miss.property == target.property);
            });
            const bool carries = rig.skeleton->isWithin(rig.body, target.bone) || solver_.footLockOn(target.bone);
            if (isMissedOrTwin || (carries && target.property != Property::Scale)) {
                coupled.push_back(index);
            }
        }
        return coupled;
    }

    /// Searches the channels that move one another all at once, binding the whole stack for every trial.
    /// `tried` has the values before the key, then those of each pass.
    CurveValues searchTogether(std::vector<CurveValues> tried) {
        CoupledSearch search{{}, std::move(tried)};
        for (const size_t index : coupledTargets()) {
            search.free.emplace_back(index, channels_[index].property);
        }
        search.missesOf = [&](const CurveValues& trial) {
            applyKeys(trial);
            std::vector<double> misses;
            for (const KeyTarget& target : request_.targets) {
                const Vec3 miss = missBetween(target.property, shown_.get(target.bone, target.property), target.value);
                misses.insert(misses.end(), {miss.x, miss.y, miss.z});
            }
            return misses;
        };
        // A trial may lock the feet of the whole track again, so a longer track gets fewer.
        constexpr double framesToSpend = 1e6;
        search.mostTrials =
            static_cast<int>(framesToSpend / std::max(60.0, stripSpan(*character()).value_or(FrameRange{}).length()));
        return searchCoupled(search);
    }

    void blameKnockOn(std::vector<Obstacle>& obstacles) {
        prepareAt(request_.frame);
        for (const size_t index : missedTargets()) {
            const KeyTarget& target = request_.targets[index];
            solver_.select(target.bone, target.property);
            const Layer& own = solver_.own();
            const Layer* lock = solver_.footLockOn(target.bone);
            const bool placed = target.bone == own.source->rig().root && own.source->options().placesRoot;
            obstacles.push_back(placed ? solver_.obstacleAt(own, Hindrance::Matched)
                                : lock ? solver_.obstacleAt(*lock, Hindrance::FootLocked)
                                       : solver_.obstacleTo(target.value));
        }
    }

    Project base_;
    KeyRequest request_;
    StackView view_;
    Evaluator evaluator_;
    StackSolver solver_;
    ClipId clip_;
    std::vector<Channel> channels_; ///< Whose curves each target is keyed on.
    KeyPlace place_;
    Pose shown_;
};

} // namespace

Result<Project> keyThroughStack(const Project& project, const KeyRequest& request, std::vector<Obstacle>* obstacles) {
    CLIPWEAVE_TRY(checkKeyRequest(project, request));
    if (request.targets.empty()) {
        return project;
    }
    const KeyDestination& destination = request.destination;
    std::vector<Obstacle> found;
    std::optional<Project> keyed =
        Keying(destination.strip ? project : withAction(project, destination.character), request).run(found);
    if (obstacles) {
        *obstacles = found;
    }
    if (!keyed) {
        return unreachable("No key at frame %1 gives this pose: %2", request.frame, describeAll(found));
    }
    return *std::move(keyed);
}

} // namespace clipweave
