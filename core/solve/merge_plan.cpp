#include "core/solve/merge_plan.h"

#include "core/base/limits.h"
#include "core/eval/bound_stack.h"
#include "core/eval/timing.h"
#include "core/solve/pose_error.h"
#include "core/solve/sample_times.h"

#include <unordered_set>

namespace clipweave::solve {
namespace {

Result<std::vector<StripPath>> findSources(const Project& project, const MergeOptions& options) {
    if (options.strips.empty()) {
        return badInput("There are no strips to merge");
    }
    if (!(options.influence >= 0 && options.influence <= 1) || !(options.tolerance >= 0)) {
        return badInput("The influence must be from 0 to 1, and the tolerance must not be negative");
    }
    if (options.influence == 0) {
        return unreachable("A merged strip with zero influence could keep nothing. Choose an influence above 0");
    }
    std::vector<StripPath> paths;
    for (const StripId strip : options.strips) {
        Result<StripPath> path = findEditableStrip(project, strip);
        CLIPWEAVE_TRY(path);
        paths.push_back(*std::move(path));
        if (paths.back().character != paths.front().character) {
            return badInput("The strips belong to several characters. Merge those of one at a time");
        }
    }
    const Skeleton& skeleton = *skeletonOf(project, characterAt(project, paths.front()));
    const pose::ChannelLayout layout(skeleton);
    for (const std::string& bone : options.bones) {
        if (layout.named(bone).empty()) {
            return badInput("Skeleton \"%1\" has no bone \"%2\"", skeleton.name, bone);
        }
    }
    return paths;
}

class MergePlanner {
public:
    MergePlanner(const Project& project, const MergeOptions& options, std::vector<StripPath> sources)
        : project_(project), options_(options), sources_(std::move(sources)),
          character_(project.characters[sources_.front().character]), before_(project, character_),
          selected_(options.strips.begin(), options.strips.end()), merges_(mergesOf(*character_)) {
        plan_.character = character_->id;
        const FrameRange scene = stripSpan(*character_).value_or(project.range).united(project.range);
        plan_.scene = {std::floor(scene.first + frameEpsilon), std::ceil(scene.last - frameEpsilon)};
        for (const pose::Slot slot : before_.layout().all()) {
            plan_.channels.push_back({slot});
        }
    }

    Result<MergePlan> planMerge() {
        for (const eval::BoundTrack& track : before_.stack().tracks) {
            surveyRow(*track.row, false, false, {});
        }
        if (!span_ || std::ranges::none_of(plan_.channels, isUsed)) {
            return noCurves();
        }
        CLIPWEAVE_TRY(findSlot());
        ClipStrip strip;
        strip.merge = retireSources();
        if (!strip.merge) {
            return noCurves();
        }
        strip.mergedInto = mergesAbove();
        return finish(std::move(strip));
    }

    Result<MergePlan> planLayerOfEdits() {
        for (const StripPath& path : sources_) {
            const ClipStrip& strip = stripAt(project_, path).get<ClipStrip>();
            const Shared<Clip>& clip = findById(project_.clips, strip.clip);
            surveyEdits(strip, *clip, eval::rowTimeAt(project_, path));
            Clip original = earlierVersion(*clip, &ClipCurve::original);
            original.copyOf = original.take();
            editStripAt(plan_.project, path).get<ClipStrip>().clip = original.id = ClipId::fresh();
            plan_.project.clips.emplace_back(std::move(original));
        }
        CLIPWEAVE_TRY(findSlot());
        plan_.isLayerOfEdits = true;
        return finish({});
    }

private:
    Error noCurves() const {
        return unreachable("The selection has no curves to merge: strip \"%1\" plays none of the chosen channels",
                           stripAt(project_, sources_.front()).name);
    }

    Result<MergePlan> finish(ClipStrip strip) {
        // What is known so far can only grow, and finding the rest takes playing the whole scene.
        const auto known = static_cast<double>(std::ranges::count_if(plan_.channels, isUsed));
        if (plan_.scene.length() > limits::frames || (span_ && span_->length() * known * 4 > mostMergedValues)) {
            return tooLarge();
        }
        plan_.times = sampleTimes(before_.stack(), plan_.scene, plan_.viewBefore);
        plan_.times = unitedTimes(plan_.times, handOverTimes(plan_.before, plan_.scene));
        // Outside a partial merge its sources play on, so it has nothing to hold.
        strip.extend = isPartial() ? Extend::Nothing : findChanges();
        std::erase_if(plan_.channels, std::not_fn(isUsed));
        if (plan_.channels.empty()) {
            return noCurves();
        }
        plan_.span = {std::floor(span_->first + frameEpsilon), std::ceil(span_->last - frameEpsilon)};
        for (MergedChannel& channel : plan_.channels) {
            if (isQuaternion(channel.slot.property)) {
                channel.components.fill(true);
            }
        }
        const auto samples = std::ranges::count_if(plan_.times, [&](Frame time) { return plan_.span.contains(time); });
        if (static_cast<double>(samples) * static_cast<double>(plan_.channels.size()) * 4 > mostMergedValues) {
            return tooLarge();
        }
        addTrack(std::move(strip));
        return std::move(plan_);
    }

    static Error tooLarge() {
        return badInput("The merge is beyond the limit of %1 values. Shorten the playback range, or merge fewer bones",
                        static_cast<long>(mostMergedValues));
    }

    void widenSpan(FrameRange frames) { span_ = span_.value_or(frames).united(frames); }

    static bool isUsed(const MergedChannel& channel) { return std::ranges::max(channel.components); }
    bool isPartial() const { return !options_.bones.empty() || !options_.properties.empty(); }
    Channel nameOf(const MergedChannel& channel) const { return before_.layout().channelOf(channel.slot); }

    bool isChosen(const MergedChannel& channel) const {
        const auto has = [](const auto& list, const auto& item) { return std::ranges::find(list, item) != list.end(); };
        return (options_.bones.empty() || has(options_.bones, nameOf(channel).bone)) &&
               (options_.properties.empty() || has(options_.properties, channel.slot.property) ||
                (channel.slot.property == Property::RotationEuler && has(options_.properties, Property::Rotation)));
    }

    void surveyRow(const eval::BoundRow& row, bool inSelection, bool inMuted, const eval::RowTime& time) {
        for (size_t index = 0; index < row.strips.size(); ++index) {
            const eval::BoundStrip& bound = row.strips[index];
            const bool selected = inSelection || selected_.contains(bound.strip->id);
            const bool muted = inMuted || bound.strip->mute;
            if (selected) {
                widenSpan(time.toScene(bound.span));
            }
            if (bound.inner) {
                surveyRow(*bound.inner, selected, muted, time.inside(bound.strip->get<Meta>()));
            } else if (selected && !muted) {
                const bool bridges = bound.type == StripType::Transition;
                for (const size_t played : {bridges ? index - 1 : index, bridges ? index + 1 : index}) {
                    surveyCoverage(row.strips[played]);
                }
                if (!bridges) {
                    leaves_.push_back(&bound);
                    surveyKeys(bound, time);
                }
            }
        }
    }

    void surveyCoverage(const eval::BoundStrip& bound) {
        if (bound.inner) {
            std::ranges::for_each(bound.inner->strips, [&](const eval::BoundStrip& inner) { surveyCoverage(inner); });
        }
        if (!bound.source) {
            return;
        }
        for (MergedChannel& channel : plan_.channels) {
            for (int index = 0; index < componentCount(channel.slot.property) && isChosen(channel); ++index) {
                channel.components[index] |= bound.source->coverage().weights.at(channel.slot, index) > 0;
            }
        }
    }

    /// The scene frames at which a strip plays the user's keys of a curve, but for those that `earlier` has too.
    static std::vector<Frame> userKeysOf(const ClipStrip& strip, const eval::RowTime& time, const Curve& curve,
                                         const Curve& earlier = {}) {
        std::vector<Frame> frames;
        for (size_t index = 0; index < (curve.isSampled() ? curve.samples.userKeys.size() : curve.keys.size());
             ++index) {
            const Key key = curve.keyAt(curve.isSampled() ? static_cast<size_t>(curve.samples.userKeys[index]) : index);
            const size_t old = earlier.firstKeyFrom(key.frame);
            if (key.origin == KeyOrigin::User && (old == earlier.keyCount() || earlier.keyAt(old) != key)) {
                for (const Frame frame : eval::framesOfClipTime(strip, key.frame)) {
                    frames.push_back(time.toScene(frame));
                }
            }
        }
        return frames;
    }

    void surveyKeys(const eval::BoundStrip& bound, const eval::RowTime& time) {
        for (MergedChannel& channel : plan_.channels) {
            for (int index = 0; index < componentCount(channel.slot.property); ++index) {
                const Curve* curve = bound.source->table().curve(bound.source->curveSlot(channel.slot), index);
                if (curve && bound.source->allowedWeight(channel.slot) > 0) {
                    std::ranges::copy(userKeysOf(bound.played(), time, *curve),
                                      std::back_inserter(channel.userKeys[index]));
                }
            }
        }
    }

    /// A key counts even if it changed nothing, as one that holds a pose does.
    void surveyEdits(const ClipStrip& strip, const Clip& clip, const eval::RowTime& time) {
        const eval::BoundSkeleton& rig = *before_.stack().rig;
        for (const ClipCurve& entry : clip.curves) {
            const std::optional<pose::Slot> own = rig.layout.find(entry.channel);
            if (!entry.original || !own) {
                continue;
            }
            const pose::Slot slot = strip.mirror ? rig.twinOf(*own) : *own;
            const auto channel = std::ranges::find(plan_.channels, slot, &MergedChannel::slot);
            for (const Frame frame : userKeysOf(strip, time, *entry.curve, *entry.original)) {
                if (channel != plan_.channels.end()) {
                    channel->components[entry.index] = true;
                    channel->userKeys[entry.index].push_back(frame);
                    widenSpan({plan_.scene.clamp(frame - 1), plan_.scene.clamp(frame + 1)});
                }
            }
        }
    }

    size_t trackOf(const Strip* strip) const { return findStrip(project_, strip->id).value().track; }

    /// Finds where the new track goes among the old ones, and how far up the stack the merge reaches.
    Status findSlot() {
        const auto [lowest, highest] = std::ranges::minmax(sources_, {}, &StripPath::track);
        const bool above = options_.place == MergePlace::Above;
        size_t beside = above ? highest.track : lowest.track;
        const auto& tracks = character_->tracks;
        if (options_.track) {
            const auto found =
                std::ranges::find(tracks, options_.track, [](const Shared<Track>& track) { return track->id; });
            if (found == tracks.end()) {
                return badInput("Character \"%1\" has no such track", character_->name);
            }
            beside = static_cast<size_t>(found - tracks.begin());
        }
        slot_ = beside + (above ? 1 : 0);
        highest_ = highest.track;
        // Retiring a merged strip gives its own sources their channels back.
        for (const eval::BoundStrip* leaf : leaves_) {
            if (const Shared<Merge>& merge = leaf->played().merge; merge && merge->silences) {
                for (const Strip* source : merges_.at(merge->id).sources) {
                    highest_ = std::max(highest_, trackOf(source));
                }
            }
        }
        plan_.viewBefore.topTrack = tracks[std::max(highest_ + 1, slot_) - 1]->id;
        plan_.viewAfter = slot_ > highest_ ? eval::StackView{} : plan_.viewBefore;
        return {};
    }

    /// Empty if there is nothing to retire.
    Shared<Merge> retireSources() {
        Merge merge{.order = 1};
        for (const auto& [id, parts] : merges_) {
            merge.order = std::max(merge.order, parts.merged.front()->merge->order + 1);
        }
        bool hasSources = false;
        const auto retire = [&](const StripPath& path) -> Strip& {
            hasSources = true;
            Strip& strip = editStripAt(plan_.project, path);
            strip.mergedInto.push_back(merge.id);
            return strip;
        };
        if (!isPartial()) {
            for (const StripPath& path : sources_) {
                if (!stripAt(plan_.project, path).mute) {
                    retire(path).mute = true;
                }
            }
            return hasSources ? merge : Shared<Merge>();
        }
        merge.silences = options_.blend != BlendMode::Replace || options_.influence < 1 || slot_ <= highest_;
        for (const MergedChannel& channel : plan_.channels) {
            if (isUsed(channel)) {
                merge.channels.push_back(nameOf(channel));
            }
        }
        for (const eval::BoundStrip* leaf : leaves_) {
            if (std::ranges::any_of(plan_.channels, [&](const MergedChannel& channel) {
                    return isUsed(channel) && std::ranges::max(leaf->source->coverage().weights.get(channel.slot)) > 0;
                })) {
                retire(findStrip(project_, leaf->strip->id).value());
            }
        }
        return hasSources ? merge : Shared<Merge>();
    }

    /// The partial merges of the sources that lie above all that this one touches. The new strip plays those channels
    /// as the sources had them, so it takes their place in these merges.
    std::vector<MergeId> mergesAbove() const {
        std::vector<MergeId> above;
        for (const auto& [id, parts] : merges_) {
            const auto feeds = [merge = id](const eval::BoundStrip* leaf) { return leaf->strip->isSourceOf(merge); };
            if (!parts.merged.front()->merge->channels.empty() && std::ranges::any_of(leaves_, feeds) &&
                trackOf(parts.merged.front()) >= std::max(highest_ + 1, slot_)) {
                above.push_back(id);
            }
        }
        return above;
    }

    /// Widens the span and the channels to all that the plan changes so far, held frames included.
    Extend findChanges() {
        constexpr float leastChange = 2e-6F;
        const eval::Evaluator without(plan_.project, plan_.project.characters[sources_.front().character], &before_);
        const std::vector<Frame>& times = plan_.times;
        // A merge's strips end where its span does, but a key's reach ends with the samples beside it.
        const std::optional<FrameRange> known = plan_.isLayerOfEdits ? std::nullopt : span_;
        const auto isKnown = [&](Frame time) { return known && known->contains(time); };
        std::vector<Frame> probes{plan_.scene.first - 1, plan_.scene.last + 1};
        std::ranges::copy_if(times, std::back_inserter(probes),
                             [&](Frame time) { return !isKnown(time) || time == std::floor(time); });
        const PoseChanges changes = changesBetween(before_, without, plan_.viewBefore, probes);
        for (MergedChannel& channel : plan_.channels) {
            for (int index = 0; index < componentCount(channel.slot.property); ++index) {
                channel.components[index] |= changes.largest.at(channel.slot, index) > leastChange;
            }
        }
        for (size_t probe = 2; probe < probes.size(); ++probe) {
            if (changes.byTime[probe] > leastChange && !isKnown(probes[probe])) {
                // A change may last until just before the next time.
                const auto time = std::ranges::lower_bound(times, probes[probe]);
                widenSpan({time != times.begin() ? time[-1] : *time, time + 1 != times.end() ? time[1] : *time});
            }
        }
        const bool holdsBefore = changes.byTime[0] > leastChange;
        const bool holdsAfter = changes.byTime[1] > leastChange;
        if (holdsBefore || holdsAfter) {
            widenSpan({holdsBefore ? plan_.scene.first : plan_.scene.last, plan_.scene.last});
        }
        return holdsBefore ? Extend::Hold : (holdsAfter ? Extend::HoldForward : Extend::Nothing);
    }

    void addTrack(ClipStrip strip) {
        const std::string name = options_.name.empty() ? "Merged" : options_.name;
        Clip clip;
        clip.name = uniqueNameAmong(project_.clips, name);
        clip.skeleton = character_->skeleton;
        strip.name = uniqueStripName(*character_, name);
        strip.clip = plan_.clip = clip.id;
        strip.start = plan_.span.first;
        strip.clipRange = plan_.span;
        strip.blend = options_.blend;
        strip.influence = options_.influence;
        plan_.strip = strip.id;

        Track track;
        track.name = uniqueNameAmong(character_->tracks, name);
        track.solo = hasSoloTrack(*character_);
        track.strips = {std::move(strip)};
        plan_.viewAfter.topTrack = plan_.viewAfter.topTrack ? plan_.viewAfter.topTrack : track.id;
        plan_.project.clips.emplace_back(std::move(clip));
        auto& tracks = editById(plan_.project.characters, plan_.character)->tracks;
        tracks.emplace(tracks.begin() + static_cast<std::ptrdiff_t>(slot_), std::move(track));
    }

    const Project& project_;
    const MergeOptions& options_;
    std::vector<StripPath> sources_;
    Shared<Character> character_;
    eval::Evaluator before_;
    std::unordered_set<StripId> selected_;
    std::map<MergeId, MergeParts> merges_;
    size_t slot_ = 0;                             ///< The index of the new track.
    size_t highest_ = 0;                          ///< Of the highest old track that plays differently.
    std::vector<const eval::BoundStrip*> leaves_; ///< The clip strips in the selection that play.
    std::optional<FrameRange> span_;
    MergePlan plan_{castOf(project_, before_), project_};
};

} // namespace

Result<MergePlan> planMerge(const Project& project, const MergeOptions& options) {
    Result<std::vector<StripPath>> sources = findSources(project, options);
    CLIPWEAVE_TRY(sources);
    return MergePlanner(project, options, *std::move(sources)).planMerge();
}

Result<MergePlan> planLayerOfEdits(const Project& project, const std::vector<StripId>& strips, TrackId under,
                                   const std::string& name) {
    const MergeOptions options{.strips = strips, .blend = BlendMode::Combine, .track = under, .name = name};
    Result<std::vector<StripPath>> sources = findSources(project, options);
    CLIPWEAVE_TRY(sources);
    return MergePlanner(project, options, *std::move(sources)).planLayerOfEdits();
}

} // namespace clipweave::solve
