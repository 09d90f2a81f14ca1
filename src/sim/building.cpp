#include "shardmaze/sim/building.hpp"

#include "shardmaze/sim/enemies.hpp"
#include "shardmaze/sim/maps.hpp"
#include "shardmaze/sim/modes.hpp"
#include "shardmaze/world/maze_world.hpp"
#include "shardmaze/world/raycast.hpp"

#include <algorithm>

namespace shardmaze {
namespace {

constexpr float build_reach = 3;
/// One more than enemies climb.
constexpr int barrier_height = 2;
constexpr WorldTime brick_lifetime = 20.0_s;
constexpr WorldTime crumble_interval = 1.0_s;
constexpr int crumble_steps = 5;
constexpr float mine_trigger_distance = 2;

bool is_vacant(const World& world, Cell cell) {
    return world.contains(cell) && world.is_inside_shell(column_of(cell)) && world[cell].is_air();
}

bool holds_a_body(const Game& game, Cell cell) {
    const auto is_in_cell = [&](const auto& someone) {
        const BodyShape shape = someone.shape();
        const Vec3 offset = centre_of(cell) - (someone.body.feet + up * (shape.height / 2));
        const Vec3 reach = Vec3{shape.radius + 0.01f, shape.height / 2, shape.radius + 0.01f} + 0.5f;
        return glm::all(glm::lessThan(glm::abs(offset), reach));
    };
    return std::ranges::any_of(
               game.players,
               [&](const Player& player) { return player.is_present() && is_in_cell(player); }) ||
           std::ranges::any_of(game.enemies, is_in_cell);
}

/// The open cell against the surface that the player looks at, or else the one on the ground ahead.
Cell aimed_cell(const World& world, const Player& player) {
    const Vec3 reach = player.view.forward() * build_reach;
    if (const auto contact = raycast(world, player.eye(), player.eye() + reach)) {
        return contact->cell + Cell(contact->normal);
    }
    Cell cell = cell_at(player.eye() + reach * 0.85f);
    while (world[cell - Cell{0, 1, 0}].is_air() && cell.y > floor_to_int(player.body.feet.y)) {
        --cell.y;
    }
    return cell;
}

/// Squarely across the way that the player faces, up to 3 m ahead.
std::vector<Cell> barrier_for(const World& world, const Player& player) {
    const Point way = compass_way(player.view.level_forward());
    const Cell ahead{way.x, 0, way.y};
    const Cell across = glm::abs(Cell{way.y, 0, way.x});
    Cell middle = cell_at(player.body.feet);
    // From the top of a jump, it still goes on the ground.
    middle.y -= middle.y % barrier_height;
    for (int step = 0; step < static_cast<int>(build_reach) && is_vacant(world, middle + ahead); ++step) {
        middle += ahead;
    }
    const auto end_towards = [&](Cell side) {
        Cell end = middle;
        for (int reach = 1; reach < corridor_width && is_vacant(world, end + side); ++reach) {
            end += side;
        }
        return end;
    };
    std::vector<Cell> cells;
    for_each_cell(end_towards(-across), end_towards(across) + Cell{0, barrier_height - 1, 0},
                  [&](Cell cell) { cells.push_back(cell); });
    return cells;
}

bool is_tripped(Game& game, const Brick& brick) {
    const Vec3 centre = centre_of(brick.cell);
    bool is_near = false;
    for_each_enemy_near(
        game, {centre - mine_trigger_distance, centre + mine_trigger_distance}, [&](const Enemy& enemy) {
            is_near = is_near || glm::distance(enemy.centre(), centre) < mine_trigger_distance;
        });
    return is_near && game[brick.builder].has(Upgrade::minefield);
}

} // namespace

void damage_block(Game& game, Cell cell, int damage, Vec3 direction,
                  const std::optional<Attacker>& attacker) {
    const Block block = game.world[cell];
    if (!block.is_breakable() || damage <= 0) {
        return;
    }
    if (block.damage + damage < Block::hit_points) {
        set_block(game, cell, {block.kind, static_cast<std::uint8_t>(block.damage + damage)});
        return;
    }
    set_block(game, cell, {});
    game.events.emplace_back(BlockBroken{cell, block, direction});
    if (attacker) {
        ++game[attacker->player].tally.blocks_broken;
    }
}

void breach(Game& game, Vec3 centre, float radius, const std::optional<Attacker>& attacker) {
    constexpr float crack_margin = 0.9f;
    const float reach = radius + crack_margin;
    for_each_cell(cell_at(centre - reach), cell_at(centre + reach), [&](Cell cell) {
        const Vec3 offset = centre_of(cell) - centre;
        const float beyond = glm::length(offset) - radius;
        // The rim only ever cracks, so a hole's size does not depend on what hit the wall before.
        const int rim_damage = beyond < crack_margin ? Block::hit_points / 2 - game.world[cell].damage : 0;
        damage_block(game, cell, beyond <= 0 ? Block::hit_points : rim_damage, direction_of(offset),
                     attacker);
    });
}

std::vector<Cell> brick_site(const Game& game, const Player& player) {
    std::vector<Cell> cells = mode_rules[game.setup.mode].builds_barriers
                                  ? barrier_for(game.world, player)
                                  : std::vector{aimed_cell(game.world, player)};
    std::erase_if(cells, [&](Cell cell) { return !is_vacant(game.world, cell) || holds_a_body(game, cell); });
    return cells;
}

void operate_bricks(Game& game, Player& player, const Command& command) {
    player.plans_build = command.plan_build;
    if (!command.build) {
        return;
    }
    const std::vector<Cell> site = player.bricks > 0 ? brick_site(game, player) : std::vector<Cell>{};
    if (site.empty()) {
        game.events.emplace_back(PlayerActed{player.id, Deed::failed_to_build, player.eye()});
        return;
    }
    --player.bricks;
    ++player.tally.walls_built;
    for (const Cell cell : site) {
        set_block(game, cell, {BlockKind::brick});
        if (!mode_rules[game.setup.mode].is_versus) {
            game.bricks.push_back({cell, player.id, brick_lifetime});
        }
        game.events.emplace_back(BlockPlaced{cell});
    }
    game.events.emplace_back(PlayerActed{player.id, Deed::built, centre_of(site.front())});
}

void update_bricks(Game& game, WorldTime dt) {
    for (Brick& brick : game.bricks) {
        const auto steps_left = brick.time_left / crumble_interval;
        brick.time_left -= dt;
        if (steps_left <= crumble_steps && brick.time_left / crumble_interval < steps_left) {
            damage_block(game, brick.cell, Block::hit_points / crumble_steps, -up, std::nullopt);
        }
        if (game.world[brick.cell].kind == BlockKind::brick && is_tripped(game, brick)) {
            damage_block(game, brick.cell, Block::hit_points, up, std::nullopt);
            add_blast(game, BlastKind::mine, centre_of(brick.cell), Attacker{brick.builder});
        }
    }
    std::erase_if(game.bricks,
                  [&](const Brick& brick) { return game.world[brick.cell].kind != BlockKind::brick; });
}

} // namespace shardmaze
