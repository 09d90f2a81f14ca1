#include "horde.hpp"

#include "shardmaze/sim/enemies.hpp"
#include "statistics.hpp"

namespace shardmaze {

void keep_up_horde(Game& game, int count) {
    give(PickupKind::shield, game.players.front());
    while (std::ssize(game.enemies) < count) {
        const Vec3 place = Vec3(game.world.size()) * Vec3{game.random.fraction(), 0, game.random.fraction()};
        if (const auto node = game.nav.graph.node_below(column_at(place), 0)) {
            spawn_enemy(game, EnemyKind::stalker,
                        game.nav.graph.position_of(*node) + horizontal(game.random.in_ball()) * 0.19f);
        }
    }
}

nlohmann::ordered_json measure_horde(int count, int ticks) {
    // The largest maze that Rounds has.
    Game game = new_game({.seed = Seed(1), .first_round = 18});
    game.enemies.clear();
    game.director.waves.clear();
    Player& player = game.players.front();
    player.upgrades = {};
    keep_up_horde(game, count);

    // The crowd would soon pin a player down, and one who stands still is far cheaper to chase. So this one
    // circles the maze through its walls.
    std::vector<double> tick_ms;
    Stopwatch watch;
    double metres = 0;
    for (int tick = 0; tick < ticks; ++tick) {
        keep_up_horde(game, count);
        give(PickupKind::phase, player);
        const View way{Angle::from_units(tick * 50)};
        const Vec3 before = player.body.feet =
            Vec3(game.world.size()) * Vec3{0.5f, 0, 0.5f} - way.right() * 27.0f;
        player.body.velocity = way.forward() * 8.0f;
        const Command command{.view = way, .forward = Command::full_stick};
        watch.lap_ms();
        step(game, {&command, 1});
        tick_ms.push_back(watch.lap_ms());
        metres += glm::distance(before, player.body.feet);
    }
    return {{"enemies", game.enemies.size()},
            {"ticks", ticks},
            {"ms_per_tick", std::round(mean(tick_ms) * 1000) / 1000},
            {"p99_ms", std::round(percentile(tick_ms, 99) * 1000) / 1000},
            {"player_speed", rounded(metres / in_seconds(Ticks{ticks}))}};
}

} // namespace shardmaze
