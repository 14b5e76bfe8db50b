#include "core/solve/keying.h"

#include "core/base/limits.h"
#include "core/eval/cleaned_clip.h"
#include "core/eval/timing.h"
#include "core/model/interleaving.h"
#include "core/model/names.h"
#include "core/solve/coupled_search.h"
#include "core/solve/key_reach.h"
#include "core/solve/neutral_curves.h"

#include <map>

namespace clipweave::solve {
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
    const auto rig = eval::BoundSkeleton::of(skeletonOf(project, *character));
    for (const KeyTarget& target : request.targets) {
        if (std::ranges::find(rig->layout.all(), target.slot) == rig->layout.all().end()) {
            if (target.slot.bone() < 0 || target.slot.bone() >= rig->skeleton->boneCount()) {
                return badInput("The bone no longer exists");
            }
            const Bone& bone = rig->skeleton->bones[target.slot.bone()];
            return badInput("Bone \"%1\" is turned by %2, not by %3", bone.name, toWord(bone.rotationProperty()),
                            toWord(target.slot.property));
        }
        const double squared = dot(pose::asQuat(target.value), pose::asQuat(target.value));
        if (!(squared < 1e24) || (isQuaternion(target.slot.property) && squared < 1e-12)) {
            return badInput("The value for %1 is not valid", channelName(rig->layout.channelOf(target.slot)));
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

/// Whether a key can move more than its own channel at its own frame: through a placement, a modifier or a mirror.
bool hasKnockOnEffects(const Character& character) {
    bool found = !character.constraints.empty();
    forEachStrip(character, [&](const Strip& strip) {
        const auto* played = strip.as<ClipStrip>();
        found = found || matchOf(strip).to != MatchTo::Nothing ||
                (strip.as<TimedStrip>() && strip.get<TimedStrip>().join.fade == FadeShape::Natural) ||
                (played &&
                 (played->loop != LoopMode::Restart || played->join.footLock || played->mirror || played->cleanUp));
    });
    return found;
}

class Keying {
public:
    Keying(Project project, KeyRequest request)
        : base_(std::move(project)), request_(std::move(request)), view_(viewFor(base_, request_.destination)),
          evaluator_(base_, character()) {
        for (KeyTarget& target : request_.targets) {
            target.value = pose::normalised(target.slot.property, target.value);
        }
    }

    /// Finds where the key goes, and gives those strips clips that may be keyed.
    Status prepare() {
        sites_ = findKeySites(base_, evaluator_.stack(), request_);
        for (size_t index = 0; index < sites_.size(); ++index) {
            if (!clips_.contains(sites_[index].strip)) {
                const std::vector<StripId> strips = stripsKeyedAlike(index);
                const Result<ClipId> clip =
                    edit::clipToKey(base_, request_.destination.character, strips, request_.destination.scope);
                CLIPWEAVE_TRY(clip);
                clips_[sites_[index].strip] = *clip;
                for (const StripId strip : strips) {
                    clips_[strip] = *clip;
                }
            }
        }
        // Strips that go on sharing a clip may have found the same place in it.
        std::vector<KeySite> distinct;
        for (const KeySite& site : sites_) {
            if (std::ranges::none_of(distinct, [&](const KeySite& other) {
                    return clips_[other.strip] == clips_[site.strip] && isSamePlace(other, site);
                })) {
                distinct.push_back(site);
            }
        }
        sites_ = std::move(distinct);
        unkeyed_ = base_;
        evaluator_ = eval::Evaluator(base_, character(), &evaluator_);
        return {};
    }

    /// Unset if the targets cannot be reached; `obstacles` then says why.
    std::optional<Project> run(std::vector<Obstacle>& obstacles) {
        if (sites_.empty() || !prepareAt(request_.frame)) {
            for (const KeyTarget& target : request_.targets) {
                obstacles.push_back(ownObstacle(target, Hindrance::NotPlaying));
            }
            return std::nullopt;
        }
        for (const KeyTarget& target : request_.targets) {
            channels_.push_back(evaluator_.layout().channelOf(solver_.own().source->curveSlot(target.slot)));
        }
        source_ = eval::StripSource::of(solver_.own().source->options(), evaluator_.stack().rig);
        reach_ =
            request_.falloff > 0 || isDense(*source_->options().clip, base_.fps) ? EditReach::Local : EditReach::Whole;
        // A falloff eases from what the stack gave, and a step leaves that on the frames before it.
        KeyRequest local = request_;
        std::erase_if(local.targets, [&](const KeyTarget& target) {
            return request_.falloff <= 0 && !ruleOf(target.slot.property).steps;
        });
        if (!local.targets.empty()) {
            for (const KeyTarget& target : addMissingCurves(base_, evaluator_, local, clips_)) {
                obstacles.push_back(ownObstacle(target, Hindrance::NoCurve));
            }
            prepareAt(request_.frame);
        }
        if (!obstacles.empty()) {
            return std::nullopt;
        }
        std::optional<Project> keyed = land(obstacles);
        if (keyed || reach_ == EditReach::Local) {
            return keyed;
        }
        // A join that follows the key can jump past the pose. It does not follow a key of local reach.
        reach_ = EditReach::Local;
        evaluator_ = eval::Evaluator(base_, character(), &evaluator_);
        prepareAt(request_.frame);
        const auto isHeld = [&](const KeyTarget& target) { return solver_.holderOf(target.slot).has_value(); };
        return std::ranges::any_of(request_.targets, isHeld) ? land(obstacles) : std::nullopt;
    }

private:
    std::optional<Project> land(std::vector<Obstacle>& obstacles) {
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

    const Shared<Character>& character() const { return findById(base_.characters, request_.destination.character); }
    bool prepareAt(Frame frame) {
        return solver_.prepare(evaluator_.stack(), frame, view_, request_.destination.strip);
    }

    Obstacle ownObstacle(const KeyTarget& target, Hindrance hindrance) const {
        return {evaluator_.layout().channelOf(target.slot), request_.destination.strip,
                destinationName(base_, request_.destination), hindrance};
    }

    static bool isSamePlace(const KeySite& a, const KeySite& b) {
        return std::abs(a.place.frame - b.place.frame) < 1e-4 &&
               std::abs(a.place.reach.length() - b.place.reach.length()) < 1e-4;
    }

    /// The strip of a site, with the parts of it that need just the same change of the same clip, and so can share a
    /// copy.
    std::vector<StripId> stripsKeyedAlike(size_t index) const {
        const auto clipOf = [&](const KeySite& site) { return findStripAs<ClipStrip>(base_, site.strip)->clip; };
        const auto isAlone = [&](const KeySite& site) {
            return std::ranges::count(sites_, site.strip, &KeySite::strip) == 1;
        };
        const KeySite& own = sites_[index];
        std::vector<StripId> strips;
        for (const KeySite& site : own.strip ? std::span(sites_).subspan(index) : std::span<const KeySite>()) {
            if (&site == &own ||
                (isAlone(own) && isAlone(site) && isSamePlace(own, site) && clipOf(own) == clipOf(site))) {
                strips.push_back(site.strip);
            }
        }
        return strips;
    }

    /// Keys one target in those of its clips that `clipOf` gives.
    void writeTarget(size_t index, ChannelValue value, const std::function<Clip*(ClipId)>& clipOf) const {
        const KeyTarget& target = request_.targets[index];
        const Channel& channel = channels_[index];
        Clip& own = *clipOf(clips_.at(sites_.front().strip));
        if (sites_.size() == 1) {
            writeKey(own, channel, sites_.front().place, value);
            return;
        }
        const ChannelValue was = readCurves(own, channel, sites_.front().place.frame);
        writeKey(own, channel, sites_.front().place,
                 eval::beforeCleanUp(*source_, channel, sites_.front().place.frame, value));
        value = readCurves(own, channel, sites_.front().place.frame);
        for (const KeySite& site : std::span(sites_).subspan(1)) {
            Clip* clip = clipOf(clips_.at(site.strip));
            if (!clip) {
                continue;
            }
            const auto turned = [&](const ChannelValue& curves) {
                const ChannelValue played = source_->fromCurves(target.slot, curves, {{}, site.turn});
                return site.turn != 0 ? source_->toCurves(target.slot, played, {}) : curves;
            };
            const Quat from = pose::asQuat(turned(was));
            const Quat to = pose::asQuat(turned(value));
            // A cycle that turns right round ends in the other hemisphere.
            const auto signOf = [&](const Quat& q, const Quat& like) {
                return isQuaternion(target.slot.property) && dot(q, like) < 0 ? -1.0 : 1.0;
            };
            const Quat there = pose::asQuat(readCurves(*clip, channel, site.played));
            easeChannel(*clip, channel, site.place,
                        pose::asValue((to * signOf(to, from) - from) * signOf(from, there)));
        }
    }

    ChannelValue beforeModifiers(KeyTarget target) const {
        const eval::BoundStack& stack = evaluator_.stack();
        for (auto use = stack.modifiers.rbegin(); use != stack.modifiers.rend(); ++use) {
            target.value = use->modifier->undo(*stack.rig, target.slot, target.value);
        }
        return target.value;
    }

    ChannelValue toCurves(const KeyTarget& target, const ChannelValue& played) const {
        return solver_.own().source->toCurves(target.slot, played, solver_.own().placement);
    }

    StackSolver::InstanceValue instanceValueOf(size_t index) const {
        const KeyTarget& target = request_.targets[index];
        if (!solver_.hasOtherInstance(target.slot)) {
            return {};
        }
        Clip alone;
        std::ranges::copy_if(solver_.own().source->options().clip->curves, std::back_inserter(alone.curves),
                             [&](const ClipCurve& entry) { return entry.channel == channels_[index]; });
        return [this, &target, &channel = channels_[index], index, alone](const ChannelValue& keyed,
                                                                          const eval::Layer& other) {
            Clip trial = alone;
            writeTarget(index, toCurves(target, keyed),
                        [&](ClipId clip) { return clip == clips_.at(sites_.front().strip) ? &trial : nullptr; });
            return other.source->fromCurves(target.slot, readChannel(trial, channel, other.clipTime), other.placement);
        };
    }

    CurveValues solveEach(std::vector<Obstacle>& obstacles) {
        CurveValues values;
        for (size_t index = 0; index < channels_.size(); ++index) {
            const KeyTarget& target = request_.targets[index];
            solver_.select(target.slot);
            const ChannelValue near = solver_.startingValue();
            const std::optional<ChannelValue> solved =
                solver_.solve(beforeModifiers(target), near, instanceValueOf(index));
            if (!solved) {
                obstacles.push_back(solver_.obstacleTo(beforeModifiers(target)));
            }
            values.push_back(toCurves(target, solved.value_or(near)));
        }
        return values;
    }

    /// Also binds the evaluator to the result, which leaves the solver to be prepared again.
    Project applyKeys(const CurveValues& values) {
        Project keyed = base_;
        separateSamples(*editById(keyed.clips, clips_.at(sites_.front().strip)), channels_);
        for (size_t index = 0; index < values.size(); ++index) {
            writeTarget(index, values[index], [&](ClipId clip) { return editById(keyed.clips, clip); });
        }
        for (const auto& [strip, id] : clips_) {
            Clip& clip = *editById(keyed.clips, id);
            recordEdit(*findById(base_.clips, id), clip, reach_);
            // Neutral curves are what the key eases from, but the clip did not come with them, and matches ignore them.
            const Clip& unkeyed = *findById(unkeyed_.clips, id);
            for (ClipCurve& entry : std::span(clip.curves).subspan(unkeyed.curves.size())) {
                entry.untweaked = entry.original = Curve{};
            }
        }
        evaluator_ = eval::Evaluator(keyed, character(), &evaluator_);
        evaluator_.evaluate(request_.frame, shown_, view_);
        return keyed;
    }

    std::vector<size_t> missedTargets() const {
        std::vector<size_t> missed;
        for (size_t index = 0; index < channels_.size(); ++index) {
            const KeyTarget& target = request_.targets[index];
            if (!isSameValue(target.slot.property, shown_.get(target.slot), target.value)) {
                missed.push_back(index);
            }
        }
        return missed;
    }

    CurveValues presentValues() {
        CurveValues values;
        for (const KeyTarget& target : request_.targets) {
            solver_.select(target.slot);
            values.push_back(toCurves(target, solver_.startingValue()));
        }
        return values;
    }

    /// The targets that are missed, and those whose keys can move them.
    std::vector<size_t> coupledTargets() const {
        const std::vector<size_t> missed = missedTargets();
        const eval::BoundSkeleton& rig = *evaluator_.stack().rig;
        std::vector<size_t> coupled;
        for (size_t index = 0; index < channels_.size(); ++index) {
            const KeyTarget& target = request_.targets[index];
            const bool isMissedOrTwin = std::ranges::any_of(missed, [&](size_t other) {
                return other == index || rig.twinOf(request_.targets[other].slot) == target.slot;
            });
            const bool carries =
                eval::BoundSkeleton::isRigid(target.slot) && rig.skeleton->isWithin(rig.body, target.slot.owner);
            if (isMissedOrTwin || carries || solver_.holderOf(target.slot)) {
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
        search.residualsOf = [&](const CurveValues& trial) {
            applyKeys(trial);
            std::vector<double> misses;
            for (const KeyTarget& target : request_.targets) {
                const Vec3 miss = missBetween(target.slot.property, shown_.get(target.slot), target.value);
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
            solver_.select(target.slot);
            const eval::Layer& own = solver_.own();
            const std::optional<Obstacle> held = solver_.holderOf(target.slot);
            const bool placed = target.slot.bone() == own.source->rig().root && own.source->options().placesRoot;
            obstacles.push_back(placed ? solver_.obstacleAt(own, Hindrance::Matched)
                                : held ? *held
                                       : solver_.obstacleTo(beforeModifiers(target)));
        }
    }

    Project base_;
    KeyRequest request_;
    eval::StackView view_;
    eval::Evaluator evaluator_;
    StackSolver solver_;
    Project unkeyed_; ///< `base_` before it gets neutral curves.
    std::vector<KeySite> sites_;
    std::map<StripId, ClipId> clips_;                 ///< Of the strips that have sites.
    std::shared_ptr<const eval::StripSource> source_; ///< Of the destination, for its mirror and reference pose.
    EditReach reach_ = EditReach::Whole;
    std::vector<Channel> channels_; ///< Whose curves each target is keyed on.
    pose::Pose shown_;
};

} // namespace

Result<Project> keyThroughStack(const Project& project, const KeyRequest& request, std::vector<Obstacle>* obstacles) {
    CLIPWEAVE_TRY(checkKeyRequest(project, request));
    if (request.targets.empty()) {
        return project;
    }
    const KeyDestination& destination = request.destination;
    KeyRequest aimed = request;
    if (const auto path = findStrip(project, destination.strip)) {
        // Only at its start, since binding the stack takes as long as the key.
        const FrameRange span = eval::rowTimeAt(project, *path).toScene(stripAt(project, *path).span());
        if (std::abs(request.frame - span.first) <= frameEpsilon) {
            const eval::Evaluator evaluator(project, project.characters[path->character]);
            aimed.destination = playingHalf(project, evaluator.stack(), destination, request.frame);
        }
    }
    std::vector<Obstacle> found;
    Keying keying(destination.strip ? project : withAction(project, destination.character), aimed);
    CLIPWEAVE_TRY(keying.prepare());
    std::optional<Project> keyed = keying.run(found);
    if (obstacles) {
        *obstacles = found;
    }
    if (!keyed) {
        return unreachable("No key at frame %1 gives this pose: %2", request.frame, describeAll(found));
    }
    return *std::move(keyed);
}

} // namespace clipweave::solve
