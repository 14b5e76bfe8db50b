#include "core/eval/strip_source.h"

#include "core/base/weak_cache.h"

#include <tuple>

namespace clipweave {
namespace {

Pose noWeights(const BoundSkeleton& rig) {
    Pose weights = rig.ones;
    std::fill_n(weights.rows(), weights.blockCount() * Pose::rowsPerBlock, Pose::Row{});
    return weights;
}

Coverage coverageFrom(const BoundSkeleton& rig, Pose weights) {
    const size_t rowCount = static_cast<size_t>(weights.blockCount()) * Pose::rowsPerBlock;
    Coverage coverage{
        std::move(weights), {}, std::vector<std::uint16_t>(rowCount), std::vector<std::uint16_t>(rowCount)};
    for (const Segment& segment : rig.segments) {
        bool any = false;
        for (int row = segment.firstRow; row < segment.firstRow + componentCount(segment.property); ++row) {
            for (int lane = 0; lane < Pose::lanes; ++lane) {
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
    if (property == Property::Rotation) {
        return asValue((sign < 0 ? inverse(asQuat(reference)) : asQuat(reference)) * asQuat(value));
    }
    for (int index = 0; index < 3; ++index) {
        if (property != Property::Scale) {
            value[index] += sign * reference[index];
        } else if (reference[index] != 0) {
            value[index] *= sign < 0 ? 1 / reference[index] : reference[index];
        }
    }
    return value;
}

} // namespace

bool Coverage::hides(const Coverage& lower) const {
    unsigned showing = 0;
    for (size_t row = 0; row < fullLanes.size(); ++row) {
        showing |= lower.anyLanes[row] & ~static_cast<unsigned>(fullLanes[row]);
    }
    return showing == 0;
}

Pose maskWeights(const BoundSkeleton& rig, const Mask& mask) {
    Pose weights = noWeights(rig);
    for (const auto& [name, weight] : mask.weights) {
        if (const int bone = rig.boneNamed(name); bone != noBone) {
            for (const Property property : allProperties) {
                weights.set(bone, property, {weight, weight, weight, weight});
            }
        }
    }
    return weights;
}

std::shared_ptr<const StripSource> StripSource::of(const Options& options,
                                                   const std::shared_ptr<const BoundSkeleton>& rig) {
    const std::tuple key(options.clip.get(), rig.get(), options.reference.get(), options.mask.get(), options.mirror,
                         options.placesRoot, options.silenced);
    static WeakCache<std::remove_const_t<decltype(key)>, StripSource> cache;
    return cache.get(key, [&] { return std::make_shared<StripSource>(options, rig); });
}

StripSource::StripSource(Options options, std::shared_ptr<const BoundSkeleton> rig)
    : options_(std::move(options)), rig_(std::move(rig)), table_(ClipTable::of(options_.clip, rig_)),
      wholeCoverage_(coverageFrom(*rig_, curveWeights())) {
    if (std::ranges::any_of(options_.clip->curves, [](const ClipCurve& entry) { return entry.untweaked.get(); })) {
        Options plain = options_;
        plain.clip = earlierVersion(*plain.clip, &ClipCurve::untweaked);
        untweaked_ = std::make_shared<StripSource>(std::move(plain), rig_);
    }
    if (options_.reference) {
        const ClipTable reference(options_.reference, rig_);
        reference_.reset(rig_->skeleton->boneCount());
        for (int bone = 0; bone < reference_.boneCount(); ++bone) {
            for (const Property property : allProperties) {
                reference_.set(bone, property, reference.sampleChannel(bone, property, reference.span().first));
            }
        }
    }
    allowed_ = options_.mask ? maskWeights(*rig_, *options_.mask) : rig_->ones;
    for (const Channel& channel : options_.silenced) {
        if (const int bone = rig_->boneOf(channel); bone != noBone) {
            allowed_.set(bone, channel.property, {});
        }
    }
    Pose weights = allowed_;
    for (int row = 0; row < weights.blockCount() * Pose::rowsPerBlock; ++row) {
        for (int lane = 0; lane < Pose::lanes; ++lane) {
            weights.rows()[row].lane[lane] *= wholeCoverage_.weights.rows()[row].lane[lane];
        }
    }
    coverage_ = coverageFrom(*rig_, std::move(weights));
}

Pose StripSource::curveWeights() const {
    Pose weights = noWeights(*rig_);
    bool movesBody = false;
    for (int bone = 0; bone < weights.boneCount(); ++bone) {
        for (const Property property : allProperties) {
            if (!table_->animates(curveBone(bone), property)) {
                continue;
            }
            movesBody = movesBody || ((bone == rig_->root || bone == rig_->body) && property != Property::Scale);
            // Mirroring may turn one component into another.
            const bool whole = property == Property::Rotation || (options_.mirror && property != Property::Scale);
            for (int index = 0; index < componentCount(property); ++index) {
                weights.at(bone, property, index) = whole || table_->curve(curveBone(bone), property, index) ? 1 : 0;
            }
        }
    }
    if (options_.placesRoot && movesBody) {
        weights.set(rig_->root, Property::Location, {1, 1, 1, 1});
        weights.set(rig_->root, rig_->skeleton->bones[rig_->root].rotationProperty(), {1, 1, 1, 1});
    }
    return weights;
}

void StripSource::sample(Frame clipTime, const Placement& placement, Pose& pose) const {
    if (!options_.mirror && !options_.reference) {
        table_->sample(clipTime, pose);
        rig_->place(placement, pose);
        return;
    }
    thread_local Pose curves;
    curves.reset(pose.boneCount());
    table_->sample(clipTime, curves);
    for (const Segment& segment : wholeCoverage_.segments) {
        const int firstBone = segment.firstRow / Pose::rowsPerBlock * Pose::lanes;
        for (int bone = firstBone; bone < std::min(firstBone + Pose::lanes, pose.boneCount()); ++bone) {
            const Property property = segment.property;
            pose.set(bone, property, fromCurves(bone, property, curves.get(curveBone(bone), property), placement));
        }
    }
}

ChannelValue StripSource::sampleChannel(int bone, Property property, Frame clipTime, const Placement& placement) const {
    return fromCurves(bone, property, table_->sampleChannel(curveBone(bone), property, clipTime), placement);
}

ChannelValue StripSource::fromCurves(int bone, Property property, ChannelValue value,
                                     const Placement& placement) const {
    if (options_.reference) {
        value = offsetBy(property, value, reference_.get(curveBone(bone), property), -1);
    }
    if (options_.mirror) {
        value = rig_->mirror.mirrored(bone, property, value);
    }
    return bone == rig_->root && placement != Placement{} ? rig_->placed(placement, property, value) : value;
}

ChannelValue StripSource::toCurves(int bone, Property property, ChannelValue value, const Placement& placement) const {
    if (bone == rig_->root && placement != Placement{}) {
        value = rig_->placed(inverse(placement), property, value);
    }
    if (options_.mirror) {
        value = rig_->mirror.mirrored(curveBone(bone), property, value);
    }
    return options_.reference ? offsetBy(property, value, reference_.get(curveBone(bone), property), 1) : value;
}

} // namespace clipweave
