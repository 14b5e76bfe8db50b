#include "tests/fuzz/fuzzing.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, size_t size) {
    using namespace clipweave;
    ImportOptions options;
    options.withMesh = false; // Meshes are parsed by Assimp, not by us.
    fuzzing::importAs(".fbx", data, size, options);
    return 0;
}
