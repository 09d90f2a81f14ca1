#include "shardmaze/sim/combat.hpp"
#include "shardmaze/sim/modes.hpp"
#include "shardmaze/sim/offers.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

using namespace shardmaze;

namespace {

void kill(Sandbox& box, Vec3 feet) {
    hurt_enemy(box.game, box.add_dummy(EnemyKind::stalker, feet), {.damage = 99, .attacker = Attacker{}}, {});
    box.tick();
}

bool is_wounded(const Enemy& enemy) {
    return enemy.health < enemy.full_health;
}

bool hurts_a_second_enemy(Sandbox& box, Vec3 feet) {
    box.add_dummy(EnemyKind::brute, north(6));
    box.add_dummy(EnemyKind::brute, feet);
    box.shoot();
    return is_wounded(box.game.enemies.back());
}

bool kill_hurts_a_neighbour(Sandbox& box) {
    box.add_dummy(EnemyKind::brute, north(12));
    kill(box, north(10));
    box.run(0.5_s);
    return box.game.enemies.empty() || is_wounded(box.game.enemies.front());
}

/// Something that happens with the upgrade, and not without it.
using Trial = bool (*)(Sandbox&);
constexpr auto trials = table_of<Upgrade, Trial>({
    [](Sandbox& box) { return hurts_a_second_enemy(box, north(12)); },
    [](Sandbox& box) {
        box.game.world.set({30, 1, 25}, {BlockKind::shell});
        box.add_dummy(EnemyKind::brute, north(-4, 2));
        box.shoot();
        return is_wounded(box.game.enemies.front());
    },
    [](Sandbox& box) {
        box.add_dummy(EnemyKind::brute, north(16, 1.8f));
        box.shoot();
        return is_wounded(box.game.enemies.front());
    },
    [](Sandbox& box) {
        box.command.fire = true;
        box.run(0.4_s);
        return box.game.shots.size() == 5;
    },
    [](Sandbox& box) {
        hurts_a_second_enemy(box, north(6, 1.9f));
        return box.game.enemies.back().chill > 0.0_s;
    },
    [](Sandbox& box) { return hurts_a_second_enemy(box, north(6, 4)); },
    [](Sandbox& box) {
        box.command.forward = 127;
        box.run(0.5_s);
        box.command.fire = true;
        box.tick();
        return box.game.shots.front().damage > 45;
    },
    kill_hurts_a_neighbour,
    kill_hurts_a_neighbour,
    [](Sandbox& box) {
        box.player().health = 50;
        hurt_enemy(box.game, box.add_dummy(EnemyKind::spitter, north(9)),
                   {25, HitZone::head, {}, 0, Attacker{}}, {});
        box.tick();
        return box.player().health > 50;
    },
    [](Sandbox& box) {
        kill(box, north(9));
        kill(box, north(9));
        return box.player().has(PowerUp::fast_shooting) && box.player().has(PowerUp::free_ammo);
    },
    [](Sandbox& box) {
        box.add_dummy(EnemyKind::spitter, north(3));
        hurt_player(box.game, box.player(), 5, {});
        box.run(0.5_s);
        return box.game.enemies.front().body.feet.z < north(4).z;
    },
    [](Sandbox& box) {
        hurt_player(box.game, box.player(), 500, {});
        const bool survived = box.player().is_alive();
        box.run(4.0_s);
        hurt_player(box.game, box.player(), 500, {});
        return survived && !box.player().is_alive();
    },
    [](Sandbox& box) {
        for (int count = 0; count < 6; ++count) {
            kill(box, north(9));
        }
        hurt_player(box.game, box.player(), 20, {});
        return box.player().has(PowerUp::phase) && box.player().health == 90;
    },
    [](Sandbox& box) {
        box.command = {.fire = true, .focus = true};
        box.run(2.0_s);
        return box.player().tally.shots_fired == 12;
    },
    [](Sandbox& box) {
        box.add_dummy(EnemyKind::stalker, north(3));
        box.player().body = {.feet = Sandbox::middle + up * 3.5f, .on_ground = false};
        box.run(1.0_s);
        return box.player().has_jetpack && box.game.enemies.empty();
    },
    [](Sandbox& box) {
        box.command.build = true;
        box.tick();
        box.command.build = false;
        box.add(EnemyKind::stalker, north(10));
        box.run(2.0_s);
        return box.player().tally.kills == 1 && box.player().health == 100;
    },
});

} // namespace

TEST_CASE("Each upgrade does what its card says") {
    const Upgrade upgrade = GENERATE(from_range(all_of<Upgrade>));
    CAPTURE(upgrade_specs[upgrade].name);
    const bool is_granted = GENERATE(false, true);
    Sandbox box;
    if (is_granted) {
        grant(box.player(), upgrade);
    }
    box.tick();
    CHECK(trials[upgrade](box) == is_granted);
}

TEST_CASE("Upgrades combine: shrapnel carries the others") {
    Sandbox box;
    for (const Upgrade upgrade : {Upgrade::shrapnel, Upgrade::skewer, Upgrade::rebound, Upgrade::seeker}) {
        grant(box.player(), upgrade);
    }
    kill(box, north(10));
    REQUIRE_FALSE(box.game.shots.empty());
    CHECK(std::ranges::all_of(
        box.game.shots, [](const Shot& shot) { return shot.pierces > 0 && shot.bounces > 0 && shot.seeks; }));
}

TEST_CASE("Quick kills build the multiplier, and a pause ends it") {
    Sandbox box;
    for (int count = 0; count < 5; ++count) {
        kill(box, north(9));
    }
    CHECK(box.player().tally.score == 100 + 100 + 200 + 200 + 300);
    box.run(Streak::window);
    CHECK(box.player().streak.multiplier() == 1);
}

TEST_CASE("Only close kills drop health") {
    const float metres = GENERATE(3.0f, 9.0f);
    Sandbox box;
    for (int count = 0; count < 60; ++count) {
        kill(box, north(metres));
    }
    CHECK(box.game.pickups.empty() == (metres > 5));
}
