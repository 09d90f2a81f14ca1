#pragma once

#include "shardmaze/sim/game.hpp"

#include <nlohmann/json.hpp>

namespace shardmaze {

/// Brings the enemies up to `count` with Stalkers anywhere on the ground, and shields the player.
void keep_up_horde(Game& game, int count);

nlohmann::ordered_json measure_horde(int count, int ticks);

} // namespace shardmaze
