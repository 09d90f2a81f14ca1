#include "shardmaze/bot/runner.hpp"

#include "shardmaze/bot/gunner.hpp"
#include "shardmaze/maze/flood.hpp"
#include "shardmaze/sim/movement.hpp"
#include "shardmaze/world/maze_world.hpp"

namespace shardmaze {
namespace {

constexpr int look_steps = 60;
/// The lead in tiles that the player wants on every ghost.
constexpr float lead_tiles = 1;
/// A tile that has no safe tile this far beyond it is a trap.
constexpr int escape_steps = 2;
/// What it costs to turn round, in tiles. Without it the autopilot dithers.
constexpr float turning_cost = 1.5f;
/// A player cuts corners, which ghosts do not, and so covers this share of the way.
constexpr float cornering = 0.9f;

/// In how many steps a ghost could be on each tile near the player.
class Threat {
public:
    Threat(const Game& game, Point centre)
        : corner_(centre - look_steps), steps_(Point{2 * look_steps + 1}, unreached),
          pace_(cornering * ghost_speed(game) / run_speed) {
        const Chase& chase = game.chase;
        for (const Ghost& ghost : chase.ghosts) {
            const bool is_about_to_turn = (ghost.mood == GhostMood::frightened && chase.fright < 1.2_s) ||
                                          (ghost.mood == GhostMood::waiting && ghost.wait < 1.0_s);
            if (!ghost.is_deadly() && !is_about_to_turn) {
                continue;
            }
            mark(ghost.from, 0);
            const auto is_onwards = [&](Point tile, int steps) { return steps > 1 || tile != ghost.from; };
            for (const Reach& reach : flood(chase.level.maze, ghost.to, look_steps / 2, is_onwards)) {
                mark(reach.tile, reach.steps);
            }
        }
    }

    float lead_at(Point tile, int player_steps) const {
        return static_cast<float>(steps_.value_or(tile - corner_, unreached)) -
               pace_ * static_cast<float>(player_steps);
    }

private:
    static constexpr int unreached = 1000;

    void mark(Point tile, int steps) {
        if (steps_.contains(tile - corner_)) {
            steps_[tile - corner_] = std::min(steps_[tile - corner_], steps);
        }
    }

    Point corner_;
    Grid<int> steps_;
    /// A ghost's tiles for each of the player's.
    float pace_;
};

float worth_of(const Chase& chase, Point tile, bool is_pressed) {
    const bool has_prey = chase.fright > 2.5_s && std::ranges::any_of(chase.ghosts, [&](const Ghost& ghost) {
                              return ghost.mood == GhostMood::frightened && ghost.to == tile;
                          });
    if (has_prey) {
        return 108;
    }
    if (chase.treats[tile] == Treat::capsule) {
        return is_pressed ? 112 : 0;
    }
    return chase.treats[tile] == Treat::coin ? 100 : 0;
}

} // namespace

void Runner::plan(const Game& game, const Player& player) {
    const Chase& chase = game.chase;
    const Point here = tile_at(player.body.feet, chase.level.spacing);
    const Threat threat(game, here);
    const std::vector<Reach> safe = flood(chase.level.maze, here, look_steps, [&](Point tile, int steps) {
        return threat.lead_at(tile, steps) > std::min(lead_tiles, threat.lead_at(here, 0) - 0.5f);
    });
    // How far the safe tiles go on beyond each. A capsule is as good as a way out.
    std::vector<int> depth(safe.size());
    for (std::size_t index = safe.size() - 1; index > 0; --index) {
        const bool is_clear = chase.treats[safe[index].tile] == Treat::capsule ||
                              threat.lead_at(safe[index].tile, safe[index].steps) > 9;
        depth[index] = is_clear ? look_steps : depth[index];
        depth[safe[index].parent] = std::max(depth[safe[index].parent], depth[index] + 1);
    }

    const bool is_pressed = threat.lead_at(here, 0) < 8;
    std::vector<float> toll(safe.size());
    std::size_t best = 0;
    float best_merit = std::numeric_limits<float>::lowest();
    for (std::size_t index = 1; index < safe.size(); ++index) {
        const auto steps = static_cast<float>(safe[index].steps);
        const bool turns_round =
            glm::dot(Vec2(safe[index].tile - here), Vec2(compass_way(player.body.velocity))) < 0;
        toll[index] = steps == 1 && turns_round ? turning_cost : toll[safe[index].parent];
        const float worth = depth[index] >= escape_steps ? worth_of(chase, safe[index].tile, is_pressed) : 0;
        // With nothing safe to take, it runs as far as it can.
        if (const float merit = (worth > 0 ? worth - steps : steps) - toll[index]; merit > best_merit) {
            best = index;
            best_merit = merit;
        }
    }
    for (tiles_.clear(); best != 0; best = safe[best].parent) {
        tiles_.push_back(safe[best].tile);
    }
}

Command Runner::command(const Game& game, const Player& player) {
    const Spacing spacing = game.chase.level.spacing;
    const Vec3 feet = player.body.feet;
    if (tiles_.empty() || game.tick % (skill_.decision_interval / 2) == Ticks{} ||
        contains(game.events, News::round_started)) {
        plan(game, player);
    }
    if (tiles_.size() > 1 && tile_at(feet, spacing) == tiles_.back()) {
        tiles_.pop_back();
    }
    Command command{.view = player.view};
    if (!tiles_.empty()) {
        const Vec3 heading = direction_of(tile_centre(tiles_.back(), spacing) - feet);
        const Vec3 gaze =
            tile_centre(tiles_[tiles_.size() - std::min<std::size_t>(tiles_.size(), 2)], spacing) - feet;
        command.view = turned(skill_, player.view, View::along(gaze));
        command.set_stick(glm::dot(heading, command.view.level_forward()),
                          glm::dot(heading, command.view.right()));
    }
    return command;
}

} // namespace shardmaze
