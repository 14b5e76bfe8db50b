#pragma once

#include "core/base/errors.h"
#include "core/model/project.h"

namespace clipweave::crowd {

constexpr std::string_view battleTrackName = "Battle";

/// Carries the user's edits of fighters through a change of their battle. Fighters are given by their index among the
/// project's characters. Each call fails if it would have to change a locked track.
class EditKeeper {
public:
    explicit EditKeeper(Project& project) : project_(project) {}

    /// Gives a fighter the strips `after` in place of `before`, both as the battle generated them.
    Status replaceFight(size_t fighter, const StripRow& before, const StripRow& after);

    /// Puts all that was edited in a fighter who leaves the battle on muted tracks of `heir`.
    Status bequeath(size_t fighter, const StripRow& generated, size_t heir);

    /// Says what could not stay as it was.
    void report(Warnings* warnings) const;

private:
    Status checkUnlocked(size_t fighter, const Track& track) const;
    Result<std::vector<StripRow>> undoMerges(size_t fighter, Frame from);
    void setAside(size_t fighter, StripRow strips, const std::string& trackName);

    Project& project_;
    int setAside_ = 0;
    int unmerged_ = 0;
};

} // namespace clipweave::crowd
