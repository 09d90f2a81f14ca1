
#include "shardmaze/sim/enemies.hpp"
#include "shardmaze/sim/maze_placement.hpp"
#include "shardmaze/sim/modes.hpp"
#include "shardmaze/sim/offers.hpp"

#include <algorithm>

namespace shardmaze {
namespace {

constexpr WorldTime victory_time = 1.8_s;
constexpr WorldTime min_wave_interval = 9.75_s;
constexpr WorldTime max_wave_interval = 11.0_s;
constexpr WorldTime max_lull = 4.0_s;
constexpr int round_healing = 25;
constexpr int round_bricks = 2;

/// It gets a teammate who is down back up, too.
void resupply(Player& player) {
    if (!player.is_present()) {
        return;
    }
    player.health = std::min(player.health + round_healing, Player::max_health);
    player.bricks =
        std::min(player.bricks + round_bricks * (player.has(Upgrade::minefield) ? 3 : 1), Player::max_bricks);
    player.used_last_stand = false;
    player.power_ups = {};
}

void start_round(Game& game) {
    std::ranges::for_each(game.players, resupply);
    game.focus.meter = Focus::full;
    enter_round(game);
}

/// When nothing has hunted the players for a while the nearest lurker does, and as the last wave nears all
/// do.
void stir_lurkers(Game& game, WorldTime dt) {
    const auto is_lurking = [](const Enemy& enemy) { return enemy.state == EnemyState::lurking; };
    Director& director = game.director;
    director.lull = std::ranges::all_of(game.enemies, is_lurking) ? director.lull + dt : 0.0_s;
    const bool is_late = director.waves.size() <= 1;
    if (director.lull < max_lull && !is_late) {
        return;
    }
    Enemy* nearest = nullptr;
    float least = std::numeric_limits<float>::max();
    for (Enemy& enemy : game.enemies) {
        const float metres = is_lurking(enemy) ? metres_to_players(game, enemy.body.feet).value_or(0) : least;
        if (metres < least) {
            nearest = &enemy;
            least = metres;
        }
    }
    if (nearest != nullptr) {
        change_state(game, *nearest, EnemyState::hunting);
    }
}

void direct_fight(Game& game, WorldTime dt) {
    Director& director = game.director;
    director.since_wave += dt;
    stir_lurkers(game, dt);
    if (!director.waves.empty()) {
        const bool is_thinned = game.enemies.size() * 4 <= director.waves.back().size();
        if (director.since_wave >= (is_thinned ? min_wave_interval : max_wave_interval)) {
            send_wave(game);
        }
    } else if (game.enemies.empty()) {
        game.enter(Phase::cleared);
        game.events.emplace_back(News::round_cleared);
    }
}

} // namespace

void begin_rounds(Game& game) {
    // Whoever starts at a later round carries what the earlier ones would have given.
    const std::vector<PickupKind> weapons = weapon_order(game.setup.seed);
    for (Player& player : game.players) {
        for (int round = 1; round < game.round; ++round) {
            if (const auto offer = draw_offer(game.setup.seed, round, player); !offer.empty()) {
                grant(player, offer.front());
            }
            if (round >= 2 && round - 2 < std::ssize(weapons)) {
                give(weapons[round - 2], player);
            }
        }
        player.weapon = Weapon::pulse;
    }
    start_round(game);
}

void enter_round(Game& game) {
    enter_maze(game, game.setup.maze ? game.setup.maze.level() : round_level(game.setup.seed, game.round));
}

void direct_rounds(Game& game, WorldTime dt) {
    if (game.phase == Phase::fighting) {
        direct_fight(game, dt);
    } else if (game.phase == Phase::cleared && game.phase_time >= victory_time) {
        for (Player& player : game.players) {
            player.offer = player.is_present() ? draw_offer(game.setup.seed, game.round, player)
                                               : std::vector<Upgrade>{};
            player.body.velocity = {};
            player.thrusting = false;
        }
        game.enter(Phase::choosing);
    } else if (game.phase == Phase::choosing) {
        if (std::ranges::all_of(game.players, [](const Player& player) { return player.offer.empty(); })) {
            game.enter(Phase::leaving);
        }
    } else if (game.phase == Phase::leaving && game.phase_time >= fade_time) {
        ++game.round;
        start_round(game);
    }
}

} // namespace shardmaze
