#include "shardmaze/scene/scene.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

using namespace shardmaze;

TEST_CASE("Between two ticks, what moves is part of the way there") {
    Sandbox box;
    box.add(EnemyKind::mite, {10, 0, 10});
    box.add(EnemyKind::stalker, {20, 0, 10});
    box.command.forward = 127;
    box.run(0.5_s);
    const Scene before = make_scene(box.game, PlayerId{});
    box.game.enemies.front().health = 0;
    box.add(EnemyKind::brute, {40, 0, 10});
    box.tick();
    const Scene after = make_scene(box.game, PlayerId{});

    const Scene between = interpolate(before, after, 0.25f);
    REQUIRE(between.enemies.size() == 2);
    CHECK(between.viewer.eye.z == about(0.75 * before.viewer.eye.z + 0.25 * after.viewer.eye.z));
    CHECK(between.enemies[0].position.z ==
          about(0.75 * before.enemies[1].position.z + 0.25 * after.enemies[0].position.z));
    CHECK(between.enemies[1].position == after.enemies[1].position);
}

TEST_CASE("Interpolated angles go the short way round") {
    Scene before;
    Scene after;
    before.viewer.view.yaw = Angle::from_degrees(170);
    after.viewer.view.yaw = Angle::from_degrees(-170);
    CHECK(interpolate(before, after, 0.25f).viewer.view.yaw.degrees() == about(175, 0.02));
}

TEST_CASE("A run starts in view, and the picture is black as the maze changes") {
    AutoGame run({.seed = Seed(1)});
    Scene scene = make_scene(run.game, PlayerId{});
    CHECK(scene.fade == 0);
    while (scene.round == 1) {
        run.tick();
        const Scene before = std::exchange(scene, make_scene(run.game, PlayerId{}));
        REQUIRE(std::abs(scene.fade - before.fade) < 0.05f);
        if (scene.round == 2) {
            CHECK(scene.fade == 1);
            CHECK(interpolate(before, scene, 0.5f).viewer.eye == scene.viewer.eye);
        }
    }
}
