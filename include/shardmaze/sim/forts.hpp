#pragma once

#include "shardmaze/sim/game.hpp"

namespace shardmaze {

inline constexpr WorldTime respawn_time = 3.0_s;
inline constexpr WorldTime match_time = 600.0_s;

} // namespace shardmaze
