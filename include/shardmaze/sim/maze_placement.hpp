#pragma once

#include "shardmaze/maze/maze.hpp"
#include "shardmaze/sim/game.hpp"

namespace shardmaze {

// Where things go in a maze. When they come is up to rounds.cpp.

/// Starts the game's round in `maze`: places the players, the first wave and the rewards.
void enter_maze(Game& game, const Maze& maze);

/// Brings in the next wave, out of sight. If nowhere is, it waits for another call.
void send_wave(Game& game);

/// The seed's order of finding the other weapons, from round 2 on.
std::vector<PickupKind> weapon_order(const Seed& seed);

} // namespace shardmaze
