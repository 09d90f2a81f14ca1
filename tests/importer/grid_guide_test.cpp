#include "importer/painter.hpp"
#include "shardmaze/importer/grid_finder.hpp"
#include "support/catch.hpp"

#include <glm/mat3x3.hpp>
#include <glm/matrix.hpp>

#include <limits>

using namespace shardmaze;
using namespace shardmaze::importer;

namespace {

/// From a page to a photo of it, taken at a slant.
const glm::mat3 camera{{1.5f, 0.2f, 0.0006f}, {-0.25f, 1.3f, -0.0005f}, {120, 40, 1}};

Vec2 seen_through(const glm::mat3& view, Vec2 place) {
    const Vec3 point = view * Vec3(place, 1);
    return Vec2(point) / point.z;
}

/// With the light falling off to under half from left to right.
Image photograph(const Image& page) {
    Image photo = plain_image({520, 520}, {});
    const glm::mat3 to_page = glm::inverse(camera);
    for_each_point(photo.size, [&](Point pixel) {
        const Point source(glm::floor(seen_through(to_page, Vec2(pixel) + 0.5f)));
        const bool on_page = source == glm::clamp(source, Point(0), page.size - 1);
        const float light = 1 - 0.7f * static_cast<float>(pixel.x) / static_cast<float>(photo.size.x);
        photo[pixel] = glm::vec4((on_page ? Rgb(page[source]) : Rgb(255)) * light, 255);
    });
    return photo;
}

GridGuide guide_round(const Image& page, const Maze& maze) {
    const Vec2 size(page.size);
    GridGuide guide{{Vec2{0, 0}, Vec2{size.x, 0}, size, Vec2{0, size.y}}, maze.size()};
    for (Vec2& corner : guide.corners) {
        corner = seen_through(camera, corner);
    }
    return guide;
}

} // namespace

TEST_CASE("A photo is doubted, and reads once its corners are given") {
    const Maze maze = perfect_maze(Seed(3), {10, 12});
    const bool lines = GENERATE(false, true);
    const Image page = paint_maze(maze, {.wall = Vec2(lines ? 2 : 10), .corridor = Vec2(lines ? 18 : 10)});
    const Image photo = photograph(page);
    CHECK(find_grid(photo).doubt);

    GridGuide guide = guide_round(page, maze);
    guide.walls = lines ? WallStyle::lines : WallStyle::blocks;
    // No hand is exact.
    guide.corners[0] += Vec2{2, -2};
    guide.corners[2] += Vec2{-3, 1};
    const GridReading reading = read_grid(photo, guide);
    CHECK(to_text(reading.plan.maze) == to_text(maze));
    CHECK_FALSE(reading.doubt);
}

TEST_CASE("The grid is drawn over a photo in its perspective") {
    const Maze maze = perfect_maze(Seed(3), {10, 12});
    const GridGuide guide = guide_round(paint_maze(maze, {}), maze);
    for_each_point(maze.size() + 1, [&](Point corner) {
        REQUIRE(glm::distance(picture_point(guide, corner), seen_through(camera, corner * 8)) < 0.01f);
    });
}

TEST_CASE("The guide that the finder gives reads the same maze") {
    Random random(1);
    for (int trial = 0; trial < 40; ++trial) {
        CAPTURE(trial);
        PaintStyle style{.wall = Vec2(random.between(2.0f, 8.0f)), .margin_before = {20, 11}};
        if (random.chance(0.5f)) {
            std::swap(style.ink, style.paper);
        }
        const Image image = paint_maze(random_maze(random, 5, 15), style);
        const GridReading found = find_grid(image);
        REQUIRE(read_grid(image, found.guide).plan == found.plan);
    }
}

TEST_CASE("The threshold and inversion decide what is wall") {
    const Maze maze = perfect_maze(Seed(1), {4, 4});
    const Image image = paint_maze(maze, {.ink = {150, 150, 150, 255}});
    GridGuide guide{{Vec2{0, 0}, Vec2{72, 0}, Vec2{72, 72}, Vec2{0, 72}}, maze.size()};
    CHECK(read_grid(image, guide).plan.maze == Maze(maze.size(), Tile::floor));
    guide.threshold = 200;
    CHECK(read_grid(image, guide).plan.maze == maze);
    guide.inverted = true;
    CHECK(std::ranges::equal(read_grid(image, guide).plan.maze, maze, std::not_equal_to()));
}

TEST_CASE("Corners that enclose nothing give a doubt") {
    const Image image = paint_maze(perfect_maze(Seed(1), {4, 4}), {});
    const Vec2 third = GENERATE(Vec2{0, 0}, Vec2{-72, 30}, Vec2{std::numeric_limits<float>::quiet_NaN()});
    const GridGuide guide{{Vec2{0, 0}, Vec2{72, 0}, third, Vec2{0, 72}}};
    CHECK(read_grid(image, guide).doubt == "the corners do not enclose an area");
}
