#pragma once

#include <cstdint>

namespace shardmaze {

/// A place in Game::players.
enum class PlayerId : std::uint8_t {};

/// Names an enemy, shot or pickup for its whole life. Ids only rise, so lists of these stay sorted by id.
enum class EntityId : std::uint32_t {};

/// Players take the ids from here up, where they must stand among other bodies.
inline constexpr std::uint32_t first_player_entity = 0x7fff'ff00;

constexpr EntityId entity_of(PlayerId player) {
    return EntityId{first_player_entity + static_cast<std::uint32_t>(player)};
}

enum class Team : std::uint8_t { south, north, count };

} // namespace shardmaze
