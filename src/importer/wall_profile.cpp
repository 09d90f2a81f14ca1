#include "shardmaze/importer/wall_profile.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <span>

namespace shardmaze::importer {
namespace {

/// An outer wall has at least this share of the wall pixels in the fullest row. Lettering has fewer.
constexpr float outer_wall_share = 0.6f;

/// Enough for a row or a column, and half as much to add up as an int.
using PixelCount = std::uint16_t;
static_assert(max_pixels_a_side <= std::numeric_limits<PixelCount>::max());

struct Area {
    PixelRange columns;
    PixelRange rows;

    Point first() const { return {columns.begin, rows.begin}; }
    Point last() const { return {columns.end - 1, rows.end - 1}; }
};

std::span<const Tone> row_of(const Grid<Tone>& tones, int y, PixelRange columns) {
    return {&tones[{columns.begin, y}], static_cast<std::size_t>(columns.length())};
}

struct WallCounts {
    std::vector<int> by_column;
    std::vector<int> by_row;
};

WallCounts count_walls(const Grid<Tone>& tones, Tone threshold, const Area& area) {
    std::vector<PixelCount> by_column(tones.size().x);
    std::vector<int> by_row(tones.size().y);
    for (int y = area.rows.begin; y < area.rows.end; ++y) {
        const std::span<const Tone> row = row_of(tones, y, area.columns);
        const std::span<PixelCount> columns = std::span(by_column).subspan(area.columns.begin);
        PixelCount in_row = 0;
        for (std::size_t x = 0; x < row.size(); ++x) {
            const PixelCount wall = row[x] < threshold ? 1 : 0;
            columns[x] += wall;
            in_row += wall;
        }
        by_row[y] = in_row;
    }
    return {{by_column.begin(), by_column.end()}, by_row};
}

/// The stretches in which every count is at least `least`.
std::vector<PixelRange> bands_of(const std::vector<int>& counts, int least) {
    std::vector<PixelRange> bands;
    for (int pixel = 0; pixel < std::ssize(counts); ++pixel) {
        if (counts[pixel] >= least) {
            if (bands.empty() || bands.back().end != pixel) {
                bands.push_back({pixel, pixel});
            }
            ++bands.back().end;
        }
    }
    return bands;
}

int longest_wall(const Grid<Tone>& tones, Tone threshold, Point first, Point way) {
    int longest = 0;
    int length = 0;
    for (Point pixel = first; tones.contains(pixel); pixel += way) {
        length = tones[pixel] < threshold ? length + 1 : 0;
        longest = std::max(longest, length);
    }
    return longest;
}

/// Of the bands that blank space sets apart, the one with long walls and some depth: lettering and rules each
/// lack one. A corridor from gap to gap cuts a maze in two, so bands with an equal outer wall stay with it.
PixelRange main_band(const Grid<Tone>& tones, Tone threshold, const std::vector<int>& counts, Point way) {
    const auto fullest = [&](PixelRange band) {
        return std::max_element(counts.begin() + band.begin, counts.begin() + band.end);
    };
    const auto wall_in = [&](PixelRange band) {
        return longest_wall(tones, threshold, static_cast<int>(fullest(band) - counts.begin()) * (1 - way),
                            way);
    };
    std::vector<PixelRange> bands = bands_of(counts, 1);
    const PixelRange main = std::ranges::max(
        bands, {}, [&](PixelRange band) { return wall_in(band) * std::sqrt(band.length()); });
    std::erase_if(bands, [&, count = *fullest(main), wall = wall_in(main)](PixelRange band) {
        return 5 * std::abs(*fullest(band) - count) > count || 3 * wall_in(band) < wall;
    });
    return {bands.front().begin, bands.back().end};
}

/// The first and the last of them are the outer walls.
std::vector<PixelRange> solid_bands(const std::vector<int>& counts) {
    const float least = outer_wall_share * static_cast<float>(std::ranges::max(counts));
    return bands_of(counts, static_cast<int>(std::ceil(least)));
}

/// The outer walls of what seems to be a maze.
struct Outline {
    Area outside;
    Area inside;
    /// Whether they hold most of the drawing that they are part of.
    bool holds_most = false;
};

bool holds_most(const std::vector<int>& counts, PixelRange range) {
    const int inside = std::reduce(counts.begin() + range.begin, counts.begin() + range.end);
    return 3 * inside >= 2 * std::reduce(counts.begin(), counts.end());
}

std::optional<Outline> find_outline(const Grid<Tone>& tones, Tone threshold) {
    Area area{{0, tones.size().x}, {0, tones.size().y}};
    const WallCounts all = count_walls(tones, threshold, area);
    if (std::ranges::max(all.by_row) == 0) {
        return std::nullopt;
    }
    area.rows = main_band(tones, threshold, all.by_row, {1, 0});
    area.columns = main_band(tones, threshold, count_walls(tones, threshold, area).by_column, {0, 1});
    const WallCounts main = count_walls(tones, threshold, area);
    const std::vector<PixelRange> columns = solid_bands(main.by_column);
    const std::vector<PixelRange> rows = solid_bands(main.by_row);
    const Area outside{{columns.front().begin, columns.back().end}, {rows.front().begin, rows.back().end}};
    const Area inside{{columns.front().end, columns.back().begin}, {rows.front().end, rows.back().begin}};
    return Outline{outside, inside,
                   holds_most(main.by_column, outside.columns) && holds_most(main.by_row, outside.rows)};
}

/// The last pixel of the wall that carries on out of the maze's area from a corner, if one does.
std::optional<Point> overhang(const Grid<Tone>& tones, Tone threshold, const Area& area, Point way) {
    // The cap of a line or a bold post sticks out a little.
    constexpr int shortest = 5;
    // The two corners on the side that faces this way.
    const Point across = (area.last() - area.first()) * way;
    for (const Point corner :
         {glm::max(area.first(), area.first() + across), glm::min(area.last(), area.last() + across)}) {
        int length = 0;
        while (tones.value_or(corner + (length + 1) * way, threshold) < threshold) {
            ++length;
        }
        if (length >= shortest) {
            return corner + length * way;
        }
    }
    return std::nullopt;
}

AxisProfile blank_profile(PixelRange extent) {
    return {extent, std::vector<int>(extent.end), std::vector<int>(extent.end)};
}

void add_edges_along(std::span<const Tone> row, Tone threshold, AxisProfile& across) {
    const std::span<int> floor_starts = std::span(across.floor_starts).subspan(across.extent.begin);
    const std::span<int> wall_starts = std::span(across.wall_starts).subspan(across.extent.begin);
    for (std::size_t x = 1; x < row.size(); ++x) {
        const int was_wall = row[x - 1] < threshold ? 1 : 0;
        const int is_wall = row[x] < threshold ? 1 : 0;
        floor_starts[x] += was_wall * (1 - is_wall);
        wall_starts[x] += is_wall * (1 - was_wall);
    }
}

int count_wall_facing_floor(std::span<const Tone> walls, std::span<const Tone> floors, Tone threshold) {
    int count = 0;
    for (std::size_t x = 0; x < walls.size(); ++x) {
        count += (walls[x] < threshold ? 1 : 0) * (floors[x] < threshold ? 0 : 1);
    }
    return count;
}

} // namespace

void restore_cropped_walls(Grid<Tone>& tones, Tone threshold) {
    const std::optional<Outline> outline = find_outline(tones, threshold);
    if (!outline) {
        return;
    }
    Point first = outline->outside.first();
    Point last = outline->outside.last();
    std::vector<Point> cropped;
    for (const Point way : compass) {
        const std::optional<Point> end = overhang(tones, threshold, outline->outside, way);
        if (end && !tones.contains(*end + way)) {
            cropped.push_back(way);
            first = glm::min(first, *end);
            last = glm::max(last, *end);
        }
    }
    for (const Point way : cropped) {
        const Point inwards = (last - first) * way;
        for_each_point(glm::max(first, first + inwards), glm::min(last, last + inwards),
                       [&](Point pixel) { tones[pixel] = 0; });
    }
}

bool erase_frame(Grid<Tone>& tones, Tone threshold) {
    // Clear of the frame's blur.
    constexpr int inset = 2;
    const std::optional<Outline> outline = find_outline(tones, threshold);
    if (!outline) {
        return false;
    }
    const Point first = outline->inside.first() + inset;
    const Point last = outline->inside.last() - inset;
    bool framed = first.x < last.x && first.y < last.y;
    const auto check = [&](Point pixel) { framed = framed && tones[pixel] >= threshold; };
    for_each_point(first, {last.x, first.y}, check);
    for_each_point(first, {first.x, last.y}, check);
    for_each_point({last.x, first.y}, last, check);
    for_each_point({first.x, last.y}, last, check);
    if (framed) {
        for_each_point(tones.size(), [&](Point pixel) {
            tones[pixel] = pixel == glm::clamp(pixel, first, last) ? tones[pixel] : Tone{255};
        });
    }
    return framed;
}

std::optional<WallProfile> profile_walls(const Grid<Tone>& tones, Tone threshold) {
    const std::optional<Outline> outline = find_outline(tones, threshold);
    if (!outline || !outline->holds_most) {
        return std::nullopt;
    }
    // Where walls carry on, what passed for the outer wall is an inner one.
    const Area area = outline->outside;
    if (std::ranges::any_of(compass,
                            [&](Point way) { return overhang(tones, threshold, area, way).has_value(); })) {
        return std::nullopt;
    }
    WallProfile profile{blank_profile(area.columns), blank_profile(area.rows)};
    for (int y = area.rows.begin + 1; y < area.rows.end; ++y) {
        const std::span<const Tone> above = row_of(tones, y - 1, area.columns);
        const std::span<const Tone> row = row_of(tones, y, area.columns);
        add_edges_along(row, threshold, profile.across);
        profile.down.floor_starts[y] = count_wall_facing_floor(above, row, threshold);
        profile.down.wall_starts[y] = count_wall_facing_floor(row, above, threshold);
    }
    return profile;
}

} // namespace shardmaze::importer
