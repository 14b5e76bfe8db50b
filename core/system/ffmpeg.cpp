#include "core/system/ffmpeg.h"

#include "core/system/child_process.h"
#include "core/system/files.h"

#include <sstream>

namespace clipweave::system {
namespace {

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
    return !findProgram("ffmpeg").empty();
}

std::string ffmpegFileArgument(const std::filesystem::path& path) {
    return "file:" + pathText(path);
}

Status runFfmpeg(const std::vector<std::string>& arguments, const std::filesystem::path& scratch,
                 const FfmpegFeed& feed) {
    const auto program = findProgram("ffmpeg");
    if (program.empty()) {
        return fileError("ffmpeg is not installed.");
    }
    std::vector<std::string> all{"-hide_banner", "-nostdin", "-loglevel", "error"};
    all.insert(all.end(), arguments.begin(), arguments.end());
    const std::filesystem::path log = scratch / "ffmpeg.log";
    ChildProcess ffmpeg(program, all, log);
    if (!ffmpeg.hasStarted()) {
        return fileError("%1 could not be started.", pathText(program));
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

} // namespace clipweave::system
