#include "core/eval/bound_stack.h"

#include "core/eval/cleaned_clip.h"
#include "core/eval/constraint_modifiers.h"
#include "core/eval/locked_runs.h"
#include "core/eval/natural/natural_join.h"
#include "core/eval/natural/stride_fit.h"
#include "core/eval/root_motion.h"
#include "core/eval/scene_inputs.h"
#include "core/eval/timing.h"
#include "core/model/dependencies.h"
#include "core/model/pick_up.h"

#include <set>

namespace clipweave::eval {
namespace {

bool areCurrent(const std::vector<Shared<Clip>>& clips, const Project& project) {
    return std::ranges::all_of(clips,
                               [&](const Shared<Clip>& clip) { return findById(project.clips, clip->id) == clip; });
}

/// Finds strips in the last binding of a row. An edit leaves most of them in order, so it looks near the last hit.
class EarlierBinding {
public:
    explicit EarlierBinding(const BoundRow* row) : row_(row) {}

    const BoundStrip* find(const Strip* strip) {
        constexpr size_t lookAhead = 4;
        const size_t count = row_ ? row_->strips.size() : 0;
        for (size_t index = next_; index < std::min(next_ + lookAhead + misses_, count); ++index) {
            if (row_->strips[index].strip == strip) {
                next_ = index + 1;
                misses_ = 0;
                return &row_->strips[index];
            }
        }
        misses_ = std::min<size_t>(misses_ + 1, 64);
        return nullptr;
    }

private:
    const BoundRow* row_;
    size_t next_ = 0;
    size_t misses_ = 0;
};

class TrackBinder {
public:
    TrackBinder(const Project& project, const BoundStack& stack, std::vector<Shared<Clip>>& clips)
        : project_(project), stack_(stack), clips_(clips) {}

    std::shared_ptr<const BoundRow> bindRow(const StripRow& strips, const Meta* meta, bool inPlacedMeta,
                                            const BoundRow* earlier) {
        auto row = std::make_shared<BoundRow>();
        row->fps = stack_.fps;
        row->strips.reserve(strips.size());
        row->starts.reserve(strips.size());
        row->originals.reserve(strips.size());
        EarlierBinding known(earlier);
        bool anyFootLock = false;
        for (size_t index = 0; index < strips.size(); ++index) {
            const BoundStrip* same = known.find(strips[index].get());
            BoundStrip& bound = same ? row->strips.emplace_back(*same)
                                     : row->strips.emplace_back(bindStrip(*strips[index], inPlacedMeta));
            if (bound.type == StripType::Transition) {
                bound.span = spanInRow(strips, index);
            }
            bound.firstLeaf = row->leafCount;
            row->leafCount += bound.inner ? bound.inner->leafCount : 1;
            anyFootLock = anyFootLock || bound.footLock;
            row->starts.push_back(bound.span.first);
            row->originals.push_back(bound.strip);
        }
        placeStrips(*row, meta && inheritsMatch(*meta));
        bindNaturalJoins(*row);
        if (anyFootLock && !meta) {
            findLockedRuns(*row);
        }
        return row;
    }

private:
    BoundStrip bindStrip(const Strip& any, bool inPlacedMeta) {
        BoundStrip bound{&any, any.span(), any.type, false, matchOf(any).to};
        const bool placed = inPlacedMeta || bound.matchTo != MatchTo::Nothing ||
                            (any.as<TimedStrip>() && bound.timed().placement != Placement{});
        if (const auto* meta = any.as<Meta>()) {
            bound.inner = bindRow(meta->strips, meta, placed, nullptr);
            bound.footLock = std::ranges::any_of(bound.inner->strips, &BoundStrip::footLock);
            bound.metaMask = meta->mask ? std::make_shared<pose::Pose>(maskWeights(*stack_.rig, *meta->mask)) : nullptr;
        } else if (any.type == StripType::Clip) {
            const ClipStrip& strip = bound.played();
            bound.footLock = strip.join.footLock;
            const bool loops = strip.loop == LoopMode::Continue ? strip.phase < 0 || strip.phase + strip.repeat > 1
                                                                : strip.loop != LoopMode::Restart;
            bound.source = StripSource::of({use(strip.clip),
                                            use(strip.additiveReference),
                                            strip.mask,
                                            strip.mirror,
                                            placed || loops,
                                            {},
                                            strip.blend != BlendMode::Replace,
                                            activeCleanUp(strip),
                                            stack_.fps},
                                           stack_.rig);
            bound.cycle = loops ? cyclePlacement(*bound.source, strip, stack_.fps) : Placement{};
            bound.travel = strip.loop == LoopMode::Travel ? fittedTravel(*bound.source, stack_.fps) : Vec3{};
        }
        return bound;
    }

    Shared<Clip> use(ClipId id) {
        if (!id || findById(clips_, id)) {
            return findById(clips_, id);
        }
        const Shared<Clip>& clip = findById(project_.clips, id);
        // A clip that is missing plays as an empty one.
        return clip ? clips_.emplace_back(clip) : Shared<Clip>(Clip{});
    }

    const Project& project_;
    const BoundStack& stack_;
    std::vector<Shared<Clip>>& clips_;
};

class PlaceModifier final : public Modifier {
public:
    explicit PlaceModifier(const Placement& place) : place_(place) {}

    Message name() const override { return message("the character's place"); }
    void apply(const ModifierInput& input, pose::Pose& pose) const override { input.rig.place(place_, pose); }
    ChannelValue undo(const BoundSkeleton& rig, pose::Slot slot, const ChannelValue& value) const override {
        return rig.placed(inverse(place_), slot, value);
    }

private:
    Placement place_;
};

const BoundTrack* reusableTrack(const BoundStack* previous, const Project& project, TrackId track) {
    if (!previous) {
        return nullptr;
    }
    const auto found =
        std::ranges::find(previous->tracks, track, [](const BoundTrack& bound) { return bound.track->id; });
    return found != previous->tracks.end() && areCurrent(found->clips, project) ? &*found : nullptr;
}

BoundStack bindLayers(const Project& project, const Shared<Character>& character, const BoundStack* previous) {
    BoundStack stack{character, BoundSkeleton::of(skeletonOf(project, *character)), project.fps};
    if (previous && (previous->rig != stack.rig || previous->fps != stack.fps)) {
        previous = nullptr;
    }
    for (const Shared<Track>& track : character->tracks) {
        const BoundTrack* earlier = reusableTrack(previous, project, track->id);
        BoundTrack bound = earlier ? *earlier : BoundTrack{};
        if (bound.track != track) {
            bound.track = track;
            bound.row =
                TrackBinder(project, stack, bound.clips).bindRow(track->strips, nullptr, false, bound.row.get());
        }
        bound.plays = isPlaying(*character, *track);
        stack.tracks.push_back(std::move(bound));
    }
    if (character->action) {
        if (const Shared<Clip>& clip = findById(project.clips, character->action->clip)) {
            stack.action = StripSource::of({clip}, stack.rig);
            stack.actionFrames = hasSoloTrack(*character) ? std::nullopt : actionSpan(*character->action, *clip);
        }
    }
    return stack;
}

/// Binds an object with all that it reads, each of those once.
class SceneBinder {
public:
    explicit SceneBinder(const Project& project) : project_(project) {}

    /// With `pickUp` it is a prop that nobody takes from that frame on.
    BoundStack bind(const Shared<Character>& character, bool hasLooks, std::optional<Frame> pickUp,
                    const BoundStack* previous) {
        BoundStack stack = bindLayers(project_, character, previous);
        stack.isFinished = hasLooks && !pickUp;
        if (character->place != Placement{}) {
            stack.modifiers.push_back({std::make_shared<PlaceModifier>(character->place)});
        }
        std::vector<BoundConstraint> constraints;
        for (const Constraint& constraint : character->constraints) {
            const CharacterId read = constraint.target.object;
            const Shared<Character>& object = read == character->id ? character : findById(project_.characters, read);
            const bool isLook = constraint.kind == ConstraintKind::Look;
            if (constraint.mute || (isLook && !hasLooks) || (read && !object) || carriesFrom(constraint, pickUp)) {
                continue;
            }
            BoundConstraint& bound = constraints.emplace_back(BoundConstraint{&constraint});
            if (object) {
                bound.targetBone = boneOfTarget(constraint.target, *skeletonOf(project_, *object));
            }
            if (object && object != character) {
                bound.input =
                    addInput(stack, object, hasLooks && !(isLook && dependsOn(project_, read, character->id)),
                             pickUp ? std::nullopt : pickUpAfter(project_, character->id, constraint), previous);
            }
        }
        addConstraintModifiers(stack, std::move(constraints));
        return stack;
    }

private:
    size_t addInput(BoundStack& stack, const Shared<Character>& object, bool hasLooks, std::optional<Frame> pickUp,
                    const BoundStack* previous) {
        std::shared_ptr<const BoundStack>& input = bound_[{object->id, hasLooks, pickUp}];
        if (!input) {
            const BoundStack* earlier = nullptr;
            for (size_t index = 0; previous && index < previous->inputs.size(); ++index) {
                earlier =
                    previous->inputs[index]->character->id == object->id ? previous->inputs[index].get() : earlier;
            }
            input = std::make_shared<BoundStack>(bind(object, hasLooks, pickUp, earlier));
        }
        const auto index = static_cast<size_t>(std::ranges::find(stack.inputs, input) - stack.inputs.begin());
        if (index == stack.inputs.size()) {
            stack.inputs.push_back(input);
        }
        return index;
    }

    const Project& project_;
    std::map<std::tuple<CharacterId, bool, std::optional<Frame>>, std::shared_ptr<const BoundStack>> bound_;
};

bool isBoundWithInputs(const BoundStack& stack, const Project& project, const Shared<Character>& character,
                       std::set<const BoundStack*>& seen) {
    return stack.character == character && stack.fps == project.fps &&
           stack.rig->skeleton == skeletonOf(project, *character) &&
           (!stack.action || areCurrent({stack.action->options().clip}, project)) &&
           std::ranges::all_of(stack.tracks,
                               [&](const BoundTrack& track) { return areCurrent(track.clips, project); }) &&
           std::ranges::all_of(stack.inputs, [&](const std::shared_ptr<const BoundStack>& input) {
               return !seen.insert(input.get()).second ||
                      isBoundWithInputs(*input, project, findById(project.characters, input->character->id), seen);
           });
}

} // namespace

BoundStack bindStack(const Project& project, const Shared<Character>& character, const BoundStack* previous) {
    return SceneBinder(project).bind(character, true, std::nullopt, previous);
}

bool isBoundTo(const BoundStack& stack, const Project& project, const Shared<Character>& character) {
    std::set<const BoundStack*> seen;
    return isBoundWithInputs(stack, project, character, seen);
}

} // namespace clipweave::eval
