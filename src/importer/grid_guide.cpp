#include "shardmaze/importer/grid_guide.hpp"

#include "shardmaze/core/random.hpp"
#include "shardmaze/importer/likeness.hpp"
#include "shardmaze/importer/posts.hpp"
#include "shardmaze/importer/start_marker.hpp"

#include <glm/mat3x3.hpp>

#include <algorithm>
#include <cmath>

namespace shardmaze::importer {
namespace {

/// About how many pixels a reading looks at, unless there are more tiles than that.
constexpr float sample_budget = 300'000;
constexpr int most_samples_a_side = 7;

float cross(Vec2 one, Vec2 other) {
    return one.x * other.y - one.y * other.x;
}

/// Either way round, since a maze may be mirrored.
bool is_convex(const std::array<Vec2, 4>& corners) {
    int turns = 0;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const Vec2 corner = corners[(index + 1) % 4];
        const float turn = cross(corner - corners[index], corners[(index + 2) % 4] - corner);
        turns += (turn > 0 ? 1 : 0) - (turn < 0 ? 1 : 0);
    }
    return std::abs(turns) == 4;
}

/// The perspective that takes the unit square to the corners, or as near as an affine map comes if none does.
glm::mat3 perspective_onto(const std::array<Vec2, 4>& corners) {
    const auto [first, second, third, fourth] = corners;
    const Vec2 skew = first - second + third - fourth;
    const Vec2 taper = is_convex(corners) ? Vec2{cross(skew, fourth - third), cross(second - third, skew)} /
                                                cross(second - third, fourth - third)
                                          : Vec2{};
    return {Vec3(second - first + taper.x * second, taper.x),
            Vec3(fourth - first + taper.y * fourth, taper.y), Vec3(first, 1)};
}

Vec2 project(const glm::mat3& perspective, Vec2 place) {
    const Vec3 point = perspective * Vec3(place, 1);
    return Vec2(point) / point.z;
}

/// Where a tile corner lies in the unit square.
Vec2 place_of(const GridGuide& guide, Vec2 tile_corner) {
    const Vec2 line =
        guide.walls == WallStyle::lines ? glm::clamp(guide.line_share, 0.001f, 0.999f) : Vec2(0.5f);
    const auto in_cells = [&](Vec2 corner) {
        const Vec2 cells = glm::floor(corner / 2.0f);
        const Vec2 rest = corner - 2.0f * cells;
        return cells + glm::min(rest, 1.0f) * line + glm::max(rest - 1.0f, 0.0f) * (1.0f - line);
    };
    return in_cells(tile_corner) / in_cells(Vec2(glm::max(guide.tiles, 1)));
}

/// The picture as the unit square, seen head on.
class Page {
public:
    Page(const Image& image, const GridGuide& guide)
        : image_(image), perspective_(perspective_onto(guide.corners)), backdrop_(guide.palette.backdrop) {}

    /// Past the picture's edge its last pixels carry on.
    Rgb colour_at(Vec2 place) const {
        const Vec2 point = project(perspective_, place);
        // In this order a coordinate that is not a number becomes 0.
        const auto clamp = [](float value, int size) {
            return static_cast<int>(std::min(std::max(0.0f, value), static_cast<float>(size - 1)));
        };
        return flatten(image_[{clamp(point.x, image_.size.x), clamp(point.y, image_.size.y)}], backdrop_);
    }

private:
    const Image& image_;
    glm::mat3 perspective_;
    float backdrop_;
};

/// The colour of the paper around a place: the lightest there is, short of glints.
Rgb paper_near(const Page& page, Vec2 place) {
    constexpr int samples = 64;
    constexpr float reach = 0.2f;
    Random random;
    std::vector<Rgb> colours(samples);
    std::ranges::generate(colours, [&] {
        const Vec2 offset{random.between(-reach, reach), random.between(-reach, reach)};
        // Mirrored at the edges, to stay on the page.
        return page.colour_at(1.0f - glm::abs(1.0f - glm::abs(place + offset)));
    });
    const auto light = colours.end() - std::ssize(colours) / 10;
    std::ranges::nth_element(colours, light, {}, lightness_of);
    return *light;
}

/// What to multiply each part of the page by to light it evenly.
Grid<float> even_out_light(const Page& page, const Palette& palette) {
    constexpr int patches = 16;
    // A patch much darker than this is solid wall and not shadow.
    constexpr float most_gain = 3;
    Grid<float> gains(Point(patches), 1);
    if (!has_light_walls(palette)) {
        for_each_point(gains.size(), [&](Point patch) {
            const float paper = lightness_of(paper_near(page, (Vec2(patch) + 0.5f) / float{patches}));
            gains[patch] = std::min(lightness_of(palette.floor) / std::max(paper, 1.0f), most_gain);
        });
    }
    return gains;
}

Palette palette_of(const GridGuide& guide) {
    Palette palette = guide.palette;
    if (has_light_walls(palette) != guide.inverted) {
        std::swap(palette.wall, palette.floor);
    }
    return palette;
}

/// Tells wall from floor anywhere on the page.
class WallProbe {
public:
    WallProbe(const Page& page, const GridGuide& guide)
        : page_(page), scale_(palette_of(guide)), gains_(even_out_light(page, palette_of(guide))),
          threshold_(guide.inverted ? 255 - guide.threshold : guide.threshold) {}

    bool is_wall_at(Vec2 place) const {
        const Point patch = glm::clamp(Point(place * Vec2(gains_.size())), Point(0), gains_.size() - 1);
        return scale_(page_.colour_at(place) * gains_[patch]) < threshold_;
    }

private:
    const Page& page_;
    ToneScale scale_;
    Grid<float> gains_;
    int threshold_;
};

/// Where to look along one axis for one row or column of tiles.
struct Strip {
    float middle = 0;
    /// Spread over the strip, clear of its edges.
    std::vector<float> voters;
    /// For a wall line, places to either side too: a thin line is never exactly where a person puts it.
    std::vector<float> search;
};

std::vector<float> spread(float middle, float width, int count) {
    std::vector<float> places(count);
    for (int index = 0; index < count; ++index) {
        places[index] =
            middle + width * ((static_cast<float>(index) + 0.5f) / static_cast<float>(count) - 0.5f);
    }
    return places;
}

/// The greatest odd number up to `value`, so that a vote has no tie and a sample falls in the middle.
int odd_count(float value) {
    return 2 * static_cast<int>(std::max(value - 1, 0.0f) / 2) + 1;
}

std::vector<Strip> strips_along(const GridGuide& guide, int axis) {
    const float samples_a_tile = sample_budget / static_cast<float>(guide.tiles.x * guide.tiles.y);
    const int voters = std::min(odd_count(std::sqrt(samples_a_tile)), most_samples_a_side);
    const float pixel = 1 / std::max(glm::distance(guide.corners[0], guide.corners[axis == 0 ? 1 : 3]), 1.0f);
    const auto cut = [&](int index) { return place_of(guide, Vec2(static_cast<float>(index)))[axis]; };
    std::vector<Strip> strips(guide.tiles[axis]);
    for (int index = 0; index < guide.tiles[axis]; ++index) {
        Strip& strip = strips[index];
        const float width = cut(index + 1) - cut(index);
        strip.middle = cut(index) + width / 2;
        strip.voters = spread(strip.middle, 0.7f * width, voters);
        if (guide.walls == WallStyle::lines && index % 2 == 0) {
            const float reach = (cut(2) - cut(1)) / 2;
            const float affordable = std::max(2 * samples_a_tile / static_cast<float>(voters), 3.0f);
            const int count = odd_count(std::min(affordable, reach / pixel + 1));
            strip.search = spread(
                strip.middle, std::min(reach, static_cast<float>(count) * std::max(width / 2, pixel)), count);
        }
    }
    return strips;
}

/// Whether more than half of the places pass.
bool most_of(const std::vector<float>& places, const auto& passes) {
    return 2 * std::ranges::count_if(places, passes) > std::ssize(places);
}

bool is_wall(const WallProbe& probe, const Strip& column, const Strip& row) {
    if (column.search.empty() == row.search.empty()) {
        std::ptrdiff_t votes = 0;
        for (const float y : row.voters) {
            votes += std::ranges::count_if(column.voters, [&](float x) { return probe.is_wall_at({x, y}); });
        }
        return 2 * votes > std::ssize(column.voters) * std::ssize(row.voters);
    }
    const bool upright = row.search.empty();
    return most_of(upright ? row.voters : column.voters, [&](float along) {
        return std::ranges::any_of(upright ? column.search : row.search, [&](float across) {
            return probe.is_wall_at(upright ? Vec2{across, along} : Vec2{along, across});
        });
    });
}

MazePlan sample_tiles(const Image& image, const GridGuide& guide) {
    const Page page(image, guide);
    const WallProbe probe(page, guide);
    const std::vector<Strip> columns = strips_along(guide, 0);
    const std::vector<Strip> rows = strips_along(guide, 1);
    MazePlan plan{Maze(guide.tiles)};
    for_each_point(guide.tiles, [&](Point tile) {
        plan.maze[tile] = is_wall(probe, columns[tile.x], rows[tile.y]) ? Tile::wall : Tile::floor;
    });
    if (guide.walls == WallStyle::lines) {
        join_posts(plan.maze);
        add_lone_posts(plan.maze, guide.line_share);
    }
    plan.start = find_start_marker(
        plan.maze, [&](Point tile) { return page.colour_at({columns[tile.x].middle, rows[tile.y].middle}); });
    return plan;
}

} // namespace

Vec2 picture_point(const GridGuide& guide, Vec2 tile_corner) {
    return project(perspective_onto(guide.corners), place_of(guide, tile_corner));
}

GridReading read_grid(const Image& image, const GridGuide& guide) {
    GridReading reading{guide};
    reading.guide.tiles = glm::clamp(guide.tiles, 1, max_tiles_a_side);
    if (image.pixels.empty() || !is_convex(guide.corners)) {
        reading.plan.maze = Maze(reading.guide.tiles);
        reading.doubt = describe(image.pixels.empty() ? Doubt::blank : Doubt::bad_corners);
        return reading;
    }
    reading.plan = sample_tiles(image, reading.guide);
    if (const std::optional<Doubt> doubt = doubt_about(likeness_of(reading.plan.maze))) {
        reading.doubt = describe(*doubt);
    }
    return reading;
}

} // namespace shardmaze::importer
