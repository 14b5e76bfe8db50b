#pragma once

#include "core/crowd/field.h"

#include <queue>

namespace clipweave::crowd {

/// Runs a battle's clock, and keeps its record. Each fighter chooses its next move when its last one ends, in order of
/// time and then of number.
class Referee {
public:
    explicit Referee(const Battle& battle);
    Referee(const Referee&) = delete;
    Referee& operator=(const Referee&) = delete;
    virtual ~Referee() = default;

    Result<BattlePlan> run(const Progress& progress);

protected:
    /// Adds at least one step to the fighter that the field is attending to.
    virtual void takeTurn(Fighter& fighter) = 0;

    size_t numberOf(const Fighter& fighter) const { return static_cast<size_t>(&fighter - fighters_.data()); }
    void schedule(const Fighter& fighter) { queue_.emplace(fighter.time, numberOf(fighter)); }
    BattleEvent& record(Frame frame, EventKind kind, const Fighter& actor, const Fighter& target, size_t outcome = 0);
    void part(Fighter& fighter, Fighter& partner, Frame frame);
    void kill(Fighter& victim, Fighter& killer, Frame frame, size_t row);
    std::uint64_t seedFor(size_t first, size_t second) const;
    /// Whether the director has said so.
    bool mustWin(const Fighter& one, const Fighter& other) const;
    Intent actionAt(const Fighter& fighter, const Move& move, Frame frame) const;

    const Recipe& recipe_;
    const MoveSet& moves_;
    Field field_;
    std::vector<Fighter>& fighters_;
    std::vector<double> weights_; ///< Of the outcomes.
    std::vector<int> alive_;      ///< By team.

private:
    using Turn = std::pair<Frame, size_t>;

    void resume(const Opening& opening);
    void retire(Fighter& fighter);
    Result<BattlePlan> finish();

    const Direction& direction_;
    std::priority_queue<Turn, std::vector<Turn>, std::greater<>> queue_;
    std::vector<BattleEvent> events_;
    size_t deaths_ = 0;
    std::optional<Frame> decidedAt_;
};

} // namespace clipweave::crowd
