#include "shardmaze/importer/grid_layout.hpp"

#include "shardmaze/importer/rhythm.hpp"
#include "shardmaze/importer/wall_profile.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace shardmaze::importer {
namespace {

/// Which edges to fit a grid to.
struct EdgeChoice {
    /// How long an edge must be, beside the longest.
    float strength = 0;
    /// Whether the far sides of the outer walls count. They mislead where those are bolder, or cropped.
    bool outsides = false;
};

/// A small or freehand maze needs all the edges that it has. Long edges alone pass over lettering and
/// markers.
constexpr std::array edge_choices{EdgeChoice{0.03f, true}, EdgeChoice{0.03f}, EdgeChoice{0.2f}};

int nearest(float value) {
    return static_cast<int>(std::lround(value));
}

std::vector<int> peaks_of(const std::vector<int>& counts, PixelRange extent, float strength) {
    // Speckle adds edges everywhere alike.
    std::vector<int> sorted(counts.begin() + extent.begin, counts.end());
    std::ranges::sort(sorted);
    const int speckle = sorted[sorted.size() / 4];
    const int least = speckle + nearest(strength * static_cast<float>(sorted.back() - speckle));
    std::vector<int> peaks;
    for (int pixel = extent.begin; pixel < extent.end; ++pixel) {
        if (counts[pixel] > least) {
            peaks.push_back(pixel);
        }
    }
    return peaks;
}

/// One axis of a maze, with edges that keep to a rhythm.
struct Axis {
    PixelRange extent;
    WallEdges edges;
    Rhythm rhythm;
};

std::optional<Axis> measure_axis(const AxisProfile& profile, EdgeChoice choice) {
    WallEdges edges{peaks_of(profile.floor_starts, profile.extent, choice.strength),
                    peaks_of(profile.wall_starts, profile.extent, choice.strength)};
    if (edges.floor_starts.empty() || edges.wall_starts.empty()) {
        return std::nullopt;
    }
    const PixelRange inside{edges.floor_starts.front(), edges.wall_starts.back()};
    if (inside.length() <= 0) {
        return std::nullopt;
    }
    std::erase_if(edges.wall_starts, [&](int pixel) { return pixel <= inside.begin; });
    std::erase_if(edges.floor_starts, [&](int pixel) { return pixel >= inside.end; });
    if (choice.outsides) {
        edges.wall_starts.insert(edges.wall_starts.begin(), profile.extent.begin);
        edges.floor_starts.push_back(profile.extent.end);
    }
    const std::optional<Rhythm> rhythm = find_rhythm(edges);
    return rhythm ? std::optional(Axis{profile.extent, edges, *rhythm}) : std::nullopt;
}

/// Where the floor ends, by the rhythm.
float last_wall_start(const Axis& axis) {
    const Rhythm& rhythm = axis.rhythm;
    const float distance = static_cast<float>(axis.edges.wall_starts.back()) - rhythm.wall_phase;
    return rhythm.wall_phase + std::round(distance / rhythm.period) * rhythm.period;
}

/// The edge that the rhythm puts at `place`. A line a pixel wide is missed by anything less exact.
int snap(float place, const std::vector<int>& edges, float reach) {
    const auto first =
        std::ranges::lower_bound(edges, place - reach, {}, [](int edge) { return float(edge); });
    const auto last =
        std::ranges::upper_bound(edges, place + reach, {}, [](int edge) { return float(edge); });
    return first == last ? nearest(place) : first[(last - first) / 2];
}

Vec2 border_width(const Axis& axis, const Cuts& inner) {
    return {inner.front() - axis.extent.begin, axis.extent.end - inner.back()};
}

/// Adds outer walls of so many tiles to the cuts between them.
Cuts with_border(const Axis& axis, const Cuts& inner, float tile, Point tiles) {
    Cuts cuts;
    for (int count = tiles.x; count > 0; --count) {
        cuts.push_back(
            std::max(inner.front() - nearest(static_cast<float>(count) * tile), axis.extent.begin));
    }
    cuts.insert(cuts.end(), inner.begin(), inner.end());
    for (int count = 1; count <= tiles.y; ++count) {
        cuts.push_back(std::min(inner.back() + nearest(static_cast<float>(count) * tile), axis.extent.end));
    }
    return cuts;
}

/// The cuts from the first floor to the last, and the width of a wall tile.
struct InnerCuts {
    Cuts cuts;
    float wall = 1;
};

std::optional<InnerCuts> cut_into_lines(const Axis& axis) {
    const auto [period, floor_phase, wall_phase] = axis.rhythm;
    const float inside = last_wall_start(axis) - floor_phase;
    const int cells = floor_to_int(inside / period) + 1;
    const float corridor = inside - static_cast<float>(cells - 1) * period;
    if (cells < 1 || std::min(corridor, period - corridor) < 0.5f) {
        return std::nullopt;
    }
    InnerCuts inner{.wall = std::max(period - corridor, 1.0f)};
    for (int cell = 0; cell < cells; ++cell) {
        const float start = floor_phase + static_cast<float>(cell) * period;
        inner.cuts.push_back(snap(start, axis.edges.floor_starts, period / 4));
        inner.cuts.push_back(snap(start + corridor, axis.edges.wall_starts, period / 4));
    }
    return inner;
}

/// A period is one block where walls start in any column, and two where they keep to every other.
std::optional<InnerCuts> cut_into_blocks(const Axis& axis) {
    const float inside = last_wall_start(axis) - axis.rhythm.floor_phase;
    for (const float block : {axis.rhythm.period, axis.rhythm.period / 2}) {
        const int count = nearest(inside / block);
        // Blur and the threshold fatten or thin every wall alike.
        const float swell = static_cast<float>(count) * block - inside;
        if (count > 0 && block >= 1 && std::abs(swell) <= 0.25f * block) {
            InnerCuts inner{.wall = block};
            for (int index = 0; index <= count; ++index) {
                const float place = axis.rhythm.floor_phase - swell / 2 + static_cast<float>(index) * block;
                inner.cuts.push_back(nearest(place));
            }
            return inner;
        }
    }
    return std::nullopt;
}

/// Equal but for rounding and blur.
bool is_near(Vec2 widths, Vec2 wanted, float tile) {
    const Vec2 error = glm::abs(widths - wanted);
    return std::max(error.x, error.y) <= 1.5f + 0.1f * tile;
}

std::optional<GridLayout> lay_out(const Axis& across, const Axis& down, WallStyle walls, bool fills_picture) {
    const auto cut = walls == WallStyle::lines ? cut_into_lines : cut_into_blocks;
    const std::optional<InnerCuts> columns = cut(across);
    const std::optional<InnerCuts> rows = cut(down);
    if (!columns || !rows) {
        return std::nullopt;
    }
    const Vec2 sides = border_width(across, columns->cuts);
    const Vec2 ends = border_width(down, rows->cuts);
    const Vec2 side_tiles = glm::max(glm::round(sides / columns->wall), 1.0f);
    const Vec2 end_tiles = glm::max(glm::round(ends / rows->wall), 1.0f);
    // A thick border of whole blocks is part of the maze. Any other is a margin or a bolder line.
    const bool whole = walls == WallStyle::blocks &&
                       is_near(sides, side_tiles * columns->wall, columns->wall) &&
                       is_near(ends, end_tiles * rows->wall, rows->wall);
    const bool plain_border =
        is_near(sides, Vec2(columns->wall), columns->wall) && is_near(ends, Vec2(rows->wall), rows->wall);
    const bool bold_border =
        !fills_picture && is_near(sides, Vec2(ends.x), ends.x) && is_near(ends, Vec2(sides.x), sides.x);
    return GridLayout{with_border(across, columns->cuts, columns->wall, whole ? Point(side_tiles) : Point(1)),
                      with_border(down, rows->cuts, rows->wall, whole ? Point(end_tiles) : Point(1)), walls,
                      !plain_border && !bold_border};
}

Cuts every_pixel(PixelRange extent) {
    Cuts cuts(extent.length() + 1);
    std::iota(cuts.begin(), cuts.end(), extent.begin);
    return cuts;
}

/// Whether there is a tile between two outer walls, and every tile has a pixel.
bool is_usable(const Cuts& cuts) {
    return cuts.size() >= 4 && std::ranges::adjacent_find(cuts, std::greater_equal()) == cuts.end();
}

/// The mean width of every other tile from `first`, short of the last.
float mean_width(const Cuts& cuts, std::size_t first) {
    int sum = 0;
    int count = 0;
    for (std::size_t tile = first; tile + 2 < cuts.size(); tile += 2) {
        sum += cuts[tile + 1] - cuts[tile];
        ++count;
    }
    return count > 0 ? static_cast<float>(sum) / static_cast<float>(count)
                     : static_cast<float>(cuts[1] - cuts[0]);
}

} // namespace

std::vector<GridLayout> likely_layouts(const Grid<Tone>& tones, Tone threshold) {
    const std::optional<WallProfile> profile = profile_walls(tones, threshold);
    if (!profile) {
        return {};
    }
    std::vector<GridLayout> layouts;
    const Point extent{profile->across.extent.length(), profile->down.extent.length()};
    // A scan or a screenshot may have a fringe.
    const bool fills_picture = glm::all(glm::greaterThan(extent + 8, tones.size()));
    const auto offer = [&](const std::optional<GridLayout>& layout) {
        if (layout && is_usable(layout->columns) && is_usable(layout->rows) &&
            std::ranges::find(layouts, *layout) == layouts.end()) {
            layouts.push_back(*layout);
        }
    };
    for (const EdgeChoice choice : edge_choices) {
        const std::optional<Axis> across = measure_axis(profile->across, choice);
        const std::optional<Axis> down = measure_axis(profile->down, choice);
        if (across && down) {
            offer(lay_out(*across, *down, WallStyle::blocks, fills_picture));
            offer(lay_out(*across, *down, WallStyle::lines, fills_picture));
        }
    }
    offer(GridLayout{every_pixel(profile->across.extent), every_pixel(profile->down.extent)});
    return layouts;
}

Vec2 line_width(const GridLayout& layout) {
    return {mean_width(layout.columns, 2), mean_width(layout.rows, 2)};
}

Vec2 corridor_width(const GridLayout& layout) {
    return {mean_width(layout.columns, 1), mean_width(layout.rows, 1)};
}

} // namespace shardmaze::importer
