#include "core/io/gltf/pruning.h"

#include "core/io/gltf/accessors.h"
#include "core/io/gltf/references.h"

#include <set>

namespace clipweave::io::gltf {
namespace {

/// Null if no blank item is valid in that list.
Json blankItemOf(std::string_view list) {
    if (list == "accessors") {
        return {{"componentType", floatType}, {"count", 1}, {"type", "SCALAR"}};
    }
    return list == "nodes" || list == "bufferViews" || list == "textures" ? Json::object() : Json();
}

void gatherExtensions(const Json& value, std::set<std::string>& names) {
    for (const auto& [name, content] : membersAt(value, "extensions")) {
        names.insert(name);
    }
    for (auto item = value.begin(); value.is_structured() && item != value.end(); ++item) {
        if (item->is_structured() && (value.is_array() || item.key() != "extras")) {
            gatherExtensions(*item, names);
        }
    }
}

void dropUnusedSamplers(Json& animation) {
    Json samplers = Json::array();
    std::map<int, int> moved;
    forEachAt(animation, "channels/*/sampler", [&](Json& sampler, const Place&) {
        const auto [entry, isNew] = moved.emplace(indexAt(sampler, {}), static_cast<int>(samplers.size()));
        if (isNew) {
            samplers.push_back(itemAt(animation, "samplers", entry->first));
        }
        sampler = entry->second;
        return 0;
    });
    animation["samplers"] = std::move(samplers);
}

/// Cuts out of a view what none of its runs needs. Whole strides stay, since readers count from the view's start.
void trimView(std::string& bytes, std::vector<Run>& runs, size_t stride) {
    const size_t unit = std::max<size_t>(stride, 4);
    std::ranges::sort(runs, {}, &Run::offset);
    std::string kept;
    size_t end = 0; // Of what is kept, in the old view.
    for (const Run& run : runs) {
        const size_t first = std::max(end, run.offset / unit * unit);
        end = std::max(first, std::min(bytes.size(), (run.offset + run.length + unit - 1) / unit * unit));
        kept.append(bytes, first, end - first);
        if (const size_t cut = end - kept.size(); cut > 0) {
            (*run.holder)["byteOffset"] = run.offset - cut;
        }
    }
    bytes = std::move(kept);
}

void trimViews(Document& document) {
    std::vector<std::vector<Run>> runs(document.views.size());
    for (const Run& run : runsOfAccessors(document)) {
        runs[run.view].push_back(run);
    }
    for (const Json& image : itemsAt(document.root, "images")) {
        if (const int view = indexAt(image, "bufferView"); view >= 0) {
            runs[view].clear();
        }
    }
    for (int view = 0; view < std::ssize(runs); ++view) {
        if (!runs[view].empty()) {
            trimView(document.views[view], runs[view],
                     sizeAt(itemAt(document.root, "bufferViews", view), "byteStride"));
        }
    }
}

} // namespace

void removeItems(Document& document, std::string_view list, const std::vector<bool>& isRemoved) {
    if (std::find(isRemoved.begin(), isRemoved.end(), true) == isRemoved.end()) {
        return;
    }
    const Json blank = knowsAllReferences(document.root) ? Json() : blankItemOf(list);
    const auto lastKept = std::find(isRemoved.rbegin(), isRemoved.rend(), false);
    const auto blanksEnd = blank.is_null() ? 0 : static_cast<size_t>(isRemoved.rend() - lastKept);
    Json& items = editAt(document.root, list);
    Json kept = Json::array();
    std::vector<std::string> keptViews;
    std::vector<int> newIndices(isRemoved.size(), -1);
    for (size_t index = 0; index < isRemoved.size(); ++index) {
        if (!isRemoved[index]) {
            newIndices[index] = append(kept, std::move(items[index]));
        } else if (index < blanksEnd) {
            kept.push_back(blank);
        }
        if (list == "bufferViews" && keptViews.size() < kept.size()) {
            keptViews.push_back(isRemoved[index] ? std::string(4, '\0') : std::move(document.views[index]));
        }
    }
    items = std::move(kept);
    if (list == "bufferViews") {
        document.views = std::move(keptViews);
    }
    mapReferences(document.root, list, [&](int index) { return newIndices[index]; });
}

void removeImages(Document& document, const std::vector<bool>& isRemoved) {
    if (std::find(isRemoved.begin(), isRemoved.end(), true) == isRemoved.end()) {
        return;
    }
    editAndPrune(document, [&] {
        removeItems(document, "images", isRemoved);
        std::vector<bool> hasNoImage;
        for (const Json& texture : itemsAt(document.root, "textures")) {
            hasNoImage.push_back(!texture.contains("source") && membersAt(texture, "extensions").empty());
        }
        removeItems(document, "textures", hasNoImage);
    });
}

void editAndPrune(Document& document, const std::function<void()>& edit) {
    // Each comes before those that it refers to.
    constexpr auto prunedLists = std::to_array<std::string_view>(
        {"meshes", "cameras", "materials", "textures", "images", "samplers", "accessors", "bufferViews"});
    // A mark goes along with its item when the edit moves that.
    constexpr const char* wasUsed = "\tused";
    for (const std::string_view list : prunedLists) {
        const std::vector<bool> isUsed = usedItems(document.root, list);
        forEachAt(document.root, std::string(list) + "/*", [&](Json& item, const Place& place) {
            item[wasUsed] = static_cast<bool>(isUsed[place.index]);
            return 0;
        });
    }
    std::set<std::string> extensionsBefore;
    gatherExtensions(document.root, extensionsBefore);

    edit();
    const bool mayMoveItems = knowsAllReferences(document.root);
    for (const std::string_view list : prunedLists) {
        if (list == "accessors") {
            forEachAt(document.root, "animations/*", [](Json& animation, const Place&) {
                dropUnusedSamplers(animation);
                return 0;
            });
        }
        std::vector<bool> isOrphan = usedItems(document.root, list);
        forEachAt(document.root, std::string(list) + "/*", [&](Json& item, const Place& place) {
            isOrphan[place.index] = !isOrphan[place.index] && valueAt(item, wasUsed) == true;
            item.erase(wasUsed);
            return 0;
        });
        if (mayMoveItems || list == "accessors" || list == "bufferViews") {
            removeItems(document, list, isOrphan);
        }
    }
    trimViews(document);
    std::set<std::string> extensionsAfter;
    gatherExtensions(document.root, extensionsAfter);
    for (const std::string& name : extensionsBefore) {
        if (!extensionsAfter.contains(name)) {
            unlistExtension(document, name);
        }
    }
}

void unlistExtension(Document& document, std::string_view name) {
    for (const std::string_view pattern : {"extensionsUsed/*", "extensionsRequired/*"}) {
        forEachAt(document.root, pattern,
                  [&](const Json& listed, const Place&) { return textAt(listed, {}) == name ? 1 : 0; });
    }
}

} // namespace clipweave::io::gltf
