#pragma once

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

namespace shardmaze {

/// To two decimals, for printing.
inline double rounded(double value) {
    return std::round(value * 100) / 100;
}

inline double mean(const std::vector<double>& values) {
    return values.empty()
               ? 0
               : std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

/// The nearest rank.
inline double percentile(std::vector<double> values, double percent) {
    std::ranges::sort(values);
    return values.empty() ? 0 : values[std::lround(percent / 100 * static_cast<double>(values.size() - 1))];
}

} // namespace shardmaze
