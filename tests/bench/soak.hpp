#pragma once

#include "shardmaze/app/options.hpp"

#include <nlohmann/json.hpp>

namespace shardmaze {

/// Plays through the real client for that many minutes of game time, starting again after each death, and
/// follows its memory.
nlohmann::ordered_json measure_soak(PlayOptions options, int minutes);

} // namespace shardmaze
