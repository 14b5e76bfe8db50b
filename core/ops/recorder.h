#pragma once

#include "core/ops/operation.h"

namespace clipweave::ops {

/// One run of an operation. Its values have ids in place of names.
struct Recorded {
    const Operation* operation = nullptr;
    Values values;
    std::vector<solve::KeyTarget> keyed;
    Project before;
    Project after;
};

/// While it lives, it keeps the latest runs of operations, from whichever thread, panel or drag.
class Recorder {
public:
    Recorder();
    ~Recorder();
    Recorder(const Recorder&) = delete;
    Recorder& operator=(const Recorder&) = delete;

    /// The runs that led from one version to the other, in order; none if something else had a part in it.
    /// It forgets those that started from `before`: the previews on the way to `after`.
    std::vector<Recorded> takeRunsBetween(const Project& before, const Project& after);
    void clear();

    /// `run` calls this.
    static void note(const Recorded& run);

private:
    std::deque<Recorded> runs_;
};

} // namespace clipweave::ops
