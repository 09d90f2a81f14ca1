#pragma once

#include <cstdint>

namespace shardmaze {

/// A place in Game::players.
enum class PlayerId : std::uint8_t {};

/// Names an enemy, shot or pickup for its whole life. Ids only rise, so lists of these stay sorted by id.
enum class EntityId : std::uint32_t {};

} // namespace shardmaze
