#include "core/model/clip.h"

namespace clipweave {

FrameRange Clip::span() const {
    FrameRange whole = curves.empty() ? FrameRange{} : curves.front().curve->span();
    for (const ClipCurve& entry : curves) {
        whole = whole.united(entry.curve->span());
    }
    return whole;
}

size_t Clip::keyCount() const {
    size_t count = 0;
    for (const ClipCurve& entry : curves) {
        count += entry.curve->keyCount();
    }
    return count;
}

bool Clip::isEdited() const {
    return std::ranges::any_of(curves, [](const ClipCurve& entry) { return static_cast<bool>(entry.original); });
}

const ClipCurve* Clip::findEntry(const Channel& channel, int index) const {
    const auto found = std::ranges::find_if(
        curves, [&](const ClipCurve& entry) { return entry.index == index && entry.channel == channel; });
    return found != curves.end() ? &*found : nullptr;
}

const Curve* Clip::findCurve(const Channel& channel, int index) const {
    const ClipCurve* entry = findEntry(channel, index);
    return entry ? entry->curve.get() : nullptr;
}

Curve& Clip::editCurve(const Channel& channel, int index) {
    for (ClipCurve& entry : curves) {
        if (entry.index == index && entry.channel == channel) {
            return entry.curve.edit();
        }
    }
    return curves.emplace_back(ClipCurve{channel, index, {}}).curve.edit();
}

bool isDense(const Clip& clip, double fps) {
    // Hand-keyed poses come a few to the second, and even a quick flurry of them is short.
    constexpr double keysPerSecond = 6;
    constexpr size_t fewestKeys = 12;
    return std::ranges::any_of(clip.curves, [&](const ClipCurve& entry) {
        const size_t count = entry.curve->keyCount();
        return count >= fewestKeys && static_cast<double>(count) * fps >= keysPerSecond * entry.curve->span().length();
    });
}

void recordEdit(const Clip& before, Clip& clip, EditReach reach) {
    for (size_t place = 0; place < clip.curves.size(); ++place) {
        ClipCurve& entry = clip.curves[place];
        const bool isInPlace = place < before.curves.size() && before.curves[place].index == entry.index &&
                               before.curves[place].channel == entry.channel;
        const ClipCurve* old = isInPlace ? &before.curves[place] : before.findEntry(entry.channel, entry.index);
        if (!old) {
            entry.original = Curve{};
        } else if (old->curve != entry.curve) {
            entry.original = old->original ? old->original : old->curve;
            entry.untweaked = reach == EditReach::Whole ? Shared<Curve>()
                              : old->untweaked          ? old->untweaked
                                                        : old->curve;
        }
    }
}

Clip earlierVersion(Clip clip, Shared<Curve> ClipCurve::* version) {
    for (ClipCurve& entry : clip.curves) {
        entry = {entry.channel, entry.index, entry.*version ? entry.*version : entry.curve};
    }
    std::erase_if(clip.curves, [](const ClipCurve& entry) { return entry.curve->keyCount() == 0; });
    return clip;
}

} // namespace clipweave
