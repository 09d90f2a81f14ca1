#pragma once

#include "shardmaze/nav/walk_graph.hpp"

namespace shardmaze {

/// Drops the nodes that a walker at `feet` has reached or can cut across, and gives the point to head for.
/// Nothing once the path is finished.
std::optional<Vec3> follow(Path& path, const WalkGraph& graph, Vec3 feet);

} // namespace shardmaze
