#pragma once

#include "shardmaze/sim/command.hpp"
#include "shardmaze/sim/pickups.hpp"
#include "shardmaze/world/body.hpp"

namespace shardmaze {

struct Gun {
    bool owned = false;
    int ammo = 0;
    /// Until it regains a round.
    WorldTime recharge{};

    void serialize(auto& archive) { archive(owned, ammo, recharge); }
};

/// What a run's summary shows.
struct Tally {
    int score = 0;
    int kills = 0;
    int deaths = 0;
    int head_kills = 0;
    int shots_fired = 0;
    int blocks_broken = 0;
    int walls_built = 0;
    int damage_taken = 0;
    int best_multiplier = 1;
    int coins = 0;
    float metres_run = 0;
    EnumArray<Weapon, int> kills_with;

    /// It stops short of overflowing.
    void add_score(int points) { score = std::min(score, 2'000'000'000) + points; }

    friend bool operator==(const Tally&, const Tally&) = default;
    void serialize(auto& archive) {
        archive(score, kills, deaths, head_kills, shots_fired, blocks_broken, walls_built, damage_taken,
                best_multiplier, coins, metres_run, kills_with);
    }
};

/// Kills in quick succession, which multiply the score.
struct Streak {
    static constexpr WorldTime window = 4.0_s;
    static constexpr int kills_per_step = 2;
    static constexpr int max_multiplier = 8;

    int kills = 0;
    WorldTime time_left{};

    int multiplier() const { return std::min(1 + kills / kills_per_step, max_multiplier); }
    void serialize(auto& archive) { archive(kills, time_left); }
};

enum class Presence : std::uint8_t { absent, person, bot, count };

/// The step that a player with grid controls is taking.
struct GridWalk {
    Point goal{};
    Point way{};

    void serialize(auto& archive) { archive(goal, way); }
};

struct Player {
    static constexpr int max_health = 100;
    static constexpr int max_armour = 100;
    static constexpr int max_bricks = 9;
    static constexpr WorldTime full_tank = 1.8_s;
    static constexpr BodyShape standing_shape{.radius = 0.3f, .height = 1.75f, .step_height = 0.55f};
    static constexpr BodyShape crouching_shape{.radius = 0.3f, .height = 1.25f, .step_height = 0.55f};

    /// Shots meet a body a little wider than what walls do.
    static constexpr float hit_radius = 0.42f;

    PlayerId id{};
    Presence presence = Presence::person;
    std::string name;
    Team team = Team::south;
    Body body;
    View view;
    bool crouching = false;
    bool aiming = false;
    bool has_jetpack = false;
    bool thrusting = false;
    /// Walk Through Walls has run out inside a wall, and the player is on the way to this spot.
    std::optional<Vec3> way_out;
    std::optional<GridWalk> grid_walk;
    /// From the last command, to tell a fresh press from a held one.
    bool held_jump = false;
    bool plans_build = false;

    int health = max_health;
    int armour = 0;
    int bricks = 0;
    WorldTime fuel = full_tank;
    EnumArray<PowerUp, WorldTime> power_ups;
    Upgrades upgrades;
    /// The upgrades to choose from now.
    std::vector<Upgrade> offer;
    bool used_last_stand = false;

    Weapon weapon = Weapon::pulse;
    EnumArray<Weapon, Gun> guns;
    WorldTime cooldown{};
    float recoil_degrees = 0;

    WorldTime time_on_wall{};
    /// Where the player has stayed, and for how long: see hazards.hpp.
    Vec3 haunt{};
    WorldTime time_at_haunt{};

    /// Since health ran out, and how long a teammate has stood by.
    WorldTime time_down{};
    WorldTime revival{};
    bool wants_rematch = false;
    Streak streak;
    Tally tally;

    bool is_present() const { return presence != Presence::absent; }
    /// An empty seat never is.
    bool is_alive() const { return health > 0; }
    bool has(PowerUp power_up) const { return power_ups[power_up] > 0.0_s; }
    bool has(Upgrade upgrade) const { return upgrades[upgrade]; }
    const BodyShape& shape() const { return crouching ? crouching_shape : standing_shape; }
    Vec3 eye() const { return body.feet + up * (shape().height - 0.15f); }
    Vec3 centre() const { return body.feet + up * (shape().height / 2); }
    Box hitbox() const {
        const Vec3 half{shape().radius, shape().height / 2, shape().radius};
        return {centre() - half, centre() + half};
    }

    void serialize(auto& archive) {
        archive(id, presence, name, team, body, view, crouching, aiming, has_jetpack, thrusting, way_out,
                grid_walk, held_jump, plans_build, health, armour, bricks, fuel, power_ups, upgrades, offer,
                used_last_stand, weapon, guns, cooldown, recoil_degrees, time_on_wall, haunt, time_at_haunt,
                time_down, revival, wants_rematch, streak, tally);
    }
};

} // namespace shardmaze
