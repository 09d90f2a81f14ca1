#include "importer/painter.hpp"
#include "shardmaze/importer/drawing.hpp"
#include "shardmaze/importer/grid_finder.hpp"
#include "support/catch.hpp"

using namespace shardmaze;
using namespace shardmaze::importer;

namespace {

constexpr glm::vec4 black{0, 0, 0, 255};
constexpr glm::vec4 white{255};

void require_reads_as(const Image& image, const Maze& maze) {
    const GridReading reading = find_grid(image);
    REQUIRE(reading.doubt.value_or("none") == "none");
    REQUIRE(to_text(reading.plan.maze) == to_text(maze));
}

/// Blocks or lines, at a scale that is seldom whole, with uneven margins.
PaintStyle random_style(Random& random) {
    PaintStyle style;
    const bool blocks = random.chance(0.5f);
    style.wall = Vec2(blocks ? random.between(4.0f, 9.0f) : random.between(2.0f, 4.0f));
    style.corridor = blocks ? style.wall : Vec2(random.between(8.0f, 18.0f));
    style.margin_before = {random.between(0, 30), random.between(0, 30)};
    style.margin_after = {random.between(0, 30), random.between(0, 30)};
    return style;
}

/// Reads back many random mazes, each drawn by `paint(maze, style, random)`.
void require_all_read(const auto& paint) {
    for (int seed = 0; seed < 25; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        const Maze maze = random_maze(random, 5, 16);
        require_reads_as(paint(maze, random_style(random), random), maze);
    }
}

/// The same, with `restyle(style, random)` changing only the style.
void require_style_reads(const auto& restyle) {
    require_all_read([&](const Maze& maze, PaintStyle style, Random& random) {
        restyle(style, random);
        return paint_maze(maze, style);
    });
}

glm::vec4 random_colour(Random& random, int low, int high) {
    return {random.between(low, high), random.between(low, high), random.between(low, high), 255};
}

Image grey_image(Point size, const auto& grey_at) {
    Image image = plain_image(size, white);
    for_each_point(size, [&](Point pixel) { image[pixel] = glm::ivec4(glm::ivec3(grey_at(pixel)), 255); });
    return image;
}

} // namespace

TEST_CASE("Blocks are found at any scale") {
    const float scale = GENERATE(1.0f, 1.5f, 2.0f, 2.7f, 3.0f, 5.25f, 16.0f);
    CAPTURE(scale);
    require_style_reads([&](PaintStyle& style, Random&) { style.wall = style.corridor = Vec2(scale); });
}

TEST_CASE("Lines are found whether thinner or thicker than the corridors") {
    const float wall = GENERATE(1.0f, 2.0f, 5.0f, 14.0f);
    CAPTURE(wall);
    require_style_reads([&](PaintStyle& style, Random& random) {
        style.wall = Vec2(wall);
        style.corridor = Vec2(random.between(8.0f, 12.0f));
    });
}

TEST_CASE("Cells need not be square") {
    require_style_reads(
        [](PaintStyle& style, Random& random) { style.corridor.x *= random.between(1.2f, 2.0f); });
}

TEST_CASE("A title is no part of the maze") {
    require_style_reads([](PaintStyle& style, Random&) {
        style.title = true;
        style.margin_before.y = 36;
    });
}

TEST_CASE("A frame round the page is no part of the maze") {
    require_all_read([](const Maze& maze, PaintStyle style, Random&) {
        style.margin_before += 40;
        style.margin_after += 30;
        Image image = paint_maze(maze, style);
        for_each_point(image.size, [&](Point pixel) {
            if (pixel != glm::clamp(pixel, Point(3), image.size - 4)) {
                image[pixel] = black;
            }
        });
        return image;
    });
}

TEST_CASE("Walls may be any colour") {
    SECTION("grey") {
        require_style_reads(
            [](PaintStyle& style, Random& random) { style.ink = {Rgb(random.between(80.0f, 210.0f)), 255}; });
    }
    SECTION("dark on light") {
        require_style_reads([](PaintStyle& style, Random& random) {
            style.ink = random_colour(random, 0, 170);
            style.paper = random_colour(random, 220, 255);
        });
    }
    SECTION("light on dark") {
        require_style_reads([](PaintStyle& style, Random& random) {
            style.ink = random_colour(random, 110, 255);
            style.paper = random_colour(random, 0, 40);
        });
    }
    SECTION("only in the alpha channel") {
        require_style_reads([](PaintStyle& style, Random& random) {
            style.ink = random.chance(0.5f) ? black : white;
            style.paper = {Rgb(style.ink), 0};
        });
    }
}

TEST_CASE("A solution is floor, as a line or a fill") {
    require_style_reads([](PaintStyle& style, Random& random) {
        style.solution = random.pick<Rgb>({{255, 0, 0}, {0, 0, 139}, {0, 160, 0}, {255, 153, 153}});
        style.solution_width = random.chance(0.5f) ? 1 : 0.3f;
    });
}

TEST_CASE("Soft edges and JPEG noise change nothing") {
    require_all_read([](const Maze& maze, PaintStyle style, Random& random) {
        style.anti_aliased = true;
        return decode_image(encode_jpeg(paint_maze(maze, style), random.between(50, 95)));
    });
}

TEST_CASE("A maze need not keep to a lattice") {
    Random random(1);
    for (int trial = 0; trial < 30; ++trial) {
        CAPTURE(trial);
        const Maze maze = trial % 2 == 0
                              ? freehand_maze(random, {random.between(9, 24), random.between(9, 24)})
                              : round_maze(Seed(trial), 2 + trial / 3);
        PaintStyle style = random_style(random);
        style.wall = style.corridor = Vec2(static_cast<float>(random.between(1, 6)));
        require_reads_as(paint_maze(maze, style), maze);
    }
}

TEST_CASE("An outer wall that the picture crops away is put back") {
    const Maze maze = perfect_maze(Seed(1), {9, 9});
    require_reads_as(paint_maze(maze, {.wall = Vec2(2), .corridor = Vec2(18), .margin_after = {-2, 0}}),
                     maze);
}

TEST_CASE("Thin lines have a post wherever they could meet") {
    Maze maze = perfect_maze(Seed(1), {9, 9});
    for_each_point({7, 7}, {9, 9}, [&](Point tile) { maze[tile] = Tile::floor; });
    const Image image = paint_maze(maze, {.wall = Vec2(2), .corridor = Vec2(14)});
    maze[{8, 8}] = Tile::wall;
    require_reads_as(image, maze);
}

TEST_CASE("A green marker is the start") {
    const Maze maze = perfect_maze(Seed(1), {5, 5});
    Image image = paint_maze(maze, {.wall = Vec2(1), .corridor = Vec2(1)});
    image[{3, 5}] = {0, 255, 0, 255};
    image[{9, 9}] = {255, 0, 0, 255};
    CHECK(find_grid(image).plan == MazePlan{maze, Point{3, 5}});
}

TEST_CASE("A tile goes to the majority of its pixels, and a close vote to a person") {
    const Maze maze = perfect_maze(Seed(1), {7, 7});
    Image image = paint_maze(maze, {.wall = Vec2(20), .corridor = Vec2(20)});
    paint_box(image, {60, 60}, {80, 66}, black);
    require_reads_as(image, maze);
    paint_box(image, {60, 60}, {80, 70}, black);
    CHECK(find_grid(image).doubt == "some tiles are neither clearly wall nor clearly floor");
}

TEST_CASE("Any grid that we draw reads back the same") {
    Random random(1);
    for (int side = 1; side <= 20; ++side) {
        Maze scatter({random.between(1, side), random.between(1, side)});
        const float floor_share = random.between(-0.2f, 1.2f);
        for_each_point(scatter.size(), [&](Point tile) {
            scatter[tile] = random.chance(floor_share) ? Tile::floor : Tile::wall;
        });
        for (const Maze& maze : {perfect_maze(Seed(side), Point(side)), round_maze(Seed(1), side), scatter}) {
            require_reads_as(draw_maze(maze), maze);
        }
    }
    const Maze largest = perfect_maze(Seed(1), {max_tiles_a_side / 2, 40});
    require_reads_as(decode_image(encode_png(draw_maze(largest))), largest);
}

TEST_CASE("A picture is read up to the tile limit and no further") {
    const PaintStyle style{.wall = Vec2(1), .corridor = Vec2(3)};
    const Maze widest = perfect_maze(Seed(1), {max_tiles_a_side / 2, 20});
    require_reads_as(paint_maze(widest, style), widest);
    CHECK(find_grid(paint_maze(perfect_maze(Seed(1), {513, 20}), style)).doubt);
}

TEST_CASE("A blank picture is called blank") {
    CHECK(find_grid(plain_image({64, 48}, white)).doubt == "the picture is blank");
    CHECK(find_grid(plain_image({16, 16}, black)).doubt == "the picture is blank");
    CHECK(find_grid(Image{}).doubt == "the picture is blank");
}

TEST_CASE("A picture of anything else is doubted") {
    for (int seed = 0; seed < 30; ++seed) {
        Random random(seed);
        const Point size{random.between(30, 200), random.between(30, 200)};
        const int scale = random.between(1, 12);
        const auto ink_if = [](bool ink) { return ink ? 0 : 255; };
        Image page = plain_image(size, white);
        for (int line = 4; line + 12 < size.y; line += 16) {
            paint_lettering(page, {4, line}, {size.x - 4, line + 10}, black, random);
        }
        const std::vector<Image> images{
            grey_image(size, [&](Point) { return random.below(256); }),
            grey_image(size, [&](Point pixel) { return 255 * (pixel.x + pixel.y) / (size.x + size.y); }),
            grey_image(size, [&](Point pixel) { return ink_if(pixel.x / scale % 2 == 0); }),
            grey_image(size,
                       [&](Point pixel) { return ink_if((pixel.x / scale + pixel.y / scale) % 2 == 0); }),
            grey_image(size,
                       [&](Point pixel) {
                           return ink_if(pixel.x % (scale + 2) == 0 || pixel.y % (scale + 2) == 0);
                       }),
            page};
        for (std::size_t kind = 0; kind < images.size(); ++kind) {
            CAPTURE(seed, kind);
            CHECK(find_grid(images[kind]).doubt);
        }
    }
}
