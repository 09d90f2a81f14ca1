#pragma once

#include "shardmaze/nav/pathfinder.hpp"
#include "shardmaze/sim/game.hpp"

namespace shardmaze {

/// The autopilot's reading of the map: picks somewhere to go, and finds the way.
class Scout {
public:
    struct Course {
        /// The next point to run to.
        Vec3 waypoint{};
        /// The way round is so long that the wall towards this point is worth a Breacher charge.
        std::optional<Vec3> breach;
        Vec3 goal{};
        /// There is no way on foot, or it is far longer than the straight line.
        bool is_far_round = false;
        bool is_after_opponent = false;
    };

    explicit Scout(Random random) : random_(random) {}

    Course steer(const Game& game, const Player& player);

private:
    Vec3 choose_goal(const Game& game, const Player& player);
    std::optional<Path> path_to(const Game& game, const Player& player, Vec3 goal, int budget);

    Random random_;
    Pathfinder pathfinder_;
    Path path_;
    Vec3 goal_{};
    /// Where it strolls while there is nothing better to do.
    std::optional<Vec3> stroll_;
    Ticks next_plan_{};
    bool has_way_ = true;
    bool is_after_opponent_ = false;
};

} // namespace shardmaze
