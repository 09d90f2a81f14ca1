#pragma once

#include "shardmaze/importer/text_lines.hpp"

namespace shardmaze::importer {

// Each function rewrites one format as a line for each row of tiles, in the symbols of `to_marked_text`.
// It gives no rows for text in another format, and throws std::runtime_error for a mistake in its own.

inline constexpr std::string_view own_symbols = "#.PGo";

/// A Moving AI `.map`.
TextLines moving_ai_rows(const TextLines& all_lines);

/// `+--+` or `o---o`, with cells of any size.
TextLines drawing_rows(const TextLines& lines);

/// A symbol for each tile, such as `#` or `%` for wall.
TextLines symbol_rows(const TextLines& lines);

/// 0 and 1, bare or as a table.
TextLines digit_rows(const TextLines& all_lines);

} // namespace shardmaze::importer
