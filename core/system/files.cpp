#include "core/system/files.h"

#include "core/base/limits.h"
#include "core/system/file_attributes.h"
#include "core/system/spool.h"
#include "core/system/text.h"

#include <atomic>
#include <cerrno>
#include <cstdio>
#include <list>
#include <memory>
#include <mutex>
#include <random>
#include <system_error>

#include <fcntl.h>
#ifdef _WIN32
#include <io.h>
#include <sys/stat.h>
#else
#include <unistd.h>
#endif

namespace clipweave::system {
namespace {

namespace fs = std::filesystem;

struct StreamCloser {
    void operator()(std::FILE* stream) const { static_cast<void>(std::fclose(stream)); }
};
using Stream = std::unique_ptr<std::FILE, StreamCloser>;

#ifdef _WIN32
Stream openToRead(const fs::path& path) {
    return Stream(_wfopen(path.c_str(), L"rb"));
}
Stream createNew(const fs::path& path) {
    // The C library that MinGW links has no mode "x".
    const int descriptor = _wopen(path.c_str(), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, _S_IREAD | _S_IWRITE);
    return Stream(descriptor >= 0 ? _fdopen(descriptor, "wb") : nullptr);
}
bool flushToDisk(std::FILE* stream) {
    return _commit(_fileno(stream)) == 0;
}
bool isWritable(const fs::path& path) {
    return _waccess(path.c_str(), 2) == 0;
}
void flushFolder(const fs::path&) {}
#else
Stream openToRead(const fs::path& path) {
    return Stream(std::fopen(path.c_str(), "rb"));
}
Stream createNew(const fs::path& path) {
    return Stream(std::fopen(path.c_str(), "wbx"));
}
bool flushToDisk(std::FILE* stream) {
    return fsync(fileno(stream)) == 0 || errno == EINVAL;
}
bool isWritable(const fs::path& path) {
    return access(path.c_str(), W_OK) == 0;
}

/// Makes a rename last. Some file systems cannot, and the file is whole either way.
void flushFolder(const fs::path& folder) {
    const int descriptor = open(folder.empty() ? "." : folder.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}
#endif

std::error_code lastSystemError() {
    return {errno, std::generic_category()};
}

Error cannotRead(const fs::path& path, std::error_code cause) {
    return fileError("Cannot read %1: %2.", pathText(path), describe(cause));
}

Error cannotWrite(const fs::path& path, std::error_code cause) {
    return fileError("Cannot write %1: %2.", pathText(path), describe(cause));
}

fs::path followLinks(fs::path path) {
    constexpr int mostLinks = 40;
    std::error_code ignored;
    for (int step = 0; step < mostLinks && fs::is_symlink(path, ignored); ++step) {
        path = path.parent_path() / fs::read_symlink(path, ignored);
    }
    return path;
}

/// A file beside its target, which is removed unless it takes the target's place.
class StagedFile {
public:
    explicit StagedFile(fs::path target)
        : target_(std::move(target)),
          path_(target_.parent_path() / (".clipweave-" + std::to_string(std::random_device{}()) + ".tmp")) {}
    StagedFile(const StagedFile&) = delete;
    StagedFile& operator=(const StagedFile&) = delete;
    ~StagedFile() {
        std::error_code ignored;
        if (exists_) {
            fs::remove(path_, ignored);
        }
    }

    const fs::path& target() const { return target_; }

    Status write(std::string_view bytes, Spool* rest = nullptr) {
        std::error_code ignored;
        const fs::file_status old = fs::status(target_, ignored);
        if (fs::exists(old) && !fs::is_regular_file(old)) {
            return fileError("Cannot write %1: it is a folder or a device, not a file.", pathText(target_));
        }
        if (fs::exists(old) && !isWritable(target_)) {
            return cannotWrite(target_, lastSystemError());
        }
        Stream stream = createNew(path_);
        if (!stream) {
            return cannotWrite(target_, lastSystemError());
        }
        exists_ = true;
        if (fs::exists(old)) {
            copyAttributes(target_, stream.get());
        }
        const bool isWritten =
            bytes.empty() || std::fwrite(bytes.data(), 1, bytes.size(), stream.get()) == bytes.size();
        if (!isWritten || (rest && !rest->copyTo(stream.get())) || std::fflush(stream.get()) != 0 ||
            !flushToDisk(stream.get()) || std::fclose(stream.release()) != 0) {
            return cannotWrite(target_, lastSystemError());
        }
        return {};
    }

    /// A second name for `source` costs no space; a file system without hard links gets a copy.
    Status duplicate(const fs::path& source) {
        std::error_code cause;
        fs::create_hard_link(source, path_, cause);
        exists_ = true;
        if (cause) {
            fs::copy_file(source, path_, cause);
        }
        return cause ? Status(cannotWrite(target_, cause)) : Status();
    }

    Status commit() {
        std::error_code cause;
        fs::rename(path_, target_, cause);
        if (cause) {
            return cannotWrite(target_, cause);
        }
        flushFolder(target_.parent_path());
        return {};
    }

private:
    fs::path target_;
    fs::path path_;
    bool exists_ = false;
};

struct ProtectedInputs {
    std::atomic<bool> isOn = false;
    std::mutex mutex;
    std::vector<fs::path> paths;

    void add(const fs::path& path) {
        if (isOn) {
            const std::scoped_lock lock(mutex);
            paths.push_back(path);
        }
    }
    bool contains(const fs::path& path) {
        const std::scoped_lock lock(mutex);
        std::error_code ignored;
        return std::ranges::any_of(paths, [&](const fs::path& input) { return fs::equivalent(input, path, ignored); });
    }
};

ProtectedInputs& protectedInputs() {
    static ProtectedInputs inputs;
    return inputs;
}

Status backUp(const fs::path& path, Backup backup) {
    std::error_code ignored;
    if (!fs::exists(path, ignored) || (backup == Backup::None && !protectedInputs().contains(path))) {
        return {};
    }
    // Exporting over an input loses what the format cannot hold, so an earlier backup may be the only original.
    fs::path name = backupPathOf(path);
    for (int number = 2; backup == Backup::None ? fs::exists(name, ignored) : protectedInputs().contains(name);
         ++number) {
        name = backupPathOf(fs::path(path) += "." + std::to_string(number));
    }
    StagedFile copy(name);
    CLIPWEAVE_TRY(copy.duplicate(followLinks(path)));
    return copy.commit();
}

} // namespace

std::string pathText(const fs::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

fs::path pathFromText(std::string_view utf8) {
    return {std::u8string(utf8.begin(), utf8.end())};
}

std::string extensionOf(const fs::path& path) {
    return lowerCase(pathText(path.extension()));
}

std::string safeFileName(std::string_view name) {
    constexpr size_t longest = 120;
    std::string safe = validUtf8(name.substr(0, longest));
    for (char& letter : safe) {
        if (static_cast<unsigned char>(letter) < ' ' ||
            std::string_view("/\\:*?\"<>|").find(letter) != std::string::npos) {
            letter = '_';
        }
    }
    return safe.find_first_not_of(". ") == std::string::npos ? "_" : safe;
}

Result<std::string> readFile(const fs::path& path) {
    std::error_code cause;
    const fs::file_status status = fs::status(path, cause);
    if (cause) {
        return cannotRead(path, cause);
    }
    if (!fs::is_regular_file(status)) {
        return fileError("Cannot read %1: it is a folder or a device, not a file.", pathText(path));
    }
    const std::uintmax_t size = fs::file_size(path, cause);
    if (cause) {
        return cannotRead(path, cause);
    }
    if (size > limits::fileBytes) {
        return badInput("%1: the file is larger than the limit of %2 MiB.", pathText(path), limits::fileBytes >> 20U);
    }
    const Stream stream = openToRead(path);
    if (!stream) {
        return cannotRead(path, lastSystemError());
    }
    protectedInputs().add(path);
    std::string bytes(static_cast<size_t>(size), '\0');
    bytes.resize(std::fread(bytes.data(), 1, bytes.size(), stream.get()));
    if (std::ferror(stream.get()) != 0) {
        return cannotRead(path, lastSystemError());
    }
    return bytes;
}

Message describe(std::error_code cause) {
    using enum std::errc;
    for (const auto& [code, reason] : {std::pair(no_such_file_or_directory, message("No such file or directory")),
                                       {permission_denied, message("Permission denied")},
                                       {operation_not_permitted, message("Operation not permitted")},
                                       {no_space_on_device, message("No space left on device")},
                                       {read_only_file_system, message("Read-only file system")},
                                       {not_a_directory, message("Not a directory")},
                                       {filename_too_long, message("File name too long")},
                                       {file_too_large, message("File too large")},
                                       {io_error, message("Input/output error")}}) {
        if (cause == code) {
            return reason;
        }
    }
    return {cause.message()};
}

fs::path backupPathOf(const fs::path& path) {
    return fs::path(path) += ".bak";
}

Status writeFileAtomically(const fs::path& path, std::string_view bytes, Backup backup) {
    StagedFile file(followLinks(path));
    CLIPWEAVE_TRY(file.write(bytes));
    CLIPWEAVE_TRY(backUp(path, backup));
    return file.commit();
}

Status writeFilesAtomically(const std::vector<OutputFile>& files) {
    std::list<StagedFile> staged;
    for (const OutputFile& file : files) {
        CLIPWEAVE_TRY(staged.emplace_back(followLinks(file.path)).write(file.bytes, file.rest.get()));
    }
    for (const OutputFile& file : files) {
        CLIPWEAVE_TRY(backUp(file.path, file.backup));
    }
    for (StagedFile& file : staged) {
        CLIPWEAVE_TRY(file.commit());
    }
    return {};
}

void protectInputs() {
    protectedInputs().isOn = true;
}

} // namespace clipweave::system
