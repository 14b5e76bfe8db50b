#include "core/io/bone_map_file.h"
#include "core/motion/bone_map.h"
#include "tests/fuzz/fuzzing.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, size_t size) {
    using namespace clipweave;
    const Result<io::BoneNames> names = io::boneNamesFromText(fuzzing::bytesOf(data, size), "fuzz");
    fuzzing::require(names || names.error().message.text.find("fuzz") != std::string::npos, "no file was named");
    if (const Result<motion::BoneMap> map = io::boneMapFromText(fuzzing::bytesOf(data, size), "fuzz")) {
        const Result<motion::BoneMap> again = io::boneMapFromText(io::boneMapToText(*map), "saved");
        fuzzing::require(again && *again == *map, "the map changed when it was written again");
    }
    return 0;
}
