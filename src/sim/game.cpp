#include "shardmaze/sim/game.hpp"

#include "shardmaze/sim/building.hpp"
#include "shardmaze/sim/combat.hpp"
#include "shardmaze/sim/enemies.hpp"
#include "shardmaze/sim/gunplay.hpp"
#include "shardmaze/sim/hazards.hpp"
#include "shardmaze/sim/modes.hpp"
#include "shardmaze/sim/movement.hpp"
#include "shardmaze/sim/offers.hpp"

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
                        !mode_rules[game.setup.mode].is_versus &&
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

WorldTime dt_of(const Game& game) {
    return game.focus.active ? focus_dt : normal_dt;
}

void run_down_timers(Player& player, WorldTime dt, Events& events) {
    for (const PowerUp power_up : all_of<PowerUp>) {
        if (count_down(player.power_ups[power_up], dt)) {
            events.emplace_back(PlayerActed{player.id, Deed::power_up_ended, player.centre()});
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

void update_fighter(Game& game, Player& player, const Command& command) {
    constexpr float stomp_speed = 10;
    const float fall_speed = -player.body.velocity.y;
    for (Shot& shot : drive(game, player, command, game.events)) {
        shot.lag = command.lag;
        add_shot(game, std::move(shot));
    }
    if (player.has(Upgrade::updraft) && player.body.on_ground && fall_speed > stomp_speed) {
        add_blast(game, BlastKind::stomp, player.body.feet + up * 0.3f, Attacker{player.id});
    }
    operate_bricks(game, player, command);
}

void update_player(Game& game, Player& player, const Command& command, WorldTime dt) {
    player.time_down = player.is_alive() || !player.is_present() ? 0.0_s : player.time_down + dt;
    if (command.joins) {
        return; // The newcomer has yet to learn which way the game has faced them.
    }
    if (game.phase == Phase::choosing) {
        choose_upgrade(game, player, command);
    } else if (player.is_alive() && mode_rules[game.setup.mode].is_armed) {
        update_fighter(game, player, command);
    } else if (player.is_alive()) {
        update_walker(game, player, command, dt);
    } else if (player.is_present() && game.is_match()) {
        // One who is shot down in the air must come to the ground to be revived.
        move_body(player.body, player.shape(), game.world, Solidity::all_blocks, in_seconds(dt));
    }
}

void direct(Game& game, std::span<const Command> commands, WorldTime dt) {
    const ModeRules& mode = mode_rules[game.setup.mode];
    if (game.phase == Phase::over) {
        if (game.is_match()) {
            await_rematch(game, commands);
        }
    } else if (!mode.is_versus && std::ranges::none_of(game.players, &Player::is_alive)) {
        game.enter(Phase::over);
        game.events.emplace_back(News::game_over);
    } else {
        if (!mode.is_versus) {
            update_revivals(game, dt);
        }
        mode.direct(game, dt);
    }
}

} // namespace

Player new_player(PlayerId id) {
    Player player{.id = id};
    player.guns[Weapon::pulse] = {.owned = true, .ammo = weapon_specs[Weapon::pulse].capacity};
    return player;
}

Game new_game(const GameSetup& setup) {
    const std::string mode(mode_names[setup.mode]);
    if (setup.maze && !mode_rules[setup.mode].takes_imported_maze) {
        throw std::invalid_argument("a maze can be played in rounds or chase, and not in " + mode);
    }
    if (setup.seats > 1 && mode_rules[setup.mode].admit == nullptr) {
        throw std::invalid_argument(mode + " is for one player, with no bots and no network");
    }
    Game game{.setup = setup,
              .rules = difficulty_rules[setup.difficulty],
              .round = setup.first_round,
              .players = {new_player({})}};
    while (std::ssize(game.players) < setup.seats) {
        game.players.push_back(
            {.id = static_cast<PlayerId>(game.players.size()), .presence = Presence::absent, .health = 0});
    }
    mode_rules[setup.mode].begin(game);
    return game;
}

std::vector<Shot> drive(const Game& game, Player& player, const Command& command, Events& events) {
    const WorldTime dt = dt_of(game);
    run_down_timers(player, dt, events);
    move_player(player, command, game.world, game.nav.graph, dt, events);
    return operate_gun(player, command, game.world, player.has(Upgrade::clarity) ? normal_dt : dt, events);
}

void step(Game& game, std::span<const Command> commands) {
    if (commands.size() != game.players.size()) {
        throw std::invalid_argument("a step takes one command for each seat");
    }
    game.events.clear();
    game.world_changes = {};
    ++game.tick;
    if (game.is_match()) {
        update_seats(game, commands);
    }
    update_focus(game, commands);
    const WorldTime dt = dt_of(game);
    game.phase_time += dt;
    if (game.phase == Phase::fighting) {
        game.round_time += dt;
    }

    for (Player& player : game.players) {
        update_player(game, player, commands[static_cast<std::size_t>(player.id)], dt);
    }
    part_players(game, dt);
    // Everyone has fired before anyone is hurt, so no seat has the edge on another.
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
    direct(game, commands, dt);
    remember_bodies(game);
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
