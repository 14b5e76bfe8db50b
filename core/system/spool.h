#pragma once

#include "core/system/scratch_folder.h"

#include <cstdint>
#include <cstdio>
#include <fstream>

namespace clipweave::system {

/// The end of an output that is too large for memory. It waits on the disk, beside the file that it is for.
class Spool {
public:
    explicit Spool(std::filesystem::path output);

    std::uint64_t size() const { return size_; }
    /// An error names the output.
    Status append(std::string_view bytes);
    /// Sets errno if it fails.
    bool copyTo(std::FILE* stream);

private:
    std::filesystem::path output_;
    ScratchFolder folder_;
    std::fstream file_;
    std::uint64_t size_ = 0;
};

} // namespace clipweave::system
