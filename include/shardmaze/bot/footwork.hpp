#pragma once

#include "shardmaze/bot/senses.hpp"

namespace shardmaze {

/// The level direction, of eight, that best keeps a player from enemies, bolts, flares and walls while making
/// for `waypoint`. Nothing if there is nothing to dodge.
std::optional<Vec3> choose_dodge(const Game& game, const Player& player,
                                 const std::vector<Sighting>& sightings, Vec3 waypoint, Random& random);

} // namespace shardmaze
