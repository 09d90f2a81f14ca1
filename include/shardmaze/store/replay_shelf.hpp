#pragma once

#include "shardmaze/store/data_folder.hpp"

namespace shardmaze {

inline constexpr std::size_t recent_replay_count = 20;

/// Only a replay that the game recorded into the folder by itself is marked so.
void mark_prunable(const DataFolder& folder, const GameId& id);
/// Takes the mark off, so that it stays for good.
void keep_replay(const DataFolder& folder, const GameId& id);
bool is_prunable(const DataFolder& folder, const GameId& id);

/// Removes the replay if it is marked.
void discard_replay(const DataFolder& folder, const GameId& id);
/// Discards all but `current`, the last 20, and those of high scores and saved runs.
void prune_replays(const DataFolder& folder, const GameId& current);

} // namespace shardmaze
