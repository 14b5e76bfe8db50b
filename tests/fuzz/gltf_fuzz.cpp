#include "core/io/gltf/writer.h"
#include "core/io/refusal.h"
#include "tests/fuzz/fuzzing.h"

namespace {

using namespace clipweave;

/// An export carries along much that no reader looked at. It may be refused, but must not crash.
void exportTwoCopies(const Project& project) {
    const std::filesystem::path path = "no-such-folder/fuzz.glb";
    const io::ExportOptions options{.compress = true};
    const Progress progress;
    const eval::Evaluator player(project, project.characters[0]);
    io::ExportJob job{path, options, progress, {{"Take", eval::BakedScene({player, player}, project.fps, {{0, 2}})}}};
    [[maybe_unused]] const Result<system::OutputFile> file =
        io::catchRefusal<system::OutputFile>("fuzz", [&] { return io::gltf::fileOfJob(job); });
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, size_t size) {
    fuzzing::importAs(".gltf", data, size);
    if (const auto motion = io::importMotionBytes(fuzzing::bytesOf(data, size), "no-such-folder/fuzz.gltf")) {
        exportTwoCopies(*io::projectFromMotion(*motion));
    }
    return 0;
}
