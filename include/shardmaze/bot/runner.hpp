#pragma once

#include "shardmaze/bot/skill.hpp"
#include "shardmaze/sim/command.hpp"
#include "shardmaze/sim/game.hpp"

namespace shardmaze {

/// The autopilot in Chase. It reads the ghosts off the map, and keeps to tiles that it reaches well before
/// they do.
class Runner {
public:
    explicit Runner(const SkillSpec& skill) : skill_(skill) {}

    Command command(const Game& game, const Player& player);

private:
    void plan(const Game& game, const Player& player);

    SkillSpec skill_;
    /// With the next one last.
    std::vector<Point> tiles_;
};

} // namespace shardmaze
