#include "core/edit/events.h"
#include "core/edit/rows.h"
#include "core/solve/bake.h"
#include "core/solve/stack_solver.h"

namespace clipweave::solve {
namespace {

/// Takes a strip out of its row, with the transitions that it leaves one-sided and the metas that it leaves empty.
void removeMerged(Project& project, StripPath path) {
    for (; !path.rows.empty(); path.rows.pop_back()) {
        StripRow& row = editRowAt(project, path);
        auto first = row.begin() + static_cast<std::ptrdiff_t>(path.rows.back());
        auto end = first + 1;
        first -= first != row.begin() && (*(first - 1))->type == StripType::Transition ? 1 : 0;
        end += end != row.end() && (*end)->type == StripType::Transition ? 1 : 0;
        row.erase(first, end);
        if (!row.empty()) {
            return;
        }
    }
    auto& tracks = project.characters[path.character].edit().tracks;
    tracks.erase(tracks.begin() + static_cast<std::ptrdiff_t>(path.track));
}

const Merge& mergeOf(const MergeParts& parts) {
    return *parts.merged.front()->merge;
}

/// Whether `other` took the whole of this merge's strips, or of the sources that play on beside it.
bool hasRetired(const MergeParts& other, const MergeParts& parts) {
    const auto isRetired = [&](const Strip* each) { return each->mute && each->isSourceOf(mergeOf(other).id); };
    const bool sharesSources = !mergeOf(parts).channels.empty() && !other.merged.front()->isSourceOf(mergeOf(parts).id);
    return mergeOf(other).channels.empty() && (std::ranges::any_of(parts.merged, isRetired) ||
                                               (sharesSources && std::ranges::any_of(parts.sources, isRetired)));
}

/// Whether one lies on or between the tracks of the other, its sources included.
bool areInterleaved(const Project& project, const MergeParts& a, const MergeParts& b) {
    const auto tracksOf = [&](const MergeParts& parts) {
        std::vector<size_t> tracks;
        const auto trackOf = [&](const Strip* strip) { return findStrip(project, strip->id).value().track; };
        std::ranges::transform(parts.merged, std::back_inserter(tracks), trackOf);
        std::ranges::transform(parts.sources, std::back_inserter(tracks), trackOf);
        return std::ranges::minmax(tracks);
    };
    const auto first = tracksOf(a);
    const auto second = tracksOf(b);
    return first.min <= second.max && second.min <= first.max;
}

/// A later merge was solved with this one as it stands, and may rest on it.
Status checkNoLaterMerge(const Project& project, const Project& unmerged, size_t character,
                         const std::map<MergeId, MergeParts>& merges, const ClipStrip& strip) {
    const auto changesResult = [&] {
        constexpr double noChange = 2e-3; // Metres: the errors of two exact merges.
        return measureError(eval::Evaluator(project, project.characters[character]),
                            eval::Evaluator(unmerged, unmerged.characters[character]), project.range)
                   .worst.metres > noChange;
    };
    const MergeParts& parts = merges.at(strip.merge->id);
    for (const auto& [id, other] : merges) {
        const bool isLater = mergeOf(other).order > strip.merge->order;
        if (id != strip.merge->id &&
            (hasRetired(other, parts) || (isLater && areInterleaved(project, other, parts) && changesResult()))) {
            return badInput("Strip \"%1\" was made from \"%2\" or its sources. Unmerge that first",
                            other.merged.front()->name, strip.name);
        }
    }
    return {};
}

/// Lets a strip's keys that its mask hides be heard. Returns a mask that hides them again, if there are any.
Shared<Mask> unmaskKeys(const Project& project, const Shared<Skeleton>& skeleton, ClipStrip& strip) {
    if (!strip.mask) {
        return {};
    }
    Mask shown;
    for (const auto& [bone, weight] : strip.mask->weights) {
        shown.weights[bone] = weight > 0 ? 1 : 0;
    }
    const auto rig = eval::BoundSkeleton::of(skeleton);
    const pose::Pose weights = eval::maskWeights(*rig, *strip.mask);
    bool hidesKeys = false;
    for (const ClipCurve& entry : findById(project.clips, strip.clip)->curves) {
        if (const std::optional<pose::Slot> slot = entry.original ? rig->layout.find(entry.channel) : std::nullopt) {
            if (const pose::Slot played = strip.mirror ? rig->twinOf(*slot) : *slot; weights.at(played, 0) == 0) {
                strip.mask.edit().weights[rig->layout.nameOf(played)] = 1;
                hidesKeys = true;
            }
        }
    }
    return hidesKeys ? Shared<Mask>(std::move(shown)) : Shared<Mask>();
}

/// Adds a layer that does what the user's keys on the merged strip do, above that strip and its sources.
/// Returns its strip, which is unset if there are no such keys.
Result<StripId> addLayerOfKeys(Project& project, const MergeParts& parts) {
    // The keys are measured as they would play, even if they are switched off for now.
    Project heard = project;
    std::vector<StripId> edited;
    StripPath top;
    bool isMuted = true;
    Shared<Mask> mask;
    for (const ClipStrip* part : parts.merged) {
        StripPath path = findStrip(project, part->id).value();
        top = {path.character, std::max(top.track, path.track)};
        if (findById(project.clips, part->clip)->isEdited()) {
            edited.push_back(part->id);
            const Character& owner = characterAt(project, path);
            const Shared<Mask> hiding =
                unmaskKeys(project, skeletonOf(project, owner), editStripAt(heard, path).get<ClipStrip>());
            mask = mask ? mask : hiding;
            bool plays = isPlaying(owner, trackAt(project, path));
            for (; !path.rows.empty(); path.rows.pop_back()) {
                plays = !std::exchange(editStripAt(heard, path).mute, false) && plays;
            }
            Track& track = heard.characters[path.character].edit().tracks[path.track].edit();
            track.mute = false;
            track.solo = hasSoloTrack(owner);
            isMuted = isMuted && !plays;
        }
    }
    for (const Strip* source : parts.sources) {
        top.track = std::max(top.track, findStrip(project, source->id).value().track);
    }
    if (edited.empty()) {
        return StripId{};
    }
    const Result<MergePlan> plan =
        planLayerOfEdits(heard, edited, trackAt(project, top).id, parts.merged.front()->name + " keys");
    if (!plan && plan.error().kind == ErrorKind::Unreachable) {
        return StripId{}; // The edits were undone by hand, or lie in frames that the strip does not play.
    }
    CLIPWEAVE_TRY(plan);
    MergeRefusal refusal;
    const Result<Merged> layer = bakeMerge(*plan, 0, {}, refusal);
    if (!layer) {
        return unreachable("The keys on strip \"%1\" cannot be kept as a layer: %2", parts.merged.front()->name,
                           describeAll(refusal.obstacles));
    }
    Shared<Track> track = trackAt(layer->project, findStrip(layer->project, layer->strip).value());
    auto& keys = track.edit().strips.front().edit().get<ClipStrip>();
    keys.mute = isMuted;
    keys.mask = mask;
    auto& tracks = project.characters[top.character].edit().tracks;
    tracks.insert(tracks.begin() + static_cast<std::ptrdiff_t>(top.track) + 1, std::move(track));
    project.clips.push_back(findById(layer->project.clips, plan->clip));
    return layer->strip;
}

/// Whether what comes back from an unmerge takes the merged strip's place in another merge, of which that is a source.
bool passesToSources(const Merge& other, const Merge& undone, bool isLayerOfKeys) {
    if (other.channels.empty() || isLayerOfKeys) {
        return !other.channels.empty();
    }
    // An earlier merge has marked those sources that it took from, and left the rest alone.
    return undone.channels.empty()
               ? other.order >= undone.order
               : std::ranges::find_first_of(undone.channels, other.channels) != undone.channels.end();
}

bool isClipInUse(const Project& project, ClipId clip) {
    bool isReference = false;
    for (const Shared<Character>& character : project.characters) {
        forEachClipStrip(*character,
                         [&](const ClipStrip& strip) { isReference = isReference || strip.additiveReference == clip; });
    }
    return isReference || countUses(project, clip) > 0 ||
           std::ranges::any_of(project.clips, [&](const Shared<Clip>& other) {
               return other->retargeting && other->retargeting->source == clip;
           });
}

} // namespace

Result<Project> unmergeStrip(const Project& project, StripId merged, std::vector<StripId>* restored) {
    const Result<StripPath> path = findEditableStrip(project, merged);
    CLIPWEAVE_TRY(path);
    const auto* found = stripAt(project, *path).as<ClipStrip>();
    const std::map<MergeId, MergeParts> merges = mergesOf(characterAt(project, *path));
    if (!found || !found->merge || merges.at(found->merge->id).sources.empty()) {
        return badInput("Strip \"%1\" was not made by a merge, or its sources have been deleted",
                        stripAt(project, *path).name);
    }
    const ClipStrip& strip = *found;
    const MergeParts& parts = merges.at(strip.merge->id);
    Project next = project;
    const Result<StripId> layer = addLayerOfKeys(next, parts);
    CLIPWEAVE_TRY(layer);
    std::vector<StripId> back;
    for (const Strip* source : parts.sources) {
        back.push_back(source->id);
    }
    if (*layer) {
        back.push_back(*layer);
    }
    for (const StripId id : back) {
        const Result<StripPath> sourcePath = findEditableStrip(next, id);
        CLIPWEAVE_TRY(sourcePath);
        Strip& source = editStripAt(next, *sourcePath);
        if (std::erase(source.mergedInto, strip.merge->id) > 0 && strip.merge->channels.empty()) {
            source.mute = false;
        }
        edit::editEachClipStrip(source, [&](ClipStrip& each) {
            std::ranges::copy_if(strip.mergedInto, std::back_inserter(each.mergedInto), [&](MergeId later) {
                return !each.isSourceOf(later) && merges.contains(later) &&
                       passesToSources(mergeOf(merges.at(later)), *strip.merge, id == *layer);
            });
        });
    }
    for (const ClipStrip* part : parts.merged) {
        const Result<StripPath> partPath = findEditableStrip(next, part->id);
        CLIPWEAVE_TRY(partPath);
        removeMerged(next, *partPath);
        if (!isClipInUse(next, part->clip)) {
            std::erase_if(next.clips, [&](const Shared<Clip>& clip) { return clip->id == part->clip; });
        }
    }
    CLIPWEAVE_TRY(checkNoLaterMerge(project, next, path->character, merges, strip));
    // A merged clip's time is that of the scene when it was made, which its sources still have.
    for (const ClipStrip* part : parts.merged) {
        std::vector<ClipEvent> own = findById(project.clips, part->clip)->events;
        std::erase_if(own, [&](const ClipEvent& event) { return !part->clipRange.contains(event.frame); });
        const std::vector<ClipEvent> played =
            edit::eventsInScene(next, *next.characters[path->character], part->clipRange);
        edit::addSceneEvents(next, back, edit::eventsMissingFrom(played, std::move(own)));
    }
    if (restored) {
        *restored = std::move(back);
    }
    return next;
}

} // namespace clipweave::solve
