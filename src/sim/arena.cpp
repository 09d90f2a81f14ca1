#include "shardmaze/sim/enemies.hpp"
#include "shardmaze/sim/maps.hpp"
#include "shardmaze/sim/modes.hpp"
#include "shardmaze/world/arena_world.hpp"

namespace shardmaze {
namespace {

constexpr WorldTime stage_time = 20.0_s;
constexpr int first_cap = 8;
constexpr int last_cap = 4000;
constexpr WorldTime spawn_interval = 0.5_s;
constexpr WorldTime supply_interval = 6.0_s;
constexpr WorldTime supply_lifetime = 30.0_s;
constexpr int stages_per_boss = 6;

/// How many may be alive: two fifths more with each stage.
int enemy_cap(int stage, const Rules& rules) {
    int cap = first_cap;
    for (int passed = 1; passed < stage && cap < last_cap; ++passed) {
        cap += cap * 2 * rules.enemy_count_percent / 500;
    }
    return std::min(cap, last_cap);
}

EnemyKind draw_kind(int stage, Random& random) {
    struct Odds {
        EnemyKind kind;
        int first_stage;
        int percent;
    };
    constexpr std::array<Odds, 4> odds{{{EnemyKind::mite, 2, 45},
                                        {EnemyKind::spitter, 2, 10},
                                        {EnemyKind::bomber, 3, 6},
                                        {EnemyKind::brute, 4, 3}}};
    int roll = random.below(100);
    for (const Odds& row : odds) {
        roll -= row.percent;
        if (roll < 0) {
            return stage >= row.first_stage ? row.kind : EnemyKind::stalker;
        }
    }
    return EnemyKind::stalker;
}

/// In a corner, but not the one that a player stands in, nor inside what they have built there.
void spawn_in_corner(Game& game, EnemyKind kind) {
    const auto corners = arena_corners(game.world);
    int corner = game.random.below(4);
    if (glm::distance(nearest_player(game, corners[corner])->body.feet, corners[corner]) < 10) {
        corner = (corner + 1) % 4;
    }
    const Vec3 jitter = horizontal(game.random.in_ball());
    if (const auto node = game.nav.graph.nearest_node(corners[corner] + jitter * 2.0f)) {
        spawn_enemy(game, kind, game.nav.graph.position_of(*node) + jitter * 0.19f);
    }
}

void drop_supply(Game& game) {
    const std::vector<PickupKind> supplies{
        PickupKind::health, PickupKind::health,  PickupKind::armour,        PickupKind::armour,
        PickupKind::fuel,   PickupKind::bricks,  PickupKind::fast_shooting, PickupKind::free_ammo,
        PickupKind::shield, PickupKind::breacher};
    drop_anywhere(game, game.random.pick(supplies), supply_lifetime);
}

} // namespace

void begin_arena(Game& game) {
    World world = build_arena(game.setup.seed);
    const WalkGraph graph(world);
    // Near the south wall, with most of the map in view.
    const Vec3 size(world.size());
    const Vec3 start =
        graph.position_of(graph.nearest_node({size.x / 2, storey_height, size.z * 0.8f}).value_or(Node{}));
    change_world(game, std::move(world), start);
    for (Player& player : game.players) {
        for (const PickupKind kind :
             {PickupKind::lance, PickupKind::scatter, PickupKind::ricochet, PickupKind::breacher}) {
            give(kind, player);
        }
        player.weapon = Weapon::pulse;
        player.has_jetpack = true;
        player.bricks = Player::max_bricks;
    }
}

void direct_arena(Game& game, WorldTime dt) {
    if (is_due(game, stage_time, dt)) {
        const bool has_boss = ++game.round % stages_per_boss == 0;
        game.events.emplace_back(has_boss ? News::boss_arrived : News::wave_arrived);
        if (has_boss) {
            spawn_in_corner(game, EnemyKind::minotaur);
        }
    }
    if (is_due(game, spawn_interval, dt)) {
        const int cap = std::min(enemy_cap(game.round, game.rules) * (count_present(game) + 1) / 2, last_cap);
        const int batch =
            std::min(std::max(cap / (2 * first_cap), 1), cap - static_cast<int>(game.enemies.size()));
        for (int count = 0; count < batch; ++count) {
            spawn_in_corner(game, draw_kind(game.round, game.random));
        }
    }
    if (is_due(game, supply_interval, dt)) {
        drop_supply(game);
    }
}

} // namespace shardmaze
