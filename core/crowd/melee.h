#pragma once

#include "core/crowd/simulation.h"

namespace clipweave::crowd {

/// Fighters charge, and two engage once they have a plan that lands the first blow. Spare ones circle and assist.
Result<BattlePlan> fightMelee(const Battle& battle, const Progress& progress);

} // namespace clipweave::crowd
