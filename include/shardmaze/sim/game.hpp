#pragma once

#include "shardmaze/core/random.hpp"
#include "shardmaze/nav/crowd.hpp"
#include "shardmaze/nav/distance_field.hpp"
#include "shardmaze/sim/blasts.hpp"
#include "shardmaze/sim/events.hpp"
#include "shardmaze/sim/history.hpp"
#include "shardmaze/sim/player.hpp"
#include "shardmaze/sim/setup.hpp"
#include "shardmaze/sim/shots.hpp"

#include <span>

namespace shardmaze {

enum class Phase : std::uint8_t {
    fighting,
    /// The last enemy has fallen.
    cleared,
    /// Waiting for the players to pick upgrades.
    choosing,
    /// Fading out before the next round.
    leaving,
    over,
    count,
};

inline constexpr WorldTime fade_time = 0.5_s;

/// Bullet time, shared by all players.
struct Focus {
    static constexpr Ticks full{4 * ticks_per_second};

    Ticks meter = full;
    bool active = false;

    void serialize(auto& archive) { archive(meter, active); }
};

/// When enemies arrive.
struct Director {
    /// Those still to come in this round, the next wave last.
    std::vector<std::vector<EnemyKind>> waves;
    WorldTime since_wave{};
    /// How long no enemy has been after the players.
    WorldTime lull{};

    void serialize(auto& archive) { archive(waves, since_wave, lull); }
};

/// A block that a player built, and that will crumble.
struct Brick {
    Cell cell{};
    PlayerId builder{};
    WorldTime time_left{};

    void serialize(auto& archive) { archive(cell, builder, time_left); }
};

/// Worked out from the state, and never saved: no answer depends on what these happen to hold.
struct Navigation {
    WalkGraph graph;
    DistanceField walking{Passage::round_walls};
    DistanceField smashing{Passage::through_walls};
    Search search;
    Crowd crowd;

    void invalidate_fields() {
        walking.invalidate();
        smashing.invalidate();
    }
};

struct WorldChanges {
    /// Whether the whole world was swapped.
    bool is_new = false;
    /// A cell may be here more than once.
    std::vector<Cell> cells;
};

struct Game {
    GameSetup setup;
    Rules rules;
    Ticks tick{};
    /// In Arena, the stage that the clock has reached.
    int round = 1;
    WorldTime round_time{};
    Phase phase = Phase::fighting;
    WorldTime phase_time{};
    Focus focus;
    Director director;
    Random random;
    EntityId last_id{};

    World world;
    std::vector<Player> players;
    std::vector<Enemy> enemies;
    std::vector<Shot> shots;
    std::vector<Blast> blasts;
    std::vector<Pickup> pickups;
    std::vector<Brick> bricks;
    Chase chase;
    EnumArray<Team, int> team_kills;
    /// The latest last.
    std::vector<Past> history;
    /// For each player, the node to which the distance fields lead. It trails the player, to be searched less
    /// often.
    std::vector<Node> beacons;

    Navigation nav;
    /// Those of the world as it was built. Not saved: without them it is built again, to the same result.
    Grid<ChunkStamp> unbroken_stamps;
    // What happened in the last step.
    Events events;
    WorldChanges world_changes;

    Player& operator[](PlayerId id) { return players[static_cast<std::size_t>(id)]; }
    const Player& operator[](PlayerId id) const { return players[static_cast<std::size_t>(id)]; }
    bool is_match() const { return players.size() > 1; }
    EntityId new_id() { return last_id = EntityId{static_cast<std::uint32_t>(last_id) + 1}; }
    void enter(Phase next) {
        phase = next;
        phase_time = {};
    }

    void serialize(auto& archive) {
        archive(setup, rules, tick, round, round_time, phase, phase_time, focus, director, random, last_id,
                world, players, enemies, shots, blasts, pickups, bricks, chase, team_kills, history, beacons);
    }
};

/// Throws std::invalid_argument if the mode does not take such a setup.
Game new_game(const GameSetup& setup);
/// With the starting gun.
Player new_player(PlayerId id);

/// Advances one tick, with one command for each seat. The same game and commands give the same bits
/// everywhere.
void step(Game& game, std::span<const Command> commands);

/// The part of a step that moves and fires for one living player, and returns the shots. It changes nothing
/// else, so prediction can call it.
std::vector<Shot> drive(const Game& game, Player& player, const Command& command, Events& events);

/// True in each step that takes the round's clock past a multiple of `interval`.
inline bool is_due(const Game& game, WorldTime interval, WorldTime dt) {
    return game.round_time / interval > (game.round_time - dt) / interval;
}

/// The living player nearest to `point`, or null if all are dead.
const Player* nearest_player(const Game& game, Vec3 point);

/// Alive or still to come in this round.
int enemies_left(const Game& game);

} // namespace shardmaze
