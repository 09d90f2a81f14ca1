#pragma once

#include "shardmaze/sim/game.hpp"

namespace shardmaze {

struct Sighting {
    const Enemy* enemy = nullptr;
    float distance = 0;
};

/// The few nearest enemies with a clear line to the player that are in view or close enough to hear, nearest
/// first.
std::vector<Sighting> sense_enemies(const World& world, std::span<const Enemy> enemies, const Player& player);

int count_within(const std::vector<Sighting>& sightings, float distance);

} // namespace shardmaze
