#include "shardmaze/core/angle.hpp"

#include <algorithm>
#include <cmath>

namespace shardmaze {
namespace {

constexpr int quarter_turn = Angle::units_per_turn / 4;

/// Degrees, for a slope in [0, 1].
float shallow_arctangent(float slope) {
    // Halving the angle twice leaves t < 0.2, where four terms of the series are good to 1e-7.
    float t = slope;
    for (int halving = 0; halving < 2; ++halving) {
        t /= 1 + std::sqrt(1 + t * t);
    }
    const float t2 = t * t;
    return t * (1 - t2 * (1.0f / 3 - t2 * (1.0f / 5 - t2 / 7))) * (4 * 180 / pi);
}

} // namespace

float sine(Angle angle) {
    int units = angle.units;
    if (std::abs(units) > quarter_turn) {
        units = (units > 0 ? 2 : -2) * quarter_turn - units;
    }
    // Six terms of the Taylor series are good to 6e-8 within a quarter turn.
    const float x = Angle::from_units(units).radians();
    const float x2 = x * x;
    float sum = 1;
    for (const float ratio : {1.0f / 110, 1.0f / 72, 1.0f / 42, 1.0f / 20, 1.0f / 6}) {
        sum = 1 - x2 * ratio * sum;
    }
    return x * sum;
}

float cosine(Angle angle) {
    return sine(angle + Angle::from_units(quarter_turn));
}

Angle arctangent(float y, float x) {
    const float rise = std::abs(y);
    const float run = std::abs(x);
    if (rise == 0 && run == 0) {
        return {};
    }
    const float acute = rise <= run ? shallow_arctangent(rise / run) : 90 - shallow_arctangent(run / rise);
    const float degrees = x < 0 ? 180 - acute : acute;
    return Angle::from_degrees(y < 0 ? -degrees : degrees);
}

Angle turn_towards(Angle from, Angle to, Angle max_turn) {
    return from + std::clamp(to - from, Angle{} - max_turn, max_turn);
}

View View::along(Vec3 direction) {
    return {arctangent(direction.x, -direction.z),
            arctangent(direction.y, glm::length(horizontal(direction)))};
}

Vec3 View::forward() const {
    return level_forward() * cosine(pitch) + up * sine(pitch);
}

Vec3 View::level_forward() const {
    return {sine(yaw), 0, -cosine(yaw)};
}

Vec3 View::right() const {
    return {cosine(yaw), 0, sine(yaw)};
}

} // namespace shardmaze
