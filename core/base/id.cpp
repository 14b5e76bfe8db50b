#include "core/base/id.h"

#include <atomic>

namespace clipweave {

std::uint64_t nextIdValue() {
    static std::atomic<std::uint64_t> last{0};
    return ++last;
}

} // namespace clipweave
