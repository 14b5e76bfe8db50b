#include "core/edit/action.h"

#include "core/edit/rows.h"
#include "core/edit/strip_timing.h"

namespace clipweave::edit {
namespace {

Result<size_t> findCharacterWithAction(const Project& project, CharacterId character) {
    Result<size_t> index = findCharacterIndex(project, character);
    if (index && !project.characters[*index]->action) {
        return badInput("\"%1\" has no action.", project.characters[*index]->name);
    }
    return index;
}

/// The part of the clip that a strip must play to give what the action does.
FrameRange framesOfAction(const Project& project, const Action& action, const Clip& clip) {
    FrameRange frames = clip.span();
    const bool runsOn = std::ranges::any_of(
        clip.curves, [](const ClipCurve& each) { return each.curve->extrapolation == Extrapolation::Linear; });
    if (runsOn && action.extend != Extend::Nothing) {
        // A strip would hold its ends, where these curves go on rising.
        const FrameRange scene = stripSpan(project).value_or(project.range).united(project.range).united(frames);
        frames = {action.extend == Extend::Hold ? scene.first : frames.first, scene.last};
    }
    if (frames.length() < shortestStrip) {
        frames.last = frames.first + (action.extend == Extend::Nothing ? shortestStrip : 1);
    }
    return frames;
}

} // namespace

Result<Project> changeAction(const Project& project, CharacterId character,
                             const std::function<void(Action&)>& change) {
    const auto index = findCharacterWithAction(project, character);
    CLIPWEAVE_TRY(index);
    Action action = project.characters[*index]->action.value_or(Action{});
    change(action);
    if (!(action.influence >= 0 && action.influence <= 1)) {
        return badInput("Influence must be from 0 to 1, not %1.", action.influence);
    }
    if (!findById(project.clips, action.clip)) {
        return badInput("That clip is not in the project.");
    }
    Project result = project;
    result.characters[*index].edit().action = std::move(action);
    return result;
}

Result<Project> setAction(const Project& project, CharacterId character, ClipId clip) {
    const auto index = findCharacterIndex(project, character);
    CLIPWEAVE_TRY(index);
    Project result = project;
    std::optional<Action>& action = result.characters[*index].edit().action;
    if (!clip) {
        action.reset();
        return result;
    }
    action = action.value_or(Action{});
    return changeAction(result, character, [clip](Action& each) { each.clip = clip; });
}

Result<Project> pushDown(const Project& project, CharacterId character, StripId* strip) {
    const auto index = findCharacterWithAction(project, character);
    CLIPWEAVE_TRY(index);
    const Action action = project.characters[*index]->action.value_or(Action{});
    const Clip& clip = *findById(project.clips, action.clip);
    if (clip.curves.empty()) {
        return badInput("Action \"%1\" has no keys to push down.", clip.name);
    }
    ClipStrip pushed = stripOfClip(clip, 0);
    pushed.clipRange = framesOfAction(project, action, clip);
    pushed.start = pushed.clipRange.first;
    pushed.blend = action.blend;
    pushed.influence = action.influence;
    pushed.extend = action.extend;
    if (strip) {
        *strip = pushed.id;
    }
    Track track;
    track.name = clip.name;
    track.strips.emplace_back(std::move(pushed));
    Project result = project;
    result.characters[*index].edit().action.reset();
    return addTrack(result, character, std::move(track));
}

} // namespace clipweave::edit
