#pragma once

#include "shardmaze/sim/game.hpp"

namespace shardmaze {

/// What sets one mode apart. Each has its rules in one file.
struct ModeRules {
    /// Builds the first map, and equips the players.
    void (*begin)(Game&);
    /// Builds the map of the game's round, for players who are equipped. Null if the mode has no rounds.
    void (*enter_round)(Game&);
    /// Runs at the end of each tick while a player lives: sends enemies, and ends rounds.
    void (*direct)(Game&, WorldTime dt);
    /// One press bars a corridor, and does not place a single block.
    bool builds_barriers;
};

void begin_rounds(Game& game);
void enter_round(Game& game);
void direct_rounds(Game& game, WorldTime dt);
void begin_arena(Game& game);
void direct_arena(Game& game, WorldTime dt);

inline constexpr auto mode_rules = table_of<Mode, ModeRules>({
    {begin_rounds, enter_round, direct_rounds, true},
    {begin_arena, nullptr, direct_arena, false},
});

inline constexpr int rounds_per_boss = 5;

/// Every enemy of a round, wave by wave with the first wave last.
std::vector<std::vector<EnemyKind>> plan_waves(int round, const Rules& rules, Random& random);

/// Up to three that the player lacks. They depend only on the seed, the round and what the player has.
std::vector<Upgrade> draw_offer(const Seed& seed, int round, const Player& player);
void grant(Player& player, Upgrade upgrade);
/// Takes the command's pick, if it is on offer.
void choose_upgrade(Game& game, Player& player, const Command& command);

} // namespace shardmaze
