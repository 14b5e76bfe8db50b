#pragma once

#include "core/base/errors.h"

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace clipweave::system {

/// Between paths and UTF-8, on every system.
std::string pathText(const std::filesystem::path& path);
std::filesystem::path pathFromText(std::string_view utf8);

/// In lower case and with its dot, such as ".bvh".
std::string extensionOf(const std::filesystem::path& path);

/// `name` with whatever a file name cannot hold replaced.
std::string safeFileName(std::string_view name);

/// The whole file. One past limits::fileBytes is refused unread.
Result<std::string> readFile(const std::filesystem::path& path);

/// The system's reason, so that it is translated like any other message.
Message describe(std::error_code cause);

enum class Backup : std::uint8_t { None, Keep };

/// Where Backup::Keep leaves the file that was replaced: "walk.clipweave.bak".
std::filesystem::path backupPathOf(const std::filesystem::path& path);

/// Writes beside `path`, flushes to the disk, and renames. Whatever fails, and whenever the process dies, `path`
/// holds all of its old bytes or all of the new. A link is followed, and the old file's attributes stay.
Status writeFileAtomically(const std::filesystem::path& path, std::string_view bytes, Backup backup = Backup::None);

class Spool;

struct OutputFile {
    std::filesystem::path path;
    std::string bytes;
    Backup backup = Backup::None;
    std::shared_ptr<Spool> rest{}; ///< What follows `bytes`, if anything.
};

/// Replaces no file until all are on the disk.
Status writeFilesAtomically(const std::vector<OutputFile>& files);

/// From now on, no file that this process reads is replaced without a backup, under whichever name or link it is
/// written. It is for a program that runs one command, whose inputs also include the files that they name.
void protectInputs();

} // namespace clipweave::system
