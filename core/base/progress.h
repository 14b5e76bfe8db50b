#pragma once

#include <functional>

namespace clipweave {

/// How long work reports, and learns that it should stop. The default does neither.
/// Both callbacks may be called from several threads at once.
struct Progress {
    std::function<void(double)> report; ///< Takes the share done, 0 to 1.
    std::function<bool()> stopRequested;

    /// Reports, and says whether to go on. Work that may not returns `cancelled()`.
    [[nodiscard]] bool advance(double done) const {
        if (report) {
            report(done);
        }
        return !stopRequested || !stopRequested();
    }

    /// For a step that takes the whole from `from` to `to`.
    Progress part(double from, double to) const {
        if (!report) {
            return *this;
        }
        return {[whole = report, from, to](double done) { whole(from + (to - from) * done); }, stopRequested};
    }
};

} // namespace clipweave
