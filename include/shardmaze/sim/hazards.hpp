#pragma once

#include "shardmaze/sim/game.hpp"

namespace shardmaze {

/// Keeps players moving. The tops of walls burn after a second, and the eclipse drops flares, with a warning,
/// on whoever stays in one spot.
void update_hazards(Game& game, WorldTime dt);

} // namespace shardmaze
