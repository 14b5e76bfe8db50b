#include "tests/support/expect.h"

#include <cstdlib>

namespace clipweave {

std::filesystem::path cliPath() {
    const char* chosen = std::getenv("CLIPWEAVE_CLI");
#ifdef _WIN32
    return chosen ? chosen : CLIPWEAVE_BINARY_DIR "/bin/clipweave-cli.exe";
#else
    return chosen ? chosen : CLIPWEAVE_BINARY_DIR "/bin/clipweave-cli";
#endif
}

std::filesystem::path samplePath(std::string_view relative) {
    const char* folder = std::getenv("CLIPWEAVE_SAMPLES");
    const std::filesystem::path path = folder ? std::filesystem::path(folder) / relative : std::filesystem::path();
    return std::filesystem::exists(path) ? path : std::filesystem::path();
}

} // namespace clipweave
