#pragma once

#include "shardmaze/sim/bestiary.hpp"
#include "shardmaze/sim/chase.hpp"
#include "shardmaze/sim/pickups.hpp"
#include "shardmaze/world/world.hpp"

#include <variant>
#include <vector>

namespace shardmaze {

/// What a player did or underwent, where nothing more needs saying.
enum class Deed : std::uint8_t {
    stepped,
    jumped,
    launched,
    dry_fired,
    switched_weapon,
    built,
    failed_to_build,
    upgraded,
    power_up_ended,
    deflected_hit,
    made_last_stand,
    drew_flare,
    died,
    joined,
    left,
    respawned,
    revived,
    count,
};
struct PlayerActed {
    PlayerId player;
    Deed deed;
    Vec3 position;
};
struct PlayerLanded {
    PlayerId player;
    Vec3 position;
    float speed;
};
struct PlayerHurt {
    PlayerId player;
    Vec3 position;
    Vec3 source;
    int damage;
    int health_left;
    /// Set if it was another player.
    std::optional<PlayerId> attacker;
    HitZone zone = HitZone::body;
};
/// Only in a match.
struct PlayerKilled {
    PlayerId player;
    std::optional<PlayerId> killer;
    std::optional<Weapon> weapon;
    HitZone zone;
    Vec3 position;
    Vec3 direction;
    int score;
};

struct WeaponFired {
    PlayerId player;
    Weapon weapon;
    Vec3 position;
};
/// One straight stretch of a hitscan shot, or an arc between enemies.
struct BeamFlashed {
    Vec3 from;
    Vec3 to;
    /// Set if it starts at that player's gun.
    std::optional<PlayerId> muzzle;
    bool is_arc = false;
};
struct ShotStruckWall {
    ShotKind kind;
    Vec3 position;
    Vec3 normal;
    bool bounced;
};
struct EnemyChangedState {
    EnemyKind kind;
    EnemyState state;
    Vec3 position;
};
struct EnemyHit {
    EntityId enemy;
    EnemyKind kind;
    std::optional<PlayerId> attacker;
    HitZone zone;
    Vec3 position;
    Vec3 direction;
    /// Most of the damage was turned away.
    bool glanced;
};
struct EnemyKilled {
    EntityId enemy;
    EnemyKind kind;
    std::optional<PlayerId> attacker;
    HitZone zone;
    Vec3 position;
    Vec3 direction;
    int score;
};
struct Exploded {
    Vec3 position;
    float radius;
    bool hostile;
};
struct BlockBroken {
    Cell cell;
    Block block;
    Vec3 direction;
};
struct BlockPlaced {
    Cell cell;
};
struct PickupTaken {
    PlayerId player;
    PickupKind kind;
    Vec3 position;
};

struct GhostChangedMood {
    GhostKind kind;
    GhostMood mood;
    Vec3 position;
    /// For eating it.
    int score;
};

/// What happened to the game as a whole.
enum class News : std::uint8_t {
    round_started,
    wave_arrived,
    boss_arrived,
    round_cleared,
    game_over,
    focus_began,
    focus_ended,
    count,
};

/// Replays store an event by its place here, so add at the end. So it is with every enumeration that events
/// and scenes hold.
using Event = std::variant<PlayerActed, PlayerLanded, PlayerHurt, WeaponFired, BeamFlashed, ShotStruckWall,
                           EnemyChangedState, EnemyHit, EnemyKilled, Exploded, BlockBroken, BlockPlaced,
                           PickupTaken, News, GhostChangedMood, PlayerKilled>;
using Events = std::vector<Event>;

/// Calls `listener` with each event that it can take.
void dispatch(const Events& events, auto&& listener) {
    for (const Event& event : events) {
        std::visit(
            [&](const auto& what) {
                if constexpr (requires { listener(what); }) {
                    listener(what);
                }
            },
            event);
    }
}

inline bool contains(const Events& events, News news) {
    bool found = false;
    dispatch(events, [&](News item) { found = found || item == news; });
    return found;
}

} // namespace shardmaze
