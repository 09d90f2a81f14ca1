#include "shardmaze/world/fort_world.hpp"

namespace shardmaze {
namespace {

constexpr Cell world_size = fort_world_size;
constexpr int ground = fort_ground_height;
constexpr int deck = ground + 4;

/// Builds the south half, and the same turned about the middle for the north.
struct Mason {
    World& world;

    void fill(Cell first, Cell last, BlockKind kind) const {
        for_each_cell(first, last, [&](Cell cell) {
            world.set(cell, {kind});
            world.set({world_size.x - 1 - cell.x, cell.y, world_size.z - 1 - cell.z}, {kind});
        });
    }
    void build(Cell first, Cell last) const { fill(first, last, BlockKind::stone); }
    void dig(Cell first, Cell last) const { fill(first, last, BlockKind::air); }

    /// Half a metre up for each metre along `way`, two wide, with headroom cut above.
    void stairs(Cell foot, Point way, int rise) const {
        const Cell across = glm::abs(Cell{way.y, 0, way.x});
        for (int step = 0; step < 2 * rise; ++step) {
            const Cell tread = foot + Cell{way.x * step, step / 2, way.y * step};
            build({tread.x, foot.y, tread.z}, tread + across);
            dig(tread + Cell{0, 1, 0}, tread + across + Cell{0, 3, 0});
            fill(tread, tread + across, step % 2 == 0 ? BlockKind::half : BlockKind::stone);
        }
    }
};

void build_terrain(const Mason& mason) {
    const Cell last = world_size - 1;
    mason.fill({0, 0, 26}, {last.x, ground + 1, last.z}, BlockKind::shell);
    mason.dig({1, 0, 26}, {last.x - 1, ground + 1, last.z - 1});
    mason.build({1, 0, 30}, {last.x - 1, ground - 1, last.z - 1});
    // The bridge, with its parapets and a pier.
    mason.build({23, ground - 1, 26}, {28, ground - 1, 29});
    for (const int x : {23, 28}) {
        mason.fill({x, ground, 26}, {x, ground, 29}, BlockKind::half);
        mason.build({x, 0, 26}, {x, ground - 2, 26});
    }
    for (const int x : {4, 46}) {
        mason.stairs({x, 0, 30}, {0, 1}, ground);
    }
    for (const Point cover : {Point{11, 32}, Point{19, 34}, Point{31, 33}, Point{38, 35}}) {
        mason.build({cover.x, ground, cover.y}, {cover.x + 2, ground + 1, cover.y});
    }
}

void build_fort(const Mason& mason) {
    constexpr Cell first{14, ground, 38};
    constexpr Cell last{37, deck, 48};
    mason.build(first, last);
    mason.dig(first + Cell{1, 0, 1}, last - Cell{1, 0, 1});
    // A gallery along the front and sides leaves the yard open to the sky.
    mason.build({15, deck - 1, 39}, {36, deck - 1, 41});
    mason.build({15, deck - 1, 42}, {18, deck - 1, 47});
    mason.build({33, deck - 1, 42}, {36, deck - 1, 47});
    mason.stairs({26, ground, 46}, {-1, 0}, deck - ground);
    for (int x = first.x + 5; x < last.x - 4; x += 4) {
        mason.build({x, deck + 1, first.z}, {x + 1, deck + 1, first.z});
    }
    for (const int x : {first.x - 1, last.x - 2}) {
        mason.build({x, ground, first.z - 1}, {x + 3, deck + 2, first.z + 1});
        mason.fill({x, deck + 3, first.z - 1}, {x + 3, deck + 3, first.z - 1}, BlockKind::half);
    }
    mason.dig({24, ground, first.z}, {27, ground + 2, first.z});
    for (const int x : {19, 31}) {
        mason.dig({x, ground + 1, first.z}, {x + 1, ground + 1, first.z});
    }
    for (const int x : {first.x, last.x}) {
        mason.dig({x, ground, 44}, {x, ground + 2, 45});
    }
    // The tunnel, and its stairs up into the yard.
    mason.dig({24, 0, 30}, {26, 2, 44});
    mason.stairs({27, 0, 43}, {1, 0}, ground);
}

} // namespace

World build_forts() {
    World world(world_size);
    build_terrain({world});
    build_fort({world});
    return world;
}

std::vector<Vec3> fort_spawns(std::optional<bool> is_south) {
    std::vector<Vec3> spots;
    for (const Vec3 spot : {Vec3{21.5f, ground, 43.5f}, Vec3{29.5f, ground, 40.5f},
                            Vec3{16.5f, ground, 45.5f}, Vec3{21.5f, deck, 40.5f}, Vec3{30.5f, deck, 40.5f},
                            Vec3{8.5f, ground, 46.5f}, Vec3{43.5f, ground, 46.5f}}) {
        if (is_south.value_or(true)) {
            spots.push_back(spot);
        }
        if (!is_south.value_or(false)) {
            spots.emplace_back(world_size.x - spot.x, spot.y, world_size.z - spot.z);
        }
    }
    return spots;
}

} // namespace shardmaze
