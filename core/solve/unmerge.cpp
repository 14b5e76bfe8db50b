#include "core/model/lookup.h"
#include "core/solve/merge.h"

namespace clipweave {
namespace {

/// Takes a strip out of its row, with the transitions that it leaves one-sided and the metas that it leaves empty.
void removeMerged(Project& project, StripPath path) {
    for (; !path.rows.empty(); path.rows.pop_back()) {
        StripRow& row = editRowAt(project, path);
        auto first = row.begin() + static_cast<std::ptrdiff_t>(path.rows.back());
        auto end = first + 1;
        first -= first != row.begin() && (*(first - 1))->type == StripType::Transition ? 1 : 0;
        end += end != row.end() && (*end)->type == StripType::Transition ? 1 : 0;
        row.erase(first, end);
        if (!row.empty()) {
            return;
        }
    }
    auto& tracks = project.characters[path.character].edit().tracks;
    tracks.erase(tracks.begin() + static_cast<std::ptrdiff_t>(path.track));
}

} // namespace

Result<Project> unmergeStrip(const Project& project, StripId merged) {
    const Result<StripPath> path = findEditableStrip(project, merged);
    CLIPWEAVE_TRY(path);
    const Strip& strip = stripAt(project, *path);
    const auto exists = [&](StripId source) { return findStrip(project, source).has_value(); };
    if (std::ranges::none_of(strip.mergedFrom, exists)) {
        return badInput("Strip \"%1\" was not made by a merge, or its sources have been deleted", strip.name);
    }
    const Clip& clip = *findById(project.clips, strip.clip);
    const auto wasTakenOver = [&](const Channel& channel) {
        return std::ranges::find(clip.curves, channel, &ClipCurve::channel) != clip.curves.end();
    };
    Project next = project;
    for (const StripId id : strip.mergedFrom) {
        if (exists(id)) {
            const Result<StripPath> sourcePath = findEditableStrip(project, id);
            CLIPWEAVE_TRY(sourcePath);
            Strip& source = editStripAt(next, *sourcePath);
            if (std::erase_if(source.silenced, wasTakenOver) == 0) {
                source.mute = false;
            }
        }
    }
    removeMerged(next, *path);
    bool isReference = false;
    for (const Shared<Character>& character : next.characters) {
        forEachStrip(*character,
                     [&](const Strip& other) { isReference = isReference || other.additiveReference == clip.id; });
    }
    if (!isReference && countUses(next, clip.id) == 0) {
        std::erase_if(next.clips, [&](const Shared<Clip>& other) { return other->id == clip.id; });
    }
    return next;
}

} // namespace clipweave
