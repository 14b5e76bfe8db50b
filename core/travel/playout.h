#pragma once

#include "core/travel/moments.h"
#include "core/travel/plan.h"

#include <map>

namespace clipweave::travel {

/// Moments that come from one stretch of one clip. It overlaps its neighbours by their joins.
struct Piece {
    const Take* take = nullptr;
    int first = 0;
    int last = 0;
    std::map<int, Played> alone{}; ///< By moment, in its joins: what it plays there by itself.
};

struct Playout {
    Moments moments;
    std::vector<Piece> pieces;
};

/// Plays a plan's steps and stands one into the other, each stride as long as the route's speed calls for.
Playout playOut(const Repertoire& repertoire, const Plan& plan);

} // namespace clipweave::travel
