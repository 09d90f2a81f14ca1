#pragma once

#include "shardmaze/sim/game.hpp"

#include <string>

namespace shardmaze {

/// The whole state, in bytes that are the same on every platform. A snapshot is good only for the build's own
/// rules: it is not a format to keep.
std::string save_snapshot(const Game& game);

/// Throws std::runtime_error unless the bytes give a game that is safe to play on.
Game load_snapshot(std::string_view bytes);

/// Of every field that a snapshot holds.
std::uint64_t hash_of(const Game& game);

} // namespace shardmaze
