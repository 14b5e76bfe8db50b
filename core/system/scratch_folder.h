#pragma once

#include "core/system/files.h"

#include <filesystem>
#include <random>
#include <string>

namespace clipweave::system {

/// A new hidden folder, which is removed with all that is left in it.
class ScratchFolder {
public:
    explicit ScratchFolder(const std::filesystem::path& parent) {
        const auto wanted = parent / (".clipweave-" + std::to_string(std::random_device{}()));
        if (create_directory(wanted, error_)) {
            path_ = wanted;
        }
    }
    ~ScratchFolder() {
        if (!path_.empty()) {
            remove_all(path_, error_);
        }
    }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    /// Empty if it could not be made; `failure` then says why.
    const std::filesystem::path& path() const { return path_; }
    Message failure() const { return describe(error_); }

private:
    std::filesystem::path path_;
    std::error_code error_;
};

} // namespace clipweave::system
