#include "core/crowd/detour.h"

#include "core/crowd/bulk.h"

#include <queue>
#include <utility>

namespace clipweave::crowd {
namespace {

/// The chart reaches this many cells from the fighter each way. A cell is about as wide as a body's radius.
constexpr int chartReach = 20;
constexpr int chartSide = 2 * chartReach + 1;

/// What a cell costs to cross, in its own lengths.
constexpr float openCost = 1;
constexpr float tightCost = 2;
constexpr float livingCost = 14;
constexpr float deadCost = 9;
/// The weight of A*'s estimate. Over 1, it finds a way sooner, and not always the shortest.
constexpr float greed = 2;

double girthOf(const Field& field) {
    const Footprint& body = field.moves().moves.front().bodies.front();
    return std::max(body.radius + distance(body.from, body.to) / 4, 0.2 * field.recipe().distances.clearance);
}

/// Where a neighbour will be in the way of a fighter's middle; unset if it is on the move.
std::optional<Footprint> obstacleOf(const Field& field, const Fighter& other, double girth) {
    if (other.survives && !other.duel && other.footing != Footing::Stand) {
        return std::nullopt;
    }
    Footprint body = other.trajectory.bodies.back();
    girth *= other.survives ? 1 : 0.85;
    body.radius = std::max(body.radius + girth, other.survives ? field.recipe().distances.clearance : 0);
    return body;
}

class Chart {
public:
    Chart(const Vec3& centre, double cell) : centre_(centre), cell_(cell) { costs_.fill(openCost); }

    void draw(const Footprint& body, float cost) {
        const double reach = body.radius + cell_;
        const auto span = [&](double a, double b, double centre) {
            const auto index = [&](double value) {
                return static_cast<int>(std::lround((value - centre) / cell_)) + chartReach;
            };
            return std::pair(std::max(0, index(std::min(a, b) - reach)),
                             std::min(chartSide - 1, index(std::max(a, b) + reach)));
        };
        const Vec3 axis = body.to - body.from;
        const double perLength = 1 / std::max(dot(axis, axis), 1e-12);
        const auto [firstX, lastX] = span(body.from.x, body.to.x, centre_.x);
        const auto [firstZ, lastZ] = span(body.from.z, body.to.z, centre_.z);
        for (int z = firstZ; z <= lastZ; ++z) {
            for (int cell = z * chartSide + firstX; cell <= z * chartSide + lastX; ++cell) {
                const Vec3 offset = pointOf(cell) - body.from;
                const Vec3 away = offset - axis * std::clamp(dot(offset, axis) * perLength, 0.0, 1.0);
                if (const double squared = dot(away, away); squared < reach * reach) {
                    costs_[cell] = std::max(costs_[cell], squared < body.radius * body.radius ? cost : tightCost);
                }
            }
        }
    }

    Stretch firstStretch(const Vec3& goal) const {
        const std::vector<int> way = search(goal);
        if (way.empty()) {
            return {goal};
        }
        size_t last = std::min<size_t>(1, way.size() - 1);
        float worst = std::max(costs_[way.front()], costs_[way[last]]);
        while (last + 1 < way.size() && worstOnLine(way[last + 1]) <= std::max(worst, costs_[way[last + 1]]) &&
               costs_[way[last + 1]] <= std::max(worst, tightCost)) {
            worst = std::max(worst, costs_[way[++last]]);
        }
        const auto isDead = [&](int cell) { return costs_[cell] == deadCost; };
        const auto dead = std::find_if(way.begin() + 1, way.end(), isDead);
        if (dead == way.end() || dead - way.begin() > 2) {
            return {pointOf(way[last])};
        }
        return {pointOf(way[last]), pointOf(*std::find_if_not(dead, way.end() - 1, isDead))};
    }

private:
    static constexpr int middle = chartReach * chartSide + chartReach;

    static int columnOf(int cell) { return cell % chartSide - chartReach; }
    static int rowOf(int cell) { return cell / chartSide - chartReach; }
    Vec3 pointOf(int cell) const { return centre_ + Vec3{columnOf(cell) * cell_, 0, rowOf(cell) * cell_}; }

    float worstOnLine(int cell) const {
        const int steps = std::max(std::abs(columnOf(cell)), std::abs(rowOf(cell)));
        float worst = openCost;
        for (int step = 1; step < steps; ++step) {
            const double share = static_cast<double>(step) / steps;
            worst = std::max(
                worst,
                costs_[middle + std::lround(rowOf(cell) * share) * chartSide + std::lround(columnOf(cell) * share)]);
        }
        return worst;
    }

    /// A*, from the middle to the goal, or as much nearer to it as the chart allows. The cells after the middle, in
    /// order.
    std::vector<int> search(const Vec3& goal) const {
        std::array<float, chartSide * chartSide> spent{};
        std::array<int, chartSide * chartSide> before{};
        spent.fill(HUGE_VALF);
        const Vec3 target = (goal - centre_) / cell_;
        const auto left = [&](int column, int row) {
            const Vec3 way{target.x - column, 0, target.z - row};
            return std::sqrt(static_cast<float>(dot(way, way)));
        };
        using Open = std::pair<float, int>;
        std::priority_queue<Open, std::vector<Open>, std::greater<>> open;
        constexpr float closed = -1;
        spent[middle] = 0;
        int cell = middle;
        const float nearEnough = std::max(3.0F, left(0, 0) - 0.85F * chartReach);
        while (left(columnOf(cell), rowOf(cell)) > nearEnough) {
            const int column = columnOf(cell);
            const int row = rowOf(cell);
            const float sofar = std::exchange(spent[cell], closed);
            for (int z = std::max(row - 1, -chartReach); z <= std::min(row + 1, chartReach); ++z) {
                for (int x = std::max(column - 1, -chartReach); x <= std::min(column + 1, chartReach); ++x) {
                    const int next = middle + z * chartSide + x;
                    if (const float cost = sofar + costs_[next] * (x != column && z != row ? 1.414F : 1);
                        cost < spent[next]) {
                        spent[next] = cost;
                        before[next] = cell;
                        open.emplace(cost + greed * left(x, z), next);
                    }
                }
            }
            while (!open.empty() && spent[open.top().second] == closed) {
                open.pop();
            }
            if (open.empty()) {
                return {};
            }
            cell = open.top().second;
        }
        std::vector<int> way;
        for (; cell != middle; cell = before[cell]) {
            way.push_back(cell);
        }
        std::ranges::reverse(way);
        return way;
    }

    Vec3 centre_;
    double cell_;
    std::array<float, chartSide * chartSide> costs_{};
};

} // namespace

Stretch findWay(const Field& field, const Fighter& fighter, const Vec3& goal) {
    const double girth = girthOf(field);
    const Vec3 here = fighter.at.move;
    const Footprint line{here, here + normalised(goal - here) * std::min(distance(here, goal), chartReach * girth)};
    std::vector<std::pair<Footprint, float>> obstacles;
    bool isBlocked = false;
    for (const Fighter* other : field.neighbours()) {
        const auto body = other != &fighter ? obstacleOf(field, *other, girth) : std::nullopt;
        if (body && (other->survives ? distance(other->rest.move, goal) > 2 * girth : !fighter.isHemmedIn)) {
            obstacles.emplace_back(*body, other->survives ? livingCost : deadCost);
            isBlocked = isBlocked || gapBetween(line, *body) < 0;
        }
    }
    if (!isBlocked) {
        return {goal};
    }
    Chart chart(here, girth);
    for (const auto& [body, cost] : obstacles) {
        chart.draw(body, cost);
    }
    return chart.firstStretch(goal);
}

bool isWayOpen(const Field& field, const Fighter& fighter, const Fighter& other) {
    const Footprint line{fighter.at.move, other.at.move, girthOf(field) / 2};
    return std::ranges::none_of(field.neighbours(), [&](const Fighter* one) {
        return one != &fighter && one != &other && (one->duel || one->footing == Footing::Stand || !one->survives) &&
               gapBetween(line, one->trajectory.bodies.back()) < 0;
    });
}

} // namespace clipweave::crowd
