#include "shardmaze/importer/tile_vote.hpp"

#include "shardmaze/importer/posts.hpp"

#include <algorithm>
#include <numeric>
#include <span>

namespace shardmaze::importer {
namespace {

/// A clear vote has at least this share on the winning side.
constexpr float clear_majority = 0.6f;
/// Floor with this share of its pixels only just over the threshold may be a faint wall.
constexpr float faint_wall = 0.8f;

/// The share of wall pixels in each tile of one row.
std::vector<float> wall_shares(const Grid<Tone>& tones, Tone threshold, const GridLayout& layout, int row) {
    std::vector<std::uint16_t> by_column(tones.size().x);
    for (int y = layout.rows[row]; y < layout.rows[row + 1]; ++y) {
        const std::span<const Tone> line(&tones[{0, y}], by_column.size());
        std::ranges::transform(line, by_column, by_column.begin(), [=](Tone tone, std::uint16_t count) {
            return static_cast<std::uint16_t>(count + (tone < threshold ? 1 : 0));
        });
    }
    std::vector<float> shares(layout.tiles().x);
    for (std::size_t column = 0; column < shares.size(); ++column) {
        const int left = layout.columns[column];
        const int right = layout.columns[column + 1];
        const int walls = std::accumulate(by_column.begin() + left, by_column.begin() + right, 0);
        const int area = (right - left) * (layout.rows[row + 1] - layout.rows[row]);
        shares[column] = static_cast<float>(walls) / static_cast<float>(area);
    }
    return shares;
}

} // namespace

TileVote vote_on_tiles(const Grid<Tone>& tones, Tone threshold, const GridLayout& layout) {
    const bool lines = layout.walls == WallStyle::lines;
    const Tone faint_threshold = std::midpoint(threshold, Tone{255});
    TileVote vote{Maze(layout.tiles())};
    for (int y = 0; y < layout.tiles().y; ++y) {
        const std::vector<float> shares = wall_shares(tones, threshold, layout, y);
        const std::vector<float> faint_shares = wall_shares(tones, faint_threshold, layout, y);
        for (int x = 0; x < layout.tiles().x; ++x) {
            const bool wall = shares[x] > 0.5f;
            const bool post = lines && x % 2 == 0 && y % 2 == 0;
            const bool clear = wall ? shares[x] >= clear_majority
                                    : 1 - shares[x] >= clear_majority && faint_shares[x] < faint_wall;
            vote.maze[{x, y}] = wall ? Tile::wall : Tile::floor;
            vote.unclear += clear || post ? 0 : 1;
        }
    }
    if (lines) {
        join_posts(vote.maze);
    }
    return vote;
}

} // namespace shardmaze::importer
