#pragma once

#include "shardmaze/sim/game.hpp"

namespace shardmaze {

/// Up to three upgrades that the player lacks. They depend only on the seed, the round and what the player
/// has.
std::vector<Upgrade> draw_offer(const Seed& seed, int round, const Player& player);
void grant(Player& player, Upgrade upgrade);
/// Takes the command's pick, if it is on offer.
void choose_upgrade(Game& game, Player& player, const Command& command);

} // namespace shardmaze
