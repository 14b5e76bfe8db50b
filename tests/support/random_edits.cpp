#include "tests/support/random_edits.h"

#include "core/edit/action.h"
#include "core/edit/characters.h"
#include "core/edit/clips.h"
#include "core/edit/copies.h"
#include "core/edit/fades.h"
#include "core/edit/markers.h"
#include "core/edit/metas.h"
#include "core/edit/scene.h"
#include "core/edit/split.h"
#include "core/edit/strip_timing.h"
#include "core/edit/tracks.h"
#include "core/mannequin/mannequin.h"

namespace clipweave {
namespace {

edit::StripIds everyStripOf(const Project& project) {
    edit::StripIds all;
    for (const Shared<Character>& character : project.characters) {
        forEachStrip(*character, [&](const Strip& strip) { all.push_back(strip.id); });
    }
    return all;
}

FrameRange spanOfStrip(const Project& project, StripId strip) {
    const auto path = findStrip(project, strip);
    return path ? spanInRow(rowAt(project, *path), path->rows.back()) : FrameRange{};
}

} // namespace

int RandomEditor::between(int low, int high) {
    return low + static_cast<int>(random_() % static_cast<unsigned>(high - low + 1));
}

StripId RandomEditor::anyStrip(const Project& project) {
    const edit::StripIds all = everyStripOf(project);
    return all.empty() ? StripId{} : anyOf(all);
}

edit::StripIds RandomEditor::anyRun(const Project& project, int most) {
    edit::StripIds run;
    if (const auto path = findStrip(project, anyStrip(project))) {
        const StripRow& row = rowAt(project, *path);
        const size_t end = std::min(row.size(), path->rows.back() + static_cast<size_t>(between(1, most)));
        for (size_t index = path->rows.back(); index < end; ++index) {
            run.push_back(row[index]->id);
        }
    }
    return run;
}

Result<Project> RandomEditor::edit(const Project& project) {
    if (everyStripOf(project).size() > 40) {
        return edit::deleteStrips(project, anyRun(project, 6));
    }
    const int kind = between(0, 9);
    if (kind < 3) {
        return editTiming(project);
    }
    if (kind < 5) {
        return editSettings(project);
    }
    return kind < 8 ? editStructure(project) : editScene(project);
}

Project RandomEditor::scrambledDemo(int count) {
    Project project = mannequin::demoProject();
    while (count > 0) {
        if (auto edited = edit(project)) {
            project = *std::move(edited);
            --count;
        }
    }
    return project;
}

Result<Project> RandomEditor::editTiming(const Project& project) {
    const StripId strip = anyStrip(project);
    const edit::Ripple ripple = between(0, 1) == 0 ? edit::Ripple::On : edit::Ripple::Off;
    const edit::Edge edge = between(0, 1) == 0 ? edit::Edge::Start : edit::Edge::End;
    const FrameRange span = spanOfStrip(project, strip);
    const Frame by = between(-24, 24) / 2.0;
    const Frame edgeFrame = (edge == edit::Edge::Start ? span.first : span.last) + by;
    switch (between(0, 6)) {
    case 0:
        return edit::moveStrips(project, anyRun(project, 3), {by * 6, 0, ripple});
    case 1:
        return edit::moveStrips(project, anyRun(project, 3), {by, between(-1, 1), ripple});
    case 2:
        return edit::trimStrip(project, strip, edge, edgeFrame, ripple);
    case 3:
        return edit::scaleStrip(project, strip, edge, edgeFrame, ripple);
    case 4:
        return edit::slipStrip(project, strip, by);
    case 5:
        return edit::repeatStrip(project, strip, between(2, 12) / 4.0, ripple);
    default:
        return edit::reverseStrips(project, {strip});
    }
}

Result<Project> RandomEditor::editSettings(const Project& project) {
    const StripId strip = anyStrip(project);
    const FrameRange span = spanOfStrip(project, strip);
    const int value = between(0, 59);
    const auto change = [&](const std::function<void(TimedStrip&)>& set) {
        return edit::changeStripsOf(project, {strip}, set);
    };
    const auto changePlayed = [&](const std::function<void(ClipStrip&)>& set) {
        return edit::changeStripsOf(project, {strip}, set);
    };
    switch (between(0, 7)) {
    case 0:
        return edit::changeStrips(project, {strip}, [&](Strip& each) {
            if (auto* timed = each.as<TimedStrip>()) {
                (value % 2 == 0 ? timed->blendIn : timed->blendOut) =
                    std::clamp(value / 3.0, 0.0, each.span().length());
            }
        });
    case 1:
        return changePlayed([&](ClipStrip& each) { each.blend = static_cast<BlendMode>(value % 2); });
    case 2:
        return change([&](TimedStrip& each) { each.influence = 0.4 + value / 100.0; });
    case 3:
        return change([&](TimedStrip& each) { each.extend = static_cast<Extend>(value % 3); });
    case 4:
        return changePlayed([&](ClipStrip& each) { each.loop = static_cast<LoopMode>(value % 3); });
    case 5:
        return change(
            [&](TimedStrip& each) { each.influenceCurve.edit().keys = {{span.first, 0.3}, {span.last + 1, 1}}; });
    case 6:
        return edit::matchStrips(project, {strip}, [&](Match& match) { match.to = static_cast<MatchTo>(value % 3); });
    default:
        return edit::muteStrips(project, {strip}, value % 3 == 0);
    }
}

Result<Project> RandomEditor::editStructure(const Project& project) {
    const Character& character = *anyOf(project.characters);
    const TrackId track = character.tracks.empty() ? TrackId{} : anyOf(character.tracks)->id;
    const edit::StripIds run = anyRun(project, 3);
    const StripId strip = anyStrip(project);
    const Frame frame = between(-20, 260);
    switch (between(0, 9)) {
    case 0:
        return edit::splitStrip(project, strip, spanOfStrip(project, strip).first + between(1, 30));
    case 1:
        return edit::groupStrips(project, run);
    case 2:
        return edit::ungroupStrip(project, strip);
    case 3:
        return edit::addTransitions(project, run);
    case 4:
        return edit::blendOverlapping(project, run, between(0, 12));
    case 5:
        return edit::duplicateStrips(project, run,
                                     project.clips.size() < 8 ? edit::ClipLink::Separate : edit::ClipLink::Linked);
    case 6:
        return edit::pasteStrips(project, edit::copyStrips(project, run), character.id, track, frame);
    case 7:
        return edit::deleteStrips(project, run, between(0, 1) == 0 ? edit::Ripple::On : edit::Ripple::Off);
    default:
        return edit::addStrip(project, track, edit::stripOfClip(*anyOf(project.clips), frame));
    }
}

Result<Project> RandomEditor::editScene(const Project& project) {
    const Character& character = *anyOf(project.characters);
    const TrackId track = character.tracks.empty() ? TrackId{} : anyOf(character.tracks)->id;
    const int value = between(0, 99);
    Marker marker;
    marker.frame = value;
    switch (between(0, 9)) {
    case 0:
        return character.tracks.size() < 4 ? edit::addTrack(project, character.id, {})
                                           : edit::deleteTrack(project, track);
    case 1:
        return edit::moveTrack(project, track, static_cast<size_t>(value % 4));
    case 2:
        return edit::switchTrack(project, track, static_cast<edit::TrackSwitch>(value % 3), value < 15);
    case 3:
        return project.characters.size() < 3 ? edit::duplicateCharacter(project, character.id)
                                             : edit::deleteCharacter(project, character.id);
    case 4:
        return edit::setAction(project, character.id, value < 50 ? anyOf(project.clips)->id : ClipId{});
    case 5:
        return edit::pushDown(project, character.id);
    case 6:
        return project.markers->size() < 3 ? edit::addMarker(project, marker)
                                           : edit::deleteMarker(project, anyOf(*project.markers).id);
    case 7:
        return edit::renameTrack(project, track, "Track " + std::to_string(value));
    case 8:
        return edit::setPlaybackRange(project, {0, 100.0 + value});
    default:
        return project.clips.size() > 7 ? edit::deleteClip(project, project.clips.back()->id)
                                        : edit::fitRangeToStrips(project);
    }
}

} // namespace clipweave
