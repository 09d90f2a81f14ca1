#include "shardmaze/sim/soundness.hpp"

#include "shardmaze/core/text.hpp"
#include "shardmaze/sim/modes.hpp"
#include "shardmaze/world/fort_world.hpp"

namespace shardmaze {
namespace {

constexpr int max_amount = 1'000'000;
/// Leaves room for days of play before anything overflows.
constexpr int max_count = 400'000'000;
constexpr float max_speed = 2000;

bool within(int value, int least, int most) {
    return value >= least && value <= most;
}

bool are_counts(std::initializer_list<int> values, int most) {
    return std::ranges::all_of(values, [&](int value) { return within(value, 0, most); });
}

bool are_times(std::initializer_list<WorldTime> times) {
    return std::ranges::all_of(times,
                               [](WorldTime time) { return within(time.count(), -max_amount, max_count); });
}

class Inspector {
public:
    explicit Inspector(const Game& game) : game_(game) {}

    bool operator()(const auto& items) const
        requires requires { items.begin(); }
    {
        return std::ranges::all_of(items, *this);
    }
    template <class T>
    bool operator()(const std::optional<T>& item) const {
        return !item || (*this)(*item);
    }

    /// Shots and flying players go well outside the blocks.
    bool operator()(Vec3 point) const {
        constexpr float margin = 300;
        return point == glm::clamp(point, Vec3{-margin}, Vec3(game_.world.size()) + margin);
    }
    bool operator()(Cell cell) const { return game_.world.contains(cell); }
    bool operator()(Node node) const { return game_.nav.graph.holds(node); }
    bool operator()(PlayerId id) const { return static_cast<std::size_t>(id) < game_.players.size(); }
    bool operator()(const Attacker& attacker) const { return (*this)(attacker.player); }
    bool operator()(const PastBody& body) const {
        return (*this)(body.feet) && body.height > 0 && body.height < 10;
    }
    bool operator()(const Pickup& pickup) const {
        return (*this)(pickup.position) && are_times({pickup.time_left});
    }
    bool operator()(const Brick& brick) const {
        return all(brick.cell, brick.builder) && are_times({brick.time_left});
    }
    bool operator()(const Blast& blast) const {
        return all(blast.position, blast.attacker) && are_times({blast.fuse});
    }
    bool operator()(const Gun& gun) const { return within(gun.ammo, 0, 1000) && are_times({gun.recharge}); }
    bool operator()(WorldTime time) const { return are_times({time}); }

    bool operator()(const Body& body) const {
        return (*this)(body.feet) && body.feet.y >= 0 && game_.world.is_inside_shell(column_at(body.feet)) &&
               glm::length(body.velocity) < max_speed;
    }

    bool operator()(const Shot& shot) const {
        return all(shot.attacker, shot.position) && std::abs(glm::length(shot.direction) - 1) < 0.1f &&
               within(shot.damage, 0, 10'000) && are_counts({shot.pierces, shot.bounces}, 200) &&
               shot.metres_flown >= 0;
    }

    bool operator()(const Enemy& enemy) const {
        return all(enemy.body, enemy.aim, enemy.path, enemy.path_goal, enemy.milestone,
                   enemy.last_hit.attacker, enemy.clawed_block) &&
               within(enemy.health, 1, 100 * max_amount) && within(enemy.full_health, 1, 100 * max_amount) &&
               enemy.speed >= 0 && enemy.speed < 100 && glm::length(enemy.wish) < max_speed &&
               glm::length(enemy.last_hit.direction) < 2 &&
               are_times({enemy.time_in_state, enemy.path_age, enemy.time_since_progress, enemy.flinch,
                          enemy.chill});
    }

    bool operator()(const Tally& tally) const {
        return within(tally.score, 0, 2'100'000'000) && tally.metres_run >= 0 &&
               are_counts({tally.kills, tally.deaths, tally.head_kills, tally.shots_fired,
                           tally.blocks_broken, tally.walls_built, tally.damage_taken, tally.best_multiplier,
                           tally.coins, std::ranges::min(tally.kills_with.rows),
                           std::ranges::max(tally.kills_with.rows)},
                          max_count);
    }

    bool operator()(const Player& player) const {
        return player.id == static_cast<PlayerId>(&player - game_.players.data()) &&
               all(player.body, player.way_out, player.haunt, player.tally, player.guns.rows,
                   player.power_ups.rows) &&
               player.name.size() <= max_name_bytes && is_printable(player.name) &&
               (player.is_present() || !player.is_alive()) && player.offer.size() <= 3 &&
               are_counts({player.health, player.armour, player.bricks}, 1000) &&
               within(player.streak.kills, 0, max_count) && std::abs(player.recoil_degrees) < 1000 &&
               are_times({player.fuel, player.cooldown, player.time_on_wall, player.time_at_haunt,
                          player.streak.time_left, player.time_down, player.revival});
    }

    bool all(const auto&... items) const { return ((*this)(items) && ...); }

private:
    const Game& game_;
};

bool is_sound(const Level& level) {
    const Point size = level.maze.size();
    const auto is_marked_floor = [&](Point tile) { return is_floor(level.maze, tile); };
    return std::max(size.x, size.y) <= max_tiles_a_side && is_marked_floor(level.start) &&
           std::ranges::all_of(level.ghosts, is_marked_floor) &&
           std::ranges::all_of(level.capsules, is_marked_floor) && make_level(plan_of(level)) == level;
}

bool is_sound(const GameSetup& setup, std::size_t seats) {
    return within(setup.first_round, 1, GameSetup::max_round) &&
           within(setup.seats, 1, GameSetup::max_seats) && std::cmp_equal(seats, setup.seats) &&
           within(setup.bots, 0, setup.seats - 1) && within(setup.kill_limit, 1, max_amount) &&
           setup.seed.text().size() <= Seed::max_bytes && is_printable(setup.seed.text()) &&
           is_printable(setup.maze.name()) && (!setup.maze || is_sound(setup.maze.level())) &&
           (seats == 1 || mode_rules[setup.mode].admit != nullptr);
}

bool is_sound(const Rules& rules) {
    return are_counts({rules.damage_percent, rules.enemy_count_percent}, 200) &&
           rules.enemy_count_percent > 50 && rules.enemy_pace > 0 && rules.enemy_pace < 2 &&
           std::abs(rules.crowding) < 10;
}

/// Only Chase has any of this, and it is never sent. A test's twin may still save and load it.
bool is_sound(const Chase& chase, bool is_chase) {
    if (!is_chase) {
        return chase.ghosts.empty() && chase.treats.size() == Point{};
    }
    return is_sound(chase.level) && chase.treats.size() == chase.level.maze.size();
}

/// The next map is built from the setup, but this one must suit what the mode does on it.
bool suits_its_mode(const Game& game) {
    const Cell size = game.world.size();
    return std::min(size.x, size.z) >= 3 && std::ranges::none_of(game.director.waves, std::ranges::empty) &&
           (game.setup.mode != Mode::forts || size == fort_world_size);
}

} // namespace

bool is_sound(const Game& game) {
    const auto ids_rise = [&](const auto& items) {
        return std::ranges::is_sorted(items, {}, [](const auto& item) { return item.id; });
    };
    return is_sound(game.setup, game.players.size()) && is_sound(game.rules) && suits_its_mode(game) &&
           is_sound(game.chase, game.setup.mode == Mode::chase) &&
           within(game.round, 1, GameSetup::max_round_reached) &&
           are_counts({game.tick.count(), game.focus.meter.count(), game.team_kills[Team::south],
                       game.team_kills[Team::north]},
                      max_count / 4) &&
           are_times({game.round_time, game.phase_time, game.director.since_wave, game.director.lull}) &&
           game.beacons.size() == game.players.size() && game.history.size() <= Command::max_lag &&
           game.shots.size() <= max_shots && ids_rise(game.enemies) && ids_rise(game.shots) &&
           ids_rise(game.pickups) &&
           Inspector(game).all(game.players, game.enemies, game.shots, game.blasts, game.pickups, game.bricks,
                               game.beacons, game.history);
}

} // namespace shardmaze
