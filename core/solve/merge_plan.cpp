#include "core/solve/merge_plan.h"

#include "core/base/limits.h"
#include "core/eval/bound_stack.h"
#include "core/eval/timing.h"

#include <unordered_set>

namespace clipweave {
namespace {

/// A merge holds a few numbers for each curve and frame while it works.
constexpr double mostMergedValues = 1e8;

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
    for (const std::string& bone : options.bones) {
        if (skeleton.findBone(bone) == noBone) {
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
          selected_(options.strips.begin(), options.strips.end()) {
        plan_.project = project;
        plan_.character = character_->id;
        const FrameRange scene = stripSpan(*character_).value_or(project.range).united(project.range);
        plan_.scene = {std::floor(scene.first + frameEpsilon), std::ceil(scene.last - frameEpsilon)};
        for (int bone = 0; bone < before_.skeleton().boneCount(); ++bone) {
            const Property turn = before_.skeleton().bones[bone].rotationProperty();
            for (const Property property : {Property::Location, turn, Property::Scale}) {
                plan_.channels.push_back({bone, property});
            }
        }
    }

    Result<MergePlan> run() {
        for (const BoundTrack& track : before_.stack().tracks) {
            surveyRow(*track.row, false, false, 1, 0);
        }
        if (!span_ || std::ranges::none_of(plan_.channels, isUsed)) {
            return noCurves();
        }
        const Result<size_t> slot = findSlot();
        CLIPWEAVE_TRY(slot);
        Strip strip;
        retireSources(strip.mergedFrom);
        if (strip.mergedFrom.empty()) {
            return noCurves();
        }
        strip.extend = findChanges(*span_);
        std::erase_if(plan_.channels, std::not_fn(isUsed));
        if (plan_.span.length() > limits::frames ||
            plan_.span.length() * static_cast<double>(plan_.channels.size()) * 4 > mostMergedValues) {
            return badInput(
                "The merge is beyond the limit of %1 values. Shorten the playback range, or merge fewer bones",
                static_cast<long>(mostMergedValues));
        }
        addTrack(*slot, std::move(strip));
        return std::move(plan_);
    }

private:
    Error noCurves() const {
        return unreachable("The selection has no curves to merge: strip \"%1\" plays none of the chosen channels",
                           stripAt(project_, sources_.front()).name);
    }

    static bool isUsed(const MergedChannel& channel) { return std::ranges::max(channel.components); }
    bool isPartial() const { return !options_.bones.empty() || !options_.properties.empty(); }
    Channel nameOf(const MergedChannel& channel) const {
        return {before_.skeleton().bones[channel.bone].name, channel.property};
    }

    bool isChosen(const MergedChannel& channel) const {
        const auto has = [](const auto& list, const auto& item) { return std::ranges::find(list, item) != list.end(); };
        return (options_.bones.empty() || has(options_.bones, nameOf(channel).bone)) &&
               (options_.properties.empty() || has(options_.properties, channel.property) ||
                (channel.property == Property::RotationEuler && has(options_.properties, Property::Rotation)));
    }

    /// Inside reversed metas, scene time is `direction * frame + shift`.
    void surveyRow(const BoundRow& row, bool inSelection, bool inMuted, double direction, Frame shift) {
        for (size_t index = 0; index < row.strips.size(); ++index) {
            const BoundStrip& bound = row.strips[index];
            const bool selected = inSelection || selected_.contains(bound.strip->id);
            const bool muted = inMuted || bound.strip->mute;
            if (selected) {
                const Frame a = direction * bound.span.first + shift;
                const Frame b = direction * bound.span.last + shift;
                const FrameRange span{std::min(a, b), std::max(a, b)};
                span_ = span_.value_or(span).united(span);
            }
            if (bound.inner) {
                const bool flips = bound.strip->reverse;
                surveyRow(*bound.inner, selected, muted, flips ? -direction : direction,
                          flips ? shift + direction * (bound.span.first + bound.span.last) : shift);
            } else if (selected && !muted) {
                const bool bridges = bound.type == StripType::Transition;
                for (const size_t played : {bridges ? index - 1 : index, bridges ? index + 1 : index}) {
                    surveyCoverage(row.strips[played]);
                }
                if (!bridges) {
                    leaves_.push_back(&bound);
                    surveyKeys(bound, direction, shift);
                }
            }
        }
    }

    void surveyCoverage(const BoundStrip& bound) {
        if (bound.inner) {
            std::ranges::for_each(bound.inner->strips, [&](const BoundStrip& inner) { surveyCoverage(inner); });
        }
        if (!bound.source) {
            return;
        }
        for (MergedChannel& channel : plan_.channels) {
            for (int index = 0; index < componentCount(channel.property) && isChosen(channel); ++index) {
                channel.components[index] |=
                    bound.source->coverage().weights.at(channel.bone, channel.property, index) > 0;
            }
        }
    }

    void surveyKeys(const BoundStrip& bound, double direction, Frame shift) {
        for (MergedChannel& channel : plan_.channels) {
            for (int index = 0; index < componentCount(channel.property); ++index) {
                const Curve* curve =
                    bound.source->table().curve(bound.source->curveBone(channel.bone), channel.property, index);
                if (!curve || bound.source->allowedWeight(channel.bone, channel.property) <= 0) {
                    continue;
                }
                const auto keep = [&](Frame clipFrame) {
                    for (const Frame frame : framesOfClipTime(*bound.strip, clipFrame)) {
                        channel.userKeys[index].push_back(direction * frame + shift);
                    }
                };
                for (const int sample : curve->samples.userKeys) {
                    keep(curve->samples.frameOf(static_cast<size_t>(sample)));
                }
                for (const Key& key : curve->keys) {
                    channel.mayStep = channel.mayStep || key.interpolation == Interpolation::Constant;
                    if (key.origin == KeyOrigin::User) {
                        keep(key.frame);
                    }
                }
            }
        }
    }

    /// Where the new track goes among the old ones.
    Result<size_t> findSlot() {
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
        const size_t slot = beside + (above ? 1 : 0);
        plan_.viewBefore.topTrack = tracks[std::max(highest.track + 1, slot) - 1]->id;
        plan_.viewAfter = slot > highest.track ? StackView{} : plan_.viewBefore;
        return slot;
    }

    void retireSources(std::vector<StripId>& retired) {
        if (!isPartial()) {
            for (const StripPath& path : sources_) {
                if (!std::exchange(editStripAt(plan_.project, path).mute, true)) {
                    retired.push_back(stripAt(project_, path).id);
                }
            }
            return;
        }
        for (const BoundStrip* leaf : leaves_) {
            Strip& strip = editStripAt(plan_.project, findStrip(project_, leaf->strip->id).value());
            const size_t silencedBefore = strip.silenced.size();
            for (const MergedChannel& channel : plan_.channels) {
                const ChannelValue weights = leaf->source->coverage().weights.get(channel.bone, channel.property);
                if (isUsed(channel) && std::ranges::max(weights) > 0) {
                    strip.silenced.push_back(nameOf(channel));
                }
            }
            if (strip.silenced.size() > silencedBefore) {
                retired.push_back(strip.id);
            }
        }
    }

    /// Widens the span and the channels to all that retiring the sources changes, held frames included.
    Extend findChanges(FrameRange span) {
        const Evaluator without(plan_.project, plan_.project.characters[sources_.front().character], &before_);
        Pose was;
        Pose now;
        const auto changesAt = [&](Frame frame) {
            before_.evaluate(frame, was, plan_.viewBefore);
            without.evaluate(frame, now, plan_.viewBefore);
            bool changes = false;
            for (MergedChannel& channel : plan_.channels) {
                for (int index = 0; index < componentCount(channel.property); ++index) {
                    if (std::abs(was.at(channel.bone, channel.property, index) -
                                 now.at(channel.bone, channel.property, index)) > 2e-6F) {
                        changes = channel.components[index] = true;
                    }
                }
            }
            return changes;
        };
        span = {std::floor(span.first + frameEpsilon), std::ceil(span.last - frameEpsilon)};
        for (long step = 0; static_cast<Frame>(step) <= plan_.scene.length(); ++step) {
            if (const Frame frame = plan_.scene.first + static_cast<Frame>(step); changesAt(frame)) {
                span = span.united({frame, frame});
            }
        }
        const bool holdsBefore = changesAt(plan_.scene.first - 1);
        const bool holdsAfter = changesAt(plan_.scene.last + 1);
        for (MergedChannel& channel : plan_.channels) {
            if (channel.property == Property::Rotation && isUsed(channel)) {
                channel.components.fill(true);
            }
        }
        plan_.span = {holdsBefore ? plan_.scene.first : span.first,
                      holdsBefore || holdsAfter ? plan_.scene.last : span.last};
        return holdsBefore ? Extend::Hold : (holdsAfter ? Extend::HoldForward : Extend::Nothing);
    }

    void addTrack(size_t slot, Strip strip) {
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
        track.solo = std::ranges::any_of(character_->tracks, [](const Shared<Track>& other) { return other->solo; });
        track.strips = {std::move(strip)};
        plan_.viewAfter.topTrack = plan_.viewAfter.topTrack ? plan_.viewAfter.topTrack : track.id;
        plan_.project.clips.emplace_back(std::move(clip));
        auto& tracks = editById(plan_.project.characters, plan_.character)->tracks;
        tracks.emplace(tracks.begin() + static_cast<std::ptrdiff_t>(slot), std::move(track));
    }

    const Project& project_;
    const MergeOptions& options_;
    std::vector<StripPath> sources_;
    Shared<Character> character_;
    Evaluator before_;
    std::unordered_set<StripId> selected_;
    std::vector<const BoundStrip*> leaves_; ///< The clip strips in the selection that play.
    std::optional<FrameRange> span_;
    MergePlan plan_;
};

} // namespace

Result<MergePlan> planMerge(const Project& project, const MergeOptions& options) {
    Result<std::vector<StripPath>> sources = findSources(project, options);
    CLIPWEAVE_TRY(sources);
    return MergePlanner(project, options, *std::move(sources)).run();
}

} // namespace clipweave
