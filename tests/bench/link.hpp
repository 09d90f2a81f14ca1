#pragma once

#include <nlohmann/json.hpp>

namespace shardmaze {

/// Ten autopilots on a bad link, in Forts or among that many enemies in Arena.
nlohmann::ordered_json measure_link(int enemies);

} // namespace shardmaze
