#include "core/edit/kept_strips.h"

#include "core/edit/rows.h"

namespace clipweave::edit {

void nameApart(StripRow& row, const Character& character) {
    std::unordered_set<std::string> taken;
    forEachStrip(character, [&](const Strip& strip) { taken.insert(strip.name); });
    const auto claim = [&](Strip& strip) {
        strip.name = uniqueName(strip.name, [&](const std::string& name) { return !taken.insert(name).second; });
    };
    for (Shared<Strip>& strip : row) {
        if (!strip->inner().empty() || !taken.insert(strip->name).second) {
            editEachStrip(strip.edit(), claim);
        }
    }
}

void setAside(Character& character, StripRow strips, const std::string& trackName, TrackId spared) {
    if (strips.empty()) {
        return;
    }
    for (Shared<Strip>& strip : strips) {
        editEachStrip(strip.edit(), [](Strip& each) {
            each.id = StripId::fresh();
            each.mergedInto.clear();
        });
        editEachClipStrip(strip.edit(), [](ClipStrip& each) { each.merge = {}; });
    }
    nameApart(strips, character);
    auto track = std::ranges::find_if(character.tracks, [&](const Shared<Track>& one) {
        return one->name.starts_with(trackName) && one->mute && !one->solo && !one->locked && one->id != spared &&
               fitsInRow(one->strips, strips);
    });
    if (track == character.tracks.end()) {
        track =
            character.tracks.emplace(track, Track{.name = uniqueNameAmong(character.tracks, trackName), .mute = true});
    }
    appendRun(track->edit().strips, strips);
    tidyRow(track->edit().strips);
}

} // namespace clipweave::edit
