#include "widgets/panels/import_request.h"

#include "core/edit/characters.h"
#include "core/edit/scene.h"
#include "core/edit/strips.h"
#include "core/edit/tracks.h"
#include "core/io/sequence.h"
#include "core/motion/joins.h"
#include "core/motion/place_clip.h"
#include "core/ops/operation.h"
#include "widgets/document/text.h"

#include <algorithm>

namespace clipweave::widgets {

namespace {

bool haveSameMotion(const Clip& a, const Clip& b) {
    return a.skeleton == b.skeleton && std::ranges::equal(a.curves, b.curves, [](const auto& one, const auto& other) {
               return one.channel == other.channel && one.index == other.index && *one.curve == *other.curve;
           });
}

ImportedFile summaryOf(const io::ImportedMotion& motion) {
    return {motion.name, motion.format, motion.report, motion.clips.size()};
}

class ImportRun {
public:
    ImportRun(const Project& project, const ImportRequest& request) : request_(request), target_(request.target) {
        made_.project = project;
        if (const auto path = edit::findTrack(project, target_.track)) {
            target_.character = project.characters[path->character]->id;
        }
    }

    Status add(const ClipSource& source, const Progress& progress) {
        if (!source.clip) {
            return addFile(source, progress);
        }
        const Shared<Clip> clip = findById(project().clips, source.clip);
        if (!clip) {
            return badInput("The clip \"%1\" is no longer in the project", toCore(source.name));
        }
        if (!character() && clip->skeleton) {
            CLIPWEAVE_TRY(startCharacter(clip->skeleton));
        }
        return request_.target.exportList ? list(clip->id) : place(clip->id);
    }

    ImportOutcome finish() && { return std::move(made_); }

private:
    Project& project() { return made_.project; }
    const Character* character() { return findById(project().characters, target_.character).get(); }

    Status take(Result<Project> edited) {
        CLIPWEAVE_TRY(edited);
        project() = *std::move(edited);
        return {};
    }

    Status addFile(const ClipSource& source, const Progress& progress) {
        io::ImportOptions options = request_.options;
        options.fps = project().fps;
        if (character() && request_.use != ImportUse::NewCharacter) {
            options.skeleton = skeletonOf(project(), *character());
        }
        Result<io::ImportedMotion> motion = io::importMotion(toPath(source.file), options, progress);
        CLIPWEAVE_TRY(motion);
        if (source.take >= std::ssize(motion->clips)) {
            return badInput("%1 no longer has the clip \"%2\"", toCore(source.file), toCore(source.name));
        }
        if (source.take >= 0) {
            motion->clips = {motion->clips[source.take]};
        }
        made_.files.push_back(summaryOf(*motion));
        const motion::AddedClips added = addUnlessPresent(*motion);
        if (request_.use == ImportUse::LibraryOnly) {
            return {};
        }
        if (becomesCharacter(*motion, added.skeleton, source)) {
            CLIPWEAVE_TRY(startCharacter(added.skeleton));
            if (io::isBareCharacter(*motion)) {
                return {};
            }
        }
        if (request_.target.exportList) {
            for (const ClipId clip : added.clips) {
                CLIPWEAVE_TRY(list(clip));
            }
            return {};
        }
        const size_t placed = motion->clipsPlayTogether ? added.clips.size() : std::min<size_t>(added.clips.size(), 1);
        for (size_t index = 0; index < placed; ++index) {
            if (index > 0) {
                CLIPWEAVE_TRY(startCharacter(added.skeleton));
                target_.frame = lastStart_;
            }
            CLIPWEAVE_TRY(place(added.clips[index]));
        }
        return {};
    }

    motion::AddedClips addUnlessPresent(const io::ImportedMotion& motion) {
        const std::vector<Shared<Clip>> before = project().clips;
        motion::AddedClips added = motion::addClips(project(), motion.skeleton, motion.clips);
        for (size_t index = 0; index < added.clips.size(); ++index) {
            const Shared<Clip>& namesake = findByName(before, motion.clips[index]->name);
            const Shared<Clip> fresh = findById(project().clips, added.clips[index]);
            if (namesake && namesake != fresh && haveSameMotion(*namesake, *fresh)) {
                std::erase(project().clips, fresh);
                added.clips[index] = namesake->id;
            }
        }
        return added;
    }

    bool becomesCharacter(const io::ImportedMotion& motion, SkeletonId skeleton, const ClipSource& source) {
        if (!character() || motion.clips.empty()) {
            return true;
        }
        if (request_.use != ImportUse::Automatic) {
            return request_.use == ImportUse::NewCharacter;
        }
        const bool aimed = request_.target.frame.has_value() || source.take >= 0 || request_.target.exportList;
        return motion.skeleton->mesh && !aimed && character()->skeleton != skeleton;
    }

    Status startCharacter(SkeletonId skeleton) {
        Character fresh;
        fresh.skeleton = skeleton;
        target_ = {.character = fresh.id, .frame = request_.target.frame};
        made_.character = fresh.id;
        return take(edit::addCharacter(project(), fresh));
    }

    Status settleTrack() {
        const auto& tracks = character()->tracks;
        if (!target_.newTrack && findById(tracks, target_.track)) {
            return {};
        }
        const auto open = std::ranges::find_if(tracks, [](const Shared<Track>& track) { return !track->locked; });
        if (!std::exchange(target_.newTrack, false) && open != tracks.end()) {
            target_.track = (*open)->id;
            return {};
        }
        const Track track;
        target_.track = track.id;
        return take(edit::addTrack(project(), target_.character, track));
    }

    Status needCharacter() {
        return character() ? Status() : badInput("There is no character to play the clip. Import one first.");
    }

    Status list(ClipId clip) {
        CLIPWEAVE_TRY(needCharacter());
        // Retargeted now, so that what does not fit the character is told at once.
        CLIPWEAVE_TRY(motion::clipFor(project(), clip, character()->skeleton, &made_.warnings));
        made_.character = target_.character;
        return take(ops::edited(
            "add-export-row", project(),
            {{"clips", schema::Names{findById(project().clips, clip)->name}}, {"character", target_.character}}));
    }

    Status place(ClipId clip) {
        CLIPWEAVE_TRY(needCharacter());
        CLIPWEAVE_TRY(settleTrack());
        const StripRow row = findById(character()->tracks, target_.track)->strips;
        const Frame wanted =
            target_.frame.value_or(row.empty() ? 0 : std::ceil(row.back()->span().last - frameEpsilon));
        Result<ClipStrip> strip = motion::makeStrip(project(), target_.character, clip, wanted, &made_.warnings);
        CLIPWEAVE_TRY(strip);
        strip->start = edit::nearestStartThatFits(row, wanted, strip->span().length());
        CLIPWEAVE_TRY(take(edit::addStrip(project(), target_.track, *strip)));
        lastStart_ = strip->start;
        target_.frame = std::ceil(strip->span().last - frameEpsilon);
        made_.strips.push_back(strip->id);
        made_.character = target_.character;
        return {};
    }

    const ImportRequest& request_;
    DropTarget target_;
    ImportOutcome made_;
    Frame lastStart_ = 0;
};

} // namespace

Result<ImportOutcome> runImport(const Project& project, const ImportRequest& request, const Progress& progress) {
    ImportRun run(project, request);
    const auto count = static_cast<double>(request.sources.size());
    double done = 0;
    for (const ClipSource& source : request.sources) {
        CLIPWEAVE_TRY(run.add(source, progress.part(0.8 * done / count, 0.8 * (done + 1) / count)));
        done += 1;
    }
    ImportOutcome outcome = std::move(run).finish();
    if (request.target.exportList) {
        return outcome;
    }
    Result<Project> joined = motion::joinDroppedStrips(outcome.project, outcome.strips, progress.part(0.8, 1));
    CLIPWEAVE_TRY(joined);
    outcome.project = *std::move(joined);
    if (!stripSpan(project)) {
        if (Result<Project> fitted = edit::fitRangeToStrips(outcome.project)) {
            outcome.project = *std::move(fitted);
        }
    }
    return outcome;
}

Result<ImportOutcome> openMotionFiles(const ImportRequest& request, const Progress& progress) {
    if (request.sources.size() != 1) {
        return runImport({}, request, progress);
    }
    const Result<io::ImportedMotion> motion =
        io::importMotion(toPath(request.sources.front().file), request.options, progress);
    CLIPWEAVE_TRY(motion);
    Result<Project> project = io::projectFromMotion(*motion);
    CLIPWEAVE_TRY(project);
    return ImportOutcome{*std::move(project), {}, {}, {summaryOf(*motion)}, {}};
}

} // namespace clipweave::widgets
