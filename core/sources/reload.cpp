#include "core/sources/reload.h"

#include "core/io/source_link.h"
#include "core/motion/place_clip.h"
#include "core/motion/retarget.h"
#include "core/rig/reference_pose.h"
#include "core/rig/roles.h"
#include "core/sources/new_take.h"

#include <set>

namespace clipweave::sources {
namespace {

ClipId madeFrom(const Clip& clip) {
    return clip.looping ? clip.looping->source : clip.retargeting ? clip.retargeting->source : ClipId{};
}

Result<Shared<Clip>> takeFor(const Clip& clip, const io::ImportedMotion& motion, const std::string& file) {
    const std::string& name = clip.source->take.empty() ? clip.name : clip.source->take;
    if (const Shared<Clip>& named = findByName(motion.clips, name)) {
        return named;
    }
    if (motion.clips.size() == 1 || (!motion.clips.empty() && clip.source->take.empty())) {
        return motion.clips.front();
    }
    return badInput("%1: the take \"%2\" is no longer in it.", file, name);
}

class Reloader {
public:
    Reloader(const Project& project, const ReloadOptions& options) : before_(project), options_(options) {
        result_.project = project;
    }

    Status read(const Shared<Clip>& clip, const Progress& progress) {
        SourceFile source = *clip->source;
        source.path = options_.file.empty() ? source.path : options_.file;
        source.take = source.fingerprint = {};
        const Shared<Skeleton>& skeleton = findById(before_.skeletons, clip->skeleton);
        // A file's takes stand together in the project, so the last one read is all that is worth keeping.
        if (!(source == lastSource_)) {
            io::ImportOptions reading = io::optionsFor(source, before_.fps);
            reading.allowOutsideFiles = options_.allowOutsideFiles;
            reading.skeleton = io::formatOf(system::pathFromText(source.path)) == io::Format::TaleSpire
                                   ? skeleton
                                   : Shared<Skeleton>();
            CLIPWEAVE_TRY(io::fingerprintOfFile(system::pathFromText(source.path)));
            Result<io::ImportedMotion> motion = io::importMotion(system::pathFromText(source.path), reading, progress);
            CLIPWEAVE_TRY(motion);
            last_ = *std::move(motion);
            lastSource_ = source;
            if (std::ranges::count(result_.files, source.path) == 0) {
                result_.files.push_back(source.path);
            }
        }
        const Result<Shared<Clip>> take = takeFor(*clip, last_, source.path);
        CLIPWEAVE_TRY(take);
        renew(clip, onSkeletonOf(*clip, skeleton, *take));
        return {};
    }

    Result<Reloaded> finish() {
        for (const Shared<Clip>& clip : before_.clips) {
            CLIPWEAVE_TRY(followSource(clip));
        }
        for (const Shared<Character>& character : before_.characters) {
            forEachClipStrip(*character, [&](const ClipStrip& strip) {
                if (renewed_.contains(strip.clip)) {
                    const Shared<Clip> now = findById(result_.project.clips, strip.clip);
                    fitStripToClip(result_.project, strip.id, *findById(before_.clips, strip.clip), *now,
                                   result_.warnings);
                }
            });
            warnOfMerges(*character);
        }
        return std::move(result_);
    }

    Warnings& warnings() { return result_.warnings; }

private:
    /// A take may come on another rig. Strips that play the clip as it is need it on the old one.
    Clip onSkeletonOf(const Clip& old, const Shared<Skeleton>& skeleton, const Shared<Clip>& take) {
        Clip fresh = *take;
        fresh.skeleton = old.skeleton;
        if (!skeleton || motion::haveSameBones(*skeleton, *last_.skeleton) || skeleton->roles[Role::Hips] == noBone ||
            last_.skeleton->roles[Role::Hips] == noBone) {
            return fresh;
        }
        const bool isPlayed = std::ranges::any_of(before_.characters, [&](const Shared<Character>& character) {
            return motion::haveSameBones(*skeletonOf(before_, *character), *skeleton);
        });
        if (isPlayed) {
            fresh.curves = motion::retargetClip(take, last_.skeleton, skeleton,
                                                {{}, motion::guessBoneMap(*last_.skeleton, *skeleton)}, before_.fps)
                               .curves;
        } else {
            fresh.skeleton = motion::addClips(result_.project, last_.skeleton, {}).skeleton;
        }
        return fresh;
    }

    void renew(const Shared<Clip>& clip, const Clip& fresh) {
        Clip made = withNewMotion(result_.project, clip, fresh);
        *editById(result_.project.clips, clip->id) = std::move(made);
        renewed_.insert(clip->id);
    }

    /// Makes a clip again if what it was made from is new.
    Status followSource(const Shared<Clip>& clip) {
        const Shared<Clip>& former = findById(before_.clips, madeFrom(*clip));
        if (!visited_.insert(clip->id).second || !former) {
            return {};
        }
        CLIPWEAVE_TRY(followSource(former));
        if (!renewed_.contains(former->id)) {
            return {};
        }
        const Project& project = result_.project;
        if (clip->looping) {
            const Result<Clip> cycle = cutAgain(project, *clip, former, findById(project.clips, former->id));
            CLIPWEAVE_TRY(cycle);
            renew(clip, *cycle);
            return {};
        }
        const Result<motion::RetargetOrigin> origin = motion::originOf(project, clip->id);
        CLIPWEAVE_TRY(origin);
        Retargeting how = clip->retargeting.value();
        if (!motion::checkBoneMap(how.bones, *origin->source, *origin->target)) {
            how.bones = motion::guessBoneMap(*origin->source, *origin->target);
        }
        const Shared<Skeleton> target =
            rig::withReferencePose(origin->target, rig::clipsMadeFor(project, origin->target->id));
        renew(clip, motion::retargetClip(origin->clip, origin->source, target, how, project.fps));
        return {};
    }

    void warnOfMerges(const Character& character) {
        for (const auto& [id, parts] : mergesOf(character)) {
            bool isStale = false;
            forEachClipStrip(character, [&, merge = id](const ClipStrip& strip) {
                isStale = isStale || (renewed_.contains(strip.clip) && strip.isSourceOf(merge));
            });
            if (isStale) {
                result_.warnings.push_back(
                    message("\"%1\" was merged from the old take. Unmerge it to play the new one.",
                            parts.merged.front()->name));
            }
        }
    }

    const Project& before_;
    const ReloadOptions& options_;
    Reloaded result_;
    std::set<ClipId> renewed_;
    std::set<ClipId> visited_;
    std::optional<SourceFile> lastSource_;
    io::ImportedMotion last_;
};

} // namespace

Shared<Clip> linkedOriginOf(const Project& project, ClipId clip) {
    Shared<Clip> found = findById(project.clips, clip);
    for (size_t steps = 0; found && !found->source; ++steps) {
        found = steps < project.clips.size() ? findById(project.clips, madeFrom(*found)) : Shared<Clip>();
    }
    return found;
}

SourceChanges findSourceChanges(const Project& project, const Progress& progress) {
    std::map<std::string, std::set<std::string>> versions;
    for (const Shared<Clip>& clip : project.clips) {
        if (clip->source) {
            versions[clip->source->path].insert(clip->source->fingerprint);
        }
    }
    SourceChanges changes;
    for (const auto& [path, read] : versions) {
        if (!progress.advance(0)) {
            break;
        }
        if (const Result<std::string> now = io::fingerprintOfFile(system::pathFromText(path)); !now) {
            changes.missing.push_back(path);
        } else if (read != std::set{*now}) {
            changes.changed.push_back(path);
        }
    }
    return changes;
}

Result<Reloaded> reloadClips(const Project& project, const ReloadOptions& options, const Progress& progress) {
    Reloader reloader(project, options);
    std::set<ClipId> takes;
    for (const ClipId id : options.clips) {
        const Shared<Clip> origin = linkedOriginOf(project, id);
        if (!origin) {
            return badInput("\"%1\" was not read from a file.", findById(project.clips, id)->name);
        }
        takes.insert(origin->take());
    }
    const SourceChanges changes = options.clips.empty() ? findSourceChanges(project, progress) : SourceChanges();
    for (const std::string& path : changes.missing) {
        reloader.warnings().push_back(message("%1 is gone, so its clips stay as they are.", path));
    }
    std::vector<Shared<Clip>> stale;
    std::ranges::copy_if(project.clips, std::back_inserter(stale), [&](const Shared<Clip>& clip) {
        return clip->source &&
               (takes.contains(clip->take()) || std::ranges::count(changes.changed, clip->source->path));
    });
    const auto count = static_cast<double>(stale.size());
    for (size_t index = 0; index < stale.size(); ++index) {
        const auto done = static_cast<double>(index);
        CLIPWEAVE_TRY(reloader.read(stale[index], progress.part(done / count, (done + 1) / count)));
    }
    return progress.advance(1) ? reloader.finish() : cancelled();
}

} // namespace clipweave::sources
