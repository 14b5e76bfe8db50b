#include "core/base/limits.h"
#include "core/io/export_losses.h"
#include "core/io/refusal.h"
#include "core/model/lookup.h"

namespace clipweave {
namespace {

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
    if (!formatInfo(format).holds.severalTakes && options.takes.size() > 1) {
        return badInput("Only glTF holds several takes.");
    }
    return {};
}

Result<std::vector<Evaluator>> bindCharacters(const Project& project, const std::vector<CharacterId>& chosen) {
    std::vector<Evaluator> characters =
        chosen.empty() ? SceneEvaluator(project).evaluators() : std::vector<Evaluator>();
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
std::string defaultTakeName(const std::vector<Evaluator>& characters) {
    const std::vector<Shared<Track>>& tracks = characters[0].character().tracks;
    const bool playsOneStrip = characters.size() == 1 && tracks.size() == 1 && tracks[0]->strips.size() == 1;
    return playsOneStrip ? tracks[0]->strips[0]->name : "Take";
}

Result<Pose> idlePoseOf(const Project& project, const Evaluator& character, ClipId idle) {
    if (!idle) {
        return Pose(character.skeleton().boneCount());
    }
    const Shared<Clip>& clip = findById(project.clips, idle);
    if (!clip) {
        return badInput("The idle clip is no longer in the project.");
    }
    return Evaluator(skeletonOf(project, character.character()), clip).poseAt(clip->span().first);
}

/// It may throw a Refusal.
Status prepareExport(ExportJob& job, const Project& project, Format format) {
    const ExportOptions& options = job.options;
    const FormatCapacity& holds = formatInfo(format).holds;
    job.rate = options.rate.value_or(holds.ownRate > 0 ? holds.ownRate : project.fps);
    CLIPWEAVE_TRY(checkExportOptions(options, format, job.rate));
    const auto characters = bindCharacters(project, options.characters);
    CLIPWEAVE_TRY(characters);
    for (const Evaluator& character : *characters) {
        auto idle = idlePoseOf(project, character, options.taleSpire.idleClip);
        CLIPWEAVE_TRY(idle);
        job.idlePoses.push_back(std::move(*idle));
    }
    const std::vector<Take> whole{{defaultTakeName(*characters), options.frames.value_or(project.range)}};
    double travelBytes = 0;
    for (const Take& take : options.takes.empty() ? whole : options.takes) {
        CLIPWEAVE_TRY(checkTake(take, job.rate / project.fps));
        travelBytes +=
            sizeof(Vec3) * static_cast<double>(characters->size()) * take.frames.length() * job.rate / project.fps;
        job.checkSize(options.inPlace ? travelBytes : 0);
        job.takes.push_back({take.name, BakedScene(*characters, project.fps,
                                                   {take.frames, job.rate, holds.unevenSteps, options.inPlace})});
    }
    return {};
}

} // namespace

Result<std::vector<std::filesystem::path>> exportFiles(const Project& project, const std::filesystem::path& path,
                                                       const ExportOptions& options) {
    const Result<Format> format = formatToWrite(path, options);
    CLIPWEAVE_TRY(format);
    if (*format != Format::TaleSpire) {
        return std::vector{path};
    }
    const Progress progress;
    ExportJob job{path, options, progress};
    using Paths = std::vector<std::filesystem::path>;
    return catchRefusal<Paths>(pathText(path), [&] {
        orRefuse(prepareExport(job, project, *format));
        return taleSpireFiles(job);
    });
}

Result<ExportReport> exportMotion(const Project& project, const std::filesystem::path& path,
                                  const ExportOptions& options, const Progress& progress) {
    const std::string fileName = pathText(path);
    const Result<Format> format = formatToWrite(path, options);
    if (!format) {
        return inFile(fileName, format.error());
    }
    ExportJob job{path, options, progress};
    return catchRefusal<ExportReport>(fileName, [&] {
        if (const Status ready = prepareExport(job, project, *format); !ready) {
            throw Refusal(inFile(fileName, ready.error()));
        }
        const std::vector<OutputFile> files = orRefuse(formatInfo(*format).write(job));
        reportLosses(job, formatInfo(*format));
        job.advance(1);
        orRefuse(writeFilesAtomically(files));
        for (const OutputFile& file : files) {
            job.report.files.push_back(file.path);
        }
        return job.report;
    });
}

} // namespace clipweave
