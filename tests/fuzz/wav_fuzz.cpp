#include "core/sound/audio.h"
#include "tests/fuzz/fuzzing.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, size_t size) {
    using namespace clipweave;
    if (const Result<sound::Audio> audio = sound::decodeAudio({data, size}, "fuzz")) {
        const Result<sound::Audio> again = sound::decodeAudio(sound::encodeWav(*audio), "fuzz");
        fuzzing::require(again && *again == *audio, "the sound changed when it was written again");
    }
    return 0;
}
