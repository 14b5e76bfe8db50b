#include "core/eval/strip_source.h"

#include "core/base/weak_cache.h"
#include "core/eval/cleaned_clip.h"
#include "core/rig/scalars.h"

#include <tuple>

namespace clipweave::eval {
namespace {

pose::Pose noWeights(const BoundSkeleton& rig) {
    pose::Pose weights = rig.ones;
    std::ranges::fill(weights.rows(), pose::Pose::Row{});
    return weights;
}

Coverage coverageFrom(const BoundSkeleton& rig, pose::Pose weights) {
    const size_t rowCount = weights.rows().size();
    Coverage coverage{
        std::move(weights), {}, std::vector<std::uint16_t>(rowCount), std::vector<std::uint16_t>(rowCount)};
    for (const pose::Segment& segment : rig.layout.segments()) {
        bool any = false;
        for (int row = segment.firstRow; row < segment.firstRow + componentCount(segment.property); ++row) {
            for (int lane = 0; lane < pose::Pose::lanes; ++lane) {
                const float weight = coverage.weights.rows()[row].lane[lane];
                coverage.anyLanes[row] |= weight > 0 ? 1U << lane : 0U;
                coverage.fullLanes[row] |= weight >= 1 ? 1U << lane : 0U;
            }
            any = any || coverage.anyLanes[row] != 0;
        }
        if (any) {
            coverage.segments.push_back(segment);
        }
    }
    return coverage;
}

/// Takes a reference value out, so that Combine puts it back; or with `sign` = 1, puts it in.
ChannelValue offsetBy(Property property, ChannelValue value, const ChannelValue& reference, int sign) {
    if (isQuaternion(property)) {
        return pose::asValue((sign < 0 ? inverse(pose::asQuat(reference)) : pose::asQuat(reference)) *
                             pose::asQuat(value));
    }
    for (int index = 0; index < componentCount(property); ++index) {
        if (!isFactor(property)) {
            value[index] += sign * reference[index];
        } else if (reference[index] != 0) {
            value[index] *= sign < 0 ? 1 / reference[index] : reference[index];
        }
    }
    return value;
}

/// Combine adds a scalar's change from its rest value, as it does a bone's.
void takeOutRest(const pose::Pose& rest, std::span<const pose::Segment> segments, pose::Pose& pose) {
    for (const pose::Segment& segment : segments) {
        if (!belongsToBone(segment.property)) {
            auto& lanes = pose.rows()[segment.firstRow].lane;
            std::ranges::transform(lanes, rest.rows()[segment.firstRow].lane, lanes.begin(), std::minus());
        }
    }
}

} // namespace

double Survey::at(Frame clipTime, FrameRange span, const std::function<std::vector<double>()>& take) const {
    std::call_once(taken_, [&] { values_ = take(); });
    if (values_.size() < 2) {
        return values_.empty() ? 0 : values_.front();
    }
    const double place = (span.clamp(clipTime) - span.first) / span.length() * static_cast<double>(values_.size() - 1);
    const size_t before = std::min(static_cast<size_t>(place), values_.size() - 2);
    return std::lerp(values_[before], values_[before + 1], place - static_cast<double>(before));
}

ChannelValue turned(const Skeleton& skeleton, const BoneTurns& turns, pose::Slot slot, const ChannelValue& value,
                    int sign) {
    const auto found = std::ranges::find(turns, slot.bone(), &BoneTurn::bone);
    if (found == turns.end() || slot.property != skeleton.bones[slot.owner].rotationProperty()) {
        return value;
    }
    const Quat turn = sign < 0 ? inverse(found->turn) : found->turn;
    const RotationMode mode = skeleton.bones[slot.owner].rotationMode;
    return mode == RotationMode::Quaternion
               ? pose::asValue(turn * pose::asQuat(value))
               : pose::asValue(toEuler(turn * fromEuler(pose::asVec3(value), mode), mode, pose::asVec3(value)));
}

bool Coverage::hides(const Coverage& lower) const {
    unsigned showing = 0;
    for (size_t row = 0; row < fullLanes.size(); ++row) {
        showing |= lower.anyLanes[row] & ~static_cast<unsigned>(fullLanes[row]);
    }
    return showing == 0;
}

pose::Pose maskWeights(const BoundSkeleton& rig, const Mask& mask) {
    pose::Pose weights = noWeights(rig);
    for (const auto& [name, weight] : mask.weights) {
        for (const pose::Slot slot : rig.layout.named(name)) {
            weights.set(slot, {weight, weight, weight, weight});
        }
    }
    for (const Property property : {Property::Morph, Property::Visibility}) {
        const std::vector<int> carriers = rig::carriersOfScalars(*rig.skeleton, property);
        auto carrier = carriers.begin();
        for (const pose::Slot slot : rig.layout.scalars()) {
            const int bone = slot.property == property ? *carrier++ : noBone;
            if (bone != noBone && !mask.weights.contains(rig.layout.nameOf(slot))) {
                weights.at(slot, 0) = weights.at(bone, Property::Location, 0);
            }
        }
    }
    return weights;
}

std::shared_ptr<const StripSource> StripSource::of(const Options& options,
                                                   const std::shared_ptr<const BoundSkeleton>& rig) {
    const std::tuple key(options.clip.get(), rig.get(), options.reference.get(), options.mask.get(), options.mirror,
                         options.placesRoot, options.silenced, options.isDifference, options.cleanUp.get(),
                         options.cleanUp ? options.fps : 0);
    static WeakCache<std::remove_const_t<decltype(key)>, StripSource> cache;
    return cache.get(key, [&] { return std::make_shared<StripSource>(options, rig); });
}

StripSource::StripSource(Options options, std::shared_ptr<const BoundSkeleton> rig)
    : options_(std::move(options)), rig_(std::move(rig)),
      cleaned_(options_.cleanUp ? CleanedClip::of(*options_.clip, options_.cleanUp, rig_->skeleton, options_.fps)
                                : nullptr),
      table_(ClipTable::of(cleaned_ ? Shared<Clip>(cleaned_->withKeysOf(*options_.clip)) : options_.clip, rig_)),
      wholeCoverage_(coverageFrom(*rig_, curveWeights())) {
    if (options_.reference) {
        const ClipTable reference(options_.reference, rig_);
        reference_ = rig_->layout.rest();
        for (const pose::Slot slot : rig_->layout.all()) {
            reference_.set(slot, reference.sampleChannel(slot, reference.span().first));
        }
        // The difference is played by Combine, to which a scalar's rest value is no change.
        for (const pose::Slot slot : rig_->layout.scalars()) {
            reference_.at(slot, 0) -= rig_->layout.rest().at(slot, 0);
        }
    }
    allowed_ = options_.mask ? maskWeights(*rig_, *options_.mask) : rig_->ones;
    const Skeleton& skeleton = *rig_->skeleton;
    const auto turnOf = [&](int bone) { return pose::Slot{bone, skeleton.bones[bone].rotationProperty()}; };
    weightOfHips_ = allowedWeight(turnOf(rig_->body)) * wholeCoverage_.weights.at(turnOf(rig_->body), 0);
    // A clip that does not turn its hips, such as a new layer, has no lean of its own.
    if (options_.mask && options_.mask->isInCharacterSpace && !isDifference() &&
        allowedWeight(turnOf(rig_->body)) == 0 && table_->animates(turnOf(rig_->body))) {
        for (int bone = rig_->body + 1; bone < skeleton.boneCount(); ++bone) {
            if (allowedWeight(turnOf(bone)) > 0 && skeleton.isWithin(bone, rig_->body) &&
                std::ranges::none_of(freedBones_, [&](int top) { return skeleton.isWithin(bone, top); })) {
                freedBones_.push_back(bone);
            }
        }
    }
    for (const Channel& channel : options_.silenced) {
        if (const std::optional<pose::Slot> slot = rig_->layout.find(channel)) {
            allowed_.set(*slot, {});
        }
    }
    pose::Pose weights = allowed_;
    for (size_t row = 0; row < weights.rows().size(); ++row) {
        for (int lane = 0; lane < pose::Pose::lanes; ++lane) {
            weights.rows()[row].lane[lane] *= wholeCoverage_.weights.rows()[row].lane[lane];
        }
    }
    coverage_ = coverageFrom(*rig_, std::move(weights));
}

const StripSource& StripSource::untweaked() const {
    std::call_once(untweaking_, [this] {
        if (std::ranges::any_of(options_.clip->curves, [](const ClipCurve& entry) { return entry.untweaked.get(); })) {
            Options plain = options_;
            plain.clip = earlierVersion(*plain.clip, &ClipCurve::untweaked);
            untweaked_ = std::make_shared<StripSource>(std::move(plain), rig_);
        }
    });
    return untweaked_ ? *untweaked_ : *this;
}

pose::Pose StripSource::curveWeights() const {
    pose::Pose weights = noWeights(*rig_);
    bool movesBody = false;
    for (const pose::Slot slot : rig_->layout.all()) {
        if (!table_->animates(curveSlot(slot))) {
            continue;
        }
        const bool isRigid = BoundSkeleton::isRigid(slot);
        // Some rigs key only a bone between the root and the hips.
        movesBody = movesBody || (isRigid && rig_->skeleton->isWithin(rig_->body, slot.owner) &&
                                  rig_->skeleton->isWithin(slot.owner, rig_->root));
        // Mirroring may turn one component into another.
        const bool whole = isQuaternion(slot.property) || (options_.mirror && isRigid);
        for (int index = 0; index < componentCount(slot.property); ++index) {
            weights.at(slot, index) = whole || table_->curve(curveSlot(slot), index) ? 1 : 0;
        }
    }
    for (int bone = 0; options_.mirror && movesBody && !isDifference() && bone < weights.boneCount(); ++bone) {
        for (const Property property : {Property::Location, rig_->skeleton->bones[bone].rotationProperty()}) {
            if (rig_->mirror.changesRest(bone, property)) {
                weights.set(bone, property, {1, 1, 1, 1});
            }
        }
    }
    if (options_.placesRoot && movesBody) {
        for (const pose::Slot slot : rig_->rigidSlots(rig_->root)) {
            weights.set(slot, {1, 1, 1, 1});
        }
    }
    return weights;
}

void StripSource::sample(Frame clipTime, const Placement& placement, pose::Pose& pose) const {
    if (!options_.mirror && !options_.reference) {
        table_->sample(clipTime, pose);
        if (const pose::Slot move{rig_->root, Property::Location}; options_.isCorrection) {
            pose.set(move, placed(placement, move, pose.get(move)));
        } else {
            rig_->place(placement, pose);
        }
        return;
    }
    thread_local pose::Pose curves;
    curves = rig_->layout.rest();
    table_->sample(clipTime, curves);
    for (const pose::Segment& segment : wholeCoverage_.segments) {
        for (pose::Slot slot{segment.firstOwner, segment.property}; slot.owner < segment.endOwner; ++slot.owner) {
            pose.set(slot, fromCurves(slot, curves.get(curveSlot(slot)), placement));
        }
    }
}

void StripSource::play(Frame clipTime, const Placement& placement, BlendMode mode, double weight,
                       const Coverage& covered, pose::Pose& pose, const BoneTurns* turns) const {
    thread_local pose::Pose sampled;
    if (sampled.boneCount() != pose.boneCount() || sampled.rows().size() != pose.rows().size()) {
        sampled = pose;
    }
    if (const auto share = static_cast<float>(weight); share > 0) {
        sample(clipTime, placement, sampled);
        for (size_t index = 0; turns && index < turns->size(); ++index) {
            const int bone = (*turns)[index].bone;
            const pose::Slot slot{bone, rig_->skeleton->bones[bone].rotationProperty()};
            sampled.set(slot, turned(*rig_->skeleton, *turns, slot, sampled.get(slot)));
        }
        if (mode == BlendMode::Combine && pose.hasScalars()) {
            takeOutRest(rig_->layout.rest(), covered.segments, sampled);
        }
        pose::blendSegments(mode, sampled, share, covered.weights, covered.segments, pose);
    }
}

ChannelValue StripSource::sampleChannel(pose::Slot slot, Frame clipTime, const Placement& placement) const {
    return fromCurves(slot, table_->sampleChannel(curveSlot(slot), clipTime), placement);
}

ChannelValue StripSource::fromCurves(pose::Slot slot, ChannelValue value, const Placement& placement) const {
    if (options_.reference) {
        value = offsetBy(slot.property, value, reference_.get(curveSlot(slot)), -1);
    }
    if (options_.mirror && slot.bone() != noBone) {
        value = rig_->mirror.mirrored(slot.owner, slot.property, value, isDifference());
    }
    return slot.owner == rig_->root ? placed(placement, slot, value) : value;
}

ChannelValue StripSource::placed(const Placement& placement, pose::Slot slot, const ChannelValue& value) const {
    if (!options_.isCorrection) {
        return rig_->placed(placement, slot, value);
    }
    const Quat& axes = rig_->rootAxes.rotation;
    return slot.property == Property::Location
               ? pose::asValue(inverse(axes) * (placement * (axes * pose::asVec3(value))))
               : value;
}

ChannelValue StripSource::toCurves(pose::Slot slot, ChannelValue value, const Placement& placement) const {
    if (slot.owner == rig_->root && placement != Placement{}) {
        value = rig_->placed(inverse(placement), slot, value);
    }
    if (options_.mirror && slot.bone() != noBone) {
        value = rig_->mirror.mirrored(curveSlot(slot).owner, slot.property, value, isDifference());
    }
    return options_.reference ? offsetBy(slot.property, value, reference_.get(curveSlot(slot)), 1) : value;
}

} // namespace clipweave::eval
