#pragma once

#include <algorithm>
#include <chrono>
#include <cmath>
#include <numeric>
#include <utility>
#include <vector>

namespace shardmaze {

class Stopwatch {
public:
    /// Since the last lap, or the start.
    double lap_ms() {
        const auto now = std::chrono::steady_clock::now();
        return std::chrono::duration<double, std::milli>(now - std::exchange(last_, now)).count();
    }

private:
    std::chrono::steady_clock::time_point last_ = std::chrono::steady_clock::now();
};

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
