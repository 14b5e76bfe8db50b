#pragma once

#include "core/constraints/balance.h"

namespace clipweave::constraints {

/// What an arm asks of the trunk.
struct ArmPull {
    const Limb* arm = nullptr; ///< Null if the figure lacks it.
    Vec3 place;                ///< Where the hand is wanted.
    double weight = 0;
    double carried = 0; ///< The share of `place` that goes with the trunk, so that no lean brings it nearer.
};

/// The spine, with the shoulders and the head that it carries, as it helps the arms to reach.
class Trunk {
public:
    explicit Trunk(const rig::FigurePose& reference);

    bool mayChange(int bone) const;
    /// Its highest bone; `noBone` if it has none.
    int chest() const { return spine_.empty() ? noBone : spine_.back(); }

    void help(const Pair<ArmPull>& pulls, Puppet& puppet) const;

private:
    double twistFor(const ArmPull& pull, const Puppet& puppet) const;
    Vec3 leanFor(const ArmPull& pull, const Puppet& puppet) const;
    double leewayFor(const ArmPull& pull, const ArmPull& other, const Puppet& puppet) const;
    void lean(const Pair<ArmPull>& pulls, const Pair<double>& leeways, Puppet& puppet) const;
    void turnSpine(const Vec3& rotation, Puppet& puppet) const;
    Transform moveOfChest(const Vec3& rotation, const Puppet& puppet) const;
    Vec3 frontOf(const Puppet& puppet) const;

    std::vector<int> spine_;
    std::vector<int> neck_; ///< With the head.
    int base_ = noBone;     ///< What carries it.
    Vec3 front_;            ///< In the axes of that.
};

} // namespace clipweave::constraints
