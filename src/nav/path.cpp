#include "shardmaze/nav/path.hpp"

namespace shardmaze {

std::optional<Vec3> follow(Path& path, const WalkGraph& graph, Vec3 feet) {
    constexpr float arrival = 0.45f;
    constexpr float look_ahead = 3;
    while (!path.empty()) {
        const Vec3 waypoint = graph.position_of(path.back());
        const float distance = glm::length(horizontal(waypoint - feet));
        // Passing over it in the air counts.
        const bool reached = distance < arrival && waypoint.y - feet.y < 0.6f;
        if (!reached &&
            (distance > look_ahead || path.size() < 2 || !graph.can_walk_straight(feet, path.end()[-2]))) {
            return waypoint;
        }
        path.pop_back();
    }
    return std::nullopt;
}

} // namespace shardmaze
