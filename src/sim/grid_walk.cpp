#include "shardmaze/sim/movement.hpp"
#include "shardmaze/world/maze_world.hpp"

namespace shardmaze {

void walk_on_grid(Player& player, const Command& command, const Level& level, WorldTime dt, Events& events) {
    player.view = command.view;
    const Point here = tile_at(player.body.feet, level.spacing);
    const Vec3 before = player.body.feet;
    GridWalk& walk = player.grid_walk ? *player.grid_walk : player.grid_walk.emplace(GridWalk{here});
    const Point wanted = compass_way(player.view.level_forward()) * (command.forward < 0 ? -1 : 1);
    const bool is_pushing = std::abs(command.forward) > Command::full_stick / 2;
    if (is_pushing && wanted == -walk.way && before != tile_centre(walk.goal, level.spacing)) {
        walk = {walk.goal + wanted, wanted};
    }

    float metres = run_speed * in_seconds(dt);
    const float to_goal = glm::distance(before, tile_centre(walk.goal, level.spacing));
    if (to_goal <= metres && is_pushing) {
        player.body.feet = tile_centre(walk.goal, level.spacing);
        metres -= to_goal;
        // A turn that is asked for early is taken at the next opening.
        const bool is_under_way = player.body.velocity != Vec3{};
        for (const Point way : {wanted, is_under_way ? walk.way : wanted}) {
            if (is_floor(level.maze, walk.goal + way)) {
                walk = {walk.goal + way, way};
                break;
            }
        }
    }
    player.body.feet = move_towards(player.body.feet, tile_centre(walk.goal, level.spacing), metres);
    player.body.velocity = (player.body.feet - before) / in_seconds(dt);
    count_steps(player, before, events);
}

} // namespace shardmaze
