#include "core/travel/path_strips.h"

#include "core/edit/clips.h"
#include "core/edit/rows.h"
#include "core/keys/carry_over.h"
#include "core/motion/strip_access.h"
#include "core/travel/clip_choice.h"

#include <set>

namespace clipweave::travel {
namespace {

/// Metres, or half of as many radians. The fade into the next strip takes up that much unseen.
constexpr double sameMotionWithin = 0.003;

/// Whether a strip plays, but for the user's keys, what `made` holds.
bool playsAlready(const ClipStrip& strip, const Clip& clip, const Clip& made) {
    const FrameRange span = made.span();
    if (std::abs(strip.clipRange.last - span.last) > frameEpsilon || strip.clipRange.first != 0 || strip.scale != 1 ||
        strip.repeat != 1 || strip.timeCurve || strip.reverse || strip.mirror || strip.placement != Placement{} ||
        strip.join.match.to != MatchTo::Nothing) {
        return false;
    }
    return std::ranges::all_of(made.curves, [&](const ClipCurve& entry) {
        const ClipCurve* old = clip.findEntry(entry.channel, entry.index);
        const Curve* was = !old ? nullptr : old->original ? old->original.get() : old->curve.get();
        const Samples& samples = entry.curve->samples;
        for (size_t index = 0; was && index < samples.values.size(); ++index) {
            if (was->keyCount() == 0 ||
                std::abs(was->valueAt(samples.frameOf(index)) - samples.values[index]) > sameMotionWithin) {
                return false;
            }
        }
        return was != nullptr;
    });
}

Clip shiftedClip(Clip clip, Frame by) {
    for (ClipCurve& entry : clip.curves) {
        for (Shared<Curve>* version : {&entry.curve, &entry.original, &entry.untweaked}) {
            if (*version) {
                retime(version->edit(), 1, by);
            }
        }
    }
    return clip;
}

/// The strips that a meta had, as far as the new ones have not taken them over.
class OldStrips {
public:
    OldStrips(const Project& project, const StripRow& row) {
        forEachClipStrip(row, [&](const ClipStrip& strip) {
            if (const Shared<Clip>& clip = findById(project.clips, strip.clip); clip && isBent(*clip)) {
                left_.emplace_back(strip, clip);
            }
        });
    }

    std::optional<ClipStrip> takeSame(const Clip& made) {
        const auto same =
            std::ranges::find_if(left_, [&](const auto& old) { return playsAlready(old.first, *old.second, made); });
        if (same == left_.end()) {
            return std::nullopt;
        }
        ClipStrip strip = std::move(same->first);
        left_.erase(same);
        return strip;
    }

    /// Keys stay at their frames of the scene.
    void carryKeysTo(Clip& made, FrameRange frames) const {
        for (const auto& [strip, clip] : left_) {
            if (clip->isEdited() && strip.start < frames.last && strip.span().last > frames.first) {
                const Clip edited = shiftedClip(*clip, strip.start - strip.clipRange.first - frames.first);
                made.curves = keys::withEditsOf(edited, earlierVersion(edited, &ClipCurve::original), made);
            }
        }
    }

    void dropUnplayedClips(Project& project) const {
        for (const auto& [strip, clip] : left_) {
            if (countUses(project, strip.clip) == 0) {
                Result<Project> without = edit::deleteClip(project, strip.clip);
                project = without ? *std::move(without) : project;
            }
        }
    }

private:
    std::vector<std::pair<ClipStrip, Shared<Clip>>> left_;
};

/// As the user knows it, before any retargeting.
const Clip& originalOf(const Project& project, ClipId id) {
    const Clip& clip = *findById(project.clips, id);
    const Clip* source = clip.retargeting ? findById(project.clips, clip.retargeting->source).get() : nullptr;
    return source ? *source : clip;
}

} // namespace

void fillMeta(Project& project, const StripPath& path, Frame start, std::vector<BentClip> clips) {
    OldStrips old(project, stripAt(project, path).inner());
    std::vector<std::optional<ClipStrip>> strips;
    StripRow kept;
    for (const BentClip& bent : clips) {
        if (std::optional<ClipStrip>& same = strips.emplace_back(old.takeSame(bent.clip))) {
            edit::retimeStrip(*same, 1, start + bent.start - same->start);
            kept.emplace_back(*same);
        }
    }
    // So that the names of what goes are free again.
    editStripAt(project, path).get<Meta>().strips = std::move(kept);
    old.dropUnplayedClips(project);
    UniqueNames names = stripNamesOf(characterAt(project, path));
    const std::string pathName = stripAt(project, path).name;
    StripRow row;
    for (size_t index = 0; index < clips.size(); ++index) {
        if (!strips[index]) {
            Clip& clip = clips[index].clip;
            const Clip& source = originalOf(project, clips[index].source);
            ClipStrip& strip = strips[index].emplace(edit::stripOfClip(clip, start + clips[index].start));
            strip.name = names.claim(source.name);
            clip.colour = edit::colourOf(source);
            clip.tags = {std::string(bentTag)};
            old.carryKeysTo(clip, strip.span());
            strip.clip = motion::addNamedClip(project, std::move(clip), pathName + ": " + strip.name);
        }
        row.emplace_back(*std::move(strips[index]));
    }
    editStripAt(project, path).get<Meta>().strips = std::move(row);
}

} // namespace clipweave::travel
