#include "shardmaze/sim/maps.hpp"

#include "shardmaze/sim/enemies.hpp"
#include "shardmaze/world/maze_world.hpp"

namespace shardmaze {
namespace {

void mend(Game& game, const Level& level) {
    const World& world = game.world;
    for_each_point(world.chunk_stamps().size(), [&](Point chunk) {
        if (world.chunk_stamps()[chunk] == game.unbroken_stamps[chunk]) {
            return;
        }
        const Cell first = Cell{chunk.x, 0, chunk.y} * World::chunk_side;
        const Cell end =
            glm::min(first + Cell{World::chunk_side, wall_height, World::chunk_side}, world.size());
        for_each_cell(first, end - 1, [&](Cell cell) {
            const Block built = block_for(level.maze, tile_at(centre_of(cell), level.spacing));
            if (world[cell] != built) {
                set_block(game, cell, built);
            }
        });
    });
}

void start_on_map(Game& game, Vec3 start, Angle facing) {
    game.nav.invalidate_fields();
    game.random = Random(game.setup.seed, game.round, Stream::play);
    game.enemies.clear();
    game.shots.clear();
    game.blasts.clear();
    game.pickups.clear();
    game.bricks.clear();
    game.beacons.clear();
    game.history.clear();
    game.director = {};
    game.round_time = {};
    for (Player& player : game.players) {
        player.body = {.feet = start};
        player.view = {facing};
        player.grid_walk.reset();
        player.way_out.reset();
        player.time_at_haunt = {};
    }
    update_beacons(game);
    game.enter(Phase::fighting);
    game.events.emplace_back(News::round_started);
}

} // namespace

void set_block(Game& game, Cell cell, Block block) {
    const bool changes_shape = game.world[cell].kind != block.kind;
    game.world.set(cell, block);
    game.world_changes.cells.push_back(cell);
    if (changes_shape) {
        game.nav.graph.update(game.world, column_of(cell));
        game.nav.invalidate_fields();
    }
}

void change_world(Game& game, World world, Vec3 start, Angle facing) {
    game.world = std::move(world);
    game.world_changes = {.is_new = true};
    game.unbroken_stamps = game.world.chunk_stamps();
    game.nav.graph = WalkGraph(game.world);
    start_on_map(game, start, facing);
}

void change_world(Game& game, const Level& level, Angle facing) {
    const Vec3 start = tile_centre(level.start, level.spacing);
    if (game.setup.maze && game.unbroken_stamps.size() != Point{}) {
        mend(game, level);
        start_on_map(game, start, facing);
    } else {
        change_world(game, build_world(level.maze, level.spacing), start, facing);
    }
}

} // namespace shardmaze
