#pragma once

#include "shardmaze/sim/game.hpp"

namespace shardmaze {

/// Adds to a body's velocity, and lifts it off the ground if that is upwards.
void shove(Body& body, Vec3 velocity);

/// Armour takes half. `source` is where the harm came from.
void hurt_player(Game& game, Player& player, int damage, Vec3 source);
/// The same for a hit by another player, who gets the credit.
void hurt_opponent(Game& game, Player& player, const Hit& hit);

/// An enemy that this kills stays in the list until remove_dead_enemies.
void hurt_enemy(Game& game, Enemy& enemy, const Hit& hit, Vec3 position);
/// hurt_enemy, and the upgrades that act when a shot hits.
void shoot_enemy(Game& game, Enemy& enemy, const Hit& hit, Vec3 position);

/// Credits a player with the kill of something worth `worth`, and returns the score.
int score_kill(Player& player, int worth, const Hit& hit);
/// Scores each kill, and sets off what it drops and what it triggers.
void remove_dead_enemies(Game& game);

} // namespace shardmaze
