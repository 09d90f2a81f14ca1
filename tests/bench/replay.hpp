#pragma once

#include <nlohmann/json.hpp>

#include <filesystem>

namespace shardmaze {

nlohmann::ordered_json measure_replay(const std::filesystem::path& file);

} // namespace shardmaze
