#pragma once

#include <nlohmann/json.hpp>

namespace shardmaze {

/// Synthesises every effect, and a minute of the busiest music.
nlohmann::ordered_json measure_sounds();

} // namespace shardmaze
