#pragma once

#include "shardmaze/maze/plan.hpp"

#include <cstddef>
#include <string_view>

namespace shardmaze::importer {

inline constexpr std::size_t max_text_bytes = std::size_t{16} << 20U;

/// Reads a grid of symbols, a `+--+` drawing or a Moving AI map. Throws std::runtime_error with a clause that
/// names the cause.
MazePlan read_maze_text(std::string_view text);

} // namespace shardmaze::importer
