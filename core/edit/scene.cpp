#include "core/edit/scene.h"

#include "core/base/limits.h"
#include "core/edit/rows.h"
#include "core/model/staging.h"
#include "core/model/validate.h"

#include <cmath>
#include <utility>

namespace clipweave::edit {
namespace {

FrameRange atRate(FrameRange range, double factor) {
    return {range.first * factor, range.last * factor};
}

/// A time curve's values are frames too.
void scaleValues(Curve& curve, double factor) {
    for (Key& key : curve.keys) {
        key.value *= factor;
        key.left.value *= factor;
        key.right.value *= factor;
    }
    for (float& value : curve.samples.values) {
        value = static_cast<float>(value * factor);
    }
}

/// A pose that a carrier lets go of at `end`, which is its grip, is held until `until`.
void holdOn(Project& project, CharacterId carrier, Frame end, Frame until) {
    const Shared<Character> owner = findById(project.characters, carrier);
    for (size_t index = 0; owner && index < owner->tracks.size(); ++index) {
        const Track& track = *owner->tracks[index];
        const auto* grip = track.locked || track.strips.empty() ? nullptr : track.strips.back()->as<ClipStrip>();
        if (grip && grip->blendOut > 0 && std::abs(grip->span().last - grip->blendOut - end) < frameEpsilon &&
            findById(project.clips, grip->clip)->span().length() == 0) {
            editStripAt(project, findStrip(project, grip->id).value()).get<ClipStrip>().clipRange.last +=
                (until - end) / (grip->scale * grip->repeat);
        }
    }
}

/// What is carried to the scene's end is carried on when that moves, or it would be left in the air.
void changeRange(Project& project, FrameRange range) {
    const Frame end = std::exchange(project.range, range).last;
    for (size_t object = 0; range.last > end && object < project.characters.size(); ++object) {
        const Shared<Character> prop = project.characters[object];
        const auto last = std::ranges::max_element(prop->constraints, {}, [](const Constraint& each) {
            return each.carries() ? each.frames.first : -HUGE_VAL;
        });
        if (last != prop->constraints.end() && last->carries() && std::abs(last->frames.last - end) < frameEpsilon) {
            const CharacterId carrier = last->target.object;
            const auto index = last - prop->constraints.begin();
            project.characters[object].edit().constraints[index].frames.last = range.last;
            holdOn(project, carrier, end, range.last);
        }
    }
}

} // namespace

FrameRange wholeFramesAround(FrameRange range) {
    return {std::floor(range.first + frameEpsilon), std::ceil(range.last - frameEpsilon)};
}

Result<Project> setPlaybackRange(const Project& project, FrameRange range) {
    CLIPWEAVE_TRY(checkFrame(range.first));
    CLIPWEAVE_TRY(checkFrame(range.last));
    CLIPWEAVE_TRY(checkFrame(range.length()));
    if (range.last < range.first) {
        return badInput("The range cannot end at %1, before it starts at %2.", range.last, range.first);
    }
    Project result = project;
    changeRange(result, range);
    return result;
}

Result<Project> fitRangeToStrips(const Project& project) {
    if (const auto span = stripSpan(project)) {
        return setPlaybackRange(project, wholeFramesAround(*span));
    }
    return badInput("There are no strips to fit the range to.");
}

void growRange(Project& project, FrameRange frames) {
    const FrameRange whole = wholeFramesAround(frames);
    FrameRange grown = project.range;
    grown.first = grown.contains(frames.first) ? grown.first : std::min(grown.first, whole.first);
    grown.last = grown.contains(frames.last) ? grown.last : std::max(grown.last, whole.last);
    if (grown.length() <= limits::frames) {
        changeRange(project, grown);
    }
}

Result<Project> setProjectRate(const Project& project, double fps) {
    if (!(fps >= limits::minRate && fps <= limits::maxRate)) {
        return badInput("The rate must be from %1 to %2 frames a second, not %3.", limits::minRate, limits::maxRate,
                        fps);
    }
    if (fps == project.fps) {
        return project;
    }
    const double factor = fps / project.fps;
    Project result = project;
    result.fps = fps;
    result.range = wholeFramesAround(atRate(project.range, factor));
    for (Shared<Clip>& clip : result.clips) {
        changeRate(clip.edit(), factor);
    }
    for (Shared<Shot>& shot : result.shots) {
        const FrameRange cuts = atRate(cutsOf(*shot), factor);
        shot.edit().frames = {cuts.first, cuts.last - 1};
    }
    for (Shared<Character>& character : result.characters) {
        for (Constraint& constraint : character.edit().constraints) {
            constraint.frames = atRate(constraint.frames, factor);
            constraint.easeIn *= factor;
            constraint.easeOut *= factor;
        }
        for (Shared<Track>& track : character.edit().tracks) {
            for (Shared<Strip>& strip : track.edit().strips) {
                changeRate(strip.edit(), factor);
            }
        }
    }
    for (ExportRow& row : result.exportList.edit().rows) {
        row.frames = atRate(row.frames, factor);
    }
    for (Marker& marker : result.markers.edit()) {
        marker.frame *= factor;
    }
    for (Shared<Sound>& sound : result.sounds) {
        sound.edit().start *= factor;
    }
    CLIPWEAVE_TRY(validateProject(result));
    return result;
}

void changeRate(Clip& clip, double factor) {
    if (factor == 1) {
        return;
    }
    for (ClipCurve& curve : clip.curves) {
        const bool tweakedOnly = curve.untweaked == curve.original;
        for (Shared<Curve>* version : {&curve.curve, &curve.original, &curve.untweaked}) {
            if (*version) {
                retime(version->edit(), factor, 0);
            }
        }
        curve.untweaked = tweakedOnly ? curve.original : curve.untweaked;
    }
    if (clip.swing) {
        retime(clip.swing.edit(), factor, 0);
    }
    for (ClipEvent& event : clip.events) {
        event.frame *= factor;
    }
    if (clip.looping) {
        clip.looping->frames = atRate(clip.looping->frames, factor);
    }
    if (clip.contacts) {
        for (Contact& contact : *clip.contacts) {
            contact.frames = atRate(contact.frames, factor);
        }
    }
}

void changeRate(Strip& strip, double factor) {
    editEachStrip(strip, [factor](Strip& each) {
        if (auto* timed = each.as<TimedStrip>()) {
            retimeWeight(*timed, factor, 0);
        }
    });
    editEachClipStrip(strip, [factor](ClipStrip& each) {
        each.start *= factor;
        each.clipRange = atRate(each.clipRange, factor);
        if (each.join.footLock) {
            each.join.footLockGrid = {each.join.footLockGrid.origin * factor, each.join.footLockGrid.step * factor};
        }
        if (each.cleanUp && each.cleanUp->frames) {
            each.cleanUp.edit().frames = atRate(each.cleanUp->frames.value_or(FrameRange{}), factor);
        }
        if (each.timeCurve) {
            retime(each.timeCurve.edit(), factor, 0);
            scaleValues(each.timeCurve.edit(), factor);
        }
    });
}

} // namespace clipweave::edit
