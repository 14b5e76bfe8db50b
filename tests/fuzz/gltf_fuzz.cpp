#include "core/io/gltf/writer.h"
#include "core/io/refusal.h"
#include "tests/fuzz/fuzzing.h"

namespace {

using namespace clipweave;

/// An export carries along much that no reader looked at. It may be refused, but must not crash.
void exportTwoCopies(const Project& project) {
    const std::filesystem::path path = "no-such-folder/fuzz.glb";
    const ExportOptions options{.compress = true};
    const Progress progress;
    const Evaluator player(project, project.characters[0]);
    ExportJob job{path, options, progress, {{"Take", BakedScene({player, player}, project.fps, {{0, 2}})}}};
    [[maybe_unused]] const Result<std::string> bytes =
        catchRefusal<std::string>("fuzz", [&] { return gltf::fileOfJob(job); });
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, size_t size) {
    fuzzing::importAs(".gltf", data, size);
    if (const auto motion = importMotionBytes(fuzzing::bytesOf(data, size), "no-such-folder/fuzz.gltf")) {
        exportTwoCopies(*projectFromMotion(*motion));
    }
    return 0;
}
