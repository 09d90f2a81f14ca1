#include "shardmaze/world/world.hpp"

#include "shardmaze/core/hash.hpp"

#include <stdexcept>

namespace shardmaze {
namespace {

std::size_t volume_of(Cell size) {
    if (std::min({size.x, size.y, size.z}) < 1 || std::max(size.x, size.z) > World::max_side ||
        size.y > World::max_height) {
        throw std::invalid_argument("the world's size is out of range");
    }
    return static_cast<std::size_t>(size.x) * size.y * size.z;
}

ChunkStamp stamp_of(Cell cell, Block block) {
    return block.is_air() ? 0 : hash_values(cell.x, cell.y, cell.z, block.kind, block.damage);
}

} // namespace

World::World(Cell size)
    : size_(size), blocks_(volume_of(size)), filled_(column_of(size)),
      stamps_((column_of(size) + chunk_side - 1) / chunk_side) {}

World::World(Cell size, std::string_view packed) {
    if (packed.size() != 2 * volume_of(size)) {
        throw std::invalid_argument("the world's blocks do not match its size");
    }
    *this = World(size);
    for_each_cell({}, size - 1, [&](Cell cell) {
        const Block block{static_cast<BlockKind>(packed[2 * index_of(cell)]),
                          static_cast<std::uint8_t>(packed[2 * index_of(cell) + 1])};
        if (block.kind >= BlockKind::count) {
            throw std::invalid_argument("the world holds an unknown block");
        }
        if (!block.is_air()) {
            set(cell, block);
        }
    });
}

std::string World::packed(std::string_view head) const {
    std::string bytes(head);
    bytes.resize(head.size() + 2 * blocks_.size());
    auto next = bytes.begin() + std::ssize(head);
    for (const Block block : blocks_) {
        *next++ = static_cast<char>(block.kind);
        *next++ = static_cast<char>(block.damage);
    }
    return bytes;
}

void World::set(Cell cell, Block block) {
    Block& stored = blocks_[index_of(cell)];
    const ChunkStamp change = stamp_of(cell, stored) ^ stamp_of(cell, block);
    stored = block;
    stamp_ ^= change;
    std::uint32_t& filled = filled_[column_of(cell)];
    filled = (filled & ~(1U << cell.y)) | (block.is_air() ? 0 : 1U << cell.y);

    const Point first = glm::max(column_of(cell) - 1, 0) / chunk_side;
    const Point last = glm::min(column_of(cell) + 1, columns() - 1) / chunk_side;
    for_each_point(first, last, [&](Point chunk) { stamps_[chunk] ^= change; });
}

} // namespace shardmaze
