#include "shardmaze/world/raycast.hpp"

namespace shardmaze {

std::optional<Contact> raycast(const World& world, Vec3 from, Vec3 to) {
    const Vec3 move = to - from;
    for (CellWalk walk(from, move); walk.entry() <= 1; walk.advance()) {
        const Block block = world[walk.cell()];
        if (block.is_air()) {
            continue;
        }
        const float top = block.box_in(walk.cell()).max.y;
        if (block.is_full() || from.y + move.y * walk.entry() <= top) {
            return Contact{walk.entry(), walk.entry_normal(), walk.cell()};
        }
        // The ray came in above a half block, and may yet come down on it.
        if (move.y < 0) {
            const float landing = (top - from.y) / move.y;
            if (landing <= std::min(walk.exit(), 1.0f)) {
                return Contact{landing, up, walk.cell()};
            }
        }
    }
    return std::nullopt;
}

} // namespace shardmaze
