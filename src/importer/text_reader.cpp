#include "shardmaze/importer/text_reader.hpp"

#include "shardmaze/importer/text_formats.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

namespace shardmaze::importer {
namespace {

/// Short rows are filled out with wall.
MazePlan plan_of(const TextLines& rows) {
    if (std::max(width_of(rows), rows.size()) > max_tiles_a_side) {
        throw std::runtime_error(fmt::format("the maze is {}x{} tiles, and the limit is {} a side",
                                             width_of(rows), rows.size(), max_tiles_a_side));
    }
    MazePlan plan{Maze(Point(width_of(rows), rows.size()))};
    for_each_point(plan.maze.size(), [&](Point tile) {
        const char symbol = symbol_at(rows[tile.y], tile.x);
        plan.maze[tile] = is_one_of(symbol, "# ") ? Tile::wall : Tile::floor;
        if (symbol == 'P' && !plan.start) {
            plan.start = tile;
        } else if (symbol == 'G') {
            plan.ghosts.push_back(tile);
        } else if (symbol == 'o') {
            plan.capsules.push_back(tile);
        }
    });
    return plan;
}

bool is_own_text(const TextLines& lines) {
    return std::ranges::all_of(lines, [&](const TextLine& line) {
        return line.text.size() == lines.front().text.size() && is_made_of(line.text, own_symbols);
    });
}

bool could_be_maze(const TextLines& rows) {
    return rows.size() >= 3 && width_of(rows) >= 3 && count_in(rows, '#') > 0 &&
           std::ranges::any_of(rows, [](const TextLine& row) { return !is_made_of(row.text, "#"); });
}

} // namespace

MazePlan read_maze_text(std::string_view text) {
    if (text.size() > max_text_bytes) {
        throw std::runtime_error(fmt::format("the text is over {} MiB", max_text_bytes >> 20U));
    }
    const TextLines lines = text_lines(text);
    if (lines.empty()) {
        throw std::runtime_error("the file is empty");
    }
    if (is_own_text(lines)) {
        return plan_of(lines);
    }
    for (const auto rows_of : {moving_ai_rows, drawing_rows, symbol_rows, digit_rows}) {
        if (const TextLines rows = rows_of(lines); could_be_maze(rows)) {
            return plan_of(rows);
        }
    }
    throw std::runtime_error("the text has no grid of # or %, no +--+ drawing and no Moving AI map");
}

} // namespace shardmaze::importer
