#include "shardmaze/render/chunk_mesh.hpp"
#include "shardmaze/render/stage.hpp"
#include "shardmaze/sim/building.hpp"
#include "shardmaze/world/maze_world.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

using namespace shardmaze;

TEST_CASE("Light does not pass through a wall, but does through a hole in it") {
    World world({20, 4, 20});
    fill(world, {10, 0, 0}, {10, 3, 19});
    const auto light_at = [&](Vec3 point) {
        LightGrid grid;
        grid.reset(world, {10, 0, 10});
        grid.add(world, {{9.5f, 1.5f, 10.5f}, colours::white * 5.0f, 8});
        grid.finish();
        return grid.at(point).colour.r;
    };
    CHECK(light_at({7.5f, 1.5f, 10.5f}) > 1);
    for_each_cell({11, 0, 0}, {19, 4, 19}, [&](Cell cell) { REQUIRE(light_at(centre_of(cell)) == 0); });
    world.set({10, 1, 10}, {});
    CHECK(light_at({11.5f, 1.5f, 10.5f}) > 1);
}

TEST_CASE("An enemy behind a wall is not drawn") {
    World world({61, 4, 61});
    for_each_point(world.columns(), [&](Point column) {
        if (!world.is_inside_shell(column) || column.y == 20) {
            fill(world, {column.x, 0, column.y}, {column.x, 3, column.y});
        }
    });
    Sandbox box(world);
    box.add(EnemyKind::stalker, {30, 0, 24});
    box.add(EnemyKind::stalker, {30, 0, 16});
    box.add(EnemyKind::stalker, {30, 0, 45});
    Stage stage;
    stage.compose(make_scene(box.game, PlayerId{}), 1.5f, quality_specs[Quality::high], {}, {});
    CHECK(stage.frame().load.enemies == 1);
}

TEST_CASE("Chunks that share a place in the cache keep their own faces") {
    const World world({600, 4, 12});
    ChunkCache cache;
    for (const int x : {1, 65, 1, 129}) {
        CHECK(column_at(cache.faces_of(world, {x, 1}, Mode::rounds).front().centre()) == Point{4 * x, 4});
    }
}

TEST_CASE("A chunk's mesh has only exposed faces, and follows its blocks") {
    World world({12, 4, 12});
    ChunkCache cache;
    const auto count = [&] { return cache.faces_of(world, {1, 1}, Mode::rounds).size(); };
    CHECK(count() == 16);
    fill(world, {5, 0, 5}, {5, 1, 5});
    CHECK(count() == 15 + 9);
    world.set({5, 1, 5}, {BlockKind::half, 50});
    CHECK(std::ranges::count_if(cache.faces_of(world, {1, 1}, Mode::rounds), &Face::is_cracked) == 5);
    world.set({5, 1, 5}, {});
    CHECK(count() == 15 + 5);
}

TEST_CASE("At any field of view and window shape, shots leave the muzzle where it is on the screen") {
    const Camera camera{.position = {5, 2, 5},
                        .orientation = orientation_of(1, 0.3f),
                        .half_height = GENERATE(0.3f, 0.73f, 1.4f),
                        .aspect = GENERATE(0.56f, 1.78f, 3.56f)};
    Sandbox box;
    box.command.fire = true;
    box.tick();
    const Scene scene = make_scene(box.game, PlayerId{});
    WeaponRig rig;
    DrawList hands;
    rig.notice(box.game.events, scene);
    rig.update(scene, camera, {}, {}, hands);

    REQUIRE(hands.sprites.size() == 1);
    const Vec3 flash = (hands.sprites[0][0].position + hands.sprites[0][2].position) / 2.0f;
    const Vec2 shown = hands.camera.project(flash).value_or(Vec2{-1});
    CHECK(glm::distance(shown, camera.project(rig.muzzle()).value_or(Vec2{9})) < 1e-3f);
    CHECK(shown == glm::clamp(shown, 0.5f, 0.9f));
}

TEST_CASE("The palette changes after each boss") {
    CHECK(palette_for({}, 1).name == palette_for({}, 5).name);
    std::set<std::pair<float, float>> stonework;
    for (int round = 1; round <= 25; round += 5) {
        stonework.emplace(palette_for({}, round).panel_size.x, palette_for({}, round).panel_size.y);
    }
    CHECK(stonework.size() == 5);
}

TEST_CASE("Every enemy of a horde is drawn, and those at the back with a few triangles each") {
    Sandbox box;
    for_each_point({25, 40}, [&](Point slot) {
        box.add_dummy(EnemyKind::stalker,
                      north(8 + 0.5f * static_cast<float>(slot.y), 0.5f * static_cast<float>(slot.x) - 6));
    });
    Stage stage;
    stage.compose(make_scene(box.game, PlayerId{}), 16.0f / 9, quality_specs[Quality::low], {}, Ticks{1});
    CHECK(stage.frame().load.enemies == 1000);
    CHECK(stage.frame().view.solids.size() < 12'000);
}
