#pragma once

#include "shardmaze/core/geometry.hpp"
#include "shardmaze/sim/ids.hpp"
#include "shardmaze/sim/weapons.hpp"

#include <optional>

namespace shardmaze {

enum class PowerUp : std::uint8_t { phase, fast_shooting, shield, free_ammo, count };

inline constexpr auto power_up_durations = table_of<PowerUp, WorldTime>({10.0_s, 12.0_s, 15.0_s, 15.0_s});

enum class PickupKind : std::uint8_t {
    phase,
    fast_shooting,
    shield,
    free_ammo,
    health,
    armour,
    fuel,
    bricks,
    lance,
    scatter,
    ricochet,
    breacher,
    // These two are Chase's, which keeps them on its grid.
    coin,
    capsule,
    count,
};

struct PickupSpec {
    std::string_view name;
    std::optional<PowerUp> power_up;
    std::optional<Weapon> weapon;
    int health = 0;
    int armour = 0;
    int bricks = 0;
    bool refuels = false;
};

inline constexpr auto pickup_specs = table_of<PickupKind, PickupSpec>({
    {.name = "Walk Through Walls", .power_up = PowerUp::phase},
    {.name = "Fast Shooting", .power_up = PowerUp::fast_shooting},
    {.name = "Shield", .power_up = PowerUp::shield, .health = 100},
    {.name = "Free Ammo", .power_up = PowerUp::free_ammo},
    {.name = "Health", .health = 15},
    {.name = "Armour", .armour = 50},
    {.name = "Fuel", .refuels = true},
    {.name = "Bricks", .bricks = 3},
    {.name = "Lance", .weapon = Weapon::lance},
    {.name = "Scatter", .weapon = Weapon::scatter},
    {.name = "Ricochet", .weapon = Weapon::ricochet},
    {.name = "Breacher", .weapon = Weapon::breacher},
    {.name = "Coin"},
    {.name = "Capsule"},
});

constexpr PickupKind pickup_for(PowerUp power_up) {
    return static_cast<PickupKind>(power_up);
}

struct Pickup {
    EntityId id{};
    PickupKind kind = PickupKind::health;
    /// The floor beneath it.
    Vec3 position{};
    /// Zero for one that stays.
    WorldTime time_left{};

    void serialize(auto& archive) { archive(id, kind, position, time_left); }
};

struct Game;
struct Player;

/// False if taking it would give the player nothing; it then stays where it is.
bool is_useful(PickupKind kind, const Player& player);
void give(PickupKind kind, Player& player);
/// Lengthens a power-up to at least `time`.
void empower(Player& player, PowerUp power_up, WorldTime time);

void place_pickup(Game& game, PickupKind kind, Vec3 position, WorldTime lifetime = {});
/// On any floor of the map. It may find none, and drop nothing.
void drop_anywhere(Game& game, PickupKind kind, WorldTime lifetime);
void update_pickups(Game& game, WorldTime dt);

} // namespace shardmaze
