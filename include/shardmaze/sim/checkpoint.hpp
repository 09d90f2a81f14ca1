#pragma once

#include "shardmaze/sim/game.hpp"

namespace shardmaze {

/// A run at the start of a round. It holds only what the player carries from one round to the next, so it
/// means the same under later rules.
struct Checkpoint {
    GameSetup setup;
    int round = 1;
    Ticks tick{};
    int health = Player::max_health;
    int armour = 0;
    int bricks = 0;
    Weapon weapon = Weapon::pulse;
    /// Not set for a weapon that the player lacks.
    EnumArray<Weapon, std::optional<int>> ammo;
    Upgrades upgrades;
    Tally tally;

    friend bool operator==(const Checkpoint&, const Checkpoint&) = default;
};

/// Nothing unless this is a solo game whose last step began a round.
std::optional<Checkpoint> checkpoint_of(const Game& game);

/// Throws std::invalid_argument for a mode that has no rounds.
Game resume_game(const Checkpoint& checkpoint);

} // namespace shardmaze
