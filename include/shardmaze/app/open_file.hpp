#pragma once

#include "shardmaze/replay/replay.hpp"

namespace shardmaze {

/// What a file that the player brings turns out to be.
using Opened = Replay;

/// Goes by its contents, not its ending. Throws std::runtime_error, naming the file and the cause.
Opened open_file(const std::filesystem::path& file);

} // namespace shardmaze
