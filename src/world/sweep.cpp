#include "shardmaze/world/sweep.hpp"

namespace shardmaze {
namespace {

/// Surfaces this close are in touch.
constexpr float touch_distance = 1e-4f;

/// Visits the obstacles near a capsule's path, as boxes relative to its centre: small numbers keep their
/// precision however far from the origin the capsule is.
void for_each_obstacle(const World& world, const Capsule& capsule, Vec3 move, Solidity solidity,
                       auto&& visit) {
    const Vec3 low = capsule.centre + glm::min(move, 0.0f) - capsule.radius;
    const Vec3 high = capsule.centre + glm::max(move, 0.0f) + capsule.radius + up * capsule.stretch;
    const Cell first = cell_at(low);
    const Cell last = cell_at(high);
    if (world.is_all_air(first, last)) {
        return;
    }
    for_each_cell(first, last, [&](Cell cell) {
        const Block block = obstacle_at(world, cell, solidity);
        if (!block.is_air()) {
            const Box box = block.box_in(cell);
            visit(cell, Box{box.min - capsule.centre - up * capsule.stretch, box.max - capsule.centre});
        }
    });
}

} // namespace

std::optional<Contact> sweep_sphere(Vec3 centre, float radius, Vec3 move, const Box& box) {
    // The gap to a box is a convex function of time, so Newton's method never steps past the first touch.
    // A face takes one step. The worst case, a graze along an edge, halves the error with each.
    constexpr int max_steps = 24;
    Contact contact;
    for (int step = 0; step < max_steps; ++step) {
        const Vec3 position = centre + move * contact.fraction;
        const Vec3 away = position - box.nearest_to(position);
        const float distance = glm::length(away);
        if (distance == 0) {
            return Contact{contact.fraction, -direction_of(move)};
        }
        contact.normal = away / distance;
        const float closing = -glm::dot(contact.normal, move);
        const float gap = distance - radius;
        if (closing <= 0 || gap > closing * (1 - contact.fraction)) {
            return std::nullopt;
        }
        contact.fraction += std::max(gap, 0.0f) / closing;
        if (gap <= touch_distance) {
            break;
        }
    }
    return contact;
}

Block obstacle_at(const World& world, Cell cell, Solidity solidity) {
    if (cell.y < 0 || !world.is_inside_shell(column_of(cell))) {
        return {BlockKind::shell};
    }
    return solidity == Solidity::all_blocks ? world[cell] : Block{};
}

std::optional<Contact> sweep(const World& world, const Capsule& capsule, Vec3 move, Solidity solidity) {
    std::optional<Contact> first;
    for_each_obstacle(world, capsule, move, solidity, [&](Cell cell, const Box& box) {
        const auto contact = sweep_sphere({}, capsule.radius, move, box);
        if (contact && (!first || contact->fraction < first->fraction)) {
            first = Contact{contact->fraction, contact->normal, cell};
        }
    });
    return first;
}

bool overlaps(const World& world, const Capsule& capsule, Solidity solidity) {
    constexpr float tolerance = 1e-3f;
    bool found = false;
    for_each_obstacle(world, capsule, {}, solidity, [&](Cell, const Box& box) {
        found = found || glm::length(box.nearest_to({})) < capsule.radius - tolerance;
    });
    return found;
}

} // namespace shardmaze
