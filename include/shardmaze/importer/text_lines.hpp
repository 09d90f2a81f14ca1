#pragma once

#include <cstddef>
#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace shardmaze::importer {

struct TextLine {
    /// As an editor counts, from 1.
    int number = 0;
    std::string text;
};

using TextLines = std::vector<TextLine>;

/// The lines that are not blank, whatever the line ending or byte-order mark, with a byte for each column of
/// a maze: block characters become `#`, tabs become spaces, and trailing spaces go. Throws std::runtime_error
/// if the bytes are not text, or far too many for a maze.
TextLines text_lines(std::string_view bytes);

/// From the first line that is a row to the last, without their common indent. Titles and notes lie outside.
TextLines body_of(const TextLines& lines, const std::function<bool(const TextLine&)>& is_row);

/// The length of the longest line. There must be one.
std::size_t width_of(const TextLines& lines);

std::ptrdiff_t count_in(const TextLines& lines, char symbol);

/// A space beyond the line's end.
inline char symbol_at(const TextLine& line, std::size_t column) {
    return column < line.text.size() ? line.text[column] : ' ';
}

inline bool is_one_of(char symbol, std::string_view symbols) {
    return symbols.find(symbol) != std::string_view::npos;
}

inline bool is_made_of(std::string_view text, std::string_view symbols) {
    return text.find_first_not_of(symbols) == std::string_view::npos;
}

/// Throws std::runtime_error, naming the line and the symbol, unless the line is made of these.
void require_symbols(const TextLine& line, std::string_view symbols);

} // namespace shardmaze::importer
