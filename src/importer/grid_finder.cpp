#include "shardmaze/importer/grid_finder.hpp"

#include "shardmaze/importer/candidate.hpp"
#include "shardmaze/importer/drawing.hpp"
#include "shardmaze/importer/start_marker.hpp"
#include "shardmaze/importer/wall_profile.hpp"

#include <algorithm>
#include <utility>

namespace shardmaze::importer {
namespace {

/// Highest first, so that a faint wall counts unless that spoils the maze.
constexpr std::array<Tone, 4> thresholds{224, 176, 128, 72};
constexpr Tone middle_tone = 128;
/// What looks like a frame is the maze's own outer wall if the maze reads well that way.
constexpr float frame_handicap = 0.2f;

Grid<Tone> tones_of(const Image& image, const Palette& palette) {
    Grid<Tone> tones(image.size);
    std::ranges::transform(image.pixels, &tones[{0, 0}],
                           [scale = ToneScale(palette), backdrop = palette.backdrop](
                               const glm::u8vec4& pixel) { return scale(flatten(pixel, backdrop)); });
    return tones;
}

/// Keeps the least odd reading of these tones in `best`, counting `handicap` against each.
void improve(std::optional<Candidate>& best, const Grid<Tone>& tones, const Palette& palette,
             float handicap) {
    const auto is_beaten_by = [&](float oddity) { return !best || oddity + handicap < best->oddity; };
    for (const Tone threshold : thresholds) {
        for (const GridLayout& layout : likely_layouts(tones, threshold)) {
            std::optional<Candidate> candidate = try_layout(tones, palette, threshold, layout);
            if (candidate && is_beaten_by(candidate->oddity)) {
                candidate->oddity += handicap;
                best = std::move(candidate);
            }
            if (!is_beaten_by(least_oddity(palette))) {
                return;
            }
        }
    }
}

std::optional<Candidate> best_candidate(const Image& image, const std::vector<Palette>& palettes) {
    std::optional<Candidate> best;
    const auto could_improve = [&](float oddity) { return !best || oddity < best->oddity; };
    for (const Palette& palette : palettes) {
        if (!could_improve(least_oddity(palette))) {
            continue;
        }
        Grid<Tone> tones = tones_of(image, palette);
        restore_cropped_walls(tones, thresholds.front());
        improve(best, tones, palette, 0);
        if (could_improve(frame_handicap) && erase_frame(tones, middle_tone)) {
            improve(best, tones, palette, frame_handicap);
        }
    }
    return best;
}

std::array<Vec2, 4> corners_of(Vec2 first, Vec2 last) {
    return {first, {last.x, first.y}, last, {first.x, last.y}};
}

GridGuide guide_for(const Candidate& candidate) {
    const GridLayout& layout = candidate.layout;
    const bool inverted = has_light_walls(candidate.palette);
    GridGuide guide{.tiles = layout.tiles(),
                    .walls = layout.walls,
                    .threshold = inverted ? 255 - candidate.threshold : candidate.threshold,
                    .inverted = inverted,
                    .palette = candidate.palette};
    Vec2 first(layout.columns.front(), layout.rows.front());
    Vec2 last(layout.columns.back(), layout.rows.back());
    if (layout.walls == WallStyle::lines) {
        // A guide's outer lines are as wide as its inner ones, even where the picture crops them.
        const Vec2 line = line_width(layout);
        first = Vec2(layout.columns[1], layout.rows[1]) - line;
        last = Vec2(layout.columns.rbegin()[1], layout.rows.rbegin()[1]) + line;
        guide.line_share = line_share(layout);
    }
    guide.corners = corners_of(first, last);
    return guide;
}

GridReading reading_of(const Image& image, const Candidate& candidate) {
    const auto colour_at = [&](Point tile) {
        const GridLayout& layout = candidate.layout;
        const Point middle{(layout.columns[tile.x] + layout.columns[tile.x + 1]) / 2,
                           (layout.rows[tile.y] + layout.rows[tile.y + 1]) / 2};
        return flatten(image[middle], candidate.palette.backdrop);
    };
    return {guide_for(candidate),
            {candidate.maze, find_start_marker(candidate.maze, colour_at)},
            candidate.doubt ? std::optional(describe(*candidate.doubt)) : std::nullopt};
}

/// The wall pixels that lie farthest towards each corner, which on a photo are often the maze's corners.
std::array<Vec2, 4> outermost_walls(const Image& image, const Palette& palette) {
    const std::array<Vec2, 4> outwards = corners_of({-1, -1}, {1, 1});
    std::array<Vec2, 4> corners = corners_of(Vec2(image.size) * 0.4f, Vec2(image.size) * 0.6f);
    const ToneScale scale(palette);
    const Point stride = image.size / 512 + 1;
    for_each_point(image.size / stride, [&](Point step) {
        const Vec2 place(step * stride);
        if (scale(flatten(image[step * stride], palette.backdrop)) < thresholds.back()) {
            for (std::size_t corner = 0; corner < corners.size(); ++corner) {
                if (glm::dot(place - corners[corner], outwards[corner]) > 0) {
                    corners[corner] = place;
                }
            }
        }
    });
    return corners;
}

/// A place to start from when no grid fits: the darkest colour is taken for the walls.
GridReading rough_reading(const Image& image, const std::vector<Palette>& palettes) {
    GridGuide guide{corners_of({0, 0}, Vec2(image.size))};
    if (!palettes.empty()) {
        guide.palette = palettes.front();
        guide.inverted = has_light_walls(guide.palette);
        guide.corners = outermost_walls(image, guide.palette);
    }
    GridReading reading = read_grid(image, guide);
    reading.doubt = describe(palettes.empty() ? Doubt::blank : Doubt::no_grid);
    return reading;
}

} // namespace

GridReading find_grid(const Image& image) {
    if (const std::optional<Maze> maze = maze_drawn_as(image)) {
        return {{corners_of({0, 0}, Vec2(image.size)), maze->size()}, {*maze}};
    }
    const std::vector<Palette> palettes = likely_palettes(image);
    const std::optional<Candidate> best = best_candidate(image, palettes);
    return best ? reading_of(image, *best) : rough_reading(image, palettes);
}

} // namespace shardmaze::importer
