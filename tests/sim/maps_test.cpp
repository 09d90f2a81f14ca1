#include "shardmaze/maze/generator.hpp"
#include "shardmaze/sim/building.hpp"
#include "shardmaze/sim/maps.hpp"
#include "shardmaze/sim/snapshot.hpp"
#include "shardmaze/world/maze_world.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

using namespace shardmaze;

TEST_CASE("An imported maze that is mended for the next round is the same as one that is built again") {
    const Maze maze = GENERATE(perfect_maze(Seed(1), {14, 9}), Maze({21, 12}, Tile::floor));
    const Level level = make_level({maze});
    REQUIRE(level.spacing == (maze.size().x == 21 ? Spacing::uniform : Spacing::lattice));
    Game game = new_game({.seed = Seed(1), .maze = {"test", level}});
    Random random(1);
    for (int round = 0; round < 3; ++round) {
        for (int change = 0; change < 200; ++change) {
            const Cell cell = random_cell(game.world, random);
            if (game.world[cell].is_air()) {
                set_block(game, cell, {BlockKind::brick});
            } else {
                damage_block(game, cell, random.below(2 * Block::hit_points), {}, {});
            }
        }
        Game loaded = load_snapshot(save_snapshot(game));
        game.world_changes = {};
        change_world(game, level, {});
        change_world(loaded, level, {});

        CHECK_FALSE(game.world_changes.is_new);
        CHECK(loaded.world_changes.is_new);
        CHECK(game.world.packed() == build_world(level.maze, level.spacing).packed());
        CHECK(game.nav.graph == loaded.nav.graph);
        CHECK(hash_of(game) == hash_of(loaded));
    }
}
