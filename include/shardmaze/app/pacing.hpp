#pragma once

#include "shardmaze/core/time.hpp"
#include "shardmaze/render/quality.hpp"
#include "shardmaze/ui/hud.hpp"

#include <vector>

namespace shardmaze {

/// Turns the time between frames into whole ticks.
class TickClock {
public:
    /// After a stall the game carries on from where it was, and does not race to catch up.
    static constexpr std::chrono::milliseconds longest_frame{125};

    /// The number of ticks that are due.
    int advance(std::chrono::nanoseconds elapsed, float speed = 1);
    /// How far into the next tick the clock is, from 0 to 1.
    float share() const { return std::chrono::duration<float>(unspent_) / Ticks{1}; }

private:
    std::common_type_t<std::chrono::nanoseconds, Ticks> unspent_{};
};

/// Holds frames to a rate.
class FrameLimiter {
public:
    using Clock = std::chrono::steady_clock;

    /// Sleeps until the next frame is due.
    void wait(Seconds interval);
    /// The time since the last call.
    std::chrono::nanoseconds lap();

private:
    Clock::time_point last_lap_ = Clock::now();
    Clock::time_point next_frame_ = last_lap_;
};

/// Sums up how long something takes, half a second at a time.
class TimingMeter {
public:
    /// `elapsed` is the real time that this one stands for.
    void add(Seconds length, Seconds elapsed);
    /// Zero before the first half second.
    Timing timing() const { return timing_; }
    int per_second() const {
        return timing_.mean > Seconds{} ? static_cast<int>(std::lround(Seconds{1} / timing_.mean)) : 0;
    }

private:
    Seconds elapsed_{};
    Seconds total_{};
    Seconds longest_{};
    int count_ = 0;
    Timing timing_;
};

/// Picks the quality when the player has not: it starts from a guess, and steps down for as long as the first
/// frames at a level come too slowly.
class QualityGovernor {
public:
    /// `renderer` is the driver's GL_RENDERER string.
    explicit QualityGovernor(std::string_view renderer);

    void add_frame(Seconds length);
    Quality quality() const { return quality_; }

private:
    Quality quality_;
    bool settled_ = false;
    Seconds watched_{};
    std::vector<Seconds> frames_;
};

} // namespace shardmaze
