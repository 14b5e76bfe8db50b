#pragma once

#include "core/constraints/puppet.h"
#include "core/pose/two_bone_ik.h"

namespace clipweave::constraints {

/// An arm or a leg. A `way` leads from its first joint to its end, in the world's axes.
class Limb {
public:
    /// Unset if the figure has none.
    static std::optional<Limb> of(const rig::FigurePose& reference, Side side, bool isLeg);

    rig::Limb bones;
    Side side = Side::Left;
    bool isLeg = false;
    int shoulder = noBone;

    Vec3 wayOf(const Puppet& puppet) const { return puppet.at(bones.end) - puppet.at(bones.upper); }
    double lengthIn(const Puppet& puppet) const;
    /// The direction at `u` of a swing that keeps clear of the body.
    Vec3 directionBetween(const Puppet& puppet, const Vec3& from, const Vec3& to, double u) const;
    /// The turns that give it that way, with the middle joint on its own side.
    pose::LimbTurns turnsTo(const Puppet& puppet, const Vec3& way) const;

private:
    Vec3 hubIn(const Puppet& puppet) const;

    int carrier_ = noBone;
    Vec3 bend_; ///< The way that the middle joint points, in the axes of the upper bone.
    /// The middle of the limb's range, in the carrier's axes. No rule gives the middle joint a side for every direction
    /// without spinning it at one. Swings go by the hub, which puts that one opposite: through the back.
    Vec3 hub_;
};

/// How far a limb stretches. Near to straight the middle joint moves without bound for a small move of the end, which
/// is a pop, so a limb slows into its full length.
class Stretch {
public:
    /// Near to the limb's own pose, it may be as straight as it is there.
    Stretch(const Limb& limb, const Puppet& puppet);

    double length() const { return length_; }
    /// From 0, for a way that is easy, to 1 for one far out of reach. Up to 0.9 the limb gets there.
    double strainOf(const Vec3& way) const;
    /// As much of that way as it covers.
    Vec3 covered(const Vec3& way) const;

private:
    struct Spans {
        double easy = 0;
        double room = 0; ///< From there to the longest.
    };
    Spans spansFor(const Vec3& way) const;

    Vec3 own_;
    double length_;
    double easy_;
};

} // namespace clipweave::constraints
