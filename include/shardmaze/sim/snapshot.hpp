#pragma once

#include "shardmaze/sim/game.hpp"

#include <string>

namespace shardmaze {

/// The whole state, in bytes that are the same on every platform. A snapshot is good only for the build's own
/// rules: it is not a format to keep.
std::string save_snapshot(const Game& game);

/// Takes what save_snapshot gave. Throws std::exception if it is cut short or claims an absurd length.
Game load_snapshot(const std::string& bytes);

/// Of the snapshot, so of every field that a snapshot holds.
std::uint64_t hash_of(const Game& game);

} // namespace shardmaze
