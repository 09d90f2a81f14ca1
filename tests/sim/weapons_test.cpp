#include "shardmaze/sim/combat.hpp"
#include "shardmaze/sim/gunplay.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

using namespace shardmaze;

namespace {

World with_wall_at(int z) {
    World world({61, 4, 61});
    fill(world, {1, 0, z}, {59, 3, z});
    return world;
}

} // namespace

TEST_CASE("The Pulse fires 6 shots a second, and 12 with Fast Shooting") {
    const bool fast = GENERATE(false, true);
    Sandbox box;
    if (fast) {
        give(PickupKind::fast_shooting, box.player());
    }
    box.command.fire = true;
    box.run(3.0_s);
    CHECK(box.player().tally.shots_fired == (fast ? 36 : 18));
}

TEST_CASE("An empty gun clicks, and recharges once it rests") {
    Sandbox box;
    box.command.fire = true;
    box.run(7.0_s);
    CHECK(box.player().tally.shots_fired == 40);
    CHECK(box.all<PlayerActed>().back().deed == Deed::dry_fired);
    box.command.fire = false;
    box.run(6.5_s);
    CHECK(box.player().guns[Weapon::pulse].ammo == 40);
}

TEST_CASE("Free Ammo costs nothing to fire") {
    Sandbox box;
    box.player().guns[Weapon::pulse].ammo = 3;
    give(PickupKind::free_ammo, box.player());
    box.command.fire = true;
    box.run(10.0_s);
    CHECK(box.player().tally.shots_fired == 60);
    CHECK(box.player().guns[Weapon::pulse].ammo == 40);
}

TEST_CASE("The pool of shots is bounded, and keeps the newest") {
    Sandbox box;
    for (std::size_t shot = 0; shot < 2 * max_shots; ++shot) {
        add_shot(box.game, make_shot(ShotKind::bolt, north(5), up));
    }
    CHECK(box.game.shots.size() == max_shots);
    CHECK(box.game.shots.back().id == box.game.last_id);
}

TEST_CASE("A wall stops bullets, and ten wear a block through") {
    Sandbox box(with_wall_at(27));
    const int health = box.add_dummy(EnemyKind::brute, north(6)).health;
    for (int shot = 0; shot < 10; ++shot) {
        REQUIRE(box.game.world[{30, 1, 27}].damage == 20 * shot);
        box.shoot();
    }
    CHECK(box.game.world[{30, 1, 27}].is_air());
    CHECK(box.game.enemies.front().health == health);
    box.shoot();
    CHECK(box.game.enemies.front().health < health);
}

TEST_CASE("Nobody fires from inside a wall") {
    Sandbox box(with_wall_at(30));
    give(PickupKind::phase, box.player());
    box.shoot();
    CHECK(box.player().tally.shots_fired == 0);
}

TEST_CASE("Head, body and limb hits differ in damage and score") {
    const auto [height, zone, shots, score] = GENERATE(table<float, HitZone, int, int>(
        {{1.95f, HitZone::head, 1, 150}, {1.2f, HitZone::body, 2, 100}, {0.3f, HitZone::limb, 2, 80}}));
    Sandbox box;
    box.add_dummy(EnemyKind::stalker, north(8));
    box.look_at(north(8) + up * height);
    box.command.aim = true;
    for (int shot = 0; shot < shots; ++shot) {
        REQUIRE(box.game.enemies.size() == 1);
        box.shoot();
    }
    REQUIRE(box.game.enemies.empty());
    CHECK(box.all<EnemyKilled>().front().zone == zone);
    CHECK(box.player().tally.score == score);
}

TEST_CASE("Spread grows with speed and in the air, and shrinks when crouched or aiming") {
    const auto spread = [](const Command& command) {
        Sandbox box;
        box.command = command;
        box.run(0.5_s);
        return spread_degrees(box.player());
    };
    const float at_rest = spread({});
    CHECK(spread({.forward = 127}) > 2 * at_rest);
    CHECK(spread({.jump = true}) > at_rest);
    CHECK(spread({.crouch = true}) < at_rest);
    CHECK(spread({.aim = true}) < at_rest / 2);
}

TEST_CASE("Recoil kicks and recovers") {
    Sandbox box;
    box.arm(Weapon::scatter);
    box.command.fire = true;
    box.tick();
    CHECK(box.player().recoil_degrees == about(4));
    box.command.fire = false;
    box.run(0.7_s);
    CHECK(box.player().recoil_degrees == 0);
}

TEST_CASE("The Lance kills a corridor full of enemies in the tick that it fires") {
    Sandbox box;
    box.arm(Weapon::lance);
    for (const float metres : {4.0f, 9.0f, 15.0f, 28.0f}) {
        box.add_dummy(EnemyKind::stalker, north(metres));
    }
    box.command.fire = true;
    box.tick();
    CHECK(box.player().tally.kills == 4);
}

TEST_CASE("The Scatter throws back what is close and cannot reach what is far") {
    Sandbox box;
    box.arm(Weapon::scatter);
    const float metres = GENERATE(3.0f, 20.0f);
    box.add_dummy(EnemyKind::stalker, north(metres)).health = 1000;
    box.look_at(box.game.enemies.front().centre());
    box.shoot();
    const Enemy& enemy = box.game.enemies.front();
    CHECK((enemy.health < 920) == (metres < 5));
    CHECK((north(metres).z - enemy.body.feet.z > 0.8f) == (metres < 5));
}

TEST_CASE("A Ricochet disc goes round a corner") {
    World world = with_wall_at(20);
    fill(world, {34, 0, 24}, {40, 3, 40});
    Sandbox box(world);
    box.arm(Weapon::ricochet);
    const Enemy& enemy = box.add_dummy(EnemyKind::stalker, {42.5f, 0, 22.5f});
    REQUIRE_FALSE(has_line_of_sight(world, box.player().eye(), enemy.centre()));
    box.look_at({34.5f, 1.4f, 21});
    box.shoot();
    CHECK(box.player().tally.kills == 1);
}

TEST_CASE("One Breacher shot opens a wall wide enough to walk through") {
    Random random(1);
    for (int trial = 0; trial < 40; ++trial) {
        Sandbox box(with_wall_at(22));
        box.arm(Weapon::breacher);
        box.look_at({random.between(27.0f, 34.0f), random.between(0.5f, 2.2f), 23});
        REQUIRE_FALSE(metres_to_players(box.game, north(15)));
        box.shoot();
        REQUIRE(metres_to_players(box.game, north(15)));
    }
}

TEST_CASE("The Breacher launches whoever fires it at their feet") {
    Sandbox box(World({61, 20, 61}));
    box.arm(Weapon::breacher);
    box.command = {.view = {.pitch = Angle::from_degrees(-89)}, .jump = true, .fire = true};
    CHECK(box.run_until(0.7_s, [&] { return box.player().body.feet.y > 4; }));
    CHECK(box.player().health > 80);
}

TEST_CASE("Breacher charges come from kills only") {
    Sandbox box;
    box.player().guns[Weapon::breacher].owned = true;
    box.run(30.0_s);
    CHECK(box.player().guns[Weapon::breacher].ammo == 0);
    for (int kill = 0; kill < 6; ++kill) {
        hurt_enemy(box.game, box.add_dummy(EnemyKind::mite, north(9)), {.damage = 99, .attacker = Attacker{}},
                   {});
    }
    box.tick();
    CHECK(box.player().guns[Weapon::breacher].ammo == 1);
}

TEST_CASE("Armour absorbs half of each hit while it lasts, and a shield all of it") {
    Sandbox box;
    Player& player = box.player();
    player.armour = 15;
    hurt_player(box.game, player, 20, {});
    CHECK(std::pair(player.health, player.armour) == std::pair(90, 5));
    hurt_player(box.game, player, 20, {});
    CHECK(std::pair(player.health, player.armour) == std::pair(75, 0));
    give(PickupKind::shield, player);
    hurt_player(box.game, player, 500, {});
    CHECK(player.health == 100);
}

TEST_CASE("A new weapon goes into the hand, and one already owned only refills, when it needs to") {
    Player player;
    give(PickupKind::breacher, player);
    CHECK(player.weapon == Weapon::breacher);
    CHECK_FALSE(is_useful(PickupKind::breacher, player));
    player.weapon = Weapon::pulse;
    player.guns[Weapon::breacher].ammo = 1;
    give(PickupKind::breacher, player);
    CHECK(player.weapon == Weapon::pulse);
    CHECK(player.guns[Weapon::breacher].ammo == 4);
}

TEST_CASE("A pickup is taken only when it helps, and a dropped one vanishes") {
    Sandbox box;
    place_pickup(box.game, PickupKind::health, Sandbox::middle, 2.0_s);
    place_pickup(box.game, PickupKind::health, Sandbox::middle);
    box.run(3.0_s);
    CHECK(box.game.pickups.size() == 1);
    box.player().health = 50;
    box.tick();
    CHECK(box.player().health == 65);
    CHECK(box.game.pickups.empty());
}
