#pragma once

#include "shardmaze/sim/game.hpp"

namespace shardmaze {

/// Cracks a breakable block, or breaks it.
void damage_block(Game& game, Cell cell, int damage, Vec3 direction, const std::optional<Attacker>& attacker);
/// Breaks the blocks within `radius`, and cracks those a little further off.
void breach(Game& game, Vec3 centre, float radius, const std::optional<Attacker>& attacker);

/// Where a player's bricks would go now: across the corridor in a maze, and otherwise one block. Never in a
/// body.
std::vector<Cell> brick_site(const Game& game, const Player& player);
void operate_bricks(Game& game, Player& player, const Command& command);
/// Bricks crumble with age, so that no shelter or perch lasts.
void update_bricks(Game& game, WorldTime dt);

} // namespace shardmaze
