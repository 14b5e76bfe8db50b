#include "core/keys/layers.h"

#include "core/base/limits.h"
#include "core/edit/action.h"
#include "core/edit/tracks.h"

#include <algorithm>
#include <cmath>

namespace clipweave::keys {

Result<AddedLayer> addLayer(const Project& project, CharacterId character, FrameRange range, std::string_view name) {
    const Shared<Character>& owner = findById(project.characters, character);
    if (!owner) {
        return badInput("There is no character to add a layer to.");
    }
    if (!(range.length() > frameEpsilon) || std::max(-range.first, range.last) > limits::frames) {
        return badInput("A layer cannot run from frame %1 to frame %2.", range.first, range.last);
    }
    Clip clip;
    clip.name = uniqueName(name.empty() ? "Layer" : name, [&](const std::string& taken) {
        return findByName(project.clips, taken) || findByName(owner->tracks, taken) || findStripByName(*owner, taken);
    });
    clip.skeleton = owner->skeleton;

    ClipStrip strip;
    strip.name = clip.name;
    strip.clip = clip.id;
    strip.start = range.first;
    strip.clipRange = range;
    strip.blend = BlendMode::Combine;
    strip.extend = Extend::Nothing;
    const StripId id = strip.id;

    Track track;
    track.name = clip.name;
    track.solo = hasSoloTrack(*owner);
    track.strips.emplace_back(std::move(strip));

    Project withClip = project;
    withClip.clips.emplace_back(std::move(clip));
    auto added = edit::addTrack(withClip, character, std::move(track));
    CLIPWEAVE_TRY(added);
    return AddedLayer{*std::move(added), id};
}

Result<AddedLayer> keyOnNewLayer(const Project& project, const solve::KeyRequest& request, FrameRange range) {
    const CharacterId character = request.destination.character;
    const Frame reach = std::max(request.falloff, 0.0);
    auto layer = addLayer(project, character, range.united({request.frame - reach, request.frame + reach}));
    CLIPWEAVE_TRY(layer);

    solve::KeyRequest onLayer = request;
    onLayer.destination = {character, layer->strip, true};
    auto keyed = solve::keyThroughStack(layer->project, onLayer);
    if (keyed) {
        return AddedLayer{*std::move(keyed), layer->strip};
    }
    if (keyed.error().kind != ErrorKind::Unreachable || !findById(project.characters, character)->action) {
        return keyed.error();
    }
    const auto pushed = edit::pushDown(project, character);
    return pushed ? keyOnNewLayer(*pushed, request, range) : keyed.error();
}

} // namespace clipweave::keys
