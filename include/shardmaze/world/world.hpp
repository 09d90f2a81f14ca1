#pragma once

#include "shardmaze/core/grid.hpp"

#include <bit>
#include <cstdint>
#include <string>
#include <vector>

namespace shardmaze {

enum class BlockKind : std::uint8_t {
    air,
    stone,
    /// Stone that fills the lower half of its cell.
    half,
    /// Built by a player.
    brick,
    // The rest are unbreakable.
    /// The floor, the outer wall and an arena's decks.
    shell,
    /// The lower half of a shell block.
    step,
    /// A step that throws whoever stands on it up to the next floor.
    pad,
    count,
};

struct Block {
    static constexpr int hit_points = 200;

    BlockKind kind = BlockKind::air;
    std::uint8_t damage = 0;

    bool is_air() const { return kind == BlockKind::air; }
    bool is_half() const {
        return kind == BlockKind::half || kind == BlockKind::step || kind == BlockKind::pad;
    }
    bool is_full() const { return !is_air() && !is_half(); }
    bool is_breakable() const { return !is_air() && kind < BlockKind::shell; }
    float height() const { return is_half() ? 0.5f : 1.0f; }
    Box box_in(Cell cell) const { return {Vec3(cell), Vec3(cell) + Vec3(1, height(), 1)}; }

    friend bool operator==(Block, Block) = default;
};

/// Changes whenever a chunk's blocks, or those that touch it, do. It is a hash of those blocks and not a
/// counter, so a cache keyed on it is right after a restart or a load too.
using ChunkStamp = std::uint64_t;

/// A box of 1 m blocks on an endless floor, under an open sky.
class World {
public:
    static constexpr int max_side = 4096;
    static constexpr int chunk_side = 4;
    /// A column's half blocks and the headroom above them fit in 64 bits.
    static constexpr int max_height = 26;

    World() = default;
    /// All air.
    explicit World(Cell size);

    Cell size() const { return size_; }
    Point columns() const { return column_of(size_); }
    bool contains(Cell cell) const {
        return cell.x >= 0 && cell.y >= 0 && cell.z >= 0 && cell.x < size_.x && cell.y < size_.y &&
               cell.z < size_.z;
    }
    /// False for the outermost columns and all beyond. Bodies stay inside at any height.
    bool is_inside_shell(Point column) const {
        return column.x > 0 && column.y > 0 && column.x < size_.x - 1 && column.y < size_.z - 1;
    }

    Block operator[](Cell cell) const {
        if (contains(cell)) {
            return blocks_[index_of(cell)];
        }
        return {cell.y < 0 ? BlockKind::shell : BlockKind::air};
    }
    /// A quick test of a small box. It may say no for one that reaches the shell, the floor or the sky.
    bool is_all_air(Cell first, Cell last) const {
        if (!is_inside_shell(column_of(first)) || !is_inside_shell(column_of(last)) || first.y < 0 ||
            last.y >= size_.y) {
            return false;
        }
        const std::uint32_t levels = (2U << last.y) - (1U << first.y);
        std::uint32_t filled = 0;
        for_each_point(column_of(first), column_of(last), [&](Point column) { filled |= filled_[column]; });
        return (filled & levels) == 0;
    }
    /// Up to this height a column is whole blocks, with no gap. It is 0 outside the world.
    int solid_height(Point column) const {
        const int stacked = std::countr_one(filled_.value_or(column, 0));
        int height = 0;
        while (height < stacked && !blocks_[index_of({column.x, height, column.y})].is_half()) {
            ++height;
        }
        return height;
    }
    bool is_empty(Point column) const { return filled_.value_or(column, 0) == 0; }
    void set(Cell cell, Block block);

    const Grid<ChunkStamp>& chunk_stamps() const { return stamps_; }
    /// The same for all the blocks together.
    ChunkStamp stamp() const { return stamp_; }

    /// `head`, then two bytes for each block, which leaves their long runs to a compressor.
    std::string packed(std::string_view head = {}) const;
    /// Throws std::invalid_argument if they are not the blocks of a world of that size.
    World(Cell size, std::string_view packed);

    template <class Archive>
    void save(Archive& archive) const {
        if constexpr (requires { Archive::takes_digests; }) {
            archive(size_, stamp_);
        } else {
            archive(size_, packed());
        }
    }
    void load(auto& archive) {
        Cell size{};
        std::string blocks;
        archive(size, blocks);
        *this = World(size, blocks);
    }

private:
    std::size_t index_of(Cell cell) const {
        return (static_cast<std::size_t>(cell.z) * size_.x + cell.x) * size_.y + cell.y;
    }

    Cell size_{};
    std::vector<Block> blocks_;
    /// For each column, a bit for each cell that is not air.
    Grid<std::uint32_t> filled_;
    Grid<ChunkStamp> stamps_;
    ChunkStamp stamp_ = 0;
};

} // namespace shardmaze
