#include "shardmaze/importer/candidate.hpp"

#include "shardmaze/importer/posts.hpp"
#include "shardmaze/importer/tile_vote.hpp"

#include <algorithm>
#include <utility>

namespace shardmaze::importer {
namespace {

/// Cells need not be square, but beyond this one axis has probably missed some lines.
constexpr float most_stretch = 3.1f;
/// Any scrap of a picture may pass for a maze of fewer tiles a side, so such a maze must be plain.
constexpr int fewest_telling_tiles = 7;
constexpr float slightly_odd = 0.3f;
constexpr float very_odd = 1;

/// The long side over the short, less the pixel that rounding alone can add.
float stretch_of(Vec2 size) {
    return std::max((std::max(size.x, size.y) - 1) / std::min(size.x, size.y), 1.0f);
}

float stretch_of(const GridLayout& layout) {
    return std::max(stretch_of(line_width(layout)), stretch_of(corridor_width(layout)));
}

/// Lines run between cells, so no more than a marker or two can fill one.
bool has_open_cells(const Maze& maze) {
    const Point cells = cell_count(maze);
    int filled = 0;
    for_each_point(cells, [&](Point cell) { filled += is_floor(maze, tile_of_cell(cell)) ? 0 : 1; });
    return 8 * filled <= cells.x * cells.y;
}

/// The walls of a maze make a maze too, with the page as its outer wall, so the negative of a picture often
/// reads without a doubt. It is the odder of the two. A doubt weighs less than the signs of a negative, so
/// that a blurred maze goes to a person and its crisp negative does not go to the game.
float oddity_of(const Candidate& candidate, const Likeness& likeness) {
    const GridLayout& layout = candidate.layout;
    const auto weigh = [](bool present, float weight) { return present ? weight : 0; };
    float oddity = least_oddity(candidate.palette);
    oddity += 20 * (1 - likeness.wholeness);
    oddity += likeness.openness;
    oddity += 0.5f * (stretch_of(layout) - 1);
    oddity += 0.5f * static_cast<float>(std::max(likeness.gaps - 2, 0));
    oddity += weigh(layout.border_may_be_page, 0.6f);
    oddity += weigh(line_width(layout).x > 2 * corridor_width(layout).x, 0.5f);
    oddity += weigh(candidate.doubt.has_value(), 0.45f);
    oddity += weigh(likeness.ringed, 0.1f);
    oddity += weigh(layout.tiles() % 2 != Point(1), 0.02f);
    return oddity;
}

} // namespace

float least_oddity(const Palette& palette) {
    return has_light_walls(palette) ? 0.05f : 0;
}

std::optional<Candidate> try_layout(const Grid<Tone>& tones, const Palette& palette, Tone threshold,
                                    const GridLayout& layout) {
    const Point tiles = layout.tiles();
    const bool lines = layout.walls == WallStyle::lines;
    if (std::max(tiles.x, tiles.y) > max_tiles_a_side || stretch_of(layout) > most_stretch) {
        return std::nullopt;
    }
    TileVote vote = vote_on_tiles(tones, threshold, layout);
    if (lines && !has_open_cells(vote.maze)) {
        return std::nullopt;
    }
    const Likeness likeness = likeness_of(vote.maze);
    const std::optional<Doubt> doubt = doubt_about(likeness);
    if (doubt == Doubt::no_border || doubt == Doubt::no_corridors) {
        return std::nullopt;
    }
    Candidate candidate{palette, threshold, layout, std::move(vote.maze),
                        vote.unclear > 0 ? Doubt::unclear_tiles : doubt};
    candidate.oddity = oddity_of(candidate, likeness);
    if (std::min(tiles.x, tiles.y) < fewest_telling_tiles && candidate.oddity > slightly_odd) {
        return std::nullopt;
    }
    if (layout.border_may_be_page && candidate.oddity > very_odd) {
        candidate.doubt = candidate.doubt.value_or(Doubt::negative);
    }
    if (lines) {
        add_lone_posts(candidate.maze, line_share(layout));
    }
    return candidate;
}

} // namespace shardmaze::importer
