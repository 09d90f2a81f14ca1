#include "shardmaze/importer/text_formats.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace shardmaze::importer {
namespace {

constexpr std::string_view separators = " ,;[]{}()\"";

/// None for a line of words that happens to hold a date or a number.
std::ptrdiff_t digits_in(const TextLine& line) {
    const std::ptrdiff_t digits = std::ranges::count(line.text, '0') + std::ranges::count(line.text, '1');
    return 3 * digits > std::ssize(line.text) ? digits : 0;
}

/// 1, unless the outer wall is plainly made of 0.
char wall_digit(const TextLines& rows) {
    std::string border = rows.front().text + rows.back().text;
    for (const TextLine& row : rows) {
        border += {row.text.front(), row.text.back()};
    }
    return 5 * std::ranges::count(border, '0') > 4 * std::ssize(border) ? '0' : '1';
}

} // namespace

TextLines digit_rows(const TextLines& all_lines) {
    TextLines lines = all_lines;
    std::ptrdiff_t most_digits = 0;
    for (TextLine& line : lines) {
        std::erase_if(line.text, [](char symbol) { return is_one_of(symbol, separators); });
        most_digits = std::max(most_digits, digits_in(line));
    }
    std::erase_if(lines, [](const TextLine& line) { return line.text.empty(); });
    // Programs often write the size above the grid, in digits too.
    TextLines rows = body_of(lines, [&](const TextLine& line) { return 2 * digits_in(line) > most_digits; });
    if (rows.empty() ||
        2 * (count_in(rows, '0') + count_in(rows, '1')) < std::ssize(rows) * std::ssize(rows.front().text)) {
        return {};
    }
    const char wall = wall_digit(rows);
    for (TextLine& row : rows) {
        require_symbols(row, "01SE");
        if (row.text.size() != rows.front().text.size()) {
            throw std::runtime_error(fmt::format("lines {} and {} have different numbers of digits",
                                                 rows.front().number, row.number));
        }
        for (char& symbol : row.text) {
            const char floor = symbol == 'S' ? 'P' : '.';
            symbol = symbol == wall ? '#' : floor;
        }
    }
    return rows;
}

} // namespace shardmaze::importer
