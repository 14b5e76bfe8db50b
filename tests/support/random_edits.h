#pragma once

#include "core/edit/strips.h"

#include <random>

namespace clipweave {

/// Draws timeline edits from a seed. Many of them do not fit the project, and are refused.
class RandomEditor {
public:
    explicit RandomEditor(unsigned seed) : random_(seed) {}

    Result<Project> edit(const Project& project);
    /// The demo scene after `count` edits that were not refused.
    Project scrambledDemo(int count);

    /// From `low` to `high`, both included.
    int between(int low, int high);
    /// Unset if the project has none.
    StripId anyStrip(const Project& project);
    /// A strip, and up to `most - 1` that follow it in its row.
    edit::StripIds anyRun(const Project& project, int most);

    template <class T>
    const T& anyOf(const std::vector<T>& items) {
        return items[static_cast<size_t>(between(0, static_cast<int>(items.size()) - 1))];
    }

private:
    Result<Project> editTiming(const Project& project);
    Result<Project> editSettings(const Project& project);
    Result<Project> editStructure(const Project& project);
    Result<Project> editScene(const Project& project);

    std::mt19937 random_;
};

} // namespace clipweave
