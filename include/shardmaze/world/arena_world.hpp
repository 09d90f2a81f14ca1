#pragma once

#include "shardmaze/core/seed.hpp"
#include "shardmaze/world/world.hpp"

#include <array>

namespace shardmaze {

inline constexpr int storey_height = 4;

/// Terraces of unbreakable decks on four floors, with stairs, jump pads, holes to drop through and breakable
/// cover. Every deck can be reached on foot.
World build_arena(const Seed& seed);

/// Open ground in each corner.
std::array<Vec3, 4> arena_corners(const World& arena);

} // namespace shardmaze
