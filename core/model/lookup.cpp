#include "core/model/lookup.h"

#include <unordered_set>

namespace clipweave {
namespace {

bool findInRow(const StripRow& row, StripId strip, std::vector<size_t>& indices) {
    for (size_t index = 0; index < row.size(); ++index) {
        if (row[index]->id == strip ||
            (row[index]->type == StripType::Meta && findInRow(row[index]->inner(), strip, indices))) {
            indices.insert(indices.begin(), index);
            return true;
        }
    }
    return false;
}

bool isAt(const Project& project, const StripPath& path, StripId strip) {
    if (path.character >= project.characters.size() || path.track >= characterAt(project, path).tracks.size()) {
        return false;
    }
    const StripRow* row = &trackAt(project, path).strips;
    const Strip* found = nullptr;
    for (const size_t index : path.rows) {
        found = index < row->size() ? (*row)[index].get() : nullptr;
        if (!found) {
            return false;
        }
        row = &found->inner();
    }
    return found && found->id == strip;
}

void widen(std::optional<FrameRange>& whole, const FrameRange& part) {
    whole = whole.value_or(part).united(part);
}

} // namespace

const Shared<Skeleton>& skeletonOf(const Project& project, const Character& character) {
    return findById(project.skeletons, character.skeleton);
}

std::optional<StripPath> findStrip(const Project& project, StripId strip) {
    // An edit, and each panel after it, asks for the same strip, and a search of a long track misses the cache.
    thread_local StripPath last;
    if (isAt(project, last, strip)) {
        return last;
    }
    StripPath path;
    for (path.character = 0; strip && path.character < project.characters.size(); ++path.character) {
        const auto& tracks = project.characters[path.character]->tracks;
        for (path.track = 0; path.track < tracks.size(); ++path.track) {
            if (findInRow(tracks[path.track]->strips, strip, path.rows)) {
                last = path;
                return path;
            }
        }
    }
    return std::nullopt;
}

Result<StripPath> findEditableStrip(const Project& project, StripId strip) {
    std::optional<StripPath> path = findStrip(project, strip);
    if (!path) {
        return badInput("The strip no longer exists");
    }
    if (trackAt(project, *path).locked) {
        return badInput("Track \"%1\" is locked", trackAt(project, *path).name);
    }
    return *std::move(path);
}

const Strip* findStripByName(const Character& character, std::string_view name) {
    const Strip* found = nullptr;
    forEachStrip(character, [&](const Strip& strip) { found = strip.name == name ? &strip : found; });
    return found;
}

const Character& characterAt(const Project& project, const StripPath& path) {
    return *project.characters[path.character];
}

const Track& trackAt(const Project& project, const StripPath& path) {
    return *characterAt(project, path).tracks[path.track];
}

const StripRow& rowAt(const Project& project, const StripPath& path) {
    const StripRow* row = &trackAt(project, path).strips;
    for (size_t depth = 0; depth + 1 < path.rows.size(); ++depth) {
        row = &(*row)[path.rows[depth]]->inner();
    }
    return *row;
}

const Strip& stripAt(const Project& project, const StripPath& path) {
    return *rowAt(project, path)[path.rows.back()];
}

StripRow& editRowAt(Project& project, const StripPath& path) {
    StripRow* row = &project.characters[path.character].edit().tracks[path.track].edit().strips;
    for (size_t depth = 0; depth + 1 < path.rows.size(); ++depth) {
        row = &(*row)[path.rows[depth]].edit().get<Meta>().strips;
    }
    return *row;
}

Strip& editStripAt(Project& project, const StripPath& path) {
    return editRowAt(project, path)[path.rows.back()].edit();
}

void forEachStrip(const StripRow& row, const std::function<void(const Strip&)>& visit) {
    for (const Shared<Strip>& strip : row) {
        visit(*strip);
        if (strip->type == StripType::Meta) {
            forEachStrip(strip->inner(), visit);
        }
    }
}

void forEachStrip(const Character& character, const std::function<void(const Strip&)>& visit) {
    for (const Shared<Track>& track : character.tracks) {
        forEachStrip(track->strips, visit);
    }
}

std::map<MergeId, MergeParts> mergesOf(const Character& character) {
    std::map<MergeId, MergeParts> merges;
    forEachStrip(character, [&](const Strip& strip) {
        if (const auto* played = strip.as<ClipStrip>(); played && played->merge) {
            merges[played->merge->id].merged.push_back(played);
        }
        for (const MergeId merge : strip.mergedInto) {
            merges[merge].sources.push_back(&strip);
        }
    });
    std::erase_if(merges, [](const auto& entry) { return entry.second.merged.empty(); });
    return merges;
}

int countUses(const Project& project, ClipId clip) {
    int uses = 0;
    for (const Shared<Character>& character : project.characters) {
        forEachClipStrip(*character, [&](const ClipStrip& strip) { uses += strip.clip == clip ? 1 : 0; });
        uses += character->action && character->action->clip == clip ? 1 : 0;
    }
    return uses;
}

std::optional<FrameRange> stripSpan(const Character& character) {
    std::optional<FrameRange> whole;
    for (const Shared<Track>& track : character.tracks) {
        if (!track->strips.empty()) {
            widen(whole, {track->strips.front()->span().first, track->strips.back()->span().last});
        }
    }
    return whole;
}

std::optional<FrameRange> stripSpan(const Project& project) {
    std::optional<FrameRange> whole;
    for (const Shared<Character>& character : project.characters) {
        if (const auto part = stripSpan(*character)) {
            widen(whole, *part);
        }
    }
    return whole;
}

UniqueNames stripNamesOf(const Character& character) {
    UniqueNames names(UniqueNames::Style::CountingOn);
    forEachStrip(character, [&](const Strip& strip) { names.claim(strip.name); });
    return names;
}

std::string uniqueStripName(const Character& character, std::string_view wanted) {
    std::unordered_set<std::string_view> taken;
    forEachStrip(character, [&](const Strip& strip) {
        if (strip.name.starts_with(wanted)) {
            taken.insert(strip.name);
        }
    });
    return uniqueName(wanted, [&](const std::string& name) { return taken.contains(name); });
}

} // namespace clipweave
