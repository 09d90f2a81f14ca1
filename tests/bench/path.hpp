#pragma once

#include <nlohmann/json.hpp>

#include <filesystem>

namespace shardmaze {

/// `most` queries, spread evenly through the scenario.
nlohmann::ordered_json measure_paths(const std::filesystem::path& map, const std::filesystem::path& scenario,
                                     int most);

} // namespace shardmaze
