#include "core/edit/events.h"

#include "core/edit/coverage.h"
#include "core/eval/timing.h"

namespace clipweave::edit {
namespace {

/// The slack of a time that has been through a merge or a file.
constexpr Frame sameEventTime = 1e-4;

bool hasEvent(std::span<const ClipEvent> sorted, const ClipEvent& event) {
    auto other = std::ranges::lower_bound(sorted, event.frame - sameEventTime, {}, &ClipEvent::frame);
    for (; other != sorted.end() && other->frame <= event.frame + sameEventTime; ++other) {
        if (other->name == event.name) {
            return true;
        }
    }
    return false;
}

/// A strip's span, to the middle of the fades at its ends.
FrameRange leadingFrames(const StripRow& row, size_t index) {
    FrameRange frames = spanInRow(row, index);
    if (index > 0 && !row[index - 1]->mute) {
        frames.first = std::max(frames.first, (frames.first + spanInRow(row, index - 1).last) / 2);
    }
    if (index + 1 < row.size() && !row[index + 1]->mute) {
        frames.last = std::min(frames.last, (frames.last + spanInRow(row, index + 1).first) / 2);
    }
    return frames;
}

class EventGatherer {
public:
    EventGatherer(const Project& project, const Character& character, FrameRange frames)
        : project_(project), character_(character), frames_(frames) {}

    /// `leading` is where the metas around the row lead, in the scene.
    void addRow(size_t track, const StripRow& row, const eval::RowTime& time, FrameRange leading) {
        for (size_t index = 0; index < row.size(); ++index) {
            const auto* timed = row[index]->as<TimedStrip>();
            if (!timed || timed->mute || (timed->influence <= 0 && !timed->influenceCurve)) {
                continue;
            }
            const FrameRange own = time.toScene(leadingFrames(row, index));
            const FrameRange leads{std::max(own.first, leading.first), std::min(own.last, leading.last)};
            if (const auto* meta = timed->as<Meta>()) {
                addRow(track, meta->strips, time.inside(*meta), leads);
            } else {
                addStrip(track, timed->get<ClipStrip>(), time, leads);
            }
        }
    }

    std::vector<ClipEvent> found;

private:
    void addStrip(size_t track, const ClipStrip& strip, const eval::RowTime& time, FrameRange leading) {
        const Clip& clip = *findById(project_.clips, strip.clip);
        if (clip.events.empty()) {
            return;
        }
        const std::vector<FrameRange> hidden =
            framesHiddenFromAbove(project_, character_, track, time.toScene(strip.span()),
                                  [&](ClipId upper) { return coversChannels(*findById(project_.clips, upper), clip); });
        for (ClipEvent& event : eventsOfStrip(strip, clip)) {
            event.frame = time.toScene(event.frame);
            if (frames_.contains(event.frame) && (leading.contains(event.frame) || !isFootstep(event)) &&
                std::ranges::none_of(hidden, [&](FrameRange range) { return range.contains(event.frame); })) {
                found.push_back(std::move(event));
            }
        }
    }

    const Project& project_;
    const Character& character_;
    FrameRange frames_;
};

} // namespace

std::string footstepName(Side foot) {
    return foot == Side::Left ? "footstep_left" : "footstep_right";
}

bool isFootstep(const ClipEvent& event) {
    return event.name == footstepName(Side::Left) || event.name == footstepName(Side::Right);
}

std::vector<ClipEvent> inTimeOrder(std::vector<ClipEvent> events) {
    std::ranges::stable_sort(events, {}, &ClipEvent::frame);
    std::vector<ClipEvent> once;
    for (ClipEvent& event : events) {
        if (!hasEvent(once, event)) {
            once.push_back(std::move(event));
        }
    }
    return once;
}

std::vector<ClipEvent> eventsOfStrip(const ClipStrip& strip, const Clip& clip) {
    std::vector<ClipEvent> played;
    for (const ClipEvent& event : clip.events) {
        const Side otherFoot = event.name == footstepName(Side::Left) ? Side::Right : Side::Left;
        for (const Frame frame : eval::framesOfClipTime(strip, event.frame)) {
            played.push_back({strip.mirror && isFootstep(event) ? footstepName(otherFoot) : event.name, frame});
        }
    }
    return inTimeOrder(std::move(played));
}

std::vector<ClipEvent> eventsInScene(const Project& project, const Character& character, FrameRange frames) {
    if (std::ranges::all_of(project.clips, [](const Shared<Clip>& clip) { return clip->events.empty(); })) {
        return {};
    }
    EventGatherer gatherer(project, character, frames);
    for (size_t track = 0; track < character.tracks.size(); ++track) {
        if (isPlaying(character, *character.tracks[track])) {
            gatherer.addRow(track, character.tracks[track]->strips, {}, frames);
        }
    }
    return inTimeOrder(std::move(gatherer.found));
}

std::vector<ClipEvent> eventsMissingFrom(std::span<const ClipEvent> others, std::vector<ClipEvent> events) {
    std::erase_if(events, [&](const ClipEvent& event) { return hasEvent(others, event); });
    return events;
}

Result<Project> changeEvents(const Project& project, StripId strip,
                             const std::function<Status(std::vector<ClipEvent>&)>& change) {
    const Result<StripPath> path = findEditableStrip(project, strip);
    CLIPWEAVE_TRY(path);
    const auto* played = stripAt(project, *path).as<ClipStrip>();
    if (!played) {
        return badInput("\"%1\" plays no clip of its own. Choose a clip strip.", stripAt(project, *path).name);
    }
    const Clip& clip = *findById(project.clips, played->clip);
    std::vector<ClipEvent> events = clip.events;
    CLIPWEAVE_TRY(change(events));
    const FrameRange span = clip.span().united(played->clipRange);
    for (const ClipEvent& event : eventsMissingFrom(clip.events, events)) {
        CLIPWEAVE_TRY(checkName(event.name));
        if (!span.contains(event.frame)) {
            return badInput("Frame %1 is not within \"%2\", which runs from %3 to %4.", event.frame, clip.name,
                            span.first, span.last);
        }
    }
    events = inTimeOrder(std::move(events));
    Project edited = project;
    if (events != clip.events) {
        editById(edited.clips, clip.id)->events = std::move(events);
    }
    return edited;
}

void addSceneEvents(Project& project, const StripIds& strips, std::span<const ClipEvent> events) {
    for (const ClipEvent& event : events) {
        bool isPlaced = false;
        for (const StripId id : strips) {
            const StripPath path = findStrip(project, id).value();
            const Strip* strip = &stripAt(project, path);
            Frame frame = eval::innerFrame(project, path, event.frame);
            while (strip->type == StripType::Meta && strip->span().contains(frame)) {
                frame = strip->get<Meta>().innerFrame(frame);
                const StripRow& row = strip->inner();
                strip = row[std::min(stripsTouching(row, {frame, frame}).begin, row.size() - 1)].get();
            }
            const auto* played = strip->as<ClipStrip>();
            if (played && played->span().contains(frame) && !std::exchange(isPlaced, true)) {
                std::vector<ClipEvent>& own = editById(project.clips, played->clip)->events;
                own.push_back({event.name, eval::clipTimeAt(*played, frame).frame});
                own = inTimeOrder(std::move(own));
            }
        }
    }
}

} // namespace clipweave::edit
