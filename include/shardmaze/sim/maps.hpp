#pragma once

#include "shardmaze/sim/game.hpp"

namespace shardmaze {

// Every change to a game's world goes through these, which keep navigation and `world_changes` in step.

void set_block(Game& game, Cell cell, Block block);

/// Swaps in a new map with nothing on it, and stands the players at `start`.
void change_world(Game& game, World world, Vec3 start, Angle facing = {});
/// The same for a maze. An imported one is the same in every round and may be huge, so it is mended where it
/// was changed and not built again.
void change_world(Game& game, const Level& level, Angle facing);

} // namespace shardmaze
