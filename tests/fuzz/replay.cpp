#include "core/system/files.h"

#include <cstdint>
#include <iostream>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, size_t size);

/// Stands in for libFuzzer: gives each file of a folder to the target, which aborts if a check fails.
int main(int argc, char** argv) {
    int replayed = 0;
    for (const auto& entry : std::filesystem::directory_iterator(argc == 2 ? argv[1] : "")) {
        std::cerr << entry.path() << '\n';
        const auto bytes = clipweave::system::readFile(entry.path());
        if (!bytes) {
            return 1;
        }
        const std::vector<std::uint8_t> data(bytes->begin(), bytes->end());
        LLVMFuzzerTestOneInput(data.data(), data.size());
        ++replayed;
    }
    return replayed > 0 ? 0 : 1;
}
