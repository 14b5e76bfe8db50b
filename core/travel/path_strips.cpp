#include "core/travel/path_strips.h"

#include "core/edit/clips.h"
#include "core/edit/kept_strips.h"
#include "core/edit/rows.h"
#include "core/keys/carry_over.h"
#include "core/model/validate.h"
#include "core/motion/strip_access.h"
#include "core/travel/clip_choice.h"
#include "core/travel/old_strip.h"

#include <set>

namespace clipweave::travel {
namespace {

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

/// As the user knows it, before any retargeting.
const Clip& originalOf(const Project& project, ClipId id) {
    const Clip& clip = *findById(project.clips, id);
    const Clip* source = clip.retargeting ? findById(project.clips, clip.retargeting->source).get() : nullptr;
    return source ? *source : clip;
}

class MetaFiller {
public:
    MetaFiller(Project& project, const StripPath& path, Frame start, std::vector<BentClip> clips)
        : project_(project), path_(path), start_(start), clips_(std::move(clips)), strips_(clips_.size()),
          pieces_(clips_.size()), old_(oldStripsOf(project, stripAt(project, path).get<Meta>())) {}

    std::vector<PathPiece> fill(Warnings* warnings) {
        for (size_t index = 0; index < clips_.size(); ++index) {
            strips_[index] = {solvedStrip(clips_[index].clip.id, spanOf(index).first, spanOf(index).length())};
            pieces_[index] = {{}, clips_[index].start / project_.fps, spanOf(index).length() / project_.fps};
        }
        for (size_t index = 0; index < clips_.size(); ++index) {
            keepIfSame(index);
        }
        const StripRow leftOver = carrySettings();
        // So that the names of what goes are free again.
        innerStrips().clear();
        for (const OldStrip& old : old_) {
            if (old.stays) {
                innerStrips().push_back(old.strip);
            }
        }
        const TrackId own = trackAt(project_, path_).id;
        edit::setAside(project_.characters[path_.character].edit(), leftOver, edit::keptTrackName, own);
        dropUnplayedClips();
        addNewClips();
        innerStrips().clear();
        StripRow row = assembled();
        edit::nameApart(row, characterAt(project_, path_));
        innerStrips() = std::move(row);
        if (warnings && !leftOver.empty()) {
            warnings->push_back(
                message("Edited strips that no longer fit the path went to the muted track \"Kept edits\": %1",
                        leftOver.size()));
        }
        return std::move(pieces_);
    }

private:
    StripRow& innerStrips() { return editStripAt(project_, path_).get<Meta>().strips; }
    bool isNew(size_t index) const { return !pieces_[index].clip; }

    FrameRange spanOf(size_t index) const {
        return {start_ + clips_[index].start, start_ + clips_[index].start + clips_[index].clip.span().last};
    }

    StripRow assembled() const {
        StripRow row;
        for (const StripRow& some : strips_) {
            row.insert(row.end(), some.begin(), some.end());
        }
        return row;
    }

    /// The strips that play the same motion stay with all their edits, if those leave the row sound and as long.
    void keepIfSame(size_t index) {
        const FrameRange span = spanOf(index);
        const auto same = std::ranges::find_if(
            old_, [&](const OldStrip& old) { return old.clip && !old.stays && old.holds(clips_[index].clip); });
        if (same == old_.end()) {
            return;
        }
        const auto isPart = [&](const OldStrip& old) { return old.clip && old.clip->take() == same->clip->take(); };
        StripRow parts;
        bool isRearranged = false;
        for (const OldStrip& old : old_) {
            if (isPart(old)) {
                Strip& part = parts.emplace_back(old.strip).edit();
                edit::retimeStrip(part, 1, span.first - (old.isRearranged() ? old.home.first : old.played().start));
                isRearranged = isRearranged || old.isRearranged();
            }
        }
        std::swap(strips_[index], parts);
        if (const StripRow row = isRearranged ? assembled() : StripRow();
            isRearranged && (!validateRow(row) || std::abs(row.front()->span().first - start_) > sameTimeWithin ||
                             std::abs(row.back()->span().last - spanOf(clips_.size() - 1).last) > sameTimeWithin)) {
            std::swap(strips_[index], parts);
            return;
        }
        pieces_[index].clip = same->clip->id;
        for (OldStrip& old : old_) {
            old.stays = old.stays || isPart(old);
        }
    }

    /// The new strip that plays for most of the frames, of those that are not `taken`.
    std::optional<size_t> heirOf(FrameRange frames, const std::set<size_t>& taken) const {
        std::optional<size_t> heir;
        Frame most = 0;
        for (size_t index = 0; index < clips_.size(); ++index) {
            const Frame shared =
                std::min(frames.last, spanOf(index).last) - std::max(frames.first, spanOf(index).first);
            if (isNew(index) && !taken.contains(index) && shared > most) {
                most = shared;
                heir = index;
            }
        }
        return heir;
    }

    bool isSolvedAgain(Frame frame) const {
        return heirOf({frame - sameTimeWithin, frame + sameTimeWithin}, {}).has_value();
    }

    /// The user's own: those that the clip of no step has.
    std::vector<ClipEvent> ownEventsOf(const OldStrip& old) const {
        std::vector<ClipEvent> own = old.clip->events;
        std::erase_if(own, [&](const ClipEvent& event) {
            return std::ranges::any_of(clips_, [&](const BentClip& bent) {
                return std::ranges::count(findById(project_.clips, bent.source)->events, event.name, &ClipEvent::name) >
                       0;
            });
        });
        return own;
    }

    /// Whether new strips play at all of the frames on which the user has changed its clip.
    bool areKeysCovered(const OldStrip& old) const {
        for (const ClipCurve& entry : old.clip->curves) {
            for (int frame = 0; entry.original && frame <= old.home.length(); ++frame) {
                const bool differs = entry.original->keyCount() == 0 ||
                                     std::abs(entry.curve->valueAt(frame) - entry.original->valueAt(frame)) > 1e-6;
                if (differs && !isSolvedAgain(old.origin() + frame)) {
                    return false;
                }
            }
        }
        return std::ranges::all_of(ownEventsOf(old),
                                   [&](const ClipEvent& event) { return isSolvedAgain(old.origin() + event.frame); });
    }

    /// Returns the edited strips whose edits have no place, where they played.
    StripRow carrySettings() {
        std::set<size_t> taken;
        // Settings have the first pick.
        for (const bool isForName : {false, true}) {
            for (OldStrip& old : old_) {
                if (old.stays || !old.clip || old.isRearranged() || old.hasSettings() == isForName) {
                    continue;
                }
                const auto heir = !isForName || old.isRenamed() ? heirOf(old.home, taken) : std::nullopt;
                old.isSpent = (isForName || heir) && areKeysCovered(old);
                if (heir) {
                    taken.insert(*heir);
                    ClipStrip strip = old.played();
                    strip.name = old.isRenamed() ? strip.name : "";
                    strip.clip = clips_[*heir].clip.id;
                    strip.start = spanOf(*heir).first;
                    strip.clipRange = {0, spanOf(*heir).length()};
                    strips_[*heir] = {std::move(strip)};
                }
            }
        }
        StripRow leftOver;
        const Placement space = stripAt(project_, path_).get<Meta>().placement;
        for (const OldStrip& old : old_) {
            if (!old.stays && !old.isSpent) {
                auto* timed = leftOver.emplace_back(old.strip).edit().as<TimedStrip>();
                if (timed && timed->join.match.to == MatchTo::Nothing) {
                    timed->placement = space * timed->placement;
                }
            }
        }
        edit::tidyRow(leftOver);
        return leftOver;
    }

    /// Keys and events stay at their frames of the scene.
    void carryKeysTo(Clip& made, FrameRange frames) const {
        for (const OldStrip& old : old_) {
            if (old.stays || !old.clip || old.strip->span().first >= frames.last ||
                old.strip->span().last <= frames.first || old.played().scale != 1) {
                continue;
            }
            if (old.clip->isEdited()) {
                const Clip edited = shiftedClip(*old.clip, old.origin() - frames.first);
                made.curves = keys::withEditsOf(edited, earlierVersion(edited, &ClipCurve::original), made);
            }
            for (const ClipEvent& event : ownEventsOf(old)) {
                const Frame frame = old.origin() + event.frame;
                if (const auto heir = heirOf({frame - sameTimeWithin, frame + sameTimeWithin}, {});
                    heir && spanOf(*heir) == frames) {
                    made.events.push_back({event.name, frame - frames.first});
                }
            }
        }
        std::ranges::stable_sort(made.events, {}, &ClipEvent::frame);
    }

    void dropUnplayedClips() {
        for (const OldStrip& old : old_) {
            if (old.clip && !old.stays && countUses(project_, old.clip->id) == 0) {
                Result<Project> without = edit::deleteClip(project_, old.clip->id);
                project_ = without ? *std::move(without) : project_;
            }
        }
    }

    void addNewClips() {
        UniqueNames names = stripNamesOf(characterAt(project_, path_));
        const std::string pathName = stripAt(project_, path_).name;
        std::vector<ClipId> added(clips_.size());
        for (size_t index = 0; index < clips_.size(); ++index) {
            if (isNew(index)) {
                Clip clip = clips_[index].clip;
                const Clip& source = originalOf(project_, clips_[index].source);
                ClipStrip& strip = strips_[index].front().edit().get<ClipStrip>();
                const std::string name = names.claim(source.name);
                strip.name = strip.name.empty() ? name : strip.name;
                clip.colour = edit::colourOf(source);
                clip.tags = {std::string(bentTag)};
                carryKeysTo(clip, spanOf(index));
                added[index] = strip.clip = motion::addNamedClip(project_, std::move(clip), pathName + ": " + name);
            }
        }
        for (size_t index = 0; index < clips_.size(); ++index) {
            pieces_[index].clip = isNew(index) ? added[index] : pieces_[index].clip;
        }
    }

    Project& project_;
    const StripPath& path_;
    Frame start_;
    std::vector<BentClip> clips_;
    std::vector<StripRow> strips_; ///< For each of `clips_`. The user may have split one.
    std::vector<PathPiece> pieces_;
    std::vector<OldStrip> old_;
};

} // namespace

std::vector<PathPiece> fillMeta(Project& project, const StripPath& path, Frame start, std::vector<BentClip> clips,
                                Warnings* warnings) {
    return MetaFiller(project, path, start, std::move(clips)).fill(warnings);
}

} // namespace clipweave::travel
