#include "core/system/ffmpeg.h"

#include "core/system/child_process.h"
#include "core/system/files.h"

#include <cstdlib>
#include <optional>
#include <sstream>

namespace clipweave {
namespace {

std::optional<std::filesystem::path> findFfmpeg() {
#ifdef _WIN32
    constexpr char separator = ';';
    constexpr const char* name = "ffmpeg.exe";
#else
    constexpr char separator = ':';
    constexpr const char* name = "ffmpeg";
#endif
    const char* searchPath = std::getenv("PATH");
    std::istringstream folders(searchPath != nullptr ? searchPath : "");
    for (std::string folder; std::getline(folders, folder, separator);) {
        std::error_code ignored;
        if (auto program = std::filesystem::path(folder) / name;
            program.is_absolute() && is_regular_file(program, ignored)) {
            return program;
        }
    }
    return std::nullopt;
}

std::string lastLineOf(const std::filesystem::path& log) {
    const auto text = readFile(log);
    std::istringstream lines(text ? *text : std::string());
    std::string last;
    for (std::string line; std::getline(lines, line);) {
        if (!line.empty()) {
            last = line;
        }
    }
    return last;
}

} // namespace

bool isFfmpegInstalled() {
    return findFfmpeg().has_value();
}

std::string ffmpegFileArgument(const std::filesystem::path& path) {
    return "file:" + pathText(path);
}

Status runFfmpeg(const std::vector<std::string>& arguments, const std::filesystem::path& scratch,
                 const FfmpegFeed& feed) {
    const auto program = findFfmpeg();
    if (!program) {
        return fileError("ffmpeg is not installed.");
    }
    std::vector<std::string> all{"-hide_banner", "-nostdin", "-loglevel", "error"};
    all.insert(all.end(), arguments.begin(), arguments.end());
    const std::filesystem::path log = scratch / "ffmpeg.log";
    ChildProcess ffmpeg(*program, all, log);
    if (!ffmpeg.hasStarted()) {
        return fileError("%1 could not be started.", pathText(*program));
    }
    bool tookAll = true;
    while (feed && tookAll) {
        const auto bytes = feed();
        CLIPWEAVE_TRY(bytes);
        if (bytes->empty()) {
            break;
        }
        tookAll = ffmpeg.write(*bytes);
    }
    if (!ffmpeg.finish() || !tookAll) {
        return fileError("ffmpeg failed: %1", lastLineOf(log));
    }
    return {};
}

} // namespace clipweave
