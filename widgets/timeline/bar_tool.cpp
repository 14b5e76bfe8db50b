#include "widgets/models/strip_words.h"
#include "widgets/timeline/bars.h"

namespace clipweave::widgets {
namespace {

QString labelOfBarDrag(const BarHit& hit) {
    if (hit.bar.key.kind == ItemKind::Sound) {
        return hit.part == BarPart::Body ? BarTool::tr("Move Sound") : BarTool::tr("Trim Sound");
    }
    return hit.bar.key.kind == ItemKind::Shots ? BarTool::tr("Edit Shot") : BarTool::tr("Edit Constraint");
}

} // namespace

BarTool::BarTool(TimelineState& state, BarHit hit, const LanePoint& start)
    : EditTool(state, labelOfBarDrag(hit), start), hit_(std::move(hit)) {
    selectBar(state, hit_.bar);
    if (const Character* character = state.editor.character()) {
        owner_ = character->id;
        snapper().addStripsOf(*character, [](StripId) { return false; });
    }
    for (const Shared<Shot>& shot : state.project().shots) {
        if (shot->id.value != hit_.bar.key.id) {
            snapper().add(cutsOf(*shot).first);
            snapper().add(cutsOf(*shot).last);
        }
    }
}

BarTiming BarTool::shifted(Frame frames) const {
    BarTiming timing = hit_.bar.timing;
    const Frame shortest = hit_.bar.key.kind == ItemKind::Constraint ? 0 : 1;
    switch (hit_.part) {
    case BarPart::Body:
        timing.frames = {timing.frames.first + frames, timing.frames.last + frames};
        break;
    case BarPart::Start:
        timing.frames.first = std::min(timing.frames.first + frames, timing.frames.last - shortest);
        break;
    case BarPart::End:
        timing.frames.last = std::max(timing.frames.last + frames, timing.frames.first + shortest);
        break;
    case BarPart::EaseIn:
        timing.easeIn = std::max(0.0, timing.easeIn - frames);
        break;
    case BarPart::EaseOut:
        timing.easeOut = std::max(0.0, timing.easeOut + frames);
        break;
    }
    return timing;
}

Result<Project> BarTool::withTiming(const Project& project, const BarTiming& timing) const {
    const ItemKey key = hit_.bar.key;
    const FrameRange was = hit_.bar.timing.frames;
    if (const Shared<Shot>& shot = findById(project.shots, ShotId{key.id})) {
        return ops::edited("set-shot", project,
                           {{"shot", shot->name}, {"frames", FrameRange{timing.frames.first, timing.frames.last - 1}}});
    }
    if (const Shared<Sound>& sound = findById(project.sounds, SoundId{key.id})) {
        if (hit_.part == BarPart::Body) {
            return ops::edited("sound", project, {{"sound", sound->id}, {"start", timing.frames.first}});
        }
        return ops::edited(
            "sound", project,
            {{"sound", sound->id},
             {"trim-start", std::max(0.0, sound->trimStart + (timing.frames.first - was.first) / project.fps)},
             {"trim-end", std::max(0.0, sound->trimEnd + (was.last - timing.frames.last) / project.fps)}});
    }
    const Shared<Character>& owner = findById(project.characters, owner_);
    const Constraint* constraint = owner ? findConstraint(*owner, {key.id}) : nullptr;
    if (!constraint) {
        return project;
    }
    schema::Values values{{"character", owner_}, {"constraint", constraint->name}, {"frames", timing.frames}};
    if (hit_.part >= BarPart::EaseIn) {
        values[hit_.part == BarPart::EaseIn ? "ease-in" : "ease-out"] =
            hit_.part == BarPart::EaseIn ? timing.easeIn : timing.easeOut;
    }
    return ops::edited("set-constraint", project, std::move(values));
}

void BarTool::moveTo(const LanePoint& point) {
    const auto& [frames, easeIn, easeOut] = hit_.bar.timing;
    const std::array<std::vector<Frame>, 5> edges{
        {{frames.first, frames.last}, {frames.first}, {frames.last}, {frames.first - easeIn}, {frames.last + easeOut}}};
    const Frame wanted =
        snapper().shiftFor(edges[static_cast<size_t>(hit_.part)], point.frame - start().frame, point.modifiers);
    const BarTiming now = shifted(showNearest(wanted, [this](const Project& project, Frame shift) {
        return shift == 0 ? Result<Project>(project) : withTiming(project, shifted(shift));
    }));
    const Frame last = now.frames.last - (hit_.bar.key.kind == ItemKind::Shots ? 1 : 0);
    setReadout(hit_.part >= BarPart::EaseIn
                   ? tr("Ease %1").arg(StripWords::number(hit_.part == BarPart::EaseIn ? now.easeIn : now.easeOut))
                   : tr("Frames %1 to %2").arg(StripWords::number(now.frames.first), StripWords::number(last)),
               point);
}

} // namespace clipweave::widgets
