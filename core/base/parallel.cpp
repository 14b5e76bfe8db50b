#include "core/base/parallel.h"

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <thread>

namespace clipweave {

void parallelFor(size_t count, size_t grain, const std::function<void(size_t, size_t)>& body) {
    if (count <= grain) {
        body(0, count);
        return;
    }
#ifdef __SANITIZE_THREAD__
    // The sanitizer cannot see how oneTBB hands work between threads, and would call every piece a race.
    const std::jthread other(body, count / 2, count);
    body(0, count / 2);
#else
    // Isolated, so that a waiting thread takes up no outer work that would reuse its scratch buffers.
    tbb::this_task_arena::isolate([&] {
        tbb::parallel_for(tbb::blocked_range<size_t>(0, count, grain),
                          [&](const tbb::blocked_range<size_t>& piece) { body(piece.begin(), piece.end()); });
    });
#endif
}

void withThreads(int threads, const std::function<void()>& work) {
    tbb::task_arena(threads > 0 ? threads : tbb::task_arena::automatic).execute(work);
}

} // namespace clipweave
