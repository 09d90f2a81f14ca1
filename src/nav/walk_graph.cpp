#include "shardmaze/nav/walk_graph.hpp"

#include "shardmaze/core/hash.hpp"
#include "shardmaze/world/raycast.hpp"

namespace shardmaze {
namespace {

int bits_for(int largest) {
    return 32 - std::countl_zero(static_cast<std::uint32_t>(largest));
}

} // namespace

WalkGraph::WalkGraph(const World& world)
    : columns_(world.columns()), world_height_(world.size().y), x_bits_(bits_for(world.size().x - 1)),
      y_bits_(bits_for(world.size().y)), z_bits_(bits_for(world.size().z - 1)) {
    for_each_point(world.columns(), [&](Point column) { update(world, column); });
}

void WalkGraph::update(const World& world, Point column) {
    Column masks{};
    for (int y = 0; y < world_height_; ++y) {
        const Block block = world[{column.x, y, column.y}];
        const Mask levels = block.is_air() ? 0 : levels_between(2 * y, 2 * y + (block.is_full() ? 2 : 1));
        masks.solid |= levels;
        masks.breakable |= block.is_breakable() ? levels : 0;
        masks.pads |= block.kind == BlockKind::pad ? levels << 1U : 0;
    }
    masks.standing = masks.clearable = world.is_inside_shell(column) ? masks.solid << 1U | 1U : 0;
    for (int level = 0; level < body_levels; ++level) {
        masks.standing &= ~(masks.solid >> level);
        masks.clearable &= ~((masks.solid & ~masks.breakable) >> level);
    }
    const bool was_open = is_open_ground(column);
    columns_.set(column, masks);
    ground_stamp_ ^=
        is_open_ground(column) == was_open ? 0 : hash_values(column.x, column.y, x_bits_, z_bits_);
}

void WalkGraph::Columns::set(Point column, const Column& masks) {
    const auto [entry, is_new] = numbers_.try_emplace(masks, static_cast<std::uint32_t>(kinds_.size()));
    if (is_new) {
        kinds_.push_back(masks);
    }
    kind_of_[column] = entry->second;
}

bool WalkGraph::Columns::operator==(const Columns& other) const {
    return std::ranges::equal(kind_of_, other.kind_of_, [&](std::uint32_t mine, std::uint32_t theirs) {
        return kinds_[mine] == other.kinds_[theirs];
    });
}

std::optional<Node> WalkGraph::node_below(Point column, float height) const {
    const int ceiling = std::clamp(floor_to_int(2 * height + 0.1f), 0, 2 * world_height_);
    const int level = highest(columns_.or_blank(column).standing & levels_between(0, ceiling + 1));
    if (level < 0 || (columns_[column].solid & levels_between(level, ceiling + 1)) != 0) {
        return std::nullopt;
    }
    return node_of({column, level});
}

std::optional<Node> WalkGraph::node_under(Vec3 feet, float radius) const {
    std::optional<Node> best = node_below(column_at(feet), feet.y);
    if (best && position_of(*best).y >= feet.y) {
        return best;
    }
    for_each_point(column_at(feet - radius), column_at(feet + radius), [&](Point column) {
        const auto node = node_below(column, feet.y);
        if (node && (!best || position_of(*node).y > position_of(*best).y)) {
            best = node;
        }
    });
    return best;
}

std::optional<Node> WalkGraph::nearest_node(Vec3 point) const {
    const Point centre = column_at(point);
    std::optional<Node> best;
    float best_distance = std::numeric_limits<float>::max();
    const auto consider = [&](Point column) {
        Mask levels = columns_[column].standing & levels_between(0, 2 * world_height_);
        for (; levels != 0; levels &= levels - 1) {
            const Node node = node_of({column, std::countr_zero(levels)});
            if (const float distance = glm::distance(point, position_of(node)); distance < best_distance) {
                best = node;
                best_distance = distance;
            }
        }
    };
    // Doubling the square keeps the whole search linear in the last square's area.
    const int widest = 2 * std::max(columns_.size().x, columns_.size().y);
    for (int reach = 1; reach <= widest; reach *= 2) {
        for_each_point(glm::max(centre - reach, 0), glm::min(centre + reach, columns_.size() - 1), consider);
        if (best_distance <= static_cast<float>(reach)) {
            break;
        }
    }
    return best;
}

Node WalkGraph::base_of(Node node) const {
    const Stance top = stance_of(node);
    const Column& column = columns_[top.column];
    const int ground = highest(column.solid & ~column.breakable & levels_between(0, top.level)) + 1;
    return node_of({top.column, ground});
}

bool WalkGraph::can_walk_straight(Vec3 feet, Node to) const {
    int level = std::clamp(floor_to_int(2 * feet.y + 0.5f), 0, 2 * world_height_);
    for (CellWalk walk(feet, horizontal(position_of(to) - feet)); walk.entry() <= 1; walk.advance()) {
        const Mask standing = columns_.or_blank(column_of(walk.cell())).standing;
        level = highest(standing & levels_between(std::max(level - 1, 0), level + 2));
        if (level < 0) {
            return false;
        }
    }
    return level == stance_of(to).level;
}

Vec3 WalkGraph::position_of(Node node) const {
    const Stance stance = stance_of(node);
    return Vec3(stance.column.x, 0, stance.column.y) + Vec3(0.5f, static_cast<float>(stance.level) / 2, 0.5f);
}

} // namespace shardmaze
