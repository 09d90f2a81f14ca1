#include "shardmaze/app/pacing.hpp"

#include <algorithm>
#include <cmath>
#include <thread>
#include <utility>

namespace shardmaze {
namespace {

constexpr Seconds timing_window{0.5f};
constexpr Seconds trial_time{1.5f};
constexpr Seconds slowest_good_frame{1.0f / 45};

bool is_software(std::string_view renderer) {
    constexpr std::array names{"llvmpipe", "softpipe", "SwiftShader", "Basic Render", "Software"};
    return std::ranges::any_of(
        names, [&](const char* name) { return renderer.find(name) != std::string_view::npos; });
}

} // namespace

void FrameLimiter::wait(Seconds interval) {
    std::this_thread::sleep_until(next_frame_);
    // Counting from when the frame was due, not from when the sleep ended, keeps the rate exact.
    next_frame_ = std::max(next_frame_ + std::chrono::duration_cast<Clock::duration>(interval), Clock::now());
}

std::chrono::nanoseconds FrameLimiter::lap() {
    const Clock::time_point now = Clock::now();
    return now - std::exchange(last_lap_, now);
}

int TickClock::advance(std::chrono::nanoseconds elapsed, float speed) {
    unspent_ += std::chrono::round<std::chrono::nanoseconds>(
        std::min<std::chrono::nanoseconds>(elapsed, longest_frame) * double{speed});
    const auto due = std::chrono::floor<Ticks>(unspent_);
    unspent_ -= due;
    return due.count();
}

void TimingMeter::add(Seconds length, Seconds elapsed) {
    total_ += length;
    longest_ = std::max(longest_, length);
    ++count_;
    elapsed_ += elapsed;
    if (elapsed_ >= timing_window) {
        const Timing timing{total_ / count_, longest_};
        *this = {};
        timing_ = timing;
    }
}

QualityGovernor::QualityGovernor(std::string_view renderer)
    : quality_(is_software(renderer) ? Quality::medium : Quality::high) {}

void QualityGovernor::add_frame(Seconds length) {
    if (settled_) {
        return;
    }
    frames_.push_back(length);
    watched_ += std::min<Seconds>(length, TickClock::longest_frame);
    if (watched_ < trial_time) {
        return;
    }
    // The median, because the first frames at a level include compiling its shaders.
    const auto middle = frames_.begin() + std::ssize(frames_) / 2;
    std::ranges::nth_element(frames_, middle);
    settled_ = *middle <= slowest_good_frame || quality_ == Quality::low;
    if (!settled_) {
        quality_ = quality_ == Quality::high ? Quality::medium : Quality::low;
    }
    frames_.clear();
    watched_ = {};
}

} // namespace shardmaze
