#include "tests/fuzz/fuzzing.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, size_t size) {
    using namespace clipweave;
    if (const Result<Project> project = io::project_file::projectFromText(fuzzing::bytesOf(data, size), "fuzz")) {
        fuzzing::checkAccepted(*project);
    }
    return 0;
}
