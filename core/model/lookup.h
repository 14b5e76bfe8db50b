#pragma once

#include "core/base/errors.h"
#include "core/base/unique_names.h"
#include "core/model/project.h"

#include <functional>
#include <optional>
#include <string_view>

namespace clipweave {

/// The item with this id in a list of skeletons, clips, characters or tracks; empty if there is none.
template <class T, class Tag>
const Shared<T>& findById(const std::vector<Shared<T>>& items, Id<Tag> id) {
    static const Shared<T> none;
    const auto found = std::ranges::find_if(items, [&](const Shared<T>& item) { return item->id == id; });
    return found != items.end() ? *found : none;
}

template <class T>
const Shared<T>& findByName(const std::vector<Shared<T>>& items, std::string_view name) {
    static const Shared<T> none;
    const auto found = std::ranges::find_if(items, [&](const Shared<T>& item) { return item->name == name; });
    return found != items.end() ? *found : none;
}

/// The item for writing; null if there is none.
template <class T, class Tag>
T* editById(std::vector<Shared<T>>& items, Id<Tag> id) {
    const auto found = std::ranges::find_if(items, [&](const Shared<T>& item) { return item->id == id; });
    return found != items.end() ? &found->edit() : nullptr;
}

/// Every character of a valid project has one.
const Shared<Skeleton>& skeletonOf(const Project& project, const Character& character);

/// Where a strip is in one version of a project.
struct StripPath {
    size_t character = 0;
    size_t track = 0;
    std::vector<size_t> rows; ///< Its index in the track, then in each meta down to it.
};

std::optional<StripPath> findStrip(const Project& project, StripId strip);
/// As findStrip, but an error if it is gone or its track is locked.
Result<StripPath> findEditableStrip(const Project& project, StripId strip);
/// Looks inside metas too. Null if there is none.
const Strip* findStripByName(const Character& character, std::string_view name);

const Character& characterAt(const Project& project, const StripPath& path);
const Track& trackAt(const Project& project, const StripPath& path);
/// The row that holds the strip, at index `path.rows.back()`.
const StripRow& rowAt(const Project& project, const StripPath& path);
const Strip& stripAt(const Project& project, const StripPath& path);
StripRow& editRowAt(Project& project, const StripPath& path);
Strip& editStripAt(Project& project, const StripPath& path);

/// Null if it is gone, or of another kind.
template <class Kind>
const Kind* findStripAs(const Project& project, StripId strip) {
    const std::optional<StripPath> path = findStrip(project, strip);
    return path ? stripAt(project, *path).as<Kind>() : nullptr;
}

/// Visits a meta, then what is inside it.
void forEachStrip(const StripRow& row, const std::function<void(const Strip&)>& visit);
void forEachStrip(const Character& character, const std::function<void(const Strip&)>& visit);

/// Visits the clip strips only, of a row or a character.
template <class Strips>
void forEachClipStrip(const Strips& strips, const std::function<void(const ClipStrip&)>& visit) {
    forEachStrip(strips, [&](const Strip& strip) {
        if (const auto* played = strip.as<ClipStrip>()) {
            visit(*played);
        }
    });
}

/// The strips that one merge made, and those that it was made from, each in the order of `forEachStrip`.
struct MergeParts {
    std::vector<const ClipStrip*> merged;
    std::vector<const Strip*> sources;
};

/// Every merge of which the character still has a merged strip.
std::map<MergeId, MergeParts> mergesOf(const Character& character);

/// How many strips and actions play a clip.
int countUses(const Project& project, ClipId clip);

/// From the start of the first strip to the end of the last; unset without strips.
std::optional<FrameRange> stripSpan(const Character& character);
std::optional<FrameRange> stripSpan(const Project& project);

/// Hands out the strip names that a character does not have yet.
UniqueNames stripNamesOf(const Character& character);
std::string uniqueStripName(const Character& character, std::string_view wanted);

template <class T>
std::string uniqueNameAmong(const std::vector<Shared<T>>& items, std::string_view wanted) {
    return uniqueName(wanted, [&](const std::string& name) { return static_cast<bool>(findByName(items, name)); });
}

} // namespace clipweave
