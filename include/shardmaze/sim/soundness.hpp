#pragma once

#include "shardmaze/sim/game.hpp"

namespace shardmaze {

/// True if the game is safe to step and to show. Play keeps it so, but a snapshot from outside may hold
/// anything.
bool is_sound(const Game& game);

} // namespace shardmaze
