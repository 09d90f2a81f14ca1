#pragma once

#include "shardmaze/importer/maze_file.hpp"
#include "shardmaze/replay/replay.hpp"

#include <variant>

namespace shardmaze {

/// What a file that the player brings turns out to be.
using Opened = std::variant<Replay, importer::MazeFile>;

// These go by a file's contents and not its ending, and throw std::runtime_error, naming the file and the
// cause.

Opened open_file(const std::filesystem::path& file);
/// For the command line, where nobody is there to judge a doubtful picture.
MazePlan read_maze_plan(const std::filesystem::path& file);
ImportedMaze read_maze_to_play(const std::filesystem::path& file);

bool is_replay_file(const std::filesystem::path& file);

} // namespace shardmaze
