#pragma once

#include "core/crowd/field.h"

namespace clipweave::crowd {

/// One attack that two fighters are to play, from wherever their steps end.
struct ExchangeRequest {
    const Fighter* attacker = nullptr;
    const Fighter* victim = nullptr;
    const Move* attack = nullptr;
    std::vector<const Move*> reactions; ///< The first that there is room for is taken.
    Frame latest = 0;                   ///< For the start of the attack.
    bool needsRoom = true;
};

/// The steps of both: to the attack's range, face to face, and through the attack and the reaction.
struct Exchange {
    Intent blow;
    Intent answer;
    Frame start = 0; ///< Of the attack. It and the impact are whole frames.
    Frame impact = 0;
};

/// The soonest that lands. Unset if there is no room or no time. The field must be attending to one who is near.
std::optional<Exchange> planExchange(const Field& field, const ExchangeRequest& request);

} // namespace clipweave::crowd
