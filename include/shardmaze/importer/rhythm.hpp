#pragma once

#include <optional>
#include <vector>

namespace shardmaze::importer {

/// The pixels along one axis at which many rows change between wall and floor, in rising order.
struct WallEdges {
    std::vector<int> floor_starts;
    std::vector<int> wall_starts;
};

/// Floor starts at `floor_phase` and wall at `wall_phase`, give or take a whole number of periods.
struct Rhythm {
    float period = 1;
    float floor_phase = 0;
    float wall_phase = 0;
};

/// The longest period that every edge keeps to. Neither list may be empty.
std::optional<Rhythm> find_rhythm(const WallEdges& edges);

} // namespace shardmaze::importer
