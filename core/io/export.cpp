#include "core/base/limits.h"
#include "core/edit/events.h"
#include "core/io/export_losses.h"
#include "core/io/refusal.h"
#include "core/model/lookup.h"

#include <set>

namespace clipweave::io {
namespace {

using Paths = std::vector<std::filesystem::path>;

Result<Format> formatToWrite(const std::filesystem::path& path, const ExportOptions& options) {
    const std::optional<Format> format = options.format ? options.format : formatOf(path);
    if (format && formatInfo(*format).canExport()) {
        return *format;
    }
    std::string known;
    for (const FormatInfo& info : formatTable()) {
        for (const std::string_view extension : info.canExport() ? info.extensions : std::vector<std::string_view>()) {
            known.append(known.empty() ? "" : ", ").append(extension);
        }
    }
    return badInput("Clipweave does not export this kind of file. It exports %1.", known);
}

Status checkTake(const Take& take, double samplesPerFrame) {
    const auto [first, last] = take.frames;
    if (!(first <= last &&
          std::max({-first, last, last - first, (last - first) * samplesPerFrame}) <= limits::frames)) {
        return badInput("The range %1 to %2 is backwards, or beyond the limit of %3 frames", first, last,
                        static_cast<long>(limits::frames));
    }
    return {};
}

Status checkTakeCount(size_t count, Format format) {
    if (count > 1 && !formatInfo(format).holds.severalTakes) {
        return badInput("Only glTF and FBX hold several takes.");
    }
    return {};
}

Status checkExportOptions(const ExportOptions& options, Format format, double rate) {
    if (!(rate >= limits::minRate && rate <= limits::maxRate)) {
        return badInput("The rate is %1; the limits are %2 and %3 frames a second", rate, limits::minRate,
                        limits::maxRate);
    }
    if (options.metresPerUnit && !(*options.metresPerUnit >= 1e-6 && *options.metresPerUnit <= 1e6)) {
        return badInput("The unit is %1; the limits are 0.000001 and 1000000 metres", *options.metresPerUnit);
    }
    if (!(options.tolerance >= 0) || !(options.taleSpire.easeSeconds >= 0 && options.taleSpire.easeSeconds <= 60)) {
        return badInput("A tolerance cannot be below 0, and an ease takes 0 to 60 seconds.");
    }
    if (options.preset && format != (options.preset == ExportPreset::SecondLife ? Format::Bvh : Format::Fbx)) {
        return badInput("The preset for Second Life is for BVH, and the others are for FBX.");
    }
    return checkTakeCount(options.takes.size(), format);
}

Result<std::vector<eval::Evaluator>> bindCharacters(const Project& project, const std::vector<CharacterId>& chosen) {
    std::vector<eval::Evaluator> characters =
        chosen.empty() ? eval::SceneEvaluator(project).evaluators() : std::vector<eval::Evaluator>();
    for (const CharacterId id : chosen) {
        const Shared<Character>& character = findById(project.characters, id);
        if (!character) {
            return badInput("A character to export is no longer in the project.");
        }
        characters.emplace_back(project, character);
    }
    if (characters.empty()) {
        return badInput("There is no character to export.");
    }
    return characters;
}

/// A take that the user did not name is called after the only clip that plays, if there is just one.
std::string defaultTakeName(const std::vector<eval::Evaluator>& characters) {
    const std::vector<Shared<Track>>& tracks = characters[0].character().tracks;
    const bool playsOneStrip = characters.size() == 1 && tracks.size() == 1 && tracks[0]->strips.size() == 1;
    return playsOneStrip ? tracks[0]->strips[0]->name : "Take";
}

Result<pose::Pose> idlePoseOf(const Project& project, const eval::Evaluator& character, ClipId idle) {
    if (!idle) {
        return pose::Pose(character.skeleton().boneCount());
    }
    const Shared<Clip>& clip = findById(project.clips, idle);
    if (!clip) {
        return badInput("The idle clip is no longer in the project.");
    }
    return eval::Evaluator(skeletonOf(project, character.character()), clip).poseAt(clip->span().first);
}

/// It may throw a Refusal.
Status addTake(ExportJob& job, const FormatCapacity& holds, std::vector<eval::Evaluator> characters, double fps,
               const Take& take, bool inPlace) {
    CLIPWEAVE_TRY(checkTake(take, job.rate / fps));
    if (inPlace) {
        double samples = take.frames.length() * job.rate / fps;
        for (const BakedTake& earlier : job.takes) {
            samples += static_cast<double>(earlier.scene.sampleCount());
        }
        job.checkSize(sizeof(Vec3) * static_cast<double>(characters.size()) * samples);
    }
    job.takes.push_back(
        {take.name, eval::BakedScene(std::move(characters), fps, {take.frames, job.rate, holds.unevenSteps, inPlace})});
    return {};
}

void addEvents(BakedTake& take, const std::vector<ClipEvent>& events) {
    for (const ClipEvent& event : events) {
        take.extras.events.push_back({event.name, std::max(0.0, take.scene.secondsAtFrame(event.frame))});
    }
    std::ranges::stable_sort(take.extras.events, {}, &TakeEvent::seconds);
}

Status chooseRate(ExportJob& job, Format format, double fps) {
    const double ownRate = formatInfo(format).holds.ownRate;
    job.rate = job.options.rate.value_or(ownRate > 0 ? ownRate : fps);
    return checkExportOptions(job.options, format, job.rate);
}

Status addEveryClip(ExportJob& job, const FormatInfo& format, const Project& project,
                    const eval::Evaluator& character) {
    const std::vector<Shared<Clip>> clips = clipsToConvert(project, character.character());
    job.isStill = clips.empty();
    if (!format.holds.severalTakes) {
        if (clips.size() > 1) {
            job.report.warnings.push_back(message("%1 holds one clip, and there are %2. Export glTF or FBX to keep "
                                                  "them all.",
                                                  format.name, clips.size()));
        }
        return {};
    }
    for (const Shared<Clip>& clip : clips) {
        job.advance(0);
        const FrameRange frames{std::min(0.0, clip->span().first), clip->span().last};
        const eval::Evaluator alone(skeletonOf(project, character.character()), clip);
        CLIPWEAVE_TRY(addTake(job, format.holds, {alone}, project.fps, {clip->name, frames}, job.options.inPlace));
        job.takes.back().clip = job.options.inPlace || job.options.rate ? Shared<Clip>() : clip;
        for (const ClipEvent& event : clip->events) {
            if (frames.contains(event.frame)) {
                job.takes.back().extras.events.push_back({event.name, (event.frame - frames.first) / project.fps});
            }
        }
    }
    return {};
}

/// It may throw a Refusal.
Status prepareExport(ExportJob& job, const Project& project, Format format) {
    const ExportOptions& options = job.options;
    CLIPWEAVE_TRY(chooseRate(job, format, project.fps));
    auto characters = bindCharacters(project, options.characters);
    CLIPWEAVE_TRY(characters);
    job.aspect = project.aspect;
    const auto isObject = [](const eval::Evaluator& each) { return each.skeleton().kind != ObjectKind::Figure; };
    if (options.characters.empty() && !formatInfo(format).holds.mesh && !std::ranges::all_of(*characters, isObject) &&
        std::erase_if(*characters, isObject) > 0) {
        job.report.notes.push_back(
            message("%1 holds no props or cameras. Export glTF or FBX to keep them.", formatInfo(format).name));
    }
    if (options.characters.empty() && !project.shots.empty()) {
        job.report.notes.push_back(
            message("%1 holds no shots. Export the cut list to keep them.", formatInfo(format).name));
    }
    if (options.characters.empty() && !project.sounds.empty()) {
        job.report.notes.push_back(message("%1 holds no sounds. A playblast has their mix.", formatInfo(format).name));
    }
    for (const eval::Evaluator& character : *characters) {
        auto idle = idlePoseOf(project, character, options.taleSpire.idleClip);
        CLIPWEAVE_TRY(idle);
        job.idlePoses.push_back(std::move(*idle));
    }
    if (options.everyClip) {
        CLIPWEAVE_TRY(addEveryClip(job, formatInfo(format), project, characters->front()));
    }
    if (job.takes.empty()) {
        const std::vector<Take> whole{{defaultTakeName(*characters), options.frames.value_or(project.range)}};
        for (const Take& take : options.takes.empty() ? whole : options.takes) {
            CLIPWEAVE_TRY(addTake(job, formatInfo(format).holds, *characters, project.fps, take, options.inPlace));
            for (const eval::Evaluator& character : *characters) {
                addEvents(job.takes.back(), edit::eventsInScene(project, character.character(), take.frames));
            }
        }
    }
    return {};
}

/// It may throw a Refusal.
Status prepareReadyTakes(ExportJob& job, const Shared<Skeleton>& skeleton, double fps,
                         const std::vector<ReadyTake>& takes, Format format) {
    CLIPWEAVE_TRY(chooseRate(job, format, fps));
    CLIPWEAVE_TRY(checkTakeCount(takes.size(), format));
    if (takes.empty()) {
        return badInput("There is no take to export.");
    }
    job.idlePoses = {pose::Pose(skeleton->boneCount())};
    for (const ReadyTake& take : takes) {
        const eval::Evaluator alone(skeleton, take.clip);
        CLIPWEAVE_TRY(addTake(job, formatInfo(format).holds, {alone}, fps, {take.name, take.frames}, false));
        job.takes.back().extras = take.extras;
    }
    return {};
}

void addNewMessages(std::vector<Message>& all, const std::vector<Message>& more) {
    for (const Message& line : more) {
        if (std::ranges::find(all, line.text, &Message::text) == all.end()) {
            all.push_back(line);
        }
    }
}

/// Adds a job's files to `files`, and what there is to say of them to `report`. It may throw a Refusal.
void runJob(ExportJob job, const std::function<Status(ExportJob&, Format)>& prepare,
            std::vector<system::OutputFile>& files, ExportReport& report) {
    const Result<Format> format = formatToWrite(job.path, job.options);
    if (const Status ready = format ? prepare(job, *format) : Status(format.error()); !ready) {
        throw Refusal(inFile(system::pathText(job.path), ready.error()));
    }
    const FormatInfo& info = formatInfo(*format);
    if (job.options.dryRun) {
        const Paths paths = *format == Format::TaleSpire ? talespire::taleSpireFiles(job) : Paths{job.path};
        report.files.insert(report.files.end(), paths.begin(), paths.end());
    } else {
        for (system::OutputFile& file : orRefuse(info.write(job))) {
            report.files.push_back(file.path);
            files.push_back(std::move(file));
        }
    }
    reportLosses(job, info);
    job.advance(1);
    addNewMessages(report.notes, job.report.notes);
    addNewMessages(report.warnings, job.report.warnings);
}

} // namespace

std::vector<Shared<Clip>> clipsToConvert(const Project& project, const Character& character) {
    std::set<ClipId> layers;
    if (character.action) {
        layers.insert(character.action->clip);
    }
    forEachClipStrip(character, [&](const ClipStrip& strip) {
        if (strip.blend != BlendMode::Replace) {
            layers.insert(strip.clip);
        }
    });
    std::vector<Shared<Clip>> clips;
    std::ranges::copy_if(project.clips, std::back_inserter(clips), [&](const Shared<Clip>& clip) {
        return clip->skeleton == character.skeleton && !clip->curves.empty() &&
               !(layers.contains(clip->id) && clip->curves.front().curve->keyAt(0).origin == KeyOrigin::User);
    });
    return clips;
}

Result<Paths> exportFiles(const Project& project, const std::filesystem::path& path, const ExportOptions& options) {
    const Result<Format> format = formatToWrite(path, options);
    CLIPWEAVE_TRY(format);
    if (*format != Format::TaleSpire) {
        return std::vector{path};
    }
    const Progress progress;
    ExportJob job{path, options, progress};
    return catchRefusal<Paths>(system::pathText(path), [&] {
        orRefuse(prepareExport(job, project, *format));
        return talespire::taleSpireFiles(job);
    });
}

Result<ExportReport> exportMotion(const Project& project, const std::filesystem::path& path,
                                  const ExportOptions& options, const Progress& progress) {
    return catchRefusal<ExportReport>(system::pathText(path), [&] {
        std::vector<system::OutputFile> files;
        ExportReport report;
        const auto prepare = [&](ExportJob& job, Format format) { return prepareExport(job, project, format); };
        runJob({path, options, progress}, prepare, files, report);
        orRefuse(system::writeFilesAtomically(files));
        return report;
    });
}

Result<ExportReport> exportTakes(const Shared<Skeleton>& skeleton, double fps, const std::vector<FileOfTakes>& files,
                                 const ExportOptions& options, const Progress& progress) {
    if (files.empty()) {
        return badInput("There is no take to export.");
    }
    return catchRefusal<ExportReport>(system::pathText(files.front().path), [&] {
        std::vector<system::OutputFile> written;
        ExportReport report;
        const double share = 1 / static_cast<double>(files.size());
        double done = 0;
        for (const FileOfTakes& file : files) {
            const auto prepare = [&](ExportJob& job, Format format) {
                return prepareReadyTakes(job, skeleton, fps, file.takes, format);
            };
            runJob({file.path, options, progress.part(done, done + share)}, prepare, written, report);
            done += share;
        }
        orRefuse(system::writeFilesAtomically(written));
        return report;
    });
}

} // namespace clipweave::io
