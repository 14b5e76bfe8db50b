#include "core/solve/sample_times.h"

#include "core/eval/layers.h"
#include "core/eval/timing.h"

#include <cmath>
#include <unordered_map>

namespace clipweave::solve {
namespace {

/// Times at which a motion may bend, and at which it may jump.
struct Breaks {
    std::vector<Frame> bends;
    std::vector<Frame> jumps;

    void addKeys(const Curve& curve, const eval::RowTime& time = {}) {
        for (size_t index = 0; index < curve.keyCount(); ++index) {
            const bool steps =
                index > 0 && !curve.isSampled() && curve.keys[index - 1].interpolation == Interpolation::Constant;
            (steps ? jumps : bends).push_back(time.toScene(curve.keyAt(index).frame));
        }
    }

    void addStrips(const StripRow& row, const eval::RowTime& time) {
        for (const Shared<Strip>& handle : row) {
            const auto* strip = handle->as<TimedStrip>();
            if (!strip) {
                continue;
            }
            const FrameRange span = strip->span();
            jumps.insert(jumps.end(), {time.toScene(span.first), time.toScene(span.last)});
            if (strip->mute) {
                continue;
            }
            bends.insert(bends.end(),
                         {time.toScene(span.first + strip->blendIn), time.toScene(span.last - strip->blendOut)});
            const auto* played = strip->as<ClipStrip>();
            for (const Frame seam : played ? eval::loopSeams(*played) : std::vector<Frame>()) {
                jumps.push_back(time.toScene(seam));
            }
            for (const Curve* curve : {strip->influenceCurve.get(), played ? played->timeCurve.get() : nullptr}) {
                if (curve) {
                    addKeys(*curve, time);
                }
            }
            if (const auto* meta = strip->as<Meta>()) {
                addStrips(meta->strips, time.inside(*meta));
            }
        }
    }

    void sort() {
        for (std::vector<Frame>* list : {&bends, &jumps}) {
            std::ranges::sort(*list);
            *list = unitedTimes({}, *list);
        }
    }

    /// Those within `frames`, added to `times`.
    std::vector<Frame> addedTo(std::vector<Frame> times, FrameRange frames) {
        std::vector<Frame> beside;
        for (const Frame jump : jumps) {
            beside.insert(beside.end(), {jump - jumpWidth, jump + jumpWidth});
        }
        for (std::vector<Frame>* list : {&jumps, &bends, &beside}) {
            std::erase_if(*list, [&](Frame frame) { return !frames.contains(frame); });
            std::ranges::sort(*list);
            times = unitedTimes(times, *list);
        }
        return times;
    }
};

Breaks breaksOf(const Clip& clip) {
    Breaks breaks;
    std::vector<const Samples*> seen;
    for (const ClipCurve& entry : clip.curves) {
        const Samples& samples = entry.curve->samples;
        if (entry.curve->keyCount() < 2 ||
            std::ranges::any_of(seen, [&](const Samples* other) { return other->isTimedLike(samples); })) {
            continue;
        }
        breaks.addKeys(*entry.curve);
        if (entry.curve->isSampled()) {
            seen.push_back(&samples);
        }
    }
    breaks.sort();
    return breaks;
}

/// Adds the scene times of the clip frames that are played while `scene` passes and clip time goes from `a` to `b`.
void addPlayed(const std::vector<Frame>& clipFrames, FrameRange scene, Frame a, Frame b, std::vector<Frame>& times) {
    if (std::abs(b - a) <= frameEpsilon) {
        return;
    }
    const double framesPerClipFrame = scene.length() / (b - a);
    const Frame margin = jumpWidth / std::abs(framesPerClipFrame);
    for (auto frame = std::ranges::lower_bound(clipFrames, std::min(a, b) - margin);
         frame != clipFrames.end() && *frame <= std::max(a, b) + margin; ++frame) {
        times.push_back(scene.first + (*frame - a) * framesPerClipFrame);
    }
}

} // namespace

std::vector<Frame> sampleTimes(const eval::BoundStack& stack, FrameRange frames, const eval::StackView& view) {
    std::vector<Frame> times;
    for (auto whole = static_cast<long>(std::ceil(frames.first)); static_cast<Frame>(whole) <= frames.last; ++whole) {
        times.push_back(static_cast<Frame>(whole));
    }
    Breaks ofStrips{{frames.first, frames.last}};
    for (const eval::BoundTrack& track : stack.tracks) {
        if (track.plays) {
            ofStrips.addStrips(track.track->strips, {});
        }
    }
    if (stack.actionFrames) {
        ofStrips.jumps.insert(ofStrips.jumps.end(), {stack.actionFrames->first, stack.actionFrames->last});
    }
    times = ofStrips.addedTo(std::move(times), frames);

    // Between two of those times the same layers play, each at a pace that only a time warp changes.
    Breaks ofClips;
    std::unordered_map<const Clip*, Breaks> known;
    eval::Layers early;
    eval::Layers late;
    for (size_t index = 0; index + 1 < times.size(); ++index) {
        const FrameRange inner{times[index] + jumpWidth / 2, times[index + 1] - jumpWidth / 2};
        if (inner.length() < jumpWidth) {
            continue;
        }
        eval::resolveStack(stack, inner.first, view, early);
        eval::resolveStack(stack, inner.last, view, late);
        for (size_t layer = 0; layer < std::min(early.size(), late.size()); ++layer) {
            if (!early[layer].source || early[layer].source != late[layer].source) {
                continue;
            }
            const Clip& clip = *early[layer].source->table().clip();
            auto breaks = known.find(&clip);
            breaks = breaks != known.end() ? breaks : known.emplace(&clip, breaksOf(clip)).first;
            addPlayed(breaks->second.bends, inner, early[layer].clipTime, late[layer].clipTime, ofClips.bends);
            addPlayed(breaks->second.jumps, inner, early[layer].clipTime, late[layer].clipTime, ofClips.jumps);
        }
    }
    return ofClips.addedTo(std::move(times), frames);
}

std::vector<Frame> unitedTimes(std::span<const Frame> times, std::span<const Frame> more) {
    constexpr Frame same = 2 * frameEpsilon;
    std::vector<Frame> both;
    both.reserve(times.size() + more.size());
    auto next = times.begin();
    for (const Frame frame : more) {
        for (; next != times.end() && *next <= frame + same; ++next) {
            both.push_back(*next);
        }
        if (both.empty() || frame > both.back() + same) {
            both.push_back(frame);
        }
    }
    both.insert(both.end(), next, times.end());
    return both;
}

std::vector<Frame> subdivided(std::span<const Frame> times, int parts) {
    std::vector<Frame> all;
    for (size_t index = 0; index < times.size(); ++index) {
        all.push_back(times[index]);
        for (int part = 1; part < parts && index + 1 < times.size() && !isJump(times[index], times[index + 1]);
             ++part) {
            all.push_back(std::lerp(times[index], times[index + 1], static_cast<double>(part) / parts));
        }
    }
    return all;
}

} // namespace clipweave::solve
