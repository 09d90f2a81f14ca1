#pragma once

#include "shardmaze/app/options.hpp"

#include <nlohmann/json_fwd.hpp>

namespace shardmaze {

struct FrameOptions {
    PlayOptions play;
    int horde = 0;
    int shards = 0;
};

/// Times the game's own frame loop, sound and interface included, at one tick a frame without vsync.
nlohmann::ordered_json measure_frames(FrameOptions options);

} // namespace shardmaze
