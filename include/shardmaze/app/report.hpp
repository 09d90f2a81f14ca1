#pragma once

#include "shardmaze/sim/game.hpp"

#include <string>

namespace shardmaze {

/// A game's standing, as one line of JSON.
std::string report_of(const Game& game, PlayerId seat);

} // namespace shardmaze
