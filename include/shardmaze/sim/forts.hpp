#pragma once

#include "shardmaze/sim/game.hpp"

namespace shardmaze {

inline constexpr WorldTime respawn_time = 3.0_s;
inline constexpr WorldTime match_time = 600.0_s;

/// The kills of a player's whole team, or in a free-for-all their own.
int kills_of_side(const Game& game, const Player& player);

} // namespace shardmaze
