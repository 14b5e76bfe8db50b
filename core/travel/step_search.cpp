#include "core/travel/step_search.h"

namespace clipweave::travel {
namespace {

// At a person's size.
constexpr double binEffort = 0.08;
constexpr double walkAcceleration = 1.0;
constexpr double runAcceleration = 3.2;
constexpr double runSwerve = 4.5; ///< The acceleration to the side.

// What a step costs, in the unit of a join that just shows.
constexpr double shorteningCost = 1.6;
constexpr double steeringCost = 2.5;
constexpr double dawdlingCost = 3;
constexpr double madeCost = 1.2;
constexpr double wrongGaitCost = 4;
constexpr double costOfASecond = 0.25;
/// A choice that costs this much more than the best that got as far is given up.
constexpr double hopeless = 7;

constexpr size_t noChoice = SIZE_MAX;

/// The route between two stands in even bins, with the speed that a figure can have in each.
class Course {
public:
    struct Bin {
        Route::Place place;
        double wanted = 0;
        double limit = 0;
        double moving = 1; ///< The share of the effort that is way over the floor.
    };

    Course(const Repertoire& repertoire, const Route& route, const StepQuery& query)
        : start_(route.mark(query.firstPoint).along), end_(route.mark(query.lastPoint).along) {
        const double size = repertoire.walker().size();
        const double steps = std::ceil((end_ - start_) / (binEffort * size));
        width_ = (end_ - start_) / steps;
        const double walk = repertoire.walkSpeed() > 0 ? repertoire.walkSpeed() : 1.3 * size;
        size_t point = query.firstPoint + 1;
        for (int index = 0; index <= steps; ++index) {
            const double along = start_ + index * width_;
            while (point < query.lastPoint && route.mark(point).along < along) {
                ++point;
            }
            const Route::Place before = route.at(along - 2 * width_);
            const Route::Place after = route.at(along + 2 * width_);
            const double turn = after.facing - before.facing;
            const double rise = route.at(along + 4 * width_).at.y - route.at(along - 4 * width_).at.y;
            const double swerving = std::sqrt(runSwerve * size * 4 * width_ / (std::abs(turn) + 1e-9));
            const double most = std::abs(rise) > width_ ? 1.6 * walk : swerving;
            bins_.push_back({route.at(along), query.speeds[point],
                             std::min(1.08 * query.speeds[point], std::max(most, walk)),
                             (after.metres - before.metres) / (after.along - before.along)});
        }
        bins_.front().limit = bins_.back().limit = 0.25 * size;
        bins_.front().limit = std::max(bins_.front().limit, query.entrySpeed);
        for (int pass = 0; pass < 2; ++pass) {
            for (size_t index = 1; index < bins_.size(); ++index) {
                const bool runs = std::max(bins_[index].wanted, bins_[index - 1].limit) > 1.3 * walk;
                const double gain = 2 * (runs ? runAcceleration : walkAcceleration) * size * width_;
                const Bin& before = bins_[index - 1];
                Bin& bin = bins_[index];
                // Out of a turn on the spot, the body sets off as it does from a stand.
                const double overFloor = std::max(before.limit * before.moving, 0.45 * size);
                bin.limit = std::min({bin.limit, std::sqrt(before.limit * before.limit + gain),
                                      std::sqrt(overFloor * overFloor + 1.2 * gain) / (bin.moving + 1e-9)});
            }
            std::ranges::reverse(bins_);
        }
        // A figure that comes in faster than that needs room to slow down.
        for (size_t index = 0; index + 1 < bins_.size(); ++index) {
            const double lost = 2 * runAcceleration * size * width_ * static_cast<double>(index);
            const double least = std::sqrt(std::max(0.0, query.entrySpeed * query.entrySpeed - 0.6 * lost));
            bins_[index].limit = std::max(bins_[index].limit, least);
            bins_[index].wanted = std::max(bins_[index].wanted, least);
        }
    }

    double start() const { return start_; }
    double end() const { return end_; }
    double width() const { return width_; }

    /// Beyond its end it carries straight on.
    Bin at(double along) const {
        const double place = std::max(0.0, along - start_) / width_;
        const auto index = static_cast<size_t>(place);
        if (index + 1 >= bins_.size()) {
            Bin beyond = bins_.back();
            beyond.place.at += ahead(beyond.place.facing) * (along - end_);
            return beyond;
        }
        const Bin& a = bins_[index];
        const Bin& b = bins_[index + 1];
        const double u = place - static_cast<double>(index);
        return {{lerp(a.place.at, b.place.at, u), a.place.facing + (b.place.facing - a.place.facing) * u},
                a.wanted,
                a.limit + (b.limit - a.limit) * u};
    }

private:
    double start_;
    double end_;
    double width_ = 0;
    std::vector<Bin> bins_;
};

/// To the side, turning, and ahead, in the axes that the figure has half-way.
Vec3 effortOver(const Placement& from, const Placement& to, double lever) {
    return Placement{{0, (to.turn - from.turn) * lever, 0}, -(from.turn + to.turn) / 2} * onFloor(to.move - from.move);
}

/// A step that is about to be taken, and the cheapest way to have got there.
struct Choice {
    size_t step = 0;
    double along = 0;
    double cost = HUGE_VAL;
    size_t earlier = noChoice;
};

class Search {
public:
    Search(const Repertoire& repertoire, const Route& route, const StepQuery& query)
        : repertoire_(repertoire), query_(query), course_(repertoire, route, query), size_(repertoire.walker().size()),
          from_(query.after ? query.after->to : course_.start()),
          to_(query.before ? query.before->from : course_.end()),
          open_(ringSize, std::vector<Choice>(repertoire.steps().size())) {
        for (size_t step = 0; step < repertoire.steps().size(); ++step) {
            const double starting = repertoire.steps()[step].starts() ? 0 : HUGE_VAL;
            open_[0][step] = {step, from_, query.after ? repertoire.joinCost(query.after->step, step) : starting};
            // Hips that point a little aside from the way that they go are turned back by the steering, at no cost.
            const Vec3 own = effortOver({}, repertoire.steps()[step].advance, Route::turnEffort * size_);
            owns_.push_back(Placement{{}, -std::clamp(headingAlong(own), -0.3, 0.3)} * own);
            const double stopping = repertoire.steps()[step].stops() ? 0 : HUGE_VAL;
            endings_.push_back(query.before ? repertoire.joinCost(step, query.before->step) : stopping);
        }
    }

    std::vector<PlannedStep> run() {
        const auto lastBin = static_cast<size_t>((to_ - from_ + 1.5 * size_) / course_.width());
        for (size_t bin = 0; bin <= std::max(lastBin, ringSize); ++bin) {
            std::vector<Choice>& choices = open_[bin % ringSize];
            const double least = std::ranges::min(choices, {}, &Choice::cost).cost;
            for (Choice& choice : choices) {
                if (choice.cost < least + hopeless ||
                    (std::isfinite(choice.cost) && std::isfinite(endings_[choice.step]) && isNearEnd(choice.along))) {
                    take(choice, bin);
                }
                choice.cost = HUGE_VAL;
            }
        }
        std::vector<PlannedStep> plan;
        double to = best_.along;
        const auto spread = [&](double along) {
            return from_ + (along - from_) * (to_ - from_) / (best_.along - from_);
        };
        for (size_t index = best_.earlier; index != noChoice; index = taken_[index].earlier) {
            const Step& step = repertoire_.steps()[taken_[index].step];
            plan.push_back({taken_[index].step, spread(taken_[index].along), spread(to), step.last - step.first});
            to = taken_[index].along;
        }
        std::ranges::reverse(plan);
        return plan;
    }

private:
    static constexpr size_t ringSize = 48; ///< More bins than any step covers.

    bool isNearEnd(double along) const { return to_ - along < 2.5 * size_; }

    /// How far a step gets from there, and what it costs for having to be changed.
    std::pair<double, double> fit(size_t index, double along) const {
        const Step& step = repertoire_.steps()[index];
        const double lever = Route::turnEffort * size_;
        const Vec3 own = owns_[index];
        const double effort = std::max(length(own), 0.02 * size_);
        double advance = effort;
        Course::Bin middle;
        for (int round = 0; round < 2; ++round) {
            middle = course_.at(along + advance / 2);
            advance = std::min(effort, middle.limit * step.seconds);
        }
        advance = step.isMade() ? std::min(advance, 0.22 * size_ * step.seconds) : advance;
        const Route::Place from = course_.at(along).place;
        const Route::Place to = course_.at(along + advance).place;
        const Vec3 wanted = effortOver({from.at, from.facing}, {to.at, to.facing}, lever);
        const double share = std::clamp(dot(wanted, own) / (effort * effort), 0.0, 1.0);
        // A leg turns a long way on a planted foot, but reaches only a little further.
        const double give = std::max(0.22 * size_, 0.35 * length(step.advance.move));
        const double turning = std::max(0.6 * size_, length(step.advance.move));
        const Vec3 miss = scaled(wanted - own * share, {1 / give, 1 / turning, 1 / give});
        const double slack = std::max(0.0, 1 - advance / (step.seconds * std::min(middle.limit, middle.wanted)));
        const bool wantsRun = middle.wanted > 1.3 * repertoire_.walkSpeed();
        const double changing = step.isMade() ? madeCost : shorteningCost * (1 - share) * (1 - share);
        const double dawdling = step.kind == StepKind::Stride ? dawdlingCost * slack * slack * (wantsRun ? 3 : 1) : 0;
        return {advance, changing + steeringCost * dot(miss, miss) + dawdling + costOfASecond * step.seconds +
                             repertoire_.roughness(index) + (step.isRun && !wantsRun ? wrongGaitCost : 0)};
    }

    void take(const Choice& choice, size_t bin) {
        const auto [advance, own] = fit(choice.step, choice.along);
        const double along = choice.along + advance;
        const double cost = choice.cost + own;
        taken_.push_back(choice);
        if (std::isfinite(endings_[choice.step])) {
            // Steps are shortened more easily than they are drawn out.
            const double stretch = std::log((to_ - from_ + 0.1 * size_) / (along - from_ + 0.1 * size_));
            const double spreading = (stretch > 0 ? 60 : 10) * stretch * stretch * (1 + (to_ - from_) / size_);
            const double astray = std::pow((to_ - along) / (0.22 * size_), 2);
            if (const double total = cost + endings_[choice.step] + spreading + astray; total < best_.cost) {
                best_ = {0, along, total, taken_.size() - 1};
            }
        }
        const auto reached = static_cast<size_t>((along - from_) / course_.width());
        std::vector<Choice>& later = open_[std::clamp(reached, bin + 1, bin + ringSize - 1) % ringSize];
        for (const Repertoire::Link& link : repertoire_.linksFrom(choice.step)) {
            const bool isTooEarly = repertoire_.steps()[link.step].stops() && (query_.before || !isNearEnd(along));
            if (cost + link.cost < later[link.step].cost && !isTooEarly) {
                later[link.step] = {link.step, along, cost + link.cost, taken_.size() - 1};
            }
        }
    }

    const Repertoire& repertoire_;
    const StepQuery& query_;
    Course course_;
    double size_;
    double from_;
    double to_;
    std::vector<Vec3> owns_;                ///< The effort of each step as it is.
    std::vector<double> endings_;           ///< What it costs for each step to be the last.
    std::vector<std::vector<Choice>> open_; ///< For the bins to come, by step.
    std::vector<Choice> taken_;
    Choice best_;
};

} // namespace

std::vector<PlannedStep> searchSteps(const Repertoire& repertoire, const Route& route, const StepQuery& query) {
    return Search(repertoire, route, query).run();
}

} // namespace clipweave::travel
