#pragma once

#include "shardmaze/sim/events.hpp"
#include "shardmaze/sim/player.hpp"
#include "shardmaze/sim/shots.hpp"

namespace shardmaze {

/// The half-angle of the cone that the next shot falls in.
float spread_degrees(const Player& player);

/// Switches, recharges and fires, and returns the shots. Like move_player, it changes nothing but the player.
std::vector<Shot> operate_gun(Player& player, const Command& command, const World& world, WorldTime dt,
                              Events& events);

} // namespace shardmaze
