#include "core/crowd/row_edits.h"

#include "core/edit/rows.h"
#include "core/model/validate.h"

#include <set>

namespace clipweave::crowd {
namespace {

bool isAlike(double a, double b) {
    return std::abs(a - b) < 1e-5;
}

bool isPlacedAlike(const ClipStrip& a, const ClipStrip& b) {
    return isAlike(distance(a.placement.move, b.placement.move), 0) &&
           isAlike(wrapAngle(a.placement.turn - b.placement.turn), 0);
}

bool startsAlike(const ClipStrip& a, const ClipStrip& b) {
    return isAlike(a.start, b.start) && isAlike(a.clipRange.first, b.clipRange.first) && isAlike(a.scale, b.scale) &&
           isPlacedAlike(a, b);
}

bool isTimedAlike(const ClipStrip& a, const ClipStrip& b) {
    return startsAlike(a, b) && isAlike(a.clipRange.last, b.clipRange.last) && isAlike(a.repeat, b.repeat);
}

/// Whether it has the other's name, or that name with the number that makes it unique.
bool isNamedAfter(const Strip& strip, const Strip& generated) {
    const size_t length = generated.name.size();
    return strip.name == generated.name ||
           (strip.name.starts_with(generated.name) && strip.name[length] == ' ' &&
            strip.name.find_first_not_of("0123456789", length + 1) == std::string::npos);
}

template <class AnyStrip>
auto timingOf(AnyStrip& strip) {
    return std::tie(strip.start, strip.clipRange, strip.scale, strip.repeat, strip.placement, strip.join.footLockGrid);
}

bool hasSameSettings(ClipStrip strip, const ClipStrip& other) {
    strip.id = other.id;
    strip.name = other.name;
    strip.mergedInto = other.mergedInto; // A merge that matters has been undone by now.
    timingOf(strip) = timingOf(other);
    return strip == other;
}

/// A battle generates clip strips only.
const ClipStrip& generatedAt(const StripRow& row, size_t index) {
    return row[index]->get<ClipStrip>();
}

bool isUnedited(const Strip& any, const ClipStrip& origin) {
    const auto* strip = any.as<ClipStrip>();
    return strip && isTimedAlike(*strip, origin) && isNamedAfter(*strip, origin) && hasSameSettings(*strip, origin);
}

template <class Test>
std::optional<size_t> indexWhere(const StripRow& row, const Test& test) {
    const auto found =
        std::ranges::find_if(row, [&](const Shared<Strip>& strip) { return test(strip->get<ClipStrip>()); });
    return found != row.end() ? std::optional<size_t>(found - row.begin()) : std::nullopt;
}

/// An edit of `origin` as an edit of `heir`: what the user left alone is the heir's.
ClipStrip carriedOver(ClipStrip edited, const ClipStrip& origin, const ClipStrip& heir) {
    edited.name = isNamedAfter(edited, origin) ? heir.name : edited.name;
    edited.join.footLock = edited.join.footLock == origin.join.footLock ? heir.join.footLock : edited.join.footLock;
    edited.join.fade = edited.join.fade == origin.join.fade ? heir.join.fade : edited.join.fade;
    if (isTimedAlike(edited, origin) && !isTimedAlike(heir, origin)) {
        // These are keyed in scene frames.
        const double stretch = heir.scale / origin.scale;
        for (Shared<Curve>* curve : {&edited.influenceCurve, &edited.timeCurve}) {
            if (*curve) {
                retime(curve->edit(), stretch, heir.start - stretch * origin.start);
            }
        }
        timingOf(edited) = timingOf(heir);
    }
    return edited;
}

/// Whether `heir` shows every frame of the clip that `origin` does, and so every key on it.
bool playsAllOf(const ClipStrip& heir, const ClipStrip& origin) {
    constexpr Frame slack = 0.5;
    return heir.clip == origin.clip && heir.clipRange.first <= origin.clipRange.first + slack &&
           heir.clipRange.last >= origin.clipRange.last - slack && heir.repeat >= std::min(origin.repeat, 1.0);
}

class RowRebase {
public:
    RowRebase(const StripRow& current, const StripRow& before, const StripRow& after, Divergence divergence)
        : current_(current), before_(before), after_(after), divergence_(divergence), edits_(before.size()),
          heirs_(after.size()) {}

    RebasedRow run() {
        sortCurrent();
        for (size_t origin = divergence_.index; origin < before_.size(); ++origin) {
            keepWhereItRecurs(origin);
        }
        for (size_t origin = 0; origin < before_.size(); ++origin) {
            moveToNearest(origin);
        }
        // The user's timing may leave no room for the first new strip.
        while (!past_.empty() && !validateRow(assembled())) {
            past_.pop_back();
            leftOver_.insert(past_.size());
        }
        return {assembled(), edit::runOf(current_, {leftOver_.begin(), leftOver_.end()})};
    }

private:
    bool isPast(const StripRow& row, size_t index) const {
        return spanInRow(row, index).first < divergence_.frame - frameEpsilon;
    }

    bool touchesTransition(size_t index) const {
        return (index > 0 && current_[index - 1]->type == StripType::Transition) ||
               (index + 1 < current_.size() && current_[index + 1]->type == StripType::Transition);
    }

    void sortCurrent() {
        for (size_t index = 0; index < current_.size(); ++index) {
            const Strip& strip = *current_[index];
            if (isPast(current_, index)) {
                if (!endAtNewSeam(past_.emplace_back(current_[index]))) {
                    leftOver_.insert(index);
                }
            } else if (const auto origin = originOf(strip, before_); !origin || touchesTransition(index)) {
                leftOver_.insert(index);
            } else if (!isUnedited(strip, generatedAt(before_, *origin))) {
                edits_[*origin].push_back(index);
            }
        }
        forEachStrip(current_, [&](const Strip& strip) { present_.insert(originOf(strip, before_)); });
    }

    /// Makes a strip that plays at the divergence hand over to the new strips. False if an edit was cut off.
    bool endAtNewSeam(Shared<Strip>& strip) const {
        const ClipStrip& seam = generatedAt(before_, divergence_.index - 1);
        const ClipStrip& newSeam = generatedAt(after_, divergence_.index - 1);
        const FrameRange span = strip->span();
        const bool endsAsGenerated = isAlike(span.last, seam.span().last);
        if (strip->type == StripType::Transition ||
            (span.last < divergence_.frame + frameEpsilon && !endsAsGenerated)) {
            return true;
        }
        if (strip->type == StripType::Meta) {
            StripRow inner;
            bool isWhole = true;
            for (size_t index = 0; index < strip->inner().size(); ++index) {
                isWhole &= isPast(strip->inner(), index) && endAtNewSeam(inner.emplace_back(strip->inner()[index]));
            }
            edit::tidyRow(inner);
            strip.edit().get<Meta>().strips = std::move(inner);
            return isWhole;
        }
        const Frame end = newSeam.span().last;
        const bool isSeam =
            originOf(*strip, before_) == divergence_.index - 1 && isPlacedAlike(strip->get<ClipStrip>(), seam);
        if (isAlike(span.last, end) || (span.last < end && !isSeam)) {
            return true;
        }
        ClipStrip& cropped = strip.edit().get<ClipStrip>();
        edit::cropStrip(cropped, {span.first, end},
                        edit::playsCycles(cropped) || (isSeam && edit::playsCycles(newSeam)));
        return isSeam && endsAsGenerated &&
               (end > span.last || (cropped.clip == seam.clip && !cropped.influenceCurve && !cropped.timeCurve));
    }

    /// Where the new fight has the very same strip, any edit stays in place, a deletion too.
    void keepWhereItRecurs(size_t origin) {
        const ClipStrip& generated = generatedAt(before_, origin);
        const bool wasDeleted =
            !present_.contains(origin) && !current_.empty() && generated.start > current_.front()->span().first;
        const auto heir = wasDeleted || !edits_[origin].empty() ? findTwin(generated, after_) : std::nullopt;
        if (!heir || *heir < divergence_.index) {
            return;
        }
        StripRow& pieces = heirs_[*heir].emplace();
        for (const size_t index : edits_[origin]) {
            pieces.emplace_back(carriedOver(current_[index]->get<ClipStrip>(), generated, generatedAt(after_, *heir)));
        }
        if (validateRow(assembled())) {
            edits_[origin].clear();
        } else {
            heirs_[*heir].reset();
        }
    }

    /// Keys and settings go to the nearest new strip of the same motion. Timing was for the old fight alone.
    void moveToNearest(size_t origin) {
        const ClipStrip& generated = generatedAt(before_, origin);
        const auto apart = [&](size_t heir) { return std::abs(generatedAt(after_, heir).start - generated.start); };
        for (const size_t index : edits_[origin]) {
            std::optional<size_t> nearest;
            for (size_t heir = divergence_.index; heir < after_.size(); ++heir) {
                if (!heirs_[heir] && playsAllOf(generatedAt(after_, heir), generated) &&
                    (!nearest || apart(heir) < apart(*nearest))) {
                    nearest = heir;
                }
            }
            if (nearest && isTimedAlike(current_[index]->get<ClipStrip>(), generated)) {
                heirs_[*nearest] =
                    StripRow{carriedOver(current_[index]->get<ClipStrip>(), generated, generatedAt(after_, *nearest))};
            } else {
                leftOver_.insert(index);
            }
        }
    }

    /// With no strips before it, the row takes over from the tracks below at the divergence, in the pose they share.
    ClipStrip leadIn() const {
        constexpr Frame headStart = 0.01;
        ClipStrip strip = generatedAt(after_, divergence_.index - 1);
        const FrameRange span = strip.span();
        edit::cropStrip(strip, {span.clamp(divergence_.frame - headStart), span.last}, edit::playsCycles(strip));
        strip.extend = Extend::HoldForward;
        strip.blendIn = divergence_.isPoseKnown ? 0 : strip.span().length();
        return strip;
    }

    StripRow assembled() const {
        StripRow row = past_;
        if (row.empty() && divergence_.index > 0) {
            row.emplace_back(leadIn());
        }
        for (size_t index = divergence_.index; index < after_.size(); ++index) {
            const StripRow pieces = heirs_[index].value_or(StripRow{after_[index]});
            row.insert(row.end(), pieces.begin(), pieces.end());
        }
        edit::tidyRow(row);
        return row;
    }

    const StripRow& current_;
    const StripRow& before_;
    const StripRow& after_;
    Divergence divergence_;
    StripRow past_;
    std::vector<std::vector<size_t>> edits_;     ///< For each of `before_`: its edits among `current_`, yet to place.
    std::vector<std::optional<StripRow>> heirs_; ///< For each of `after_`: the edited strips that stand in for it.
    std::set<std::optional<size_t>> present_;    ///< Those of `before_` that the user has not deleted.
    std::set<size_t> leftOver_;                  ///< Among `current_`.
};

} // namespace

std::optional<Divergence> findDivergence(const StripRow& before, const StripRow& after) {
    const auto [was, now] = std::ranges::mismatch(before, after, [](const Shared<Strip>& a, const Shared<Strip>& b) {
        return isUnedited(*a, b->get<ClipStrip>());
    });
    if (was == before.end() && now == after.end()) {
        return std::nullopt;
    }
    const bool onlyEndsDiffer = was != before.end() && now != after.end() &&
                                startsAlike((*was)->get<ClipStrip>(), (*now)->get<ClipStrip>()) &&
                                hasSameSettings((*was)->get<ClipStrip>(), (*now)->get<ClipStrip>());
    const size_t index = static_cast<size_t>(was - before.begin()) + (onlyEndsDiffer ? 1 : 0);
    if (index == 0) {
        return Divergence{0, -HUGE_VAL};
    }
    const auto nextStart = [&](const StripRow& row) {
        return index < row.size() ? generatedAt(row, index).start : row.back()->span().last;
    };
    return Divergence{index, std::min(nextStart(before), nextStart(after))};
}

std::optional<size_t> originOf(const Strip& any, const StripRow& generated) {
    if (any.type != StripType::Clip) {
        return std::nullopt;
    }
    const ClipStrip& strip = any.get<ClipStrip>();
    if (const auto same = indexWhere(generated, [&](const ClipStrip& one) { return startsAlike(strip, one); })) {
        return same;
    }
    return indexWhere(generated, [&](const ClipStrip& one) {
        return isNamedAfter(strip, one) && (isAlike(strip.start, one.start) || isPlacedAlike(strip, one));
    });
}

bool isGenerated(const Strip& strip, const StripRow& generated) {
    return indexWhere(generated, [&](const ClipStrip& one) { return isUnedited(strip, one); }).has_value();
}

std::optional<size_t> findTwin(const ClipStrip& strip, const StripRow& generated) {
    return indexWhere(generated,
                      [&](const ClipStrip& one) { return one.clip == strip.clip && isTimedAlike(strip, one); });
}

RebasedRow rebaseRow(const StripRow& current, const StripRow& before, const StripRow& after, Divergence divergence) {
    return RowRebase(current, before, after, divergence).run();
}

} // namespace clipweave::crowd
