#pragma once

#include <cstddef>
#include <functional>

namespace clipweave {

/// Calls `body(begin, end)` on pieces of 0..count, on all cores. Pieces are not split below `grain` items.
void parallelFor(size_t count, size_t grain, const std::function<void(size_t, size_t)>& body);

/// Runs `work` with its parallel loops held to `threads` threads; 0 means all cores.
void withThreads(int threads, const std::function<void()>& work);

} // namespace clipweave
