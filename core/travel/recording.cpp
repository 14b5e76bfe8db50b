#include "core/travel/recording.h"

#include "core/model/channel_samples.h"
#include "core/pose/two_bone_ik.h"
#include "core/rig/reference_pose.h"

#include <set>

namespace clipweave::travel {
namespace {

constexpr std::array glancingRoles{Role::Neck, Role::Head};

class MomentPoser {
public:
    MomentPoser(const Walker& walker, const TakeSample& rest)
        : rig_(*walker.supports), bound_(*rig_.rig), skeleton_(*bound_.skeleton), rest_(rest), figure_(rig_.figure),
          pose_(bound_.layout.rest()), blend_(rest.bones.size()) {
        const rig::FigurePose standing = rig::referenceFacingAhead(skeleton_);
        for (size_t leg = 0; leg < 2; ++leg) {
            const rig::Limb& limb = rig_.supports[leg].limb;
            const Vec3 bend =
                cross(normalised(standing.way(limb.upper, limb.lower)), normalised(standing.way(limb.lower, limb.end)));
            for (int bone = 0; bone < skeleton_.boneCount(); ++bone) {
                if (figure_.tree().carries(bone, limb.upper) || figure_.tree().carries(limb.upper, bone)) {
                    underBody_.push_back(bone);
                }
            }
            // A bird's goes the other way.
            hinges_[leg] = inverse(standing[limb.upper].rotation) * Vec3{bend.x < -0.3 ? -1.0 : 1.0, 0, 0};
        }
    }

    /// An Euler bone's angles carry on from those of the pose before.
    /// With `alone`, all but the hips and the legs play only that.
    const pose::Pose& poseAt(const Moment& moment, const Played* alone) {
        blend(moment);
        if (alone) {
            const std::vector<Transform> shared = blend_;
            Moment own{{*alone}};
            own.parts[0].weight = 1;
            blend(own);
            for (const int bone : underBody_) {
                blend_[bone] = shared[bone];
            }
        }
        for (const int bone : figure_.tree().order) {
            const int carrier = figure_.tree().carriers[bone];
            const Transform above = bone == bound_.root ? toTransform(moment.path)
                                    : carrier != noBone ? figure_[carrier]
                                                        : Transform{};
            figure_[bone] = above * blend_[bone];
        }
        const Vec3 hips = figure_[bound_.body].translation;
        figure_.transform(bound_.body, {moment.pose.body - moment.lean * hips, moment.lean});
        for (const Role role : glancingRoles) {
            if (figure_.has(role)) {
                figure_.turn(skeleton_.roles[role], fromHeading(moment.glance / 2));
            }
        }
        for (size_t leg = 0; leg < 2; ++leg) {
            const rig::Limb& limb = rig_.supports[leg].limb;
            const Vec3 hinge = figure_[limb.upper].rotation * hinges_[leg];
            unlockKnee(limb, hinge);
            reach(limb, hinge, moment.pose.legs[leg], moment.swivels[leg]);
        }
        for (int bone = 0; bone < skeleton_.boneCount(); ++bone) {
            const Bone& spec = skeleton_.bones[bone];
            const Transform local = figure_.relativeTo(spec.parent, bone);
            pose_.setRotation(skeleton_, bone, normalised(inverse(spec.rest.rotation) * local.rotation));
            pose_.setLocation(bone, inverse(spec.rest.rotation) * (local.translation - spec.rest.translation));
            pose_.setScale(bone, scaled(local.scale, inverse(Transform{{}, {}, spec.rest.scale}).scale));
        }
        return pose_;
    }

    /// Those that footwork changes, whatever the clips do.
    std::vector<pose::Slot> posedSlots() const {
        std::vector<pose::Slot> slots;
        for (int bone = 0; bone < skeleton_.boneCount(); ++bone) {
            const auto isOfLeg = [&](const eval::SupportRig::Support& leg) {
                return bone == leg.limb.upper || bone == leg.limb.lower || bone == leg.limb.end;
            };
            const std::array<pose::Slot, 2> rigid = bound_.rigidSlots(bone);
            if (bone == bound_.root || bone == bound_.body ||
                figure_.tree().carriers[bone] != skeleton_.bones[bone].parent) {
                slots.insert(slots.end(), rigid.begin(), rigid.end());
            } else if (isOfLeg(rig_.supports[0]) || isOfLeg(rig_.supports[1]) ||
                       std::ranges::any_of(glancingRoles, [&](Role role) { return skeleton_.roles[role] == bone; })) {
                slots.push_back(rigid[1]);
            }
        }
        return slots;
    }

private:
    void blend(const Moment& moment) {
        std::ranges::fill(blend_, Transform{{}, {0, 0, 0, 0}, {}});
        std::vector<double> scalars(rest_.scalars.size());
        const std::vector<Transform>* first = nullptr;
        forEachSample(moment, rest_, [&](const TakeSample& sample, double weight) {
            first = first ? first : &sample.bones;
            for (size_t bone = 0; bone < blend_.size(); ++bone) {
                const Transform& own = sample.bones[bone];
                blend_[bone].translation += own.translation * weight;
                blend_[bone].rotation = blend_[bone].rotation + nearTo(own.rotation, (*first)[bone].rotation) * weight;
                blend_[bone].scale += own.scale * weight;
            }
            for (size_t index = 0; index < scalars.size(); ++index) {
                scalars[index] += sample.scalars[index] * weight;
            }
        });
        for (Transform& bone : blend_) {
            bone.rotation = normalised(bone.rotation);
        }
        size_t index = 0;
        for (const pose::Slot slot : bound_.layout.scalars()) {
            pose_.at(slot, 0) = static_cast<float>(scalars[index++]);
        }
    }

    /// A leg keeps the plane that it is bent in, so one that is straight or bent back would go on that way.
    void unlockKnee(const rig::Limb& limb, const Vec3& hinge) {
        constexpr double leastBend = 0.2; // Radians.
        const Vec3 thigh = figure_.way(limb.upper, limb.lower);
        const Vec3 shin = figure_.way(limb.lower, limb.end);
        if (const double bend = std::atan2(dot(cross(thigh, shin), hinge), dot(thigh, shin));
            bend < leastBend && bend > -1) {
            figure_.turn(limb.lower, fromAxisAngle(hinge, leastBend - bend));
        }
    }

    void reach(const rig::Limb& limb, const Vec3& hinge, const LegPose& goal, double swivel) {
        // The knee goes part of the way round with its foot.
        const Vec3 hip = figure_[limb.upper].translation;
        const Quat round = fromAxisAngle(normalised(hip - figure_[limb.end].translation), 0.6 * swivel);
        const pose::LimbPoints points{hip, hip + round * figure_.way(limb.upper, limb.lower),
                                      figure_[limb.end].translation};
        const pose::LimbTurns turns = pose::solveTwoBones(points, hip + normalised(goal.ankle - hip) * goal.reach,
                                                          round * cross(points.end - hip, hinge));
        figure_.turn(limb.upper, turns.upper * round);
        figure_.turn(limb.lower, turns.lower * inverse(turns.upper));
        figure_.turn(limb.end, goal.turn * inverse(figure_[limb.end].rotation));
    }

    const eval::SupportRig& rig_;
    const eval::BoundSkeleton& bound_;
    const Skeleton& skeleton_;
    const TakeSample& rest_;
    rig::FigurePose figure_;
    pose::Pose pose_;
    std::vector<Transform> blend_;
    std::vector<int> underBody_; ///< The legs, and the bones that carry them.
    std::array<Vec3, 2> hinges_; ///< In the axes of each thigh: what its knee bends about.
};

/// A channel that never changes gets only its two ends.
void shortenIfLevel(std::span<ClipCurve> curves, Frame length) {
    const auto isLevel = [](const ClipCurve& entry) {
        const auto [least, most] = std::ranges::minmax(entry.curve->samples.values);
        return most - least < 1e-6F;
    };
    if (std::ranges::all_of(curves, isLevel)) {
        for (ClipCurve& entry : curves) {
            entry.curve = sampledCurve(0, length, std::vector(2, entry.curve->samples.values.front()));
        }
    }
}

/// Those of the takes, each in the piece that has most say at its time.
void carryEvents(const Walker& walker, const Moments& moments, std::span<const Piece> pieces,
                 std::span<BentClip> clips) {
    size_t piece = 0;
    for (size_t index = 0; index < moments.size(); ++index) {
        const auto at = static_cast<int>(index);
        while (piece + 1 < pieces.size() && 2 * at >= pieces[piece].last + pieces[piece + 1].first) {
            ++piece;
        }
        const Played& part = *std::ranges::max_element(moments[index].parts, {}, &Played::weight);
        for (const ClipEvent& event : part.take->events) {
            if (event.frame >= part.sample && event.frame < part.sample + part.pace) {
                const double sample =
                    std::min<double>(at + (event.frame - part.sample) / part.pace, pieces[piece].last);
                clips[piece].clip.events.push_back({event.name, (sample - pieces[piece].first) * walker.step});
            }
        }
    }
    for (BentClip& bent : clips) {
        std::ranges::stable_sort(bent.clip.events, {}, &ClipEvent::frame);
    }
}

} // namespace

std::vector<BentClip> recordPieces(const Walker& walker, const TakeSample& rest, const Moments& moments,
                                   std::span<const Piece> pieces) {
    const pose::ChannelLayout& layout = walker.supports->rig->layout;
    MomentPoser poser(walker, rest);
    const std::vector<pose::Slot> posed = poser.posedSlots();
    std::set<const Take*> takes;
    for (const Moment& moment : moments) {
        takes.insert({moment.parts[0].take, moment.parts[1].take});
    }
    takes.erase(nullptr);
    std::vector<pose::Slot> slots;
    std::ranges::copy_if(layout.all(), std::back_inserter(slots), [&](pose::Slot slot) {
        return std::ranges::count(posed, slot) > 0 || std::ranges::any_of(takes, [&](const Take* take) {
                   return std::ranges::count(take->animated, slot) > 0;
               });
    });
    std::vector<BentClip> clips;
    for (const Piece& piece : pieces) {
        BentClip& bent = clips.emplace_back(BentClip{{}, piece.take->clip->id, piece.first * walker.step});
        bent.clip.skeleton = walker.skeleton()->id;
        std::vector<pose::Pose> poses;
        for (int index = piece.first; index <= piece.last; ++index) {
            const auto alone = piece.alone.find(index);
            poses.push_back(poser.poseAt(moments[static_cast<size_t>(index)],
                                         alone != piece.alone.end() ? &alone->second : nullptr));
        }
        for (const pose::Slot slot : slots) {
            ChannelSamples samples;
            for (std::vector<float>& component : samples.components) {
                component.reserve(static_cast<size_t>(piece.last - piece.first) + 1);
            }
            for (const pose::Pose& pose : poses) {
                samples.push(pose.get(slot));
            }
            samples.moveInto(bent.clip.curves, layout.channelOf(slot), 0, walker.step);
            shortenIfLevel(std::span(bent.clip.curves).last(static_cast<size_t>(componentCount(slot.property))),
                           (piece.last - piece.first) * walker.step);
        }
    }
    carryEvents(walker, moments, pieces, clips);
    return clips;
}

} // namespace clipweave::travel
