#pragma once

#include "shardmaze/core/geometry.hpp"
#include "shardmaze/sim/ids.hpp"

#include <vector>

namespace shardmaze {

struct PastBody {
    EntityId id{};
    Vec3 feet{};
    float height = 0;

    void serialize(auto& archive) { archive(id, feet, height); }
};

/// Where the living players, and the enemies near them, were at the end of one tick.
using Past = std::vector<PastBody>;

struct Game;

/// In a match, keeps the last few ticks, so that a shot can meet what its shooter saw.
void remember_bodies(Game& game);

} // namespace shardmaze
