#include "core/game/row_scene.h"

#include "core/edit/rows.h"
#include "core/eval/evaluator.h"
#include "core/eval/root_motion.h"
#include "core/game/best_cycle.h"
#include "core/motion/cycles.h"
#include "core/motion/place_clip.h"
#include "core/motion/strip_access.h"
#include "core/solve/merge.h"

#include <set>

namespace clipweave::game {
namespace {

/// Whether a strip stands in for what is below it, as against a layer, which changes that.
bool playsWholeBody(const Project& project, const Skeleton& skeleton, const Strip& any) {
    const auto* timed = any.as<TimedStrip>();
    if (!timed || timed->mask || (timed->influence < 1 && !timed->influenceCurve)) {
        return false;
    }
    const auto* strip = timed->as<ClipStrip>();
    if (!strip) {
        return std::ranges::any_of(
            any.inner(), [&](const Shared<Strip>& inner) { return playsWholeBody(project, skeleton, *inner); });
    }
    std::set<std::string_view> animated;
    for (const ClipCurve& curve : findById(project.clips, strip->clip)->curves) {
        animated.insert(curve.channel.bone);
    }
    int balance = 0;
    for (const int bone : skeleton.roles.bones) {
        balance += bone == noBone ? 0 : animated.contains(skeleton.bones[bone].name) ? 1 : -1;
    }
    return strip->blend == BlendMode::Replace && !strip->additiveReference && balance >= 0;
}

/// The strip that a merge made of this one, or of a meta around it. Null if there is none.
const ClipStrip* mergedStandIn(const Project& project, StripId strip) {
    const StripPath whole = findStrip(project, strip).value();
    const std::map<MergeId, MergeParts> merges = mergesOf(characterAt(project, whole));
    for (StripPath path = whole; !path.rows.empty(); path.rows.pop_back()) {
        for (const MergeId merge : stripAt(project, path).mergedInto) {
            if (const auto found = merges.find(merge); found != merges.end()) {
                return found->second.merged.front();
            }
        }
    }
    return nullptr;
}

/// A merged strip has its sources' fades in it. Taking it apart keeps what was keyed on it, as a layer.
Status takeOutOfMerges(Project& project, StripId strip, size_t mostMerges) {
    for (; mostMerges > 0 && mergedStandIn(project, strip); --mostMerges) {
        const StripId merged = mergedStandIn(project, strip)->id;
        CLIPWEAVE_TRY(takeOutOfMerges(project, merged, mostMerges - 1));
        Result<Project> apart = solve::unmergeStrip(project, merged);
        CLIPWEAVE_TRY(apart);
        project = *std::move(apart);
    }
    return {};
}

/// The strip out of its metas, as the scene plays it, at full strength unless it is a layer.
Shared<Strip> stripByItself(const Project& project, const StripPath& path, bool isLayer) {
    Shared<Strip> handle = rowAt(project, path)[path.rows.back()];
    TimedStrip& strip = handle.edit().get<TimedStrip>();
    const eval::RowTime time = eval::rowTimeAt(project, path);
    const Frame shift = time.toScene(strip.span()).first - strip.span().first;
    if (time.direction < 0) {
        edit::reverseMotion(strip);
    }
    edit::retimeStrip(strip, 1, shift);
    strip.mute = false;
    strip.extend = Extend::Hold;
    strip.join.match = {};
    if (!isLayer) {
        strip.blendIn = strip.blendOut = 0;
        strip.influence = 1;
        strip.influenceCurve = {};
    }
    return handle;
}

/// Leaves the strip alone on its track, where it stood.
Status isolateStrip(RowScene& scene, StripId id) {
    Project& project = scene.project;
    for (Shared<Track>& track : editById(project.characters, scene.character)->tracks) {
        track.edit().locked = false;
    }
    CLIPWEAVE_TRY(takeOutOfMerges(project, id, mergesOf(*findById(project.characters, scene.character)).size()));
    const Project whole = project;
    const StripPath path = findStrip(whole, id).value();
    const Skeleton& skeleton = *skeletonOf(whole, characterAt(whole, path));
    const bool isLayer = !playsWholeBody(whole, skeleton, stripAt(whole, path));
    const Placement placement = eval::Evaluator(whole, whole.characters[path.character]).placementOf(id);

    Character& character = project.characters[path.character].edit();
    for (size_t index = isLayer ? path.track + 1 : 0; index < character.tracks.size(); ++index) {
        for (Shared<Strip>& other : character.tracks[index].edit().strips) {
            if (playsWholeBody(whole, skeleton, *other)) {
                other.edit().mute = true;
            }
        }
    }
    Track& track = character.tracks[path.track].edit();
    track.strips = {stripByItself(whole, path, isLayer)};
    track.mute = false;
    track.solo = hasSoloTrack(character);
    scene.frames = track.strips.front()->span();
    scene.origin = character.place * placement;
    scene.origin.move.y -= eval::offsetOf(stripAt(whole, path).get<TimedStrip>()).move.y;
    const Placement field =
        eval::Evaluator(project, project.characters[path.character]).placementFieldFor(id, placement);
    editStripAt(project, {path.character, path.track, {0}}).get<TimedStrip>().placement = field;
    return {};
}

Result<StripId> playClipAlone(RowScene& scene, const ExportRow& row) {
    Result<ClipStrip> strip = motion::makeStrip(scene.project, scene.character, row.clip, 0);
    CLIPWEAVE_TRY(strip);
    if (row.frames != FrameRange{}) {
        strip->clipRange = partOfClip(scene.project, row);
    }
    strip->join.match = {};
    scene.frames = strip->span();
    Track track;
    track.strips.emplace_back(*strip);
    Character& character = *editById(scene.project.characters, scene.character);
    character.tracks = {std::move(track)};
    character.action.reset();
    character.place = {};
    character.constraints.clear();
    return strip->id;
}

/// Makes a clip strip play whole cycles, and one more at each side, so that foot lock meets no end inside them.
void playAsCycles(RowScene& scene, StripId id) {
    Project& project = scene.project;
    const Result<motion::StripWithClip> found = motion::findClipStrip(project, id);
    if (!found || found->strip->timeCurve || found->strip->blend != BlendMode::Replace ||
        found->clip->span().length() < frameEpsilon) {
        return;
    }
    ClipStrip strip = *found->strip;
    if (!motion::isClosedCycle(found->skeleton, found->clip, strip.clipRange)) {
        if (!edit::playsCycles(strip)) {
            const FrameRange span = found->clip->span();
            const FrameRange played{span.clamp(strip.clipRange.first), span.clamp(strip.clipRange.last)};
            if (played.length() < frameEpsilon) {
                return;
            }
            const FrameRange cycle = bestCycle(found->skeleton, found->clip, played, project.fps);
            strip.start +=
                strip.scale * (strip.reverse ? strip.clipRange.last - cycle.last : cycle.first - strip.clipRange.first);
            strip.clipRange = cycle;
        }
        strip.clip = motion::addNamedClip(
            project, motion::cutCycle(found->skeleton, found->clip, strip.clipRange, std::nullopt, project.fps),
            "Cycle");
    }
    const Frame cycle = strip.clipRange.length() * strip.scale;
    scene.frames = {strip.start, strip.start + cycle * std::max(1.0, std::round(strip.repeat))};
    strip.loop = strip.loop == LoopMode::Restart ? LoopMode::Continue : strip.loop;
    edit::cropStrip(strip, {scene.frames.first - cycle, scene.frames.last + cycle}, true);
    editStripAt(project, found->path).get<ClipStrip>() = std::move(strip);
}

} // namespace

FrameRange partOfClip(const Project& project, const ExportRow& row) {
    const FrameRange span = findById(project.clips, row.clip)->span();
    return row.frames == FrameRange{} ? span : FrameRange{span.clamp(row.frames.first), span.clamp(row.frames.last)};
}

Status checkRow(const Project& project, const ExportRow& row) {
    const Shared<Character>& character = findById(project.characters, row.character);
    if (!character) {
        return badInput("The character of \"%1\" is no longer in the project.", row.name);
    }
    if (row.kind == ExportRowKind::Clip && !findById(project.clips, row.clip)) {
        return badInput("The clip of \"%1\" is no longer in the project.", row.name);
    }
    if (row.kind == ExportRowKind::Clip && row.frames != FrameRange{} &&
        partOfClip(project, row).length() < frameEpsilon) {
        const Clip& clip = *findById(project.clips, row.clip);
        return badInput("\"%1\" plays frames %2 to %3 of a clip that runs from %4 to %5.", row.name, row.frames.first,
                        row.frames.last, clip.span().first, clip.span().last);
    }
    if (row.kind == ExportRowKind::Strip) {
        const std::optional<StripPath> path = findStrip(project, row.strip);
        if (!path || characterAt(project, *path).id != row.character || !stripAt(project, *path).as<TimedStrip>()) {
            return badInput("The strip of \"%1\" is no longer in the project.", row.name);
        }
    }
    return {};
}

Result<RowScene> sceneOfRow(const Project& project, const ExportRow& row) {
    CLIPWEAVE_TRY(checkRow(project, row));
    RowScene scene{project, row.character, row.frames, findById(project.characters, row.character)->place};
    Result<StripId> strip = row.strip;
    if (row.kind == ExportRowKind::Range) {
        return scene;
    }
    if (row.kind == ExportRowKind::Clip) {
        scene.origin = {};
        strip = playClipAlone(scene, row);
        CLIPWEAVE_TRY(strip);
    } else {
        CLIPWEAVE_TRY(isolateStrip(scene, row.strip));
    }
    if (row.loops) {
        playAsCycles(scene, *strip);
    }
    return scene;
}

bool playsClosedCycles(const Project& project, const ExportRow& row) {
    if (row.kind == ExportRowKind::Clip) {
        const Shared<Clip>& clip = findById(project.clips, row.clip);
        const Shared<Skeleton>& own = findById(project.skeletons, clip->skeleton);
        return motion::isClosedCycle(own ? own : skeletonOf(project, *findById(project.characters, row.character)),
                                     clip, partOfClip(project, row));
    }
    const Result<motion::StripWithClip> found = motion::findClipStrip(project, row.strip);
    return found && !found->strip->timeCurve &&
           std::abs(found->strip->repeat - std::round(found->strip->repeat)) < 1e-6 &&
           motion::isClosedCycle(found->skeleton, found->clip, found->strip->clipRange);
}

} // namespace clipweave::game
