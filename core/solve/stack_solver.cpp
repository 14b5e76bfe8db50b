#include "core/solve/stack_solver.h"

#include "core/base/limits.h"
#include "core/math/least_squares.h"

namespace clipweave::solve {
namespace {
/// Each meta may fork for its weight and for an overlap inside it.
constexpr size_t deepestStack = 2 * limits::metaDepth + 4;
constexpr double leastGain = 1e-6;

/// Starting points spread over all rotations, or over a few sizes and both signs of the scalars.
void addSpreadStarts(Property property, std::vector<ChannelValue>& starts) {
    const int count = isQuaternion(property) ? 160 : 24;
    for (int index = 1; index <= count; ++index) {
        // Multiples of these irrational numbers fill a cube evenly.
        const Vec3 u{std::fmod(index * 0.8191725134, 1), std::fmod(index * 0.6710436067, 1),
                     std::fmod(index * 0.5497004779, 1)};
        const double a = std::sqrt(u.x);
        const double b = std::sqrt(1 - u.x);
        starts.push_back(isQuaternion(property) ? ChannelValue{a * std::cos(2 * pi * u.y), a * std::sin(2 * pi * u.y),
                                                               b * std::cos(2 * pi * u.z), b * std::sin(2 * pi * u.z)}
                                                : pose::asValue((u - Vec3{0.4, 0.4, 0.4}) * index));
    }
}

} // namespace

Vec3 missBetween(Property property, const ChannelValue& value, const ChannelValue& target) {
    if (isQuaternion(property)) {
        return toRotationVector(inverse(pose::asQuat(target)) * pose::asQuat(value));
    }
    Vec3 miss;
    for (int index = 0; index < componentCount(property); ++index) {
        miss[index] = (value[index] - target[index]) / std::max(1.0, std::abs(target[index]));
    }
    return miss;
}

ChannelValue nudged(Property property, const ChannelValue& value, const Vec3& by) {
    return isQuaternion(property) ? pose::asValue(pose::asQuat(value) * fromRotationVector(by))
                                  : pose::asValue(pose::asVec3(value) + by);
}

bool StackSolver::prepare(const eval::BoundStack& stack, Frame frame, const eval::StackView& view, StripId strip) {
    stack_ = &stack;
    frame_ = frame;
    eval::resolveStack(stack, frame, view, layers_);
    const auto isOwn = [&](const eval::Layer& layer) {
        return layer.step == eval::Layer::Step::Play && !layer.modifier &&
               (layer.strip ? layer.strip->id : StripId{}) == strip;
    };
    own_ = static_cast<size_t>(std::ranges::find_if(layers_, isOwn) - layers_.begin());
    if (own_ == layers_.size()) {
        // A key widens the action's span, so the action counts as playing at any frame.
        if (strip || !stack.action || hasSoloTrack(*stack.character)) {
            return false;
        }
        layers_.push_back(eval::actionLayer(stack, frame));
    }
    int depth = 0;
    for (size_t index = 0; index <= own_; ++index) {
        const eval::Layer& layer = layers_[index];
        first_ = depth == 0 ? index : first_;
        if (layer.source && layer.source->options().clip == own().source->options().clip) {
            break;
        }
        depth += (layer.step == eval::Layer::Step::Fork ? 1 : 0) - (layer.step == eval::Layer::Step::Mix ? 1 : 0);
    }
    eval::playLayers(*stack.rig, std::span(layers_).first(first_), lower_);
    return true;
}

bool StackSolver::isOtherInstance(const eval::Layer& layer, pose::Slot slot) const {
    const eval::StripSource& source = *own().source;
    return &layer != &own() && layer.source && layer.source->options().clip == source.options().clip &&
           layer.source->curveSlot(slot) == source.curveSlot(slot);
}

bool StackSolver::hasOtherInstance(pose::Slot slot) const {
    return std::ranges::any_of(layers_, [&](const eval::Layer& layer) { return isOtherInstance(layer, slot); });
}

std::optional<Obstacle> StackSolver::holderOf(pose::Slot slot) const {
    const eval::BoundSkeleton& rig = *stack_->rig;
    for (const eval::Layer& layer : layers_) {
        if (layer.modifier && layer.modifier->holds(rig, slot)) {
            return Obstacle{rig.layout.channelOf(slot), layer.strip->id, layer.strip->name, Hindrance::Held,
                            layer.modifier->name()};
        }
    }
    for (const eval::ModifierUse& use : stack_->modifiers) {
        if (use.modifier->actsAt(frame_) && use.modifier->holds(rig, slot)) {
            return Obstacle{rig.layout.channelOf(slot), {}, {}, Hindrance::Held, use.modifier->name()};
        }
    }
    return std::nullopt;
}

void StackSolver::select(pose::Slot slot) {
    slot_ = slot;
    terms_.clear();
    for (const eval::Layer& layer : std::span(layers_).subspan(first_)) {
        Term term{&layer};
        const bool keyed = &layer == &own() || isOtherInstance(layer, slot);
        for (int index = 0; index < partCount(slot.property); ++index) {
            const double share = keyed           ? layer.source->allowedWeight(slot)
                                 : layer.weights ? layer.weights->at(slot, index)
                                                 : 1;
            term.weights[index] = layer.weight * share;
        }
        if (&layer == &own()) {
            ownTerm_ = terms_.size();
        } else if (layer.source && std::ranges::max(term.weights) <= 0) {
            continue;
        } else if (layer.source) {
            term.value = asPlayed(layer, layer.source->sampleChannel(slot, layer.clipTime, layer.placement));
        }
        terms_.push_back(term);
    }
}

ChannelValue StackSolver::asPlayed(const eval::Layer& layer, const ChannelValue& value, int sign) const {
    return layer.turns ? eval::turned(*stack_->rig->skeleton, *layer.turns, slot_, value, sign) : value;
}

eval::ScalarRule StackSolver::scalarRule(BlendMode mode, double weight) const {
    return {mode, weight, isFactor(slot_.property),
            slot_.bone() == noBone ? stack_->rig->layout.rest().at(slot_, 0) : 0};
}

ChannelValue StackSolver::blended(const Term& term, BlendMode mode, const ChannelValue& lower,
                                  const ChannelValue& top) const {
    if (isQuaternion(slot_.property)) {
        return pose::asValue(eval::RotationRule{mode, term.weights[0]}.blend(pose::asQuat(lower), pose::asQuat(top)));
    }
    ChannelValue result{};
    for (int index = 0; index < partCount(slot_.property); ++index) {
        result[index] = scalarRule(mode, term.weights[index]).blend(lower[index], top[index]);
    }
    return result;
}

ChannelValue StackSolver::play(size_t count, const ChannelValue& ownValue, const InstanceValue& instance) const {
    std::array<ChannelValue, deepestStack> stack;
    size_t top = 0;
    stack[0] = pose::normalised(slot_.property, lower_.get(slot_));
    for (const Term& term : std::span(terms_).first(count)) {
        const eval::Layer& layer = *term.layer;
        switch (layer.step) {
        case eval::Layer::Step::Play:
            stack[top] = blended(term, layer.blend, stack[top],
                                 &layer == &own() ? ownValue
                                 : instance && isOtherInstance(layer, slot_)
                                     ? asPlayed(layer, instance(asPlayed(own(), ownValue, -1), layer))
                                     : term.value);
            break;
        case eval::Layer::Step::Fork:
            stack[top + 1] = stack[top];
            ++top;
            break;
        case eval::Layer::Step::Swap:
            std::swap(stack[top], stack[top - 1]);
            break;
        case eval::Layer::Step::Mix:
            --top;
            stack[top] = blended(term, BlendMode::Replace, stack[top], stack[top + 1]);
            break;
        }
    }
    return stack[top];
}

ChannelValue StackSolver::startingValue() const {
    const eval::Layer& layer = own();
    ChannelValue value = layer.source->sampleChannel(slot_, layer.clipTime, layer.placement);
    const ChannelValue lower = play(ownTerm_, {});
    const pose::Pose& covered = layer.source->wholeCoverage().weights;
    if (isQuaternion(slot_.property)) {
        const eval::RotationRule rule{layer.blend, 0.5};
        return covered.at(slot_, 0) > 0
                   ? value
                   : pose::asValue(
                         rule.stripFor(pose::asQuat(lower), pose::asQuat(lower), pose::asQuat(lower)).value_or(Quat{}));
    }
    for (int index = 0; index < partCount(slot_.property); ++index) {
        if (covered.at(slot_, index) <= 0) {
            const eval::ScalarRule rule = scalarRule(layer.blend, 1);
            value[index] = rule.stripFor(lower[index], lower[index]).value_or(1);
        }
    }
    return value;
}

StackSolver::Gain StackSolver::gainOf(int component) const {
    std::array<double, deepestStack> stack;
    size_t top = 0;
    stack[0] = 0;
    Gain gain;
    for (const Term& term : terms_) {
        const eval::Layer& layer = *term.layer;
        const double weight = term.weights[component];
        const double before = stack[top];
        if (layer.step == eval::Layer::Step::Fork) {
            stack[++top] = before;
        } else if (layer.step == eval::Layer::Step::Swap) {
            std::swap(stack[top], stack[top - 1]);
        } else if (layer.step == eval::Layer::Step::Mix) {
            const double under = stack[--top];
            stack[top] = std::lerp(under, before, weight);
            if (std::abs(stack[top]) <= leastGain && std::abs(under) + std::abs(before) > leastGain) {
                gain = {0, &layer, std::abs(before) > leastGain ? Hindrance::NoInfluence : Hindrance::Replaced};
            }
        } else if (&layer == &own()) {
            stack[top] = 1;
        } else {
            const eval::ScalarRule rule = scalarRule(layer.blend, weight);
            const bool replaces = layer.blend == BlendMode::Replace;
            if (replaces || !isQuaternion(slot_.property)) {
                stack[top] *= rule.blend(1, term.value[component]) - rule.blend(0, term.value[component]);
            }
            if (std::abs(stack[top]) <= leastGain && std::abs(before) > leastGain) {
                gain = {0, &layer, replaces ? Hindrance::Replaced : Hindrance::MultipliedByZero};
            }
        }
    }
    gain.factor = stack[0];
    return gain;
}

std::optional<ChannelValue> StackSolver::solveScalars(const ChannelValue& target, const ChannelValue& near) const {
    // Whatever lies above is a * result + b, so one play and the gain undo all of it.
    const ChannelValue lower = play(ownTerm_, near);
    const ChannelValue shown = play(terms_.size(), near);
    ChannelValue value = near;
    for (int index = 0; index < partCount(slot_.property); ++index) {
        const eval::ScalarRule rule = scalarRule(own().blend, terms_[ownTerm_].weights[index]);
        if (const double gain = gainOf(index).factor; std::abs(gain) > leastGain) {
            const double wanted = rule.blend(lower[index], near[index]) + (target[index] - shown[index]) / gain;
            value[index] = rule.stripFor(lower[index], wanted).value_or(near[index]);
        }
    }
    return isSameValue(slot_.property, play(terms_.size(), value), target) ? std::optional(value) : std::nullopt;
}

std::optional<Quat> StackSolver::peelRotation(const Quat& target, const Quat& near, const eval::Layer** stuckAt) const {
    std::optional<Quat> wanted = target;
    for (size_t index = terms_.size(); wanted && index-- > ownTerm_;) {
        const Term& term = terms_[index];
        if (term.layer->step != eval::Layer::Step::Play) {
            continue;
        }
        *stuckAt = term.layer;
        const eval::RotationRule rule{term.layer->blend, term.weights[0]};
        wanted =
            index == ownTerm_
                ? rule.stripFor(pose::asQuat(play(index, {})), *wanted, near)
                : rule.lowerFor(pose::asQuat(term.value), *wanted,
                                rule.hasExactInverses() ? *wanted : pose::asQuat(play(index, pose::asValue(near))));
    }
    return wanted;
}

std::optional<ChannelValue> StackSolver::search(const ChannelValue& target, const std::vector<ChannelValue>& starts,
                                                const InstanceValue& instance) const {
    for (const ChannelValue& start : starts) {
        const auto valueOf = [&](const std::vector<double>& by) {
            return nudged(slot_.property, start, {by[0], by[1], by[2]});
        };
        const auto residualsOf = [&](const std::vector<double>& by) {
            const Vec3 miss = missBetween(slot_.property, play(terms_.size(), valueOf(by), instance), target);
            return std::vector{miss.x, miss.y, miss.z};
        };
        std::vector<double> by(3);
        // Another instance is read back from curves that may hold floats, so its probes must be coarser.
        if (solveLeastSquares(residualsOf, by, {1e-7, instance ? 2e-4 : 1e-6}) < 5e-5) {
            return valueOf(by);
        }
    }
    return std::nullopt;
}

std::optional<ChannelValue> StackSolver::solve(const ChannelValue& target, const ChannelValue& near,
                                               const InstanceValue& instance, bool thorough) {
    const std::optional<ChannelValue> played = solveAsPlayed(target, asPlayed(own(), near), instance, thorough);
    return played ? std::optional(asPlayed(own(), *played, -1)) : std::nullopt;
}

std::optional<ChannelValue> StackSolver::solveAsPlayed(const ChannelValue& target, const ChannelValue& near,
                                                       const InstanceValue& instance, bool thorough) {
    std::vector<ChannelValue> starts;
    if (!isQuaternion(slot_.property)) {
        if (!instance) {
            return solveScalars(target, near);
        }
        starts = {own().source->sampleChannel(slot_, own().clipTime, own().placement), target};
    } else {
        if (!instance && blockerOf(0)) {
            return isSameValue(slot_.property, play(terms_.size(), near), target) ? std::optional(near) : std::nullopt;
        }
        const eval::Layer* stuckAt = nullptr;
        const std::optional<Quat> peeled = peelRotation(pose::asQuat(target), pose::asQuat(near), &stuckAt);
        const auto above = std::span(terms_).subspan(ownTerm_);
        const bool plain = !instance && std::ranges::all_of(above, [](const Term& term) { return term.layer->source; });
        if (plain && peeled) {
            return pose::asValue(*peeled);
        }
        // Where the closed forms are exact, only rounding at the very edge of reach is left to search.
        thorough = thorough && !(plain && std::ranges::all_of(above, [](const Term& term) {
                                     return eval::RotationRule{term.layer->blend}.hasExactInverses();
                                 }));
        starts.push_back(pose::asValue(peeled.value_or(pose::asQuat(target))));
    }
    starts.insert(starts.begin(), near);
    if (std::optional<ChannelValue> found = search(target, starts, instance); found || !thorough) {
        return found;
    }
    starts.clear();
    if (!isQuaternion(slot_.property)) {
        starts.push_back(scanScalars(target, near, instance));
    }
    addSpreadStarts(slot_.property, starts);
    return search(target, starts, instance);
}

ChannelValue StackSolver::scanScalars(const ChannelValue& target, const ChannelValue& near,
                                      const InstanceValue& instance) const {
    ChannelValue best = near;
    Vec3 leastMiss{1e30, 1e30, 1e30};
    for (int step = -150; step <= 150; ++step) {
        const double offset = 0.02 * std::sinh(step / 20.0);
        const ChannelValue trial = nudged(slot_.property, near, {offset, offset, offset});
        const Vec3 miss = missBetween(slot_.property, play(terms_.size(), trial, instance), target);
        for (int index = 0; index < partCount(slot_.property); ++index) {
            if (std::abs(miss[index]) < leastMiss[index]) {
                leastMiss[index] = std::abs(miss[index]);
                best[index] = trial[index];
            }
        }
    }
    return best;
}

Obstacle StackSolver::obstacleAt(const eval::Layer& layer, Hindrance hindrance) const {
    return {stack_->rig->layout.channelOf(slot_), layer.strip ? layer.strip->id : StripId{},
            layer.strip ? layer.strip->name : layer.source->options().clip->name, hindrance};
}

std::optional<Obstacle> StackSolver::blockerOf(int component) const {
    if (terms_[ownTerm_].weights[component] <= leastGain) {
        const Channel channel = stack_->rig->layout.channelOf(slot_);
        const auto merged = std::ranges::find_if(layers_, [&](const eval::Layer& layer) {
            const Merge* merge = layer.playsStrip() && own().strip ? layer.played().merge.get() : nullptr;
            return merge && own().strip->isSourceOf(merge->id) && std::ranges::count(merge->channels, channel) > 0;
        });
        return merged != layers_.end() ? obstacleAt(*merged, Hindrance::Merged)
                                       : obstacleAt(own(), Hindrance::NoInfluence);
    }
    if (const Gain gain = gainOf(component); std::abs(gain.factor) <= leastGain && gain.lostAt) {
        return obstacleAt(*gain.lostAt, gain.cause);
    }
    const bool multiplies =
        !isQuaternion(slot_.property) &&
        (own().blend == BlendMode::Multiply || (own().blend == BlendMode::Combine && isFactor(slot_.property)));
    if (multiplies && std::abs(play(ownTerm_, {})[component]) <= leastGain) {
        return obstacleAt(own(), Hindrance::MultipliedByZero);
    }
    return std::nullopt;
}

std::optional<Obstacle> StackSolver::blocker() const {
    std::optional<Obstacle> found;
    for (int index = 0; !found && index < partCount(slot_.property); ++index) {
        found = blockerOf(index);
    }
    return found;
}

Obstacle StackSolver::obstacleTo(const ChannelValue& target) const {
    const ChannelValue near = startingValue();
    const Vec3 miss = missBetween(slot_.property, play(terms_.size(), near), target);
    for (int index = 0; index < partCount(slot_.property); ++index) {
        if (const auto found = blockerOf(index);
            found && (isQuaternion(slot_.property) || std::abs(miss[index]) > 1e-4)) {
            return *found;
        }
    }
    const eval::Layer* stuckAt = &own();
    if (isQuaternion(slot_.property) && peelRotation(pose::asQuat(target), pose::asQuat(near), &stuckAt)) {
        // Each layer alone could be passed, so it is a fade that leaves too little to the strip.
        const auto above = std::span(terms_).subspan(ownTerm_);
        const auto mix =
            std::ranges::find(above, eval::Layer::Step::Mix, [](const Term& term) { return term.layer->step; });
        stuckAt = mix != above.end() ? mix->layer : stuckAt;
    }
    return obstacleAt(*stuckAt, Hindrance::OutOfReach);
}

} // namespace clipweave::solve
