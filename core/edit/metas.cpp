#include "core/edit/metas.h"

#include "core/base/limits.h"
#include "core/edit/matching.h"
#include "core/edit/rows.h"
#include "core/edit/strip_curves.h"
#include "core/eval/timing.h"

namespace clipweave::edit {
namespace {

size_t metaDepthOf(const Strip& strip) {
    size_t depth = 0;
    for (const Shared<Strip>& inner : strip.inner()) {
        depth = std::max(depth, metaDepthOf(*inner) + 1);
    }
    return depth;
}

bool isFollowedByGap(const StripRow& row, size_t index) {
    return index + 1 == row.size() || spanInRow(row, index + 1).first > spanInRow(row, index).last + frameEpsilon;
}

/// The extension that makes a meta of `first` to `last` hold where they did.
Result<Extend> extendOfGroup(const StripRow& row, size_t first, size_t last) {
    const TimedStrip& head = row[first]->get<TimedStrip>();
    const TimedStrip& tail = row[last]->get<TimedStrip>();
    const bool holdsBefore = first == 0 && head.extend == Extend::Hold;
    if (holdsBefore && eval::weightAt(head, head.span().first) > 0 && !head.mute) {
        if (tail.extend == Extend::Nothing && isFollowedByGap(row, last) && !tail.mute &&
            eval::weightAt(tail, tail.span().last) > 0) {
            return badInput("A meta cannot hold before its start, as \"%1\" does, and stop at its end, as \"%2\" does. "
                            "Change the extension of one of them.",
                            head.name, tail.name);
        }
        return Extend::Hold;
    }
    if (tail.extend == Extend::Nothing) {
        return Extend::Nothing;
    }
    return head.extend == Extend::Hold ? Extend::Hold : Extend::HoldForward;
}

/// Makes a row play forwards what a reversed meta made of it.
void mirrorRow(StripRow& row, Frame sum) {
    std::ranges::reverse(row);
    FadeShape fade = FadeShape::Smooth;
    for (Shared<Strip>& handle : row) {
        if (handle->type == StripType::Transition) {
            Ease& ease = handle.edit().get<Transition>().ease;
            ease = ease == Ease::In ? Ease::Out : (ease == Ease::Out ? Ease::In : ease);
            continue;
        }
        TimedStrip& strip = handle.edit().get<TimedStrip>();
        const FrameRange span = strip.span();
        reverseMotion(strip);
        std::swap(strip.blendIn, strip.blendOut);
        std::swap(strip.join.fade, fade);
        if (strip.influenceCurve) {
            strip.influenceCurve = mirroredCurve(*strip.influenceCurve, span.first + span.last);
        }
        retimeStrip(strip, 1, sum - span.last - span.first);
    }
}

Shared<Mask> productOfMasks(const Shared<Mask>& inner, const Shared<Mask>& outer) {
    if (!inner || !outer) {
        return inner ? inner : outer;
    }
    Mask product = *inner;
    for (auto& [bone, weight] : product.weights) {
        const auto found = outer->weights.find(bone);
        weight *= found != outer->weights.end() ? found->second : 0;
    }
    return product;
}

StripRow stripsReleasedFrom(const Meta& meta, bool isFirstInRow) {
    StripRow row = meta.strips;
    if (meta.reverse) {
        mirrorRow(row, meta.span().first + meta.span().last);
    }
    for (Shared<Strip>& handle : row) {
        Strip& strip = handle.edit();
        if (!strip.mute) {
            strip.mute = meta.mute;
            strip.mergedInto.insert(strip.mergedInto.end(), meta.mergedInto.begin(), meta.mergedInto.end());
        }
        if (auto* timed = strip.as<TimedStrip>()) {
            multiplyWeight(*timed, meta);
            timed->mask = productOfMasks(timed->mask, meta.mask);
        }
    }
    TimedStrip& head = row.front().edit().get<TimedStrip>();
    head.join.fade = meta.join.fade;
    if (meta.join.match.to != MatchTo::Nothing) {
        head.join.match = meta.join.match;
    }
    if (isFirstInRow && (head.extend == Extend::Hold) != (meta.extend == Extend::Hold)) {
        head.extend = meta.extend == Extend::Hold ? Extend::Hold : Extend::HoldForward;
    }
    if (TimedStrip& tail = row.back().edit().get<TimedStrip>();
        (tail.extend == Extend::Nothing) != (meta.extend == Extend::Nothing)) {
        tail.extend = meta.extend;
    }
    return row;
}

} // namespace

Result<Project> groupStrips(const Project& project, const StripIds& strips, StripId* meta) {
    const auto picks = pickEditableRows(project, strips);
    CLIPWEAVE_TRY(picks);
    if (picks->size() > 1) {
        return badInput("Only strips of one track can be grouped.");
    }
    const RowPick& pick = picks->front();
    const StripRow& old = rowAt(project, pick.path);
    const size_t first = pick.indices.front() - (old[pick.indices.front()]->type == StripType::Transition ? 1 : 0);
    const size_t last = pick.indices.back() + (old[pick.indices.back()]->type == StripType::Transition ? 1 : 0);
    const auto extend = extendOfGroup(old, first, last);
    CLIPWEAVE_TRY(extend);

    Meta group;
    group.name = stripNamesOf(characterAt(project, pick.path)).claim("Meta");
    group.extend = *extend;
    group.join.fade = old[first]->get<TimedStrip>().join.fade;
    const auto begin = static_cast<std::ptrdiff_t>(first);
    const auto end = static_cast<std::ptrdiff_t>(last) + 1;
    group.strips.assign(old.begin() + begin, old.begin() + end);
    if (pick.path.rows.size() - 1 + metaDepthOf(group) > limits::metaDepth) {
        return badInput("Metas cannot nest more than %1 deep.", limits::metaDepth);
    }
    const StripId id = group.id;

    Project grouped = project;
    StripRow& row = editRowAt(grouped, pick.path);
    row[first] = std::move(group);
    row.erase(row.begin() + begin + 1, row.begin() + end);
    auto result = settle(project, std::move(grouped), {}, AutoMatch::Off);
    CLIPWEAVE_TRY(result);
    keepPlacements(project, *result, {pick.path.character, pick.path.track});
    if (meta) {
        *meta = id;
    }
    return result;
}

Result<Project> ungroupStrip(const Project& project, StripId meta, StripIds* released) {
    const auto path = findEditableStrip(project, meta);
    CLIPWEAVE_TRY(path);
    const Strip& group = stripAt(project, *path);
    if (group.type != StripType::Meta) {
        return badInput("Strip \"%1\" is not a meta.", group.name);
    }
    const StripRow inner = stripsReleasedFrom(group.get<Meta>(), path->rows.back() == 0);
    Project opened = project;
    StripRow& row = editRowAt(opened, *path);
    row.insert(row.erase(row.begin() + static_cast<std::ptrdiff_t>(path->rows.back())), inner.begin(), inner.end());

    auto result = settle(project, std::move(opened), {}, AutoMatch::Off);
    CLIPWEAVE_TRY(result);
    keepPlacements(project, *result, {path->character, path->track});
    const FrameRange frames = clipweave::trackAt(project, *path).strips[path->rows.front()]->span();
    // That foot lock may now reach the neighbours is no reason to refuse.
    Project unconfined = project;
    editStripAt(unconfined, *path).get<Meta>().confinesFootLock = false;
    if (const auto changed = firstVisibleChange(unconfined, *result, path->character, frames)) {
        return badInput(
            "Ungrouping \"%1\" would change frame %2. Reset its influence, ramps and direction, or merge it.",
            group.name, *changed);
    }
    if (released) {
        for (const Shared<Strip>& strip : inner) {
            released->push_back(strip->id);
        }
    }
    return result;
}

} // namespace clipweave::edit
