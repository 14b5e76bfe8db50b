#include "core/edit/split.h"

#include "core/edit/matching.h"
#include "core/edit/rows.h"
#include "core/edit/strip_curves.h"
#include "core/edit/strip_timing.h"
#include "core/eval/timing.h"

#include <cmath>

namespace clipweave::edit {
namespace {

/// At a loop's seam a strip shows the start of the next cycle, but a strip that ends there shows the end of its
/// last. Cutting a little earlier leaves that frame to the later part.
Frame clearOfSeam(const ClipStrip& strip, Frame frame) {
    const Frame cycle = strip.clipRange.length() * strip.scale;
    const double position = strip.phase + (frame - strip.start) / cycle;
    const bool onSeam = !strip.timeCurve && std::abs(position - std::round(position)) * cycle < 1e-4;
    return onSeam ? frame - 1e-3 : frame;
}

/// A match or a loop makes any other strip play the parts of the root that it would leave to the tracks below.
bool playsWholeRoot(const Project& project, const Skeleton& skeleton, const ClipStrip& strip) {
    const Clip& clip = *findById(project.clips, strip.clip);
    const Bone& root = skeleton.bones[static_cast<size_t>(skeleton.rootBone())];
    return strip.placement != Placement{} || std::ranges::all_of(std::array{0, 1, 2}, [&](int index) {
               return clip.findCurve({root.name, Property::Location}, index) &&
                      clip.findCurve({root.name, root.rotationProperty()}, index);
           });
}

class Splitter {
public:
    Splitter(const Project& project, const Character& character)
        : project_(project), skeleton_(*skeletonOf(project, character)), names_(stripNamesOf(character)) {}

    const std::map<StripId, StripId>& originals() const { return originals_; }

    /// Leaves the later part at `index + 1`.
    Status splitInRow(StripRow& row, size_t index, Frame frame) {
        CLIPWEAVE_TRY(checkCut(row, index, frame));
        Shared<Strip> first = row[index];
        TimedStrip& earlier = first.edit().get<TimedStrip>();
        const FrameRange span = earlier.span();
        if (frame < span.first + earlier.blendIn - frameEpsilon ||
            frame > span.last - earlier.blendOut + frameEpsilon) {
            bakeRamps(earlier);
        }
        Shared<Strip> second = first;
        TimedStrip& later = second.edit().get<TimedStrip>();
        later.id = StripId::fresh();
        later.name = names_.claim(earlier.name);
        earlier.blendOut = 0;
        later.blendIn = 0;
        originals_[later.id] = earlier.id;
        if (earlier.type == StripType::Meta) {
            CLIPWEAVE_TRY(shareOut(earlier.get<Meta>(), later.get<Meta>(), frame));
        } else {
            cutApart(earlier.get<ClipStrip>(), later.get<ClipStrip>(), frame);
        }
        row[index] = std::move(first);
        row.insert(row.begin() + static_cast<std::ptrdiff_t>(index) + 1, std::move(second));
        return {};
    }

private:
    static Status checkCut(const StripRow& row, size_t index, Frame frame) {
        const Strip& strip = *row[index];
        if (strip.type == StripType::Transition) {
            return badInput("Transition \"%1\" cannot be split.", strip.name);
        }
        const FrameRange span = strip.span();
        if (!(frame >= span.first + shortestStrip && frame <= span.last - shortestStrip)) {
            return badInput("Frame %1 is not inside strip \"%2\", which runs from %3 to %4.", frame, strip.name,
                            span.first, span.last);
        }
        if ((index > 0 && frame < spanInRow(row, index - 1).last + shortestStrip) ||
            (index + 1 < row.size() && frame > spanInRow(row, index + 1).first - shortestStrip)) {
            return badInput("Strip \"%1\" cannot be split at frame %2, which is in a fade.", strip.name, frame);
        }
        return {};
    }

    /// The part that does not face the original's neighbour is matched to the part that does.
    void cutApart(ClipStrip& earlier, ClipStrip& later, Frame frame) const {
        const FrameRange span = earlier.span();
        const Frame cut = clearOfSeam(earlier, frame);
        const bool keepCycle =
            playsCycles(earlier) || earlier.loop == LoopMode::InPlace || earlier.loop == LoopMode::Travel;
        cropStrip(earlier, {span.first, cut}, keepCycle);
        cropStrip(later, {cut, span.last}, keepCycle);
        if (later.join.match.to == MatchTo::Next) {
            earlier.join.match = {MatchTo::Next, {}, true, later.join.match.height};
            earlier.placement = {};
        } else if (later.join.match.to == MatchTo::Previous ||
                   (carriesTravel(later) && playsWholeRoot(project_, skeleton_, later))) {
            later.join.match = {MatchTo::Previous, {}, true, earlier.join.match.height};
            later.placement = {};
        }
    }

    Status shareOut(Meta& earlier, Meta& later, Frame frame) {
        const FrameRange span = earlier.span();
        const Frame inner = earlier.innerFrame(frame);
        StripRow row = earlier.strips;
        size_t last = 0;
        while (last + 1 < row.size() && spanInRow(row, last).last < inner - frameEpsilon) {
            ++last;
        }
        const bool atCut = last + 1 < row.size() && row[last]->type != StripType::Transition &&
                           row[last + 1]->type != StripType::Transition &&
                           std::abs(row[last]->span().last - inner) <= frameEpsilon &&
                           std::abs(row[last + 1]->span().first - inner) <= frameEpsilon;
        if (!atCut) {
            CLIPWEAVE_TRY(splitInRow(row, last, inner));
        }
        const auto middle = row.begin() + static_cast<std::ptrdiff_t>(last) + 1;
        (earlier.reverse ? later : earlier).strips.assign(row.begin(), middle);
        (earlier.reverse ? earlier : later).strips.assign(middle, row.end());
        if (earlier.reverse) {
            shiftRow(earlier.strips, span.first - earlier.span().first);
            shiftRow(later.strips, span.last - later.span().last);
        }
        later.join.match = {};
        // Either half would be solved into the whole again.
        earlier.path = later.path = nullptr;
        return {};
    }

    const Project& project_;
    const Skeleton& skeleton_;
    UniqueNames names_;
    std::map<StripId, StripId> originals_;
};

/// The character as it would play once its merges are undone.
Project withSourcesPlaying(Project project, size_t character) {
    for (Shared<Track>& track : project.characters[character].edit().tracks) {
        for (Shared<Strip>& strip : track.edit().strips) {
            editEachStrip(strip.edit(), [](Strip& each) {
                const auto* played = each.as<ClipStrip>();
                each.mute = (played && played->merge) || (each.mute && each.mergedInto.empty());
            });
        }
    }
    return project;
}

/// Also one that a merge hides for now.
std::optional<Frame> firstChangeOfSplit(const Project& before, const Project& after, const StripPath& path) {
    const Track& track = clipweave::trackAt(before, path);
    const FrameRange frames = track.strips[path.rows.front()]->span();
    const std::optional<Frame> changed = firstVisibleChange(before, after, path.character, frames);
    const bool hasSources =
        std::ranges::any_of(track.strips, [](const Shared<Strip>& strip) { return !strip->mergedInto.empty(); });
    return changed || !hasSources
               ? changed
               : firstVisibleChange(withSourcesPlaying(before, path.character),
                                    withSourcesPlaying(after, path.character), path.character, frames);
}

} // namespace

Result<Project> splitStrip(const Project& project, StripId strip, Frame frame, StripId* later) {
    const auto path = findEditableStrip(project, strip);
    CLIPWEAVE_TRY(path);
    Project cut = project;
    Splitter splitter(project, characterAt(project, *path));
    StripRow& row = editRowAt(cut, *path);
    CLIPWEAVE_TRY(splitter.splitInRow(row, path->rows.back(), eval::innerFrame(project, *path, frame)));
    const StripId laterId = row[path->rows.back() + 1]->id;

    auto result = settle(project, std::move(cut), {}, AutoMatch::Off);
    CLIPWEAVE_TRY(result);
    keepPlacements(project, *result, {path->character, path->track}, splitter.originals());
    const Strip& old = stripAt(project, *path);
    const auto* played = old.as<ClipStrip>();
    const bool isInMeta = !played || path->rows.size() > 1;
    const Skeleton& skeleton = *skeletonOf(project, characterAt(project, *path));
    if (isInMeta || (playsCycles(*played) && !playsWholeRoot(project, skeleton, *played))) {
        if (const auto changed = firstChangeOfSplit(project, *result, *path)) {
            return isInMeta
                       ? badInput("Splitting \"%1\" there would change frame %2. Merge its meta first.", old.name,
                                  *changed)
                       : badInput("Splitting \"%1\" there would change frame %2. Merge it first.", old.name, *changed);
        }
    }
    if (later) {
        *later = laterId;
    }
    return result;
}

} // namespace clipweave::edit
