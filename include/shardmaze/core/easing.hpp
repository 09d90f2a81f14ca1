#pragma once

#include <cmath>

namespace shardmaze {

// For presentation only: std::exp differs between platforms.

/// Moves `value` towards `target`, closing the gap at `rate` a second whatever the frame rate.
template <class T>
void ease(T& value, T target, float rate, float dt) {
    value = target + (value - target) * std::exp(-rate * dt);
}

/// A critically damped spring round zero: a kick throws it out, and it comes back without swinging.
class Spring {
public:
    explicit Spring(float rate) : rate_(rate) {}

    /// From rest, it goes out as far as `peak`.
    void kick(float peak) { speed_ += peak * rate_ * 2.718f; }
    void advance(float dt) {
        const float decay = std::exp(-rate_ * dt);
        const float drift = (speed_ + rate_ * value_) * dt;
        value_ = (value_ + drift) * decay;
        speed_ = (speed_ - rate_ * drift) * decay;
    }
    float value() const { return value_; }

private:
    float rate_;
    float value_ = 0;
    float speed_ = 0;
};

} // namespace shardmaze
