#include "shardmaze/render/chunk_mesh.hpp"

#include "shardmaze/render/palette.hpp"

namespace shardmaze {
namespace {

/// `across` and `upwards` span the face, anticlockwise from outside.
struct Side {
    Cell normal;
    Cell across;
    Cell upwards;
};

constexpr std::array<Side, 6> block_sides{{
    {{1, 0, 0}, {0, 0, -1}, {0, 1, 0}},
    {{-1, 0, 0}, {0, 0, 1}, {0, 1, 0}},
    {{0, 0, 1}, {1, 0, 0}, {0, 1, 0}},
    {{0, 0, -1}, {-1, 0, 0}, {0, 1, 0}},
    {{0, 1, 0}, {1, 0, 0}, {0, 0, -1}},
    {{0, -1, 0}, {1, 0, 0}, {0, 0, 1}},
}};

bool is_exposed(const World& world, Cell cell, const Side& side) {
    const Block block = world[cell];
    const Block front = world[cell + side.normal];
    if (side.normal.y > 0) {
        return block.is_half() || front.is_air();
    }
    const bool meets_its_like = side.normal.y == 0 && front.is_half() && block.is_half();
    return !front.is_full() && !meets_its_like;
}

/// Which edges of a face are drawn with a line: bottom, top, left and right.
glm::bvec4 borders_of(const World& world, Cell cell, const Side& side) {
    const Block block = world[cell];
    const auto drops_away = [&](Cell way) {
        const Block next = world[cell + way];
        return next.is_air() || (side.normal.y > 0 && next.is_half() && block.is_full());
    };
    if (side.normal.y != 0) {
        return {drops_away(-side.upwards), drops_away(side.upwards), drops_away(-side.across),
                drops_away(side.across)};
    }
    const bool has_top = block.is_half() || drops_away(side.upwards);
    const bool has_foot =
        world[cell + side.normal - side.upwards].is_full() && world[cell + side.normal].is_air();
    return {has_foot && !has_top, has_top, drops_away(-side.across), drops_away(side.across)};
}

Face face_of(const World& world, Cell cell, const Side& side, Mode mode) {
    const Block block = world[cell];
    const Box box = block.box_in(cell);
    const Vec3 size = box.max - box.min;
    const glm::bvec4 borders = borders_of(world, cell, side);
    const Cell front = side.normal.y > 0 && block.is_half() ? cell : cell + side.normal;
    const int halves_high = side.normal.y == 0 && block.is_half() ? 1 : 2;

    Face face;
    const std::array<Point, 4> corners{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}};
    std::ranges::transform(corners, face.corners.begin(), [&](Point corner) {
        const Cell across = side.across * corner.x;
        const Cell upwards = side.upwards * corner.y;
        int shade = 0;
        for (const Cell way : {across, upwards, across + upwards}) {
            shade += world[front + way].is_full() ? 1 : 0;
        }
        const glm::ivec4 halves{(1 + corner.y) / 2 * halves_high, (1 - corner.y) / 2 * halves_high,
                                1 + corner.x, 1 - corner.x};
        return TerrainVertex{
            .position = box.min + size * (Vec3(side.normal + across + upwards) + 1.0f) / 2.0f,
            .normal = {side.normal, shade},
            .borders = glm::mix(glm::ivec4{TerrainVertex::no_border}, halves, borders),
            .style = {zone_of(mode, world, cell), static_cast<int>(block.kind), block.damage, 0}};
    });
    return face;
}

} // namespace

std::vector<Face> mesh_chunk(const World& world, Point chunk, Mode mode) {
    const Point first = chunk * World::chunk_side;
    const Point last = glm::min(first + World::chunk_side, world.columns()) - 1;
    std::vector<Face> faces;
    for_each_cell({first.x, -1, first.y}, {last.x, world.size().y - 1, last.y}, [&](Cell cell) {
        if (world[cell].is_air()) {
            return;
        }
        for (const Side& side : block_sides) {
            const bool faces_the_void =
                side.normal.y == 0 && !world.is_inside_shell(column_of(cell + side.normal));
            if (!faces_the_void && is_exposed(world, cell, side)) {
                faces.push_back(face_of(world, cell, side, mode));
            }
        }
    });
    return faces;
}

const std::vector<Face>& ChunkCache::faces_of(const World& world, Point chunk, Mode mode) {
    // Zones follow from the world's size, which stamps do not cover.
    if (world.size() != world_size_) {
        world_size_ = world.size();
        entries_ = Grid<Entry>(glm::min(world.chunk_stamps().size(), kept_side));
    }
    Entry& entry = entries_[chunk % kept_side];
    if (entry.chunk != chunk || entry.stamp != world.chunk_stamps()[chunk]) {
        entry = {chunk, world.chunk_stamps()[chunk], mesh_chunk(world, chunk, mode)};
        entry.faces.shrink_to_fit();
    }
    return entry.faces;
}

} // namespace shardmaze
