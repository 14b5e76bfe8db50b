#include "widgets/timeline/shape_tools.h"

#include "core/edit/rows.h"
#include "core/eval/timing.h"
#include "widgets/models/strip_words.h"

#include <cmath>

namespace clipweave::widgets {

StripTool::StripTool(TimelineState& state, QString label, StripId strip, const LanePoint& start)
    : EditTool(state, std::move(label), start) {
    const Project& project = state.project();
    const StripPath path = findStrip(project, strip).value_or(StripPath{});
    strip_ = rowAt(project, path)[path.rows.back()];
    offset_ = eval::outerFrame(project, path, 0);
    direction_ = eval::outerFrame(project, path, 1) > offset_ ? 1 : -1;
    snapper().addStripsOf(characterAt(project, path), [strip](StripId each) { return each == strip; });
}

const Strip& StripTool::current() const {
    const Strip* shown = state().model.stripAt(state().model.indexOf(ItemKey::of(strip_->id)));
    return shown ? *shown : *strip_;
}

Frame StripTool::follow(const LanePoint& point, Frame anchor, const Edit& edit) {
    const Frame wanted = snapper().shiftFor({inScene(anchor)}, point.frame - start().frame, point.modifiers);
    return showNearest(wanted * direction_, [&](const Project& project, Frame shift) {
        return std::abs(shift) < frameEpsilon ? Result<Project>(project) : edit(project, shift);
    });
}

QString EdgeTool::labelOf(DragMode mode) {
    if (mode == DragMode::Scale) {
        return tr("Scale Strip");
    }
    return mode == DragMode::Repeat ? tr("Repeat Strip") : tr("Trim Strip");
}

EdgeTool::EdgeTool(TimelineState& state, StripId strip, edit::Edge edge, DragMode mode, const LanePoint& start)
    : StripTool(state, labelOf(mode), strip, start), edge_(edge), mode_(mode) {
    if (original().type != StripType::Clip) {
        return;
    }
    const ClipStrip& old = original().get<ClipStrip>();
    const Frame cycle = old.clipRange.length() * old.scale;
    if (mode == DragMode::Scale) {
        const Frame natural = old.span().length() / old.scale;
        snapper().add(inScene(edge == edit::Edge::End ? old.start + natural : old.span().last - natural));
    } else if (mode == DragMode::Repeat || edit::playsCycles(old)) {
        for (int seam = -50; seam <= 50 && cycle * state.axis.pixelsPerFrame() > 20; ++seam) {
            const double nearest = std::round(old.phase + (edge == edit::Edge::End ? old.repeat : 0));
            snapper().add(inScene(old.start + (nearest + seam - old.phase) * cycle));
        }
    } else {
        const FrameRange keys = state.facts.clip(old.clip).span;
        for (const Frame end : {keys.first, keys.last}) {
            const Frame played = old.reverse ? old.clipRange.last - end : end - old.clipRange.first;
            snapper().add(inScene(old.start + played * old.scale));
        }
    }
}

Result<Project> EdgeTool::withEdgeAt(const Project& project, Frame frame) const {
    const Strip& old = original();
    const bool ripple = state().editor.ripple == edit::Ripple::On;
    if (const auto* played = old.as<ClipStrip>(); played && mode_ == DragMode::Repeat && edge_ == edit::Edge::End) {
        const double times = (frame - played->start) / (played->clipRange.length() * played->scale);
        return ops::edited("repeat", project, {{"strip", old.id}, {"times", times}, {"ripple", ripple}});
    }
    return ops::edited(mode_ == DragMode::Scale ? "scale" : "trim", project,
                       {{"strips", edit::StripIds{old.id}},
                        {edge_ == edit::Edge::Start ? "start" : "end", inScene(frame)},
                        {"ripple", ripple}});
}

void EdgeTool::moveTo(const LanePoint& point) {
    const Frame anchor = edge_ == edit::Edge::Start ? original().span().first : original().span().last;
    const Frame shift = follow(
        point, anchor, [&](const Project& project, Frame frames) { return withEdgeAt(project, anchor + frames); });
    const Strip& now = current();
    const auto* played = now.as<ClipStrip>();
    QString text =
        tr("Length %1 (%2)")
            .arg(StripWords::number(now.span().length()), signedNumber(edge_ == edit::Edge::End ? shift : -shift));
    if (mode_ == DragMode::Scale) {
        const double scale = played ? played->scale : now.span().length() / original().span().length();
        text += QStringLiteral(" · ") + tr("speed %1%").arg(std::round(100 / scale));
    } else if (played && edit::playsCycles(*played)) {
        text += QStringLiteral(" · ×") + StripWords::number(played->repeat);
    }
    setReadout(text, point);
}

SlipTool::SlipTool(TimelineState& state, StripId strip, const LanePoint& start)
    : StripTool(state, tr("Slip Strip"), strip, start) {}

void SlipTool::moveTo(const LanePoint& point) {
    LanePoint unsnapped = point;
    unsnapped.modifiers.setFlag(Qt::ControlModifier, state().snapping);
    const Frame shift =
        follow(unsnapped, std::round(original().span().first), [&](const Project& project, Frame frames) {
            return ops::edited("slip", project, {{"strip", original().id}, {"by", frames}});
        });
    const FrameRange source = current().as<TimedStrip>() ? firstClipStrip(current()).clipRange : FrameRange{};
    setReadout(tr("Slip %1 · source %2 to %3")
                   .arg(signedNumber(shift), StripWords::number(source.first), StripWords::number(source.last)),
               point);
}

RampTool::RampTool(TimelineState& state, StripId strip, edit::Edge edge, const LanePoint& start)
    : StripTool(state, tr("Set Ramp"), strip, start), edge_(edge) {}

void RampTool::moveTo(const LanePoint& point) {
    const Strip& old = original();
    const bool isIn = edge_ == edit::Edge::Start;
    const Frame was = isIn ? old.get<TimedStrip>().blendIn : old.get<TimedStrip>().blendOut;
    follow(point, isIn ? old.span().first + was : old.span().last - was, [&](const Project& project, Frame frames) {
        const Frame length = std::clamp(was + (isIn ? frames : -frames), 0.0, old.span().length());
        return length == was
                   ? Result<Project>(project)
                   : ops::edited("set-strip", project,
                                 {{"strips", edit::StripIds{old.id}}, {isIn ? "blend-in" : "blend-out", length}});
    });
    setReadout(isIn ? tr("Ramp in %1").arg(StripWords::number(current().get<TimedStrip>().blendIn))
                    : tr("Ramp out %1").arg(StripWords::number(current().get<TimedStrip>().blendOut)),
               point);
}

} // namespace clipweave::widgets
