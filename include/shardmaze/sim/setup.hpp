#pragma once

#include "shardmaze/core/enum_array.hpp"
#include "shardmaze/core/seed.hpp"
#include "shardmaze/maze/level.hpp"

#include <algorithm>

namespace shardmaze {

enum class Mode : std::uint8_t { rounds, arena, chase, forts, count };
inline constexpr auto mode_names = table_of<Mode, std::string_view>({"rounds", "arena", "chase", "forts"});

enum class Difficulty : std::uint8_t { easy, normal, hard, count };
inline constexpr auto difficulty_names = table_of<Difficulty, std::string_view>({"easy", "normal", "hard"});

constexpr int usual_kill_limit(bool has_teams) {
    return has_teams ? 75 : 25;
}

/// All that decides a game besides the players' commands.
struct GameSetup {
    static constexpr int max_round = 999;
    /// The last that a saved run or a snapshot may be in. Enemies' health still fits an int there.
    static constexpr int max_round_reached = 10 * max_round;
    static constexpr int max_seats = 10;
    /// Against this many, Forts alone is lively.
    static constexpr int usual_bots = 5;

    Seed seed;
    Mode mode = Mode::rounds;
    Difficulty difficulty = Difficulty::normal;
    int first_round = 1;
    /// With more than one it is a match. Only the first is taken at the start.
    int seats = 1;
    /// With one person playing. Each further person takes the place of one.
    int bots = 0;
    // These two are for Forts.
    bool has_teams = false;
    int kill_limit = usual_kill_limit(false);
    /// For Rounds and Chase, in place of the seed's mazes.
    ImportedMaze maze;

    friend bool operator==(const GameSetup&, const GameSetup&) = default;
    void serialize(auto& archive) {
        archive(seed, mode, difficulty, first_round, seats, bots, has_teams, kill_limit, maze);
    }
};

/// Tells one version of the rules from another, so that a replay is judged only by those it was made under.
/// It is the hash of the golden games' hashes, and their test fails until it is brought up to date.
inline constexpr std::string_view rules_version = "c66252681eb77225";

struct Rules {
    /// Of what players suffer.
    int damage_percent = 100;
    int enemy_count_percent = 100;
    float enemy_pace = 1;
    /// The weight of enemies' push on each other against the pull of the players.
    float crowding = 1;

    void serialize(auto& archive) { archive(damage_percent, enemy_count_percent, enemy_pace, crowding); }
};

// Upgrades multiply what a player can do, and from the first boss on enemies keep pace.

/// Scales enemies' health.
constexpr int toughness_percent(int round) {
    return 100 + 20 * std::max(round - 5, 0);
}

/// Scales the damage that players take. It steepens, so that every run ends.
constexpr int ferocity_percent(int round) {
    const int late = std::clamp(round - 5, 0, 40);
    return 100 + 22 * late + 6 * late * late;
}

inline constexpr auto difficulty_rules =
    table_of<Difficulty, Rules>({{60, 80, 0.88f}, {100, 100, 1}, {135, 125, 1.1f}});

} // namespace shardmaze
