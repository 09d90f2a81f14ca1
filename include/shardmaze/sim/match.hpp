#pragma once

#include "shardmaze/sim/game.hpp"

namespace shardmaze {

// What a game with more than one seat adds: people and bots who come and go, reviving, and rematches.

inline constexpr WorldTime revival_time = 2.0_s;
inline constexpr float revival_distance = 2.5f;
/// The results show for this long, or for less once every person has asked for the rematch.
inline constexpr WorldTime results_time = 15.0_s;

/// Seats and unseats people as their commands say, and then bots to make up the numbers.
void update_seats(Game& game, std::span<const Command> commands);
/// A free seat that is not `promised`, or else a bot's. Nothing if people hold them all.
std::optional<PlayerId> seat_for_newcomer(const Game& game, std::span<const PlayerId> promised);
int count_present(const Game& game);

bool are_opponents(const GameSetup& setup, const Player& a, const Player& b);

/// Players who stand in one another are eased apart.
void part_players(Game& game, WorldTime dt);

/// In co-op, a player who is down gets up after a teammate has stood by for a while.
void update_revivals(Game& game, WorldTime dt);
/// Puts a newcomer beside a teammate, with the same weapons and upgrades.
void join_team(Game& game, Player& player);

/// Once a match is over, starts it again with everyone who is there.
void await_rematch(Game& game, std::span<const Command> commands);

} // namespace shardmaze
