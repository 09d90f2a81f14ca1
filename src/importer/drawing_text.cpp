#include "shardmaze/importer/text_formats.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace shardmaze::importer {
namespace {

constexpr std::string_view post_symbols = "+o";

/// A line of a drawing that runs from post to post, such as `+--+  +`.
bool is_post_line(const TextLine& line) {
    const std::string_view text = std::string_view(line.text).substr(line.text.find_first_not_of(' '));
    return text.size() >= 3 && is_one_of(text.front(), post_symbols) &&
           is_one_of(text.back(), post_symbols) && !is_one_of('|', text) &&
           (is_one_of('-', text) || is_made_of(text, "+o "));
}

/// The columns from one post to the next.
std::size_t post_spacing(const TextLines& drawing) {
    std::size_t spacing = 0;
    for (const TextLine& line : drawing) {
        const std::size_t length = is_post_line(line) ? line.text.size() : 0;
        for (std::size_t column = 0; column < length; ++column) {
            spacing = line.text[column] == drawing.front().text.back() ? std::gcd(spacing, column) : spacing;
        }
    }
    if (spacing < 2) {
        throw std::runtime_error("the posts of the drawing do not line up");
    }
    return spacing;
}

/// Adds one line of a drawing to its row of tiles. `G` is a goal in these files, and no ghost.
void trace_line(const TextLine& line, std::size_t spacing, std::string& row) {
    const bool posts = is_post_line(line);
    for (std::size_t column = 0; column < line.text.size(); ++column) {
        const char symbol = line.text[column];
        const bool on_post = column % spacing == 0;
        const std::size_t tile = column / spacing * 2 + (on_post ? 0 : 1);
        if (symbol == '|' && (!on_post || tile >= row.size())) {
            throw std::runtime_error(fmt::format("line {} has a wall that is not under a post", line.number));
        }
        if (tile >= row.size()) {
            continue;
        }
        if (posts ? symbol == '-' || (on_post && symbol != ' ') : symbol == '|') {
            row[tile] = '#';
        } else if (is_one_of(symbol, "PS") && row[tile] != '#') {
            row[tile] = 'P';
        }
    }
}

} // namespace

TextLines drawing_rows(const TextLines& lines) {
    const auto is_side = [](const TextLine& line) { return std::ranges::count(line.text, '|') >= 2; };
    const auto is_part = [&](const TextLine& line) { return is_post_line(line) || is_side(line); };
    const TextLines drawing = body_of(lines, is_post_line);
    if (drawing.size() < 2 || count_in(drawing, '-') == 0 || count_in(drawing, '|') == 0) {
        return {};
    }
    if (body_of(lines, is_part).size() != drawing.size()) {
        throw std::runtime_error("the drawing lacks its top or bottom wall");
    }
    const std::size_t spacing = post_spacing(drawing);
    TextLines post_lines = drawing;
    std::erase_if(post_lines, std::not_fn(is_post_line));
    const std::string open_row((width_of(post_lines) - 1) / spacing * 2 + 1, '.');
    // A cell may be any number of lines tall, even none where its line was blank.
    TextLines rows;
    for (const TextLine& line : drawing) {
        if (is_post_line(line)) {
            rows.resize(rows.size() + 2, {line.number, open_row});
        }
        trace_line(line, spacing, rows.rbegin()[is_post_line(line) ? 1 : 0].text);
    }
    rows.pop_back();
    return rows;
}

} // namespace shardmaze::importer
