#include "shardmaze/maze/generator.hpp"
#include "shardmaze/render/visibility.hpp"
#include "shardmaze/world/arena_world.hpp"
#include "shardmaze/world/fort_world.hpp"
#include "shardmaze/world/maze_world.hpp"
#include "shardmaze/world/raycast.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

using namespace shardmaze;

namespace {

World with_holes(World world, Random& random) {
    for (int hole = 0; hole < 600; ++hole) {
        if (const Cell cell = random_cell(world, random); world[cell].is_breakable()) {
            world.set(cell, {});
        }
    }
    return world;
}

/// Anywhere that the free camera of a replay goes, up to twice as high as the world, and looking any way.
Camera random_camera(const World& world, Random& random) {
    const Vec3 share{random.fraction(), 2 * random.fraction() * random.fraction(), random.fraction()};
    return {.position = Vec3{0.5f, 0.3f, 0.5f} + share * (Vec3(world.size()) - Vec3{1, 0, 1}),
            .orientation = orientation_of(2 * pi * random.fraction(), 1.5f * random.in_ball().x,
                                          0.3f * random.in_ball().x),
            .half_height = random.between(0.3f, 1.0f)};
}

float skyline_towards(const Visibility& visibility, Vec3 way) {
    const Visibility::Skyline& skyline = visibility.skyline();
    const std::size_t before =
        static_cast<std::uint16_t>(View::along(way).yaw.units) * skyline.size() / Angle::units_per_turn;
    return std::max(skyline[before], skyline[(before + 1) % skyline.size()]);
}

int cells_seen(const Visibility& visibility, const World& world) {
    int count = 0;
    for_each_cell({}, world.size() - 1,
                  [&](Cell cell) { count += visibility.sees(column_of(cell), centre_of(cell).y) ? 1 : 0; });
    return count;
}

} // namespace

TEST_CASE("Visibility hides nothing that is in view, and leaves sky wherever there is nothing else") {
    Random random(1);
    for (const World& world : {with_holes(build_world(round_maze(Seed(1), 18)), random),
                               with_holes(build_world(perfect_maze(Seed(1), {90, 70})), random),
                               build_arena(Seed(1)), with_holes(build_forts(), random)}) {
        Visibility visibility;
        for (int viewpoint = 0; viewpoint < 200; ++viewpoint) {
            const Camera camera = random_camera(world, random);
            const Vec3 eye = camera.position;
            visibility.update(world, camera);
            for (int pixel = 0; pixel < 500; ++pixel) {
                const Vec2 offset{random.between(-1.0f, 1.0f) * camera.aspect, random.between(-1.0f, 1.0f)};
                const Vec3 way = direction_of(camera.orientation * Vec3{offset * camera.half_height, -1});
                const auto contact = raycast(world, eye, eye + way * Camera::far_distance);
                const Vec3 end =
                    eye + way * ((contact ? contact->fraction : 1) * Camera::far_distance - 1e-3f);
                const Vec3 midway = glm::mix(eye, end, random.fraction());
                const bool is_drawn = contact && world.contains({cell_at(end).x, 0, cell_at(end).z});
                CAPTURE(world.size().x, viewpoint, pixel);
                if (is_drawn) {
                    REQUIRE(visibility.sees(column_at(end), end.y + 0.01f));
                    REQUIRE(visibility.sees(midway, 0.1f));
                } else {
                    REQUIRE(way.y / glm::length(horizontal(way)) > skyline_towards(visibility, way));
                }
            }
        }
    }
}

TEST_CASE("Visibility hides most of a maze, from its floor and from just above its walls") {
    const World world = build_world(round_maze(Seed(1), 18));
    const int cells = world.size().x * world.size().y * world.size().z;
    Visibility visibility;
    const Vec3 spot = tile_centre(tile_of_cell({12, 22}));

    visibility.update(world, {.position = spot + up * 1.6f});
    CHECK(cells_seen(visibility, world) < cells / 20);
    CHECK(skyline_towards(visibility, {0.5f, 0, -1}) > 0.1f);

    visibility.update(world, {.position = spot + up * 5.5f});
    CHECK(cells_seen(visibility, world) < cells / 4);
}

TEST_CASE("From inside a wall there is sky all round") {
    Visibility visibility;
    visibility.update(build_world(round_maze(Seed(1), 18)), {.position = {4.5f, 1.6f, 4.5f}});
    CHECK(std::ranges::max(visibility.skyline()) < -100);
}
