#pragma once

#include <chrono>
#include <cstdint>

namespace shardmaze {

inline constexpr int ticks_per_second = 60;

/// Real time, counted in simulation steps.
using Ticks = std::chrono::duration<std::int32_t, std::ratio<1, ticks_per_second>>;
/// The world's clock: four units a tick, and one in Focus.
using WorldTime = std::chrono::duration<std::int32_t, std::ratio<1, 4LL * ticks_per_second>>;
/// Continuous time, for presentation.
using Seconds = std::chrono::duration<float>;

constexpr float in_seconds(Seconds time) {
    return time.count();
}

/// `0.4_s` is the nearest whole number of world time units.
consteval WorldTime operator""_s(long double seconds) {
    return std::chrono::round<WorldTime>(std::chrono::duration<long double>(seconds));
}

/// Runs a timer down, stopping at zero. True on the step that it runs out.
constexpr bool count_down(WorldTime& timer, WorldTime elapsed) {
    const bool was_running = timer > 0.0_s;
    timer = timer > elapsed ? timer - elapsed : 0.0_s;
    return was_running && timer == 0.0_s;
}

} // namespace shardmaze
