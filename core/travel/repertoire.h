#pragma once

#include "core/travel/steps.h"

namespace clipweave::travel {

/// The steps of some clips and of their mirrors, and which may follow which.
class Repertoire {
public:
    struct Link {
        size_t step = 0;
        double cost = 0;
    };

    /// The clips must play on the walker's skeleton as they are. The last few repertoires are kept, so that a drag
    /// surveys no clip again.
    static std::shared_ptr<const Repertoire> of(const Walker& walker, const std::vector<Shared<Clip>>& clips);
    Repertoire(Walker walker, std::vector<Shared<Clip>> clips);

    const Walker& walker() const { return walker_; }
    /// A path needs both.
    bool hasStrides() const { return walkSpeed_ > 0 || runSpeed_ > 0; }
    bool hasStand() const { return idle_.take != nullptr; }

    /// Metres a second; 0 if it has no such gait.
    double walkSpeed() const { return walkSpeed_; }
    double runSpeed() const { return runSpeed_; }
    /// The stand that is most like its gaits.
    const Stand& idle() const { return idle_; }
    /// The pose that shorter strides tend to.
    const TakeSample& rest() const { return idle_.take->at((idle_.first + idle_.last) / 2); }
    const std::vector<Step>& steps() const { return steps_; }
    /// Those that gave a step or the stand.
    std::vector<ClipId> usefulClips() const;

    /// The best few steps to go on with.
    const std::vector<Link>& linksFrom(size_t step) const { return links_[step]; }
    /// 0 if the one follows the other in their clip, and infinite if they are on the wrong feet.
    double joinCost(size_t earlier, size_t later) const;
    /// What a step costs for being rougher than the others of its gait, as one with a glitch is.
    double roughness(size_t step) const { return roughness_[step]; }

    PathStep describe(size_t step) const;
    /// Unset if the clips no longer have it.
    std::optional<size_t> find(const PathStep& described) const;

private:
    void measureGaits();
    void chooseIdle(std::span<const Stand> stands);
    void makeStartsAndStops();
    void linkSteps();

    Walker walker_;
    std::vector<Shared<Clip>> clips_;
    std::vector<std::unique_ptr<const Take>> takes_;
    std::vector<Step> steps_;
    std::vector<double> roughness_;
    std::vector<std::vector<Link>> links_;
    Stand idle_;
    double walkSpeed_ = 0;
    double runSpeed_ = 0;
};

} // namespace clipweave::travel
