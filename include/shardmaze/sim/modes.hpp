#pragma once

#include "shardmaze/sim/match.hpp"

namespace shardmaze {

/// What sets one mode apart. Each has its rules in one file.
struct ModeRules {
    /// Builds the first map, and equips the players.
    void (*begin)(Game&);
    /// Builds the map of the game's round, for players who are equipped. Null if the mode has no rounds.
    void (*enter_round)(Game&);
    /// Runs at the end of each tick until the game is over: sends enemies, and ends rounds.
    void (*direct)(Game&, WorldTime dt);
    /// Places and arms someone who joins a match under way. Null if the mode is for one player only.
    void (*admit)(Game&, Player&);
    /// One press bars a corridor, and does not place a single block.
    bool builds_barriers;
    /// Otherwise players can only walk: no gun, bricks, jumps or Focus, and nothing drives them on.
    bool is_armed = true;
    bool takes_imported_maze = false;
    /// Players shoot each other and respawn, their bricks last, and there is no Focus.
    bool is_versus = false;

    constexpr bool has_rounds() const { return enter_round != nullptr; }
};

void begin_rounds(Game& game);
void enter_round(Game& game);
void direct_rounds(Game& game, WorldTime dt);
void enter_chase(Game& game);
void direct_chase(Game& game, WorldTime dt);
void begin_forts(Game& game);
void direct_forts(Game& game, WorldTime dt);
void enter_fort(Game& game, Player& player);
void begin_arena(Game& game);
void direct_arena(Game& game, WorldTime dt);

inline constexpr auto mode_rules = table_of<Mode, ModeRules>({
    {.begin = begin_rounds,
     .enter_round = enter_round,
     .direct = direct_rounds,
     .admit = join_team,
     .builds_barriers = true,
     .takes_imported_maze = true},
    {.begin = begin_arena, .direct = direct_arena, .admit = join_team},
    {.begin = enter_chase,
     .enter_round = enter_chase,
     .direct = direct_chase,
     .is_armed = false,
     .takes_imported_maze = true},
    {.begin = begin_forts, .direct = direct_forts, .admit = enter_fort, .is_versus = true},
});

} // namespace shardmaze
