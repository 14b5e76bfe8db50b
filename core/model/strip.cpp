#include "core/model/strip.h"

namespace clipweave {

FrameRange Meta::span() const {
    const Strip* first = this;
    const Strip* last = this;
    while (!first->inner().empty()) {
        first = first->inner().front().get();
    }
    while (!last->inner().empty()) {
        last = last->inner().back().get();
    }
    const auto* from = first->as<ClipStrip>();
    const auto* to = last->as<ClipStrip>();
    return from && to ? FrameRange{from->start, to->span().last} : FrameRange{};
}

const StripRow& Strip::inner() const {
    static const StripRow none;
    return type == StripType::Meta ? get<Meta>().strips : none;
}

Frame Meta::innerFrame(Frame frame) const {
    const FrameRange frames = reverse ? span() : FrameRange{};
    return reverse ? frames.first + frames.last - frame : frame;
}

std::optional<RowJoin> joinInRow(const StripRow& row, size_t index) {
    const bool bridged = index > 1 && row[index - 1]->type == StripType::Transition;
    if (index == 0) {
        return std::nullopt;
    }
    const size_t earlier = index - (bridged ? 2 : 1);
    const Frame end = row[earlier]->span().last;
    const Frame start = row[index]->span().first;
    const JoinKind kind = bridged                      ? JoinKind::Transition
                          : start > end + frameEpsilon ? JoinKind::Gap
                          : start < end - frameEpsilon ? JoinKind::Fade
                                                       : JoinKind::Cut;
    return RowJoin{kind, earlier, {std::min(start, end), std::max(start, end)}};
}

const Match& matchOf(const Strip& strip) {
    static const Match none;
    const Match& own = strip.as<TimedStrip>() ? strip.get<TimedStrip>().join.match : none;
    if (strip.inner().empty() || own.to != MatchTo::Nothing) {
        return own;
    }
    const Match& first = matchOf(*strip.inner().front());
    return first.to == MatchTo::Previous ? first : own;
}

const ClipStrip& firstClipStrip(const Strip& strip) {
    return strip.inner().empty() ? strip.get<ClipStrip>() : firstClipStrip(*strip.inner().front());
}

FrameRange spanInRow(const StripRow& row, size_t index) {
    if (row[index]->type == StripType::Transition && index > 0 && index + 1 < row.size()) {
        return {row[index - 1]->span().last, row[index + 1]->span().first};
    }
    return row[index]->span();
}

} // namespace clipweave
