#pragma once

#include "shardmaze/maze/maze.hpp"
#include "shardmaze/sim/game.hpp"

namespace shardmaze {

// Where things go in a maze. When they come is up to rounds.cpp.

/// A generated maze, with the start that has the longest view north, where the eclipse is.
Level round_level(const Seed& seed, int round);

/// Starts the game's round in `level`: places the players, the first wave and the rewards.
void enter_maze(Game& game, const Level& level);

/// Brings in the next wave, out of sight where it can be.
void send_wave(Game& game);

/// The seed's order of finding the other weapons, from round 2 on.
std::vector<PickupKind> weapon_order(const Seed& seed);

} // namespace shardmaze
