#include "shardmaze/sim/combat.hpp"
#include "shardmaze/world/arena_world.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

#include <set>

using namespace shardmaze;

namespace {

bool is_hurt_within(Sandbox& box, Seconds time) {
    return box.run_until(time, [&] { return box.player().health < Player::max_health; });
}

} // namespace

TEST_CASE("Every enemy winds up before it hurts") {
    const EnemyKind kind = GENERATE(from_range(all_of<EnemyKind>));
    CAPTURE(enemy_specs[kind].name);
    Sandbox box;
    box.add(kind, north(20));
    REQUIRE(box.run_until(6.0_s, [&] { return box.game.enemies.front().state == EnemyState::winding_up; }));
    CHECK_FALSE(is_hurt_within(box, enemy_specs[kind].attack.wind_up - Ticks{1}));
    CHECK(is_hurt_within(box, 2.5_s));
}

TEST_CASE("A Stalker's lunge does 20 damage, scaled by the difficulty") {
    const auto [difficulty, damage] = GENERATE(
        table<Difficulty, int>({{Difficulty::easy, 12}, {Difficulty::normal, 20}, {Difficulty::hard, 27}}));
    Sandbox box;
    box.game.rules = difficulty_rules[difficulty];
    box.add(EnemyKind::stalker, north(8));
    REQUIRE(is_hurt_within(box, 3.0_s));
    CHECK(box.player().health == 100 - damage);
}

TEST_CASE("A Stalker plans again when the player moves") {
    World world({61, 4, 61});
    fill(world, {10, 0, 20}, {50, 3, 20});
    Sandbox box(world, {36.5f, 0, 24.5f});
    const Enemy& enemy = box.add(EnemyKind::stalker, {33.5f, 0, 17.5f});
    box.run(0.6_s);
    CHECK(enemy.body.velocity.x > 0);
    box.player().body.feet = {14.5f, 0, 24.5f};
    box.run(1.0_s);
    CHECK(enemy.body.velocity.x < 0);
}

TEST_CASE("A pack of Stalkers splits up to come from both sides") {
    // A ring of corridor, on which the way round the west is 8 m shorter.
    World world({21, 4, 21});
    fill(world, {4, 0, 4}, {16, 3, 16});
    Sandbox box(world, {8.5f, 0, 18.5f});
    give(PickupKind::shield, box.player());
    for (const float x : {7.5f, 8.5f, 9.5f, 8.0f}) {
        box.add(EnemyKind::stalker, {x, 0, 2.5f});
    }
    std::set<bool> sides;
    box.run_until(10.0_s, [&] {
        for (const Enemy& enemy : box.game.enemies) {
            if (std::abs(enemy.body.feet.z - 10) < 1) {
                sides.insert(enemy.body.feet.x > 10);
            }
        }
        return false;
    });
    CHECK(sides.size() == 2);
}

TEST_CASE("A swarm of Mites arrives from more directions with the crowding term than without it") {
    const auto directions_with = [](float crowding, std::uint64_t seed) {
        Sandbox box;
        box.game.rules.crowding = crowding;
        give(PickupKind::shield, box.player());
        Random random(seed);
        for (int mite = 0; mite < 40; ++mite) {
            box.add(EnemyKind::mite, north(22) + horizontal(random.in_ball()));
        }
        std::map<EntityId, int> first_sector;
        box.run_until(6.0_s, [&] {
            for (const Enemy& enemy : box.game.enemies) {
                if (enemy.state == EnemyState::winding_up) {
                    first_sector.emplace(
                        enemy.id, (View::along(enemy.body.feet - box.player().body.feet).yaw.units + 34'816) /
                                      4096 % 16);
                }
            }
            return false;
        });
        std::set<int> sectors;
        for (const auto& [id, sector] : first_sector) {
            sectors.insert(sector);
        }
        return sectors.size();
    };
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        CHECK(directions_with(1, seed) >= 2 * directions_with(0, seed));
    }
}

TEST_CASE("A Spitter keeps its distance, and its bolts can be dodged") {
    Sandbox box;
    const Enemy& enemy = box.add(EnemyKind::spitter, north(5));
    give(PickupKind::shield, box.player());
    box.run(8.0_s);
    CHECK(glm::distance(enemy.body.feet, box.player().body.feet) > 8);

    REQUIRE(box.run_until(3.0_s, [&] { return enemy.state == EnemyState::striking; }));
    box.player().power_ups = {};
    box.look_at(enemy.centre());
    box.command.right = 127;
    CHECK_FALSE(is_hurt_within(box, 1.4_s));
}

TEST_CASE("A Bomber takes walls and other enemies with it, to its killer's credit") {
    World world({61, 4, 61});
    fill(world, {31, 0, 10}, {31, 3, 20});
    Sandbox box(world);
    box.add_dummy(EnemyKind::stalker, north(17));
    hurt_enemy(box.game, box.add_dummy(EnemyKind::bomber, north(15)), {.damage = 99, .attacker = Attacker{}},
               {});
    box.run(0.3_s);
    CHECK(box.player().tally.kills == 2);
    CHECK(box.all<BlockBroken>().size() >= 6);
}

TEST_CASE("A Brute smashes a wall only when that is shorter than going round") {
    const int half_length = GENERATE(2, 20);
    World world({61, 4, 61});
    fill(world, {30 - half_length, 0, 22}, {30 + half_length, 3, 22});
    Sandbox box(world);
    box.add(EnemyKind::brute, north(16));
    CHECK(is_hurt_within(box, 6.0_s));
    CHECK(box.all<BlockBroken>().empty() == (half_length == 2));
}

TEST_CASE("The Minotaur charges through walls, and is open to damage only when stunned") {
    World world({61, 4, 61});
    fill(world, {1, 0, 25}, {59, 3, 25});
    Sandbox box(world);
    Enemy& boss = box.add(EnemyKind::minotaur, north(11));
    const auto damage_taken = [&] {
        const int before = boss.health;
        hurt_enemy(box.game, boss, {.damage = 100}, {});
        return before - boss.health;
    };
    CHECK(damage_taken() == 10);
    REQUIRE(box.run_until(6.0_s, [&] { return boss.state == EnemyState::recovering && !boss.clawed_block; }));
    CHECK(boss.body.feet.z > 26);
    CHECK(damage_taken() == 100);
}

TEST_CASE("With no way to the player, every enemy breaks one") {
    const EnemyKind kind = GENERATE(from_range(all_of<EnemyKind>));
    const bool is_perched = GENERATE(false, true);
    CAPTURE(enemy_specs[kind].name, is_perched);
    World world({61, 8, 61});
    if (is_perched) {
        fill(world, {30, 0, 30}, {30, 3, 30});
    } else {
        fill(world, {28, 0, 28}, {32, 3, 32});
        fill(world, {29, 0, 29}, {31, 2, 31}, BlockKind::air);
    }
    Sandbox box(world, Sandbox::middle + up * (is_perched ? 4.0f : 0.0f));
    for (const float x : {-3.0f, 0.0f, 3.0f}) {
        box.add(kind, north(12) + Vec3{x, 0, 0});
    }
    CHECK(box.run_until(25.0_s, [&] {
        return box.player().health < 100 || box.player().body.feet.y < (is_perched ? 2.0f : 0.0f);
    }));
}

TEST_CASE("On 200 arenas every kind of enemy reaches a player on each floor, and none is stuck for 3 s") {
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        const World world = build_arena(Seed(seed));
        const WalkGraph graph(world);
        Random random(seed);
        for (int floor = 0; floor < 4; ++floor) {
            const auto height = static_cast<float>(floor * storey_height);
            std::optional<Node> stand;
            while (!stand || graph.position_of(*stand).y != height) {
                stand = graph.node_below(column_of(random_cell(world, random)), height);
            }
            for (const EnemyKind kind : all_of<EnemyKind>) {
                CAPTURE(seed, floor, enemy_specs[kind].name);
                Sandbox box(world, graph.position_of(*stand));
                const Enemy& enemy = box.add(kind, arena_corners(world)[random.below(4)]);
                StuckWatch watch;
                Seconds stuck{};
                const bool arrived = box.run_until(60.0_s, [&] {
                    stuck = watch.look(box.game);
                    return box.game.enemies.empty() || box.player().health < 100;
                });
                CAPTURE(enemy.body.feet.x, enemy.body.feet.y, enemy.body.feet.z);
                CHECK(arrived);
                CHECK(stuck.count() < 3);
            }
        }
    }
}
