#pragma once

#include "shardmaze/core/angle.hpp"
#include "shardmaze/core/enum_array.hpp"
#include "shardmaze/core/time.hpp"
#include "shardmaze/maze/level.hpp"

namespace shardmaze {

enum class GhostKind : std::uint8_t {
    /// Takes the shortest way to the player.
    direct,
    /// Makes for where the player is heading.
    ambush,
    /// Comes from the side opposite the direct one.
    pincer,
    /// Hunts from afar, and loses its nerve when close.
    shy,
    count,
};

enum class GhostMood : std::uint8_t {
    /// At home, and harmless.
    waiting,
    hunting,
    /// Making for its own corner.
    scattering,
    frightened,
    /// Hurrying home.
    eaten,
    count,
};

/// It glides from the middle of one tile to the middle of the next.
struct Ghost {
    /// It fills a corridor, so nobody slips past.
    static constexpr float reach = 1.55f;

    GhostKind kind = GhostKind::direct;
    GhostMood mood = GhostMood::waiting;
    Point home{};
    Point from{};
    Point to{};
    Vec3 position{};
    Angle facing;
    float metres_moved = 0;
    WorldTime wait{};

    bool is_deadly() const { return mood == GhostMood::hunting || mood == GhostMood::scattering; }
    void serialize(auto& archive) {
        archive(kind, mood, home, from, to, position, facing, metres_moved, wait);
    }
};

enum class Treat : std::uint8_t { none, coin, capsule, count };

/// The state of a round of Chase. In other modes it is empty.
struct Chase {
    Level level;
    Grid<Treat> treats;
    int coins_left = 0;
    std::vector<Ghost> ghosts;
    /// Runs only while the ghosts are not frightened, and times their spells of scatter.
    WorldTime hunt_time{};
    WorldTime fright{};
    /// During this capsule.
    int ghosts_eaten = 0;

    void serialize(auto& archive) {
        archive(level, treats, coins_left, ghosts, hunt_time, fright, ghosts_eaten);
    }
};

struct Game;

float ghost_speed(const Game& game);
/// How long a capsule lasts.
WorldTime fright_time(int round);
void frighten_ghosts(Game& game);
void move_ghosts(Game& game, WorldTime dt);
/// The tile that a ghost is making for. It may be a wall, or outside the maze.
Point target_of(const Game& game, const Ghost& ghost);
void set_mood(Game& game, Ghost& ghost, GhostMood mood, int score = 0);

} // namespace shardmaze
