#include "core/base/limits.h"
#include "core/io/export_job.h"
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
    if (format != Format::Gltf && options.takes.size() > 1) {
        return badInput("Only glTF holds several takes.");
    }
    return {};
}

Status prepareExport(ExportJob& job, Format format) {
    constexpr double gameUpdatesPerSecond = 60;
    const ExportOptions& options = job.options;
    job.rate = options.rate.value_or(format == Format::TaleSpire ? gameUpdatesPerSecond : job.project.fps);
    CLIPWEAVE_TRY(checkExportOptions(options, format, job.rate));
    job.takes = options.takes;
    if (job.takes.empty()) {
        job.takes.push_back({"Take", options.frames.value_or(job.project.range)});
    }
    for (const Take& take : job.takes) {
        CLIPWEAVE_TRY(checkTake(take, job.rate / job.project.fps));
    }
    if (options.characters.empty()) {
        for (const Shared<Character>& character : job.project.characters) {
            job.characters.emplace_back(job.project, character);
        }
    }
    for (const CharacterId id : options.characters) {
        const Shared<Character>& character = findById(job.project.characters, id);
        if (!character) {
            return badInput("A character to export is no longer in the project.");
        }
        job.characters.emplace_back(job.project, character);
    }
    return job.characters.empty() ? badInput("There is no character to export.") : Status();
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
    ExportJob job{project, path, options, progress, {}, {}, project.fps, {}};
    CLIPWEAVE_TRY(prepareExport(job, *format));
    return taleSpireFiles(job);
}

Result<ExportReport> exportMotion(const Project& project, const std::filesystem::path& path,
                                  const ExportOptions& options, const Progress& progress) {
    const std::string fileName = pathText(path);
    const Result<Format> format = formatToWrite(path, options);
    if (!format) {
        return inFile(fileName, format.error());
    }
    ExportJob job{project, path, options, progress, {}, {}, project.fps, {}};
    if (const Status ready = prepareExport(job, *format); !ready) {
        return inFile(fileName, ready.error());
    }
    return catchRefusal<ExportReport>(fileName, [&] {
        const std::vector<OutputFile> files = orRefuse(formatInfo(*format).write(job));
        job.advance(1);
        orRefuse(writeFilesAtomically(files));
        for (const OutputFile& file : files) {
            job.report.files.push_back(file.path);
        }
        return job.report;
    });
}

} // namespace clipweave
