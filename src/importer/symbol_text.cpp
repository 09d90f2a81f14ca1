#include "shardmaze/importer/text_formats.hpp"

#include <algorithm>

namespace shardmaze::importer {
namespace {

/// The commonest of these in a grid is its wall.
constexpr std::string_view wall_symbols = "#%@X*W";
/// Floor, marks, and the trail of a solution.
constexpr std::string_view floor_symbols = " ._PGoOSEFABse*+xX";

/// Whether a line is meant as a row, even if a symbol or two in it is wrong.
bool is_mostly(const TextLine& line, std::string_view symbols) {
    const auto known =
        std::ranges::count_if(line.text, [&](char each) { return each != ' ' && is_one_of(each, symbols); });
    return 10 * known >= 7 * (std::ssize(line.text) - std::ranges::count(line.text, ' '));
}

/// Text is taller than it is wide, so people space their symbols out (`# # #`) or type each twice.
void undo_widening(TextLines& rows) {
    const auto all_pairs = [&](const auto& passes) {
        return std::ranges::all_of(rows, [&](const TextLine& row) {
            for (std::size_t column = 0; column < row.text.size(); column += 2) {
                if (!passes(row.text[column], symbol_at(row, column + 1))) {
                    return false;
                }
            }
            return true;
        });
    };
    const bool spaced = all_pairs([](char, char second) { return second == ' '; });
    const bool doubled = count_in(rows, ' ') > count_in(rows, '.') &&
                         all_pairs([](char first, char second) { return (first == '#') == (second == '#'); });
    if (!spaced && !doubled) {
        return;
    }
    for (TextLine& row : rows) {
        std::string narrow;
        for (std::size_t column = 0; column < row.text.size(); column += 2) {
            narrow += row.text[column] == ' ' ? symbol_at(row, column + 1) : row.text[column];
        }
        row.text = narrow;
    }
}

void rewrite_floor(TextLines& rows) {
    // Beside S for start and no P for player, G is a goal.
    const bool arcade = count_in(rows, 'P') > 0 || count_in(rows, 'S') == 0;
    // Where spaces are floor, a short row has lost some from its end.
    const std::size_t width = count_in(rows, ' ') > 0 ? width_of(rows) : 0;
    for (TextLine& row : rows) {
        row.text.resize(std::max(width, row.text.size()), ' ');
        for (char& symbol : row.text) {
            if (!arcade && symbol == 'S') {
                symbol = 'P';
            } else if (!is_one_of(symbol, own_symbols) || (!arcade && symbol == 'G')) {
                symbol = '.';
            }
        }
    }
}

} // namespace

TextLines symbol_rows(const TextLines& lines) {
    const char wall =
        std::ranges::max(wall_symbols, {}, [&](char symbol) { return count_in(lines, symbol); });
    const std::string symbols = wall + std::string(floor_symbols);
    TextLines rows = body_of(lines, [&](const TextLine& line) {
        return std::ranges::count(line.text, wall) >= 2 && is_mostly(line, symbols);
    });
    for (TextLine& row : rows) {
        require_symbols(row, symbols);
        std::ranges::replace(row.text, wall, '#');
    }
    if (!rows.empty()) {
        undo_widening(rows);
        rewrite_floor(rows);
    }
    return rows;
}

} // namespace shardmaze::importer
