#pragma once

#include "shardmaze/bot/scout.hpp"
#include "shardmaze/bot/senses.hpp"
#include "shardmaze/sim/command.hpp"

namespace shardmaze {

/// What the autopilot adds in Forts: it flies over what is in its way, digs through what it cannot fly over,
/// and throws up cover.
class Raider {
public:
    explicit Raider(Random random) : random_(random) {}

    /// The block to shoot away, if an opponent is close behind it, or the way on foot is shut and so is the
    /// sky.
    static std::optional<Vec3> block_to_dig(const Game& game, const Player& player,
                                            const Scout::Course& course);
    static Weapon spade_for(const Player& player, Vec3 block);
    void use_gear(const Game& game, const Player& player, const std::vector<Sighting>& sightings,
                  const Scout::Course& course, Command& command);

private:
    Random random_;
    Ticks fly_until_{};
    Ticks next_build_{};
};

/// The player's living opponents, as the enemies that the autopilot knows how to fight.
std::vector<Enemy> opponents_as_enemies(const Game& game, const Player& player);

} // namespace shardmaze
