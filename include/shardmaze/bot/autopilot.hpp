#pragma once

#include "shardmaze/bot/gunner.hpp"
#include "shardmaze/bot/raider.hpp"
#include "shardmaze/bot/runner.hpp"
#include "shardmaze/bot/scout.hpp"

namespace shardmaze {

/// Plays as a person does: from what a player sees, hears and has on the map, through commands alone.
/// It is as deterministic as the game.
class Autopilot {
public:
    Autopilot(const Seed& seed, PlayerId player, Skill skill, Tactic tactic = Tactic::roam);

    /// Call once before each step.
    Command command(const Game& game) { return command(game, game[player_]); }
    /// For a player who is predicted ahead of the game.
    Command command(const Game& game, const Player& player);

private:
    Vec3 choose_heading(const Game& game, const Player& player, const std::vector<Sighting>& sightings,
                        const Scout::Course& course);
    void use_gear(const Game& game, const Player& player, const std::vector<Sighting>& sightings,
                  Command& command);

    PlayerId player_;
    SkillSpec skill_;
    Tactic tactic_;
    Random random_;
    Gunner gunner_;
    Scout scout_;
    Runner runner_{skill_};
    Raider raider_{Random(scramble(Random(random_).bits()))};
    std::optional<Vec3> dodge_;
    Ticks next_build_{};
};

} // namespace shardmaze
