#include "shardmaze/importer/rhythm.hpp"

#include "shardmaze/maze/plan.hpp"

#include <algorithm>
#include <limits>

namespace shardmaze::importer {
namespace {

/// Whole pixels keep to almost any period shorter than this.
constexpr float shortest_period = 1.45f;

/// How far apart the earliest and the latest edge may be: rounding and blur, and an unsteady hand.
float slack_for(float period) {
    return std::min(2 + 0.1f * period, 0.48f * period);
}

/// Each edge as its number of periods from the first (x) and its pixel (y).
using Beats = std::vector<glm::dvec2>;

/// Empty if an edge falls between two beats.
Beats count_beats(const std::vector<int>& edges, float period) {
    Beats beats;
    for (const int edge : edges) {
        const auto distance = static_cast<float>(edge - edges.front());
        const float beat = std::round(distance / period);
        if (std::abs(distance - beat * period) > slack_for(period)) {
            return {};
        }
        beats.emplace_back(beat, edge);
    }
    return beats;
}

/// The variance of the beats (x) and their covariance with the pixels (y), both times their number.
glm::dvec2 moments_of(const Beats& beats) {
    glm::dvec2 mean{};
    for (const glm::dvec2 beat : beats) {
        mean += beat / static_cast<double>(beats.size());
    }
    glm::dvec2 moments{};
    for (const glm::dvec2 beat : beats) {
        moments += (beat.x - mean.x) * (beat - mean);
    }
    return moments;
}

std::optional<float> phase_of(const Beats& beats, float period) {
    float earliest = std::numeric_limits<float>::max();
    float latest = std::numeric_limits<float>::lowest();
    for (const glm::dvec2 beat : beats) {
        const auto phase = static_cast<float>(beat.y - beat.x * period);
        earliest = std::min(earliest, phase);
        latest = std::max(latest, phase);
    }
    return latest - earliest <= slack_for(period) ? std::optional((earliest + latest) / 2) : std::nullopt;
}

std::optional<Rhythm> rhythm_near(const WallEdges& edges, float guess) {
    const Beats floors = count_beats(edges.floor_starts, guess);
    const Beats walls = count_beats(edges.wall_starts, guess);
    if (floors.empty() || walls.empty()) {
        return std::nullopt;
    }
    // Least squares, because the two edges that gave the guess are each up to a pixel out.
    const glm::dvec2 moments = moments_of(floors) + moments_of(walls);
    const auto period = static_cast<float>(moments.y / moments.x);
    const std::optional<float> floor_phase = phase_of(floors, period);
    const std::optional<float> wall_phase = phase_of(walls, period);
    if (!floor_phase || !wall_phase) {
        return std::nullopt;
    }
    return Rhythm{period, *floor_phase, *wall_phase};
}

} // namespace

std::optional<Rhythm> find_rhythm(const WallEdges& edges) {
    const auto span = static_cast<float>(std::max(edges.floor_starts.back() - edges.floor_starts.front(),
                                                  edges.wall_starts.back() - edges.wall_starts.front()));
    for (int beats = 1; beats <= max_tiles_a_side && span / static_cast<float>(beats) >= shortest_period;
         ++beats) {
        if (const std::optional<Rhythm> rhythm = rhythm_near(edges, span / static_cast<float>(beats))) {
            return rhythm;
        }
    }
    return std::nullopt;
}

} // namespace shardmaze::importer
