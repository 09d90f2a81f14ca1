#pragma once

#include "shardmaze/core/random.hpp"
#include "shardmaze/world/world.hpp"

namespace shardmaze {

inline void fill(World& world, Cell first, Cell last, BlockKind kind = BlockKind::stone) {
    for_each_cell(first, last, [&](Cell cell) { world.set(cell, {kind}); });
}

/// Any cell inside the shell.
inline Cell random_cell(const World& world, Random& random) {
    const Cell size = world.size();
    return Cell{random.between(1, size.x - 2), random.below(size.y), random.between(1, size.z - 2)};
}

/// Full and half blocks scattered at every height: ledges, lintels, slots and overhangs.
inline World rubble_world(Random& random, Cell size, float density) {
    World world(size);
    for_each_cell({1, 0, 1}, size - Cell{2, 1, 2}, [&](Cell cell) {
        if (random.chance(density)) {
            world.set(cell, {random.chance(0.35f) ? BlockKind::half : BlockKind::stone});
        }
    });
    return world;
}

} // namespace shardmaze
