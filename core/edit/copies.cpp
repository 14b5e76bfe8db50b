#include "core/edit/copies.h"

#include "core/edit/clips.h"
#include "core/edit/layering.h"
#include "core/edit/matching.h"
#include "core/edit/rows.h"
#include "core/edit/scene.h"

#include <limits>
#include <map>
#include <set>

namespace clipweave::edit {
namespace {

FrameRange spanOfRun(const StripRow& run) {
    return {run.front()->span().first, run.back()->span().last};
}

/// Makes copied runs into new strips. Merges and links hold among the copies, and do not reach back to the originals.
class Renewal {
public:
    Renewal(const Character& character, const std::vector<StripRow>& runs) : names_(stripNamesOf(character)) {
        std::set<MergeId> made;
        std::set<MergeId> fed;
        for (const StripRow& run : runs) {
            forEachStrip(run, [&](const Strip& strip) {
                if (const auto* played = strip.as<ClipStrip>(); played && played->merge) {
                    made.insert(played->merge->id);
                }
                fed.insert(strip.mergedInto.begin(), strip.mergedInto.end());
            });
        }
        const std::map<MergeId, MergeParts> present = mergesOf(character);
        for (const MergeId merge : made) {
            // A merged strip that was cut, and is pasted without its sources, finds them again.
            merges_[merge] = fed.contains(merge) || present.contains(merge) ? MergeId::fresh() : merge;
        }
    }

    void renew(StripRow& run, StripIds& made, ClipLink link = ClipLink::Separate) {
        for (Shared<Strip>& strip : run) {
            editEachStrip(strip.edit(), [&](Strip& each) {
                each.id = StripId::fresh();
                each.name = names_.claim(each.name);
                if (auto* timed = each.as<TimedStrip>()) {
                    timed->pair = {};
                }
                std::erase_if(each.mergedInto, [&](MergeId merge) { return !merges_.contains(merge); });
                for (MergeId& merge : each.mergedInto) {
                    merge = merges_.at(merge);
                }
            });
            editEachClipStrip(strip.edit(), [&](ClipStrip& each) {
                if (each.merge) {
                    each.merge.edit().id = merges_.at(each.merge->id);
                }
                if (each.link && link == ClipLink::Separate) {
                    each.link = links_.try_emplace(each.link, LinkId::fresh()).first->second;
                }
            });
            made.push_back(strip->id);
        }
    }

private:
    UniqueNames names_;
    std::map<MergeId, MergeId> merges_;
    std::map<LinkId, LinkId> links_;
};

template <class T>
void addOnce(std::vector<Shared<T>>& items, const Shared<T>& item) {
    if (item && !findById(items, item->id)) {
        items.push_back(item);
    }
}

/// Gives the project the clips and skeletons that it lacks.
void adoptSources(Project& project, const CopiedStrips& copied) {
    for (Shared<Skeleton> skeleton : copied.skeletons) {
        if (!findById(project.skeletons, skeleton->id)) {
            skeleton.edit().name = uniqueNameAmong(project.skeletons, skeleton->name);
            project.skeletons.push_back(skeleton);
        }
    }
    for (const Shared<Clip>& original : copied.clips) {
        if (findById(project.clips, original->id)) {
            continue;
        }
        Clip clip = *original;
        clip.name = uniqueNameAmong(project.clips, clip.name);
        changeRate(clip, project.fps / copied.fps);
        if (clip.retargeting && !findById(project.clips, clip.retargeting->source)) {
            clip.retargeting.reset();
        }
        project.clips.emplace_back(std::move(clip));
    }
}

Status fitClips(Project& project, StripRow& run, SkeletonId skeleton, const ClipFitter& fit) {
    Status status;
    for (Shared<Strip>& handle : run) {
        editEachClipStrip(handle.edit(), [&](ClipStrip& strip) {
            for (ClipId* clip : {&strip.clip, &strip.additiveReference}) {
                const Result<ClipId> fitted = *clip && status ? fit(project, *clip, skeleton) : *clip;
                *clip = fitted ? *fitted : *clip;
                status = fitted ? status : fitted.error();
            }
        });
    }
    return status;
}

/// The track at `index` if it is open and has room, else a new one above it.
size_t trackWithRoom(Character& character, size_t index, const StripRow& run) {
    auto& tracks = character.tracks;
    if (index < tracks.size() && !tracks[index]->locked && fitsInRow(tracks[index]->strips, run)) {
        return index;
    }
    index = std::min(index + 1, tracks.size());
    Track track;
    track.name = uniqueNameAmong(tracks, "Track");
    tracks.insert(tracks.begin() + static_cast<std::ptrdiff_t>(index), std::move(track));
    return index;
}

void separateClips(Project& project, StripRow& run, std::map<ClipId, ClipId>& copies) {
    for (Shared<Strip>& strip : run) {
        editEachClipStrip(strip.edit(), [&](ClipStrip& each) {
            ClipId& copy = copies[each.clip];
            copy = copy ? copy : addCopyOfClip(project, each.clip);
            each.clip = copy;
        });
    }
}

/// Where a copy of `run` can start without touching the inside of any strip of `row`.
Frame roomAfter(const StripRow& row, const StripRow& run) {
    const FrameRange span = spanOfRun(run);
    const bool taken = std::ranges::any_of(row, [&](const Shared<Strip>& strip) {
        return strip->type != StripType::Transition && strip->span().last > span.last + frameEpsilon &&
               strip->span().first < span.last + span.length() - frameEpsilon;
    });
    return taken ? row.back()->span().last : span.last;
}

} // namespace

CopiedStrips copyStrips(const Project& project, const StripIds& strips) {
    CopiedStrips copied;
    copied.fps = project.fps;
    for (const RowPick& pick : pickRows(project, strips)) {
        if (StripRow run = runOf(rowAt(project, pick.path), pick.indices); !run.empty()) {
            forEachClipStrip(run, [&](const ClipStrip& strip) {
                addOnce(copied.clips, findById(project.clips, strip.clip));
                addOnce(copied.clips, findById(project.clips, strip.additiveReference));
            });
            copied.rows.push_back(std::move(run));
            copied.place = characterAt(project, pick.path).place;
        }
    }
    for (const Shared<Clip>& clip : copied.clips) {
        addOnce(copied.skeletons, findById(project.skeletons, clip->skeleton));
    }
    return copied;
}

Result<Project> pasteStrips(const Project& project, const CopiedStrips& copied, CharacterId character, TrackId track,
                            Frame frame, StripIds* pasted, const ClipFitter& fit) {
    const auto owner = findCharacterIndex(project, character);
    CLIPWEAVE_TRY(owner);
    CLIPWEAVE_TRY(checkFrame(frame));
    if (copied.empty()) {
        return badInput("No strips have been copied.");
    }
    size_t index = project.characters[*owner]->tracks.size();
    if (const auto path = findTrack(project, track); path && path->character == *owner) {
        index = path->track;
    }
    const double rate = project.fps / copied.fps;
    Frame earliest = std::numeric_limits<Frame>::infinity();
    for (const StripRow& run : copied.rows) {
        earliest = std::min(earliest, spanOfRun(run).first * rate);
    }

    Project result = project;
    adoptSources(result, copied);
    Renewal renewal(*project.characters[*owner], copied.rows);
    StripIds made;
    StripIds arrivals;
    for (StripRow run : copied.rows) {
        for (Shared<Strip>& strip : run) {
            changeRate(strip.edit(), rate);
        }
        shiftRow(run, frame - earliest);
        renewal.renew(run, made);
        if (fit) {
            CLIPWEAVE_TRY(fitClips(result, run, project.characters[*owner]->skeleton, fit));
        }
        index = trackWithRoom(result.characters[*owner].edit(), index, run);
        for (Shared<Strip>& strip : run) {
            stopHoldingOverLowerTracks(*result.characters[*owner], index, strip.edit());
        }
        // Strips that were cut left their footing to the character, and take it back.
        if (Character& to = result.characters[*owner].edit();
            !stripSpan(*project.characters[*owner]) &&
            to.place == copied.place * footingOf(run).value_or(Placement{})) {
            to.place = copied.place;
        }
        appendRun(editTrackAt(result, {*owner, index++}).strips, run);
        arrivals.push_back(run.front()->id);
        growRange(result, spanOfRun(run));
    }
    if (pasted) {
        *pasted = made;
    }
    return settle(project, std::move(result), arrivals);
}

Result<Project> duplicateStrips(const Project& project, const StripIds& strips, ClipLink link, StripIds* copies) {
    const auto picks = pickEditableRows(project, strips);
    CLIPWEAVE_TRY(picks);
    Project result = project;
    StripIds made;
    StripIds arrivals;
    std::map<ClipId, ClipId> clipCopies;
    std::vector<StripRow> runs;
    for (const RowPick& pick : *picks) {
        for (const size_t index : link == ClipLink::Linked ? pick.indices : std::vector<size_t>()) {
            editEachClipStrip(editRowAt(result, pick.path)[index].edit(),
                              [](ClipStrip& each) { each.link = each.link ? each.link : LinkId::fresh(); });
        }
        runs.push_back(runOf(rowAt(result, pick.path), pick.indices));
    }
    std::map<size_t, Renewal> renewals;
    for (size_t number = 0; number < runs.size(); ++number) {
        const RowPick& pick = (*picks)[number];
        StripRow run = runs[number];
        if (run.empty()) {
            continue;
        }
        renewals.try_emplace(pick.path.character, characterAt(project, pick.path), runs)
            .first->second.renew(run, made, link);
        if (link == ClipLink::Separate) {
            separateClips(result, run, clipCopies);
        }
        StripRow& row = editTrackAt(result, {pick.path.character, pick.path.track}).strips;
        shiftRow(run, roomAfter(row, run) - spanOfRun(run).first);
        appendRun(row, run);
        arrivals.push_back(run.front()->id);
        growRange(result, spanOfRun(run));
    }
    if (made.empty()) {
        return badInput("A transition cannot be copied without its neighbours.");
    }
    if (copies) {
        *copies = made;
    }
    return settle(project, std::move(result), arrivals);
}

} // namespace clipweave::edit
