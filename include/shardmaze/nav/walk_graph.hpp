#pragma once

#include "shardmaze/nav/search.hpp"
#include "shardmaze/world/world.hpp"

#include <bit>
#include <map>

namespace shardmaze {

/// The cells in which a body 2 m tall can stand, and the moves between them: level steps in eight directions,
/// and in four directions climbs of up to 1 m, jumps from pads and drops of any depth. A diagonal needs both
/// side cells.
///
/// A column is a bit mask of its half blocks and edges are worked out on demand, so a changed block costs one
/// column's update.
class WalkGraph {
public:
    WalkGraph() = default;
    explicit WalkGraph(const World& world);
    /// Call after a block in `column` has changed.
    void update(const World& world, Point column);

    Point columns() const { return columns_.size(); }
    /// Whether a body can stand on the world's own floor there.
    bool is_open_ground(Point column) const { return can_stand({column, 0}); }
    Node ground_node(Point column) const { return node_of({column, 0}); }
    /// A hash of where the ground is open.
    std::uint64_t ground_stamp() const { return ground_stamp_; }

    /// The place to stand in `column` at or below `height`.
    std::optional<Node> node_below(Point column, float height) const;
    /// What a body stands on or will land on. It may overhang a ledge by up to `radius`.
    std::optional<Node> node_under(Vec3 feet, float radius) const;
    /// The nearest place to stand that is not on top of the world.
    std::optional<Node> nearest_node(Vec3 point) const;
    /// The foot of the stack of breakable blocks under `node`; the node itself if there is none.
    Node base_of(Node node) const;
    /// True if the straight line from `feet` to `to` has nothing higher or deeper on it than a half step.
    bool can_walk_straight(Vec3 feet, Node to) const;
    /// False for a number that names no cell inside the shell.
    bool holds(Node node) const {
        const Cell cell = cell_of(node);
        return cell == glm::clamp(cell, Cell{1, 0, 1},
                                  Cell{columns_.size().x - 2, world_height_, columns_.size().y - 2});
    }
    /// The middle of the node's floor.
    Vec3 position_of(Node node) const;

    std::size_t node_count() const { return std::size_t{1} << (x_bits_ + z_bits_ + y_bits_); }
    Cost estimate(Node from, Node to) const {
        return octile_cost(column_of(cell_of(from)), column_of(cell_of(to)));
    }

    void for_each_edge(Node node, auto&& visit) const {
        const Stance from = stance_of(node);
        if (!can_stand(from)) {
            return;
        }
        for (const Point way : compass) {
            if (const int level = landing_level(from, from.column + way); level >= 0) {
                visit(node_of({from.column + way, level}), step_cost(from.level, level));
            }
        }
        for_each_diagonal(from, visit);
    }

    /// Drops go one way, so the edges into a node differ from those out of it.
    void for_each_edge_into(Node node, auto&& visit) const {
        const Stance to = stance_of(node);
        if (!can_stand(to)) {
            return;
        }
        for (const Point way : compass) {
            for (Mask levels = columns_[to.column + way].standing; levels != 0; levels &= levels - 1) {
                const Stance from{to.column + way, std::countr_zero(levels)};
                if (landing_level(from, to.column) == to.level) {
                    visit(node_of(from), step_cost(from.level, to.level));
                }
            }
        }
        for_each_diagonal(to, visit);
    }

    /// Level steps into and out of cells that could be stood in once their blocks were broken. They go both
    /// ways.
    void for_each_breach(Node node, auto&& visit) const {
        const Stance from = stance_of(node);
        for (const Point way : compass) {
            const Stance to{from.column + way, from.level & ~1};
            const bool is_walk = can_stand(from) && can_stand(to);
            if (!is_walk && (columns_[to.column].clearable >> to.level & 1U) != 0) {
                visit(node_of(to), breach_cost);
            }
        }
    }

    friend bool operator==(const WalkGraph&, const WalkGraph&) = default;

private:
    /// Paid going in and coming out, so a wall is worth a detour of twice this.
    static constexpr Cost breach_cost = 5 * straight_cost;

    /// Bit n stands for the half metre above level n.
    using Mask = std::uint64_t;
    struct Column {
        Mask solid;
        Mask standing;
        /// Where a body could stand if the breakable blocks in its way were gone.
        Mask clearable;
        Mask breakable;
        /// The tops of jump pads.
        Mask pads;

        friend auto operator<=>(const Column&, const Column&) = default;
    };

    /// A world has millions of columns and few kinds of them, so each kind is stored once.
    class Columns {
    public:
        Columns() = default;
        explicit Columns(Point size) : kind_of_(size) {}

        Point size() const { return kind_of_.size(); }
        const Column& operator[](Point column) const { return kinds_[kind_of_[column]]; }
        /// Outside the world there is nowhere to stand.
        const Column& or_blank(Point column) const { return kinds_[kind_of_.value_or(column, 0)]; }
        void set(Point column, const Column& masks);

        bool operator==(const Columns& other) const;

    private:
        Grid<std::uint32_t> kind_of_;
        std::vector<Column> kinds_{Column{}};
        std::map<Column, std::uint32_t> numbers_{{Column{}, 0}};
    };
    struct Stance {
        Point column;
        /// In half metres.
        int level;
    };
    static constexpr int body_levels = 4;
    static constexpr int climb_levels = 2;
    static constexpr int pad_levels = 7;

    /// Levels from `low` up to but not including `high`.
    static Mask levels_between(int low, int high) { return (Mask{1} << high) - (Mask{1} << low); }
    static int highest(Mask levels) { return 63 - std::countl_zero(levels); }
    static Cost step_cost(int from_level, int to_level) {
        return straight_cost + std::max(to_level - from_level, 0) * (straight_cost / 2);
    }

    // A cell holds at most one place to stand. Height is the top field, to keep each floor together in
    // memory.
    Node node_of(Stance stance) const {
        return static_cast<Node>(((stance.level / 2) << z_bits_ | stance.column.y) << x_bits_ |
                                 stance.column.x);
    }
    Cell cell_of(Node node) const {
        const auto bits = static_cast<int>(node);
        return {bits & ((1 << x_bits_) - 1), bits >> (x_bits_ + z_bits_),
                (bits >> x_bits_) & ((1 << z_bits_) - 1)};
    }
    Stance stance_of(Node node) const {
        const Cell cell = cell_of(node);
        const Stance low{column_of(cell), 2 * cell.y};
        const Stance high{low.column, low.level + 1};
        return can_stand(high) ? high : low;
    }
    bool can_stand(Stance stance) const {
        return (columns_[stance.column].standing >> stance.level & 1U) != 0;
    }

    /// The level at which a step into the next column ends, or -1 if the way is blocked.
    int landing_level(Stance from, Point column) const {
        const Column& target = columns_[column];
        const bool on_pad = (columns_[from.column].pads >> from.level & 1U) != 0;
        const int reach = from.level + (on_pad ? pad_levels : climb_levels);
        const int level = highest(target.standing & levels_between(0, reach + 1));
        if (level < 0 || level == from.level) {
            return level;
        }
        const int head = std::max(level, from.level) + body_levels;
        const Mask in_the_way = (target.solid & levels_between(level, head)) |
                                (columns_[from.column].solid & levels_between(from.level, head));
        return in_the_way == 0 ? level : -1;
    }

    void for_each_diagonal(Stance from, auto&& visit) const {
        for (const Point way : {Point{1, 1}, Point{1, -1}, Point{-1, 1}, Point{-1, -1}}) {
            const Stance to{from.column + way, from.level};
            if (can_stand(to) && can_stand({{to.column.x, from.column.y}, from.level}) &&
                can_stand({{from.column.x, to.column.y}, from.level})) {
                visit(node_of(to), diagonal_cost);
            }
        }
    }

    /// Nobody stands in the outermost columns, so a node's neighbours are always in the grid.
    Columns columns_;
    std::uint64_t ground_stamp_ = 0;
    int world_height_ = 0;
    int x_bits_ = 0;
    int y_bits_ = 0;
    int z_bits_ = 0;
};

} // namespace shardmaze
