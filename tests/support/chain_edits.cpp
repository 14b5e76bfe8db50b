#include "tests/support/chain_edits.h"

#include "core/crowd/directing.h"
#include "core/edit/action.h"
#include "core/edit/characters.h"
#include "core/edit/clips.h"
#include "core/edit/events.h"
#include "core/edit/meta_timing.h"
#include "core/edit/metas.h"
#include "core/edit/scene.h"
#include "core/edit/split.h"
#include "core/eval/timing.h"
#include "core/game/export_rows.h"
#include "core/game/row_footsteps.h"
#include "core/keys/key_edits.h"
#include "core/keys/keying_set.h"
#include "core/keys/layers.h"
#include "core/motion/additive.h"
#include "core/motion/contacts.h"
#include "core/motion/joins.h"
#include "core/motion/loops.h"
#include "core/motion/masks.h"
#include "core/motion/place_clip.h"
#include "core/motion/retarget.h"
#include "core/motion/time_warp.h"
#include "core/solve/merge.h"
#include "core/solve/stack_solver.h"
#include "core/sources/replace_clip.h"

#include <limits>

namespace clipweave {
namespace {

using Changes = Promise::Changes;
using Keys = Promise::Keys;

constexpr Promise keepsResult{Changes::Nothing, Keys::StayInTime};
constexpr double exactMerge = 1e-3;

/// A strip, with what the edits need to know of it.
struct Picked {
    StripId id;
    const ClipStrip* strip = nullptr; ///< One that plays nothing, for a strip of another kind.
    const Character* character = nullptr;
    FrameRange span; ///< In the scene.
};

Picked picked(const Project& project, StripId id) {
    const auto path = findStrip(project, id);
    static const ClipStrip none;
    if (!path) {
        return {id, &none, project.characters.front().get()};
    }
    return {id, stripAt(project, *path).as<ClipStrip>() ? findStripAs<ClipStrip>(project, id) : &none,
            &characterAt(project, *path),
            eval::rowTimeAt(project, *path).toScene(spanInRow(rowAt(project, *path), path->rows.back()))};
}

/// Merged strips are few, and the faults are with them, so they are picked one time in three.
Picked pickStrip(const Project& project, RandomEditor& random, bool merged = false) {
    std::vector<StripId> made;
    for (const Shared<Character>& character : project.characters) {
        forEachClipStrip(*character, [&](const ClipStrip& strip) {
            if (strip.merge) {
                made.push_back(strip.id);
            }
        });
    }
    const bool picksMerged = !made.empty() && (merged || random.between(0, 2) == 0);
    return picked(project, picksMerged ? random.anyOf(made) : random.anyStrip(project));
}

/// A prop has no roles, and its root stands for them all.
int boneFor(const Skeleton& skeleton, Role role) {
    return std::max(0, skeleton.roles[role]);
}

Frame frameIn(FrameRange span, RandomEditor& random) {
    return std::round(span.first + span.length() * random.between(0, 20) / 20);
}

/// Where a key with a falloff may show. A strip may be held past an end that the falloff reaches.
std::optional<FrameRange> reachOfKey(const Picked& at, Frame frame, Frame falloff) {
    if (falloff == 0 || at.strip->timeCurve || at.strip->link || !eval::loopSeams(*at.strip).empty()) {
        return std::nullopt;
    }
    constexpr Frame unbounded = std::numeric_limits<Frame>::infinity();
    const FrameRange reach{at.span.clamp(frame) - falloff, at.span.clamp(frame) + falloff};
    return FrameRange{reach.first < at.span.first ? -unbounded : reach.first,
                      reach.last > at.span.last ? unbounded : reach.last};
}

ChainEdit gameEdit(const Project& project, const Picked& at, RandomEditor& random) {
    Warnings ignored;
    edit::StripIds all;
    forEachStrip(*at.character, [&](const Strip& strip) { all.push_back(strip.id); });
    const auto meta = std::ranges::find_if(all, [&](StripId id) { return findStripAs<Meta>(project, id) != nullptr; });
    switch (random.between(0, meta != all.end() ? 5 : 3)) {
    case 0:
        return {"add an event",
                edit::changeEvents(project, at.id,
                                   [&](std::vector<ClipEvent>& events) {
                                       events.push_back({"hit", frameIn(at.strip->clipRange, random)});
                                       return Status();
                                   }),
                keepsResult};
    case 1:
        if (!project.exportList->rows.empty() && random.between(0, 1) == 0) {
            return {"footsteps of the rows", game::makeRowFootsteps(project, project.exportList->rows), keepsResult};
        }
        return {"list for export", game::addExportRows(project, game::rowsOfStrips(project, {at.id})), keepsResult};
    case 2:
        return {"replace a clip", sources::replaceClip(project, at.id, random.anyOf(project.clips)->id, ignored)};
    case 3:
        return {"ease", edit::changeStripsOf<Transition>(project, all, [&](Transition& transition) {
                    transition.ease = static_cast<Ease>(random.between(0, 3));
                })};
    case 4:
        return {"a meta's speed", edit::setStripSpeed(project, *meta, random.between(3, 6) * 0.25, edit::Ripple::On)};
    default:
        return {"repeat a meta", edit::repeatMeta(project, *meta, random.between(1, 2), edit::Ripple::On)};
    }
}

template <class Made>
Result<Project> projectOf(Result<Made> made) {
    return made ? Result<Project>(std::move(made->project)) : made.error();
}

} // namespace

std::optional<ChainEdit> ChainEditor::edit(const Project& project, unsigned seed) {
    RandomEditor random(seed);
    const bool isFromTable = random.between(0, 2) == 0;
    const auto& table = ops::operations();
    for (int attempt = 0; attempt < 40 && !project.characters.empty() && !project.clips.empty(); ++attempt) {
        keyedMerge_ = {};
        const ops::Operation& operation = table[random.between(0, static_cast<int>(table.size()) - 1)];
        if (isFromTable && !operation.takesInput) {
            continue;
        }
        ChainEdit drawn = isFromTable ? runOperation(operation, project, random) : draw(project, random);
        if (!drawn.result) {
            continue;
        }
        if (isFromTable) {
            reversible_.clear();
        }
        if (drawn.promise.changes != Changes::Nothing) {
            std::erase_if(reversible_, [&](const auto& entry) { return entry.first != keyedMerge_; });
            for (auto& [id, merge] : reversible_) {
                merge.isKeyed = true;
            }
        }
        return drawn;
    }
    return std::nullopt;
}

ChainEdit ChainEditor::draw(const Project& project, RandomEditor& random) {
    if (std::optional<ChainEdit> ofPath = editPath(project, random)) {
        return *std::move(ofPath);
    }
    if (!project.shots.empty() && !project.sounds.empty()) {
        const int kind = random.between(0, 5);
        return kind == 0   ? rearrange(project, random)
               : kind == 1 ? key(project, random)
               : kind == 2 ? merge(project, random)
                           : stage(project, random);
    }
    switch (random.between(0, 15)) {
    case 0:
    case 1:
    case 2:
    case 3:
        return rearrange(project, random);
    case 4:
    case 5:
    case 6:
        return setFeature(project, random);
    case 7:
    case 8:
    case 9:
        return key(project, random);
    case 10:
    case 11:
        return merge(project, random);
    case 12:
        return unmerge(project, random);
    default:
        break;
    }
    Result<Project> edited = random.edit(project);
    const bool dropsClip = edited && edited->clips.size() < project.clips.size();
    return {"timeline edit", std::move(edited), dropsClip ? Promise{Changes::Anything, Keys::MayGo} : Promise{}};
}

ChainEdit ChainEditor::rearrange(const Project& project, RandomEditor& random) {
    const Picked at = pickStrip(project, random);
    switch (random.between(0, 9)) {
    case 0:
    case 1:
    case 2:
        return {"split", edit::splitStrip(project, at.id, frameIn(at.span, random)), keepsResult};
    case 3:
    case 4:
        return {"group", edit::groupStrips(project, random.anyRun(project, 3)), keepsResult};
    case 5:
        return {"ungroup", edit::ungroupStrip(project, at.id), keepsResult};
    case 6: {
        Promise promise = keepsResult;
        const double fps = random.anyOf(std::vector{24.0, 25.0, 30.0, 60.0});
        promise.rate = fps / project.fps;
        return {"change the rate", edit::setProjectRate(project, fps), promise};
    }
    case 7:
        return {"make private", edit::makeClipPrivate(project, at.id), keepsResult};
    case 8:
        return {"add a layer", projectOf(keys::addLayer(project, at.character->id, project.range)), keepsResult};
    default:
        // An action does not play beside a solo track, and the track that it becomes does not either.
        return {"push down", edit::pushDown(project, at.character->id), keepsResult};
    }
}

ChainEdit ChainEditor::setFeature(const Project& project, RandomEditor& random) {
    const Picked at = pickStrip(project, random);
    const std::array strips{at.id};
    if (random.between(0, 3) == 0) {
        return gameEdit(project, at, random);
    }
    switch (random.between(0, 12)) {
    case 0:
        return {"foot lock", motion::setFootLock(project, strips, random.between(0, 3) > 0)};
    case 1:
        return {"mirror", edit::changeStripsOf<ClipStrip>(project, {at.id},
                                                          [](ClipStrip& strip) { strip.mirror = !strip.mirror; })};
    case 2:
        return {"mask", motion::setMaskPreset(project, strips, static_cast<motion::MaskPreset>(random.between(0, 4)))};
    case 3:
        return {"additive", motion::makeAdditive(project, at.id)};
    case 4:
        return {"time warp", motion::changePace(project, at.id, {at.span.first + 2, frameIn(at.span, random)}, 0.6)};
    case 5:
        return {"loop", motion::makeLoop(project, at.id, at.strip->clipRange, {2})};
    case 6:
        return random.between(0, 1) == 0
                   ? ChainEdit{"natural join", motion::joinStrips(project, strips, motion::naturalJoins)}
                   : ChainEdit{"best join", motion::joinStrips(project, strips, {})};
    case 7: {
        const TrackId track = at.character->tracks.empty() ? TrackId{} : random.anyOf(at.character->tracks)->id;
        return {"drop a clip", projectOf(motion::placeClip(project, track, random.anyOf(project.clips)->id, {{}, 6}))};
    }
    case 8:
        return {"place", edit::placeCharacter(project, at.character->id, {{1, 0, -2}, random.between(-3, 3) * 0.5})};
    case 9:
        return {"re-roll", crowd::rerollBattle(project, frameIn(project.range, random)), {Changes::Anything}};
    case 10:
        return {"a mask's space", motion::setMaskSpace(project, strips, random.between(0, 1) == 0)};
    case 11: {
        const Skeleton& skeleton = *skeletonOf(project, *at.character);
        const int bone = boneFor(skeleton, random.anyOf(std::vector{Role::LeftForearm, Role::RightShin}));
        return {"roll a bone", motion::correctRoll(project, skeleton.id, bone, 0.2), {Changes::Anything}};
    }
    default:
        break;
    }
    const Result<motion::RetargetOrigin> origin = motion::originOf(project, at.strip->clip);
    if (!origin) {
        return {"bone map", origin.error()};
    }
    motion::BoneMap map = origin->map;
    if (random.between(0, 1) == 0) {
        return {"same bone map", motion::remapClips(project, std::array{at.strip->clip}, map), keepsResult};
    }
    motion::bindBone(map, origin->target->bones[boneFor(*origin->target, Role::RightUpperArm)].name, {});
    return {"bone map",
            motion::remapClips(project, std::array{at.strip->clip}, map),
            {Changes::Anything, Keys::StayInTime}};
}

ChainEdit ChainEditor::key(const Project& project, RandomEditor& random) {
    const Picked at = pickStrip(project, random);
    const Frame frame = frameIn(at.span, random);
    const eval::Evaluator player(project, findById(project.characters, at.character->id));
    const Role role =
        random.anyOf(std::vector{Role::Hips, Role::Hips, Role::RightUpperArm, Role::LeftThigh, Role::Head});
    const int bone = boneFor(player.skeleton(), role);
    const Property property = role == Role::Hips && random.between(0, 1) == 0 ? Property::Location : Property::Rotation;
    const Vec3 by = Vec3{0.5, random.between(-3, 3) * 0.2, 0.3} * (property == Property::Location ? 0.1 : 0.5);
    const solve::KeyRequest request{
        {at.character->id, at.id},
        frame,
        {{{bone, property}, solve::nudged(property, player.poseAt(frame).get(bone, property), by)}},
        random.anyOf(std::vector<Frame>{0, 3, 5, 10})};
    switch (random.between(0, 9)) {
    case 0: {
        const FrameRange reach{frame - request.falloff, frame + request.falloff};
        return {"key on a new layer",
                projectOf(keys::keyOnNewLayer(project, request, project.range)),
                {Changes::OneCharacter, Keys::StayInTime, request.falloff > 0 ? std::optional(reach) : std::nullopt}};
    }
    case 1: {
        keyedMerge_ = at.strip->merge && !at.strip->link ? at.strip->merge->id : MergeId{};
        const bool asEuler = random.between(0, 1) == 0;
        const keys::CurveRef curve{
            keys::CurveKind::Clip,
            {player.skeleton().bones[bone].name, asEuler ? Property::RotationEuler : Property::Rotation},
            1};
        return {"key a curve",
                projectOf(keys::insertKeys(project, {at.id, {}, edit::KeyScope::Strip, asEuler}, {curve}, frame, 0.1)),
                {Changes::OneCharacter, Keys::StayInTime}};
    }
    case 2: {
        solve::KeyRequest reset = request;
        const pose::Pose rest = player.layout().rest();
        reset.targets = keys::keyTargets(player.skeleton(), keys::KeyingSet::Changed, rest, rest,
                                         std::vector{boneFor(player.skeleton(), Role::RightUpperArm)});
        keyedMerge_ = at.strip->merge && !at.strip->link ? at.strip->merge->id : MergeId{};
        return {"reset a pose",
                solve::keyThroughStack(project, reset),
                {Changes::OneCharacter, Keys::StayInTime, reachOfKey(at, frame, request.falloff)}};
    }
    default:
        keyedMerge_ = at.strip->merge && !at.strip->link ? at.strip->merge->id : MergeId{};
        return {"key",
                solve::keyThroughStack(project, request),
                {Changes::OneCharacter, Keys::StayInTime, reachOfKey(at, frame, request.falloff)}};
    }
}

ChainEdit ChainEditor::merge(const Project& project, RandomEditor& random) {
    const Picked at = pickStrip(project, random);
    solve::MergeOptions options{{at.id}};
    const int share = random.between(0, 2);
    for (const Shared<Track>& track : at.character->tracks) {
        for (const Shared<Strip>& strip : track->strips) {
            if (strip->id != at.id && random.between(0, 1) < share) {
                options.strips.push_back(strip->id);
            }
        }
    }
    options.blend = random.between(0, 3) == 0 ? BlendMode::Combine : BlendMode::Replace;
    options.place = random.between(0, 7) == 0 ? solve::MergePlace::Below : solve::MergePlace::Above;
    const Skeleton& skeleton = *skeletonOf(project, *at.character);
    if (const int part = random.between(0, 4); part < 2) {
        options.bones = {skeleton.bones[boneFor(skeleton, part == 0 ? Role::RightUpperArm : Role::Hips)].name};
    } else if (part == 2) {
        options.properties = {random.between(0, 1) == 0 ? Property::Rotation : Property::Location};
    }
    options.tolerance = random.between(0, 15) == 0 ? 0.004 : 0;
    const Result<solve::Merged> merged = solve::mergeStrips(project, options);
    Promise promise = keepsResult;
    promise.metres = std::max(options.tolerance, exactMerge);
    promise.isForScene = true;
    if (merged) {
        // A later merge bakes the earlier one's error in, and undoing that one does not take it out.
        for (auto& [id, earlier] : reversible_) {
            earlier.metres += promise.metres;
        }
        reversible_[picked(merged->project, merged->strip).strip->merge->id] = {promise.metres};
    }
    return {"merge", projectOf(merged), promise};
}

ChainEdit ChainEditor::unmerge(const Project& project, RandomEditor& random) {
    const Picked at = pickStrip(project, random, true);
    const auto reversible = reversible_.find(at.strip->merge ? at.strip->merge->id : MergeId{});
    if (reversible == reversible_.end()) {
        return {"unmerge", solve::unmergeStrip(project, at.id), {Changes::OneCharacter, Keys::StayInTime}};
    }
    Promise promise = keepsResult;
    promise.metres = reversible->second.metres + (reversible->second.isKeyed ? exactMerge : 0);
    promise.isForScene = true;
    const bool standsAlone = at.strip->mergedInto.empty() && reversible_.size() == 1;
    if (!at.strip->merge->channels.empty() && !reversible->second.isKeyed && standsAlone && random.between(0, 1) == 0) {
        return {"delete a partial merge", edit::deleteStrips(project, {at.id}), promise};
    }
    return {"unmerge at once", solve::unmergeStrip(project, at.id), promise};
}

} // namespace clipweave
