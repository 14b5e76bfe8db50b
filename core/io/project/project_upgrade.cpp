#include "core/base/limits.h"
#include "core/io/project/project_parts.h"
#include "core/model/lookup.h"

#include <nlohmann/json.hpp>

#include <deque>
#include <set>

namespace clipweave::io::project_file {
namespace {

using Json = nlohmann::json;

/// The items of a list that are objects; none if the field is missing or no list.
std::vector<Json*> objectsIn(Json& holder, const char* key) {
    std::vector<Json*> items;
    if (const auto list = holder.find(key); list != holder.end() && list->is_array()) {
        for (Json& item : *list) {
            if (item.is_object()) {
                items.push_back(&item);
            }
        }
    }
    return items;
}

/// Null if it is missing.
const Json& fieldOf(const Json& object, const char* key) {
    static const Json null;
    const auto found = object.find(key);
    return found != object.end() ? *found : null;
}

bool lists(const Json& list, const Json& item) {
    return list.is_array() && std::find(list.begin(), list.end(), item) != list.end();
}

struct SavedStrip {
    Json* fields = nullptr;
    const Json* track = nullptr;
    bool plays = true;

    const Json& operator[](const char* key) const { return fieldOf(*fields, key); }
    bool sharesClipAndTrack(const SavedStrip& other) const {
        return track == other.track && (*this)["clip"] == other["clip"];
    }
};

void listSavedStrips(Json& holder, const Json* track, bool plays, std::vector<SavedStrip>& strips) {
    for (Json* strip : objectsIn(holder, "strips")) {
        strips.push_back({strip, track, plays && fieldOf(*strip, "mute") != true});
        listSavedStrips(*strip, track, strips.back().plays, strips);
    }
}

bool hasSavedSolo(Json& character) {
    return std::ranges::any_of(objectsIn(character, "tracks"),
                               [](const Json* track) { return fieldOf(*track, "solo") == true; });
}

std::vector<SavedStrip> savedStripsOf(Json& character) {
    std::vector<SavedStrip> strips;
    const bool anySolo = hasSavedSolo(character);
    for (Json* track : objectsIn(character, "tracks")) {
        listSavedStrips(*track, track, anySolo ? fieldOf(*track, "solo") == true : fieldOf(*track, "mute") != true,
                        strips);
    }
    return strips;
}

/// The channels of curves, or of a strip's `silenced`.
std::set<Json> channelsIn(Json& holder, const char* key) {
    std::set<Json> channels;
    for (const Json* item : objectsIn(holder, key)) {
        channels.insert(Json{{"bone", fieldOf(*item, "bone")}, {"property", fieldOf(*item, "property")}});
    }
    return channels;
}

std::string freeName(const std::vector<Json*>& items) {
    return uniqueName("Silenced", [&](const std::string& name) {
        return std::ranges::any_of(items, [&](const Json* item) { return fieldOf(*item, "name") == name; });
    });
}

/// In version 1 each source of a partial merge lists the channels that it leaves out, at all times, and only the first
/// part of a strip that was split knows of the merge.
class MergeUpgrade {
public:
    MergeUpgrade(Json& document, Json& character)
        : document_(document), character_(character), strips_(savedStripsOf(character)) {
        for (const SavedStrip& strip : strips_) {
            silenced_.push_back(channelsIn(*strip.fields, "silenced"));
            strip.fields->erase("silenced");
        }
        unexplained_ = silenced_;
    }

    void run() {
        for (const SavedStrip& strip : strips_) {
            if (strip["merged_from"].is_array() && strip["merge"].is_null()) {
                upgradeMerge(strip);
            }
        }
        std::map<std::set<Json>, Json> sourcesByChannels;
        std::vector<Json*> taken;
        for (size_t index = 0; index < strips_.size(); ++index) {
            taken.push_back(strips_[index].fields);
            if (!unexplained_[index].empty() && strips_[index].plays) {
                sourcesByChannels[unexplained_[index]].push_back(strips_[index]["name"]);
            }
        }
        std::deque<Json> tracks;
        for (const auto& [channels, sources] : sourcesByChannels) {
            taken.push_back(&tracks.emplace_back(standIn(freeName(taken), channels, sources)));
        }
        for (Json& track : tracks) {
            track["name"] = freeName(objectsIn(character_, "tracks"));
            character_["tracks"].push_back(std::move(track));
        }
    }

private:
    /// Where a strip's clip would start in the scene.
    static double originOf(const SavedStrip& strip) {
        const Json& range = strip["clip_range"];
        return strip["start"].is_number() && range.is_array() && !range.empty() && range[0].is_number()
                   ? strip["start"].get<double>() - range[0].get<double>()
                   : 0;
    }

    void upgradeMerge(const SavedStrip& merged) {
        std::set<Json> played;
        for (Json* clip : objectsIn(document_, "clips")) {
            if (fieldOf(*clip, "name") == merged["clip"]) {
                played = channelsIn(*clip, "curves");
            }
        }
        Json sources = merged["merged_from"];
        std::vector<SavedStrip> listed;
        std::ranges::copy_if(strips_, std::back_inserter(listed),
                             [&](const SavedStrip& strip) { return lists(sources, strip["name"]); });
        std::set<Json> channels;
        for (size_t index = 0; index < strips_.size(); ++index) {
            const SavedStrip& strip = strips_[index];
            const auto isPartOf = [&](const SavedStrip& source) { return strip.sharesClipAndTrack(source); };
            for (const Json& channel : silenced_[index]) {
                if (played.contains(channel) && std::ranges::any_of(listed, isPartOf)) {
                    channels.insert(channel);
                    if (merged.plays) {
                        unexplained_[index].erase(channel);
                    }
                    if (!lists(sources, strip["name"])) {
                        sources.push_back(strip["name"]);
                    }
                }
            }
        }
        const Json merge{{"first", merged["name"]}, {"channels", channels}, {"silences", !channels.empty()}};
        for (const SavedStrip& part : strips_) {
            if (part.sharesClipAndTrack(merged) && std::abs(originOf(part) - originOf(merged)) < 0.01) {
                (*part.fields)["merge"] = merge;
                (*part.fields)["merged_from"] = sources;
            }
        }
    }

    /// A track with an empty merged strip, which keeps channels silent whose own merged strip was deleted or muted.
    Json standIn(const std::string& name, const std::set<Json>& channels, const Json& sources) {
        const std::string clip = freeName(objectsIn(document_, "clips"));
        if (document_["clips"].is_array()) {
            document_["clips"].push_back({{"name", clip}});
        }
        const Json& saved = fieldOf(document_, "range");
        const Json range = saved.is_array() && saved.size() == 2 && saved[0] < saved[1] ? saved : Json{0, 1};
        const Json strip{{"name", name},          {"clip", clip},
                         {"start", range[0]},     {"clip_range", range},
                         {"blend", "combine"},    {"merge", {{"channels", channels}, {"silences", true}}},
                         {"merged_from", sources}};
        return {{"name", name}, {"solo", hasSavedSolo(character_)}, {"strips", Json::array({strip})}};
    }

    Json& document_;
    Json& character_;
    std::vector<SavedStrip> strips_;
    std::vector<std::set<Json>> silenced_;    ///< For each strip.
    std::vector<std::set<Json>> unexplained_; ///< Those of `silenced_` that no merged strip accounts for.
};

/// In version 1 foot lock stops at the ends of metas, and does not ease its steps.
void upgradeFootLock(Json& character) {
    const std::vector<SavedStrip> strips = savedStripsOf(character);
    std::set<const Json*> lockedTracks;
    for (const SavedStrip& strip : strips) {
        if (strip["foot_lock"] == true) {
            (*strip.fields)["foot_lock_eases"] = false;
            lockedTracks.insert(strip.track);
        }
    }
    for (const SavedStrip& strip : strips) {
        if (strip["type"] == "meta" && lockedTracks.contains(strip.track)) {
            (*strip.fields)["confines_foot_lock"] = true;
        }
    }
}

/// Version 1 has no visibilities, so its parts could not be keyed. The parts of one name get one.
void addVisibilities(Json& skeleton) {
    if (!fieldOf(skeleton, "mesh").is_object() || skeleton.contains("visibilities")) {
        return;
    }
    std::map<std::string, size_t> indices;
    for (Json* part : objectsIn(skeleton["mesh"], "parts")) {
        const Json& given = fieldOf(*part, "name");
        const std::string name = given.is_string() && given != "" ? given.get<std::string>() : "Mesh";
        if (indices.size() < limits::visibilities && indices.emplace(name, indices.size()).second) {
            skeleton["visibilities"].push_back(name);
        }
        if (indices.contains(name)) {
            (*part)["visibilities"] = Json::array({indices[name]});
        }
    }
}

} // namespace

void upgradeToVersion2(nlohmann::json& document) {
    if (!fieldOf(document, "sound").is_null()) {
        document["sounds"] = Json::array({std::move(document["sound"])});
        document.erase("sound");
    }
    for (Json* skeleton : objectsIn(document, "skeletons")) {
        addVisibilities(*skeleton);
    }
    for (Json* character : objectsIn(document, "characters")) {
        upgradeFootLock(*character);
        MergeUpgrade(document, *character).run();
    }
}

} // namespace clipweave::io::project_file
