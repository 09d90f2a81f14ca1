#pragma once

#include "shardmaze/sim/game.hpp"

namespace shardmaze {

inline constexpr int rounds_per_boss = 5;

/// Every enemy of a round, wave by wave with the first wave last.
std::vector<std::vector<EnemyKind>> plan_waves(int round, const Rules& rules, Random& random);

} // namespace shardmaze
