#pragma once

#include "shardmaze/core/geometry.hpp"

#include <cstdint>
#include <numbers>

namespace shardmaze {

inline constexpr float pi = std::numbers::pi_v<float>;

/// A 65,536th of a turn. Sums wrap, so a difference is always the short way round.
struct Angle {
    static constexpr int units_per_turn = 65536;

    std::int16_t units = 0;

    static constexpr Angle from_units(int units) { return {static_cast<std::int16_t>(units)}; }
    static constexpr Angle from_degrees(float degrees) {
        return from_units(floor_to_int(degrees * (units_per_turn / 360.0f) + 0.5f));
    }
    constexpr float degrees() const { return static_cast<float>(units) * (360.0f / units_per_turn); }
    constexpr float radians() const { return static_cast<float>(units) * (2 * pi / units_per_turn); }

    friend constexpr Angle operator+(Angle a, Angle b) { return from_units(a.units + b.units); }
    friend constexpr Angle operator-(Angle a, Angle b) { return from_units(a.units - b.units); }
    friend constexpr auto operator<=>(Angle, Angle) = default;

    void serialize(auto& archive) { archive(units); }
};

// The C library's versions differ between platforms in the last bit. These use only + - * / and sqrt.
float sine(Angle angle);
float cosine(Angle angle);
Angle arctangent(float y, float x);

Angle turn_towards(Angle from, Angle to, Angle max_turn);

/// Of a way on a plan.
inline Angle bearing_of(Point way) {
    return arctangent(static_cast<float>(way.x), static_cast<float>(-way.y));
}

/// Where someone looks. Yaw is a compass bearing; pitch is positive upwards.
struct View {
    static constexpr Angle max_pitch = Angle::from_degrees(89);

    Angle yaw;
    Angle pitch;

    static View along(Vec3 direction);
    Vec3 forward() const;
    Vec3 level_forward() const;
    Vec3 right() const;

    friend bool operator==(View, View) = default;
    void serialize(auto& archive) { archive(yaw, pitch); }
};

/// To the right and up, the short way round.
inline Vec2 degrees_between(View from, View to) {
    return {(to.yaw - from.yaw).degrees(), (to.pitch - from.pitch).degrees()};
}

} // namespace shardmaze
