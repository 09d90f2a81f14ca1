#include "shardmaze/sim/game.hpp"

#include "shardmaze/sim/building.hpp"
#include "shardmaze/sim/combat.hpp"
#include "shardmaze/sim/enemies.hpp"
#include "shardmaze/sim/gunplay.hpp"
#include "shardmaze/sim/hazards.hpp"
#include "shardmaze/sim/modes.hpp"
#include "shardmaze/sim/movement.hpp"

#include <algorithm>
#include <stdexcept>

namespace shardmaze {
namespace {

constexpr WorldTime normal_dt = Ticks{1};
constexpr WorldTime focus_dt{1};

void update_focus(Game& game, std::span<const Command> commands) {
    // Starting takes some charge, or holding the key on an empty meter would stutter with every kill.
    constexpr Ticks charge_to_start = Focus::full / 6;
    Focus& focus = game.focus;
    const bool wanted = game.phase == Phase::fighting && mode_rules[game.setup.mode].is_armed &&
                        std::ranges::any_of(game.players, [&](const Player& player) {
                            return player.is_alive() && commands[static_cast<std::size_t>(player.id)].focus;
                        });
    const bool active = wanted && focus.meter >= (focus.active ? Ticks{1} : charge_to_start);
    if (active != focus.active) {
        game.events.emplace_back(active ? News::focus_began : News::focus_ended);
    }
    focus.active = active;
    focus.meter -= Ticks{active ? 1 : 0};
}

void run_down_timers(Game& game, Player& player, WorldTime dt) {
    for (const PowerUp power_up : all_of<PowerUp>) {
        if (count_down(player.power_ups[power_up], dt)) {
            game.events.emplace_back(PlayerActed{player.id, Deed::power_up_ended, player.centre()});
        }
    }
    if (count_down(player.streak.time_left, dt)) {
        player.streak = {};
    }
}

void update_walker(Game& game, Player& player, const Command& command, WorldTime dt) {
    if (command.on_grid) {
        walk_on_grid(player, command, game.chase.level, dt, game.events);
    } else {
        player.grid_walk.reset();
        move_player(player, {command.view, command.forward, command.right}, game.world, game.nav.graph, dt,
                    game.events);
    }
}

void update_player(Game& game, Player& player, const Command& command, WorldTime dt) {
    constexpr float stomp_speed = 10;
    run_down_timers(game, player, dt);

    const float fall_speed = -player.body.velocity.y;
    move_player(player, command, game.world, game.nav.graph, dt, game.events);
    if (player.has(Upgrade::updraft) && player.body.on_ground && fall_speed > stomp_speed) {
        add_blast(game, BlastKind::stomp, player.body.feet + up * 0.3f, Attacker{player.id});
    }

    const WorldTime gun_dt = player.has(Upgrade::clarity) ? normal_dt : dt;
    for (Shot& shot : operate_gun(player, command, game.world, gun_dt, game.events)) {
        add_shot(game, std::move(shot));
    }
    operate_bricks(game, player, command);
}

} // namespace

Game new_game(const GameSetup& setup) {
    if (setup.maze && !mode_rules[setup.mode].takes_imported_maze) {
        throw std::invalid_argument("a maze can be played in rounds or chase, and not in " +
                                    std::string(mode_names[setup.mode]));
    }
    Game game{.setup = setup, .rules = difficulty_rules[setup.difficulty], .round = setup.first_round};
    for (int index = 0; index < setup.players; ++index) {
        Player player{.id = static_cast<PlayerId>(index)};
        player.guns[Weapon::pulse] = {.owned = true, .ammo = weapon_specs[Weapon::pulse].capacity};
        game.players.push_back(player);
    }
    mode_rules[setup.mode].begin(game);
    return game;
}

void step(Game& game, std::span<const Command> commands) {
    if (commands.size() != game.players.size()) {
        throw std::invalid_argument("a step takes one command for each player");
    }
    game.events.clear();
    ++game.tick;
    update_focus(game, commands);
    const WorldTime dt = game.focus.active ? focus_dt : normal_dt;
    game.phase_time += dt;
    if (game.phase == Phase::fighting) {
        game.round_time += dt;
    }

    for (Player& player : game.players) {
        const Command& command = commands[static_cast<std::size_t>(player.id)];
        if (game.phase == Phase::choosing) {
            choose_upgrade(game, player, command);
        } else if (player.is_alive()) {
            (mode_rules[game.setup.mode].is_armed ? update_player : update_walker)(game, player, command, dt);
        }
    }
    index_enemies(game);
    update_shots(game, dt);
    update_enemy_attacks(game, dt);
    update_hazards(game, dt);
    update_bricks(game, dt);
    update_blasts(game, dt);
    // No block changes from here on, so the routes planned below stay good until the next tick.
    plan_enemy_routes(game, dt);
    move_enemies(game, dt);
    remove_dead_enemies(game);
    update_pickups(game, dt);

    if (game.phase == Phase::over) {
        return;
    }
    if (std::ranges::none_of(game.players, &Player::is_alive)) {
        game.enter(Phase::over);
        game.events.emplace_back(News::game_over);
    } else {
        mode_rules[game.setup.mode].direct(game, dt);
    }
}

void change_world(Game& game, World world, Vec3 start, Angle facing) {
    game.world = std::move(world);
    game.nav.graph = WalkGraph(game.world);
    game.nav.invalidate_fields();
    game.random = Random(game.setup.seed, game.round, Stream::play);
    game.enemies.clear();
    game.shots.clear();
    game.blasts.clear();
    game.pickups.clear();
    game.bricks.clear();
    game.beacons.clear();
    game.director = {};
    game.round_time = {};
    for (Player& player : game.players) {
        player.body = {.feet = start};
        player.view = {facing};
        player.grid_walk.reset();
        player.way_out.reset();
        player.time_at_haunt = {};
    }
    update_beacons(game);
    game.enter(Phase::fighting);
    game.events.emplace_back(News::round_started);
}

const Player* nearest_player(const Game& game, Vec3 point) {
    const Player* nearest = nullptr;
    for (const Player& player : game.players) {
        if (player.is_alive() && (nearest == nullptr || length_squared(player.body.feet - point) <
                                                            length_squared(nearest->body.feet - point))) {
            nearest = &player;
        }
    }
    return nearest;
}

int enemies_left(const Game& game) {
    std::size_t count = game.enemies.size();
    for (const auto& wave : game.director.waves) {
        count += wave.size();
    }
    return static_cast<int>(count);
}

} // namespace shardmaze
