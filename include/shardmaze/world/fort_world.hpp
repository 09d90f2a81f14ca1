#pragma once

#include "shardmaze/world/world.hpp"

#include <optional>

namespace shardmaze {

/// 50 m each way inside the shell.
inline constexpr Cell fort_world_size{52, 16, 52};
/// The height of the ground that the forts stand on. All of it can be dug.
inline constexpr int fort_ground_height = 4;

/// Two forts that face each other across a ravine, with a bridge over it and a tunnel from each fort's cellar
/// into it.
World build_forts();

/// In and round the south fort, the north one, or both.
std::vector<Vec3> fort_spawns(std::optional<bool> is_south);

} // namespace shardmaze
