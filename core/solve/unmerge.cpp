#include "core/edit/events.h"
#include "core/edit/rows.h"
#include "core/solve/bake.h"
#include "core/solve/stack_solver.h"

#include <set>

namespace clipweave {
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

Error unmergeFirst(const Strip& later, const Strip& earlier) {
    return badInput("Strip \"%1\" was made from \"%2\" or its sources. Unmerge that first", later.name, earlier.name);
}

/// A later merge of the whole of these strips was solved with this one as it stands.
Status checkNoLaterMerge(const std::map<MergeId, MergeParts>& merges, const ClipStrip& strip) {
    const MergeId own = strip.merge->id;
    const MergeParts& parts = merges.at(own);
    for (const auto& [id, other] : merges) {
        const ClipStrip& later = *other.merged.front();
        const auto isRetired = [merge = id](const Strip* each) { return each->mute && each->isSourceOf(merge); };
        const bool tookSources =
            !strip.merge->channels.empty() && !later.isSourceOf(own) && std::ranges::any_of(parts.sources, isRetired);
        if (id != own && later.merge->channels.empty() &&
            (tookSources || std::ranges::any_of(parts.merged, isRetired))) {
            return unmergeFirst(later, strip);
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
    const auto rig = BoundSkeleton::of(skeleton);
    const Pose weights = maskWeights(*rig, *strip.mask);
    bool hidesKeys = false;
    for (const ClipCurve& entry : findById(project.clips, strip.clip)->curves) {
        if (const std::optional<Slot> slot = entry.original ? rig->layout.find(entry.channel) : std::nullopt) {
            if (const Slot played = strip.mirror ? rig->twinOf(*slot) : *slot; weights.at(played, 0) == 0) {
                strip.mask.edit().weights[rig->layout.nameOf(played)] = 1;
                hidesKeys = true;
            }
        }
    }
    return hidesKeys ? Shared<Mask>(std::move(shown)) : Shared<Mask>();
}

/// A merge gives a constant channel one key. Here the user's other keys on it have no source to live on in.
Shared<Clip> withLevelKeys(Shared<Clip> clip, const MergePlan& plan, const Skeleton& skeleton) {
    const ChannelLayout layout(skeleton);
    for (ClipCurve& entry : clip.edit().curves) {
        const auto channel = std::ranges::find(plan.channels, layout.find(entry.channel).value(), &MergedChannel::slot);
        const std::vector<Frame>& keyed = channel->userKeys[static_cast<size_t>(entry.index)];
        if (entry.curve->keys.size() == 1 && keyed.size() > 1) {
            const double value = entry.curve->keys.front().value;
            std::vector<Key> keys;
            for (const Frame frame : std::set(keyed.begin(), keyed.end())) {
                keys.push_back({frame, value});
            }
            entry.curve.edit().keys = std::move(keys);
        }
    }
    return clip;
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
    const Result<Merged> layer = bakeMerge(*plan, heard, 0, {}, refusal);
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
    project.clips.push_back(withLevelKeys(findById(layer->project.clips, plan->clip), *plan,
                                          *skeletonOf(project, characterAt(project, top))));
    return layer->strip;
}

/// Whether what comes back from an unmerge takes the merged strip's place in another merge, of which that is a source.
bool passesToSources(const MergeParts& other, const MergeParts& undone, bool isLayerOfKeys) {
    const Merge& partial = *other.merged.front()->merge;
    const std::vector<Channel>& taken = undone.merged.front()->merge->channels;
    if (partial.channels.empty() || isLayerOfKeys) {
        return !partial.channels.empty();
    }
    // Sources that are marked already show that the other came first, and left the rest alone.
    const auto isMarked = [&](const Strip* source) { return source->isSourceOf(partial.id); };
    return taken.empty() ? std::ranges::none_of(undone.sources, isMarked)
                         : std::ranges::find_first_of(taken, partial.channels) != taken.end();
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

Result<Project> takeMergeApart(const Project& project, StripId merged, std::vector<StripId>* restored) {
    const Result<StripPath> path = findEditableStrip(project, merged);
    CLIPWEAVE_TRY(path);
    const auto* found = stripAt(project, *path).as<ClipStrip>();
    const std::map<MergeId, MergeParts> merges = mergesOf(characterAt(project, *path));
    if (!found || !found->merge || merges.at(found->merge->id).sources.empty()) {
        return badInput("Strip \"%1\" was not made by a merge, or its sources have been deleted",
                        stripAt(project, *path).name);
    }
    const ClipStrip& strip = *found;
    CLIPWEAVE_TRY(checkNoLaterMerge(merges, strip));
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
        editEachClipStrip(source, [&](ClipStrip& each) {
            std::ranges::copy_if(strip.mergedInto, std::back_inserter(each.mergedInto), [&](MergeId later) {
                return !each.isSourceOf(later) && merges.contains(later) &&
                       passesToSources(merges.at(later), parts, id == *layer);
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
    // A merged clip's time is that of the scene when it was made, which its sources still have.
    for (const ClipStrip* part : parts.merged) {
        std::vector<ClipEvent> own = findById(project.clips, part->clip)->events;
        std::erase_if(own, [&](const ClipEvent& event) { return !part->clipRange.contains(event.frame); });
        const std::vector<ClipEvent> played = eventsInScene(next, *next.characters[path->character], part->clipRange);
        addSceneEvents(next, back, eventsMissingFrom(played, std::move(own)));
    }
    if (restored) {
        *restored = std::move(back);
    }
    return next;
}

/// The lowest and the highest track that a merge's strips and sources lie on.
std::pair<size_t, size_t> tracksOf(const Project& project, const MergeParts& parts) {
    std::vector<size_t> tracks;
    const auto trackOf = [&](const Strip* strip) { return findStrip(project, strip->id).value().track; };
    std::ranges::transform(parts.merged, std::back_inserter(tracks), trackOf);
    std::ranges::transform(parts.sources, std::back_inserter(tracks), trackOf);
    return {std::ranges::min(tracks), std::ranges::max(tracks)};
}

/// Of two merges whose tracks interleave, the later was solved with the earlier as it stands, and only the later
/// comes apart with no change. Nothing records their order, so the change tells.
Status checkOrderOfMerges(const Project& project, const Project& unmerged, const StripPath& path) {
    constexpr double noChange = 2e-3; // Metres: the errors of two exact merges.
    const auto changeIn = [&](const Project& other) {
        return measureError(Evaluator(project, project.characters[path.character]),
                            Evaluator(other, other.characters[path.character]), project.range)
            .worst.metres;
    };
    const ClipStrip& strip = stripAt(project, path).get<ClipStrip>();
    const std::map<MergeId, MergeParts> merges = mergesOf(characterAt(project, path));
    const auto [lowest, highest] = tracksOf(project, merges.at(strip.merge->id));
    std::optional<double> change;
    for (const auto& [id, parts] : merges) {
        const ClipStrip& other = *parts.merged.front();
        const auto [from, to] = tracksOf(project, parts);
        if (id == strip.merge->id || from > highest || to < lowest) {
            continue;
        }
        change = change ? change : changeIn(unmerged);
        if (*change <= noChange) {
            break;
        }
        Result<Project> instead = takeMergeApart(project, other.id, nullptr);
        // A partial merge comes apart with no change at any time, so it counts only if this one then does too.
        if (instead && !other.merge->channels.empty()) {
            instead = takeMergeApart(*instead, strip.id, nullptr);
        }
        if (instead && changeIn(*instead) < *change / 2) {
            return unmergeFirst(other, strip);
        }
    }
    return {};
}

} // namespace

Result<Project> unmergeStrip(const Project& project, StripId merged, std::vector<StripId>* restored) {
    Result<Project> unmerged = takeMergeApart(project, merged, restored);
    CLIPWEAVE_TRY(unmerged);
    CLIPWEAVE_TRY(checkOrderOfMerges(project, *unmerged, findStrip(project, merged).value()));
    return unmerged;
}

} // namespace clipweave
