#pragma once

#include "shardmaze/nav/walk_graph.hpp"
#include "shardmaze/sim/events.hpp"
#include "shardmaze/sim/player.hpp"

namespace shardmaze {

inline constexpr float run_speed = 8;
/// Metres from one footfall to the next.
inline constexpr float step_length = 2.7f;

/// Quake's movement, with a jetpack. It changes nothing but the player, so prediction can call it.
void move_player(Player& player, const Command& command, const World& world, const WalkGraph& graph,
                 WorldTime dt, Events& events);

/// From the middle of one tile to the next, along whichever compass way the player faces.
void walk_on_grid(Player& player, const Command& command, const Level& level, WorldTime dt, Events& events);

/// Adds a move on the ground to the player's tally, and reports its footfall.
void count_steps(Player& player, Vec3 feet_before, Events& events);

} // namespace shardmaze
