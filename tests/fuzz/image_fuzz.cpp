#include "core/render/image.h"
#include "tests/fuzz/fuzzing.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, size_t size) {
    using namespace clipweave;
    const std::optional<render::Image> image = render::decodeImage({data, size}, 64);
    fuzzing::require(!image || (std::max(image->width, image->height) <= 64 && !image->pixels.empty()), "a wrong size");
    return 0;
}
