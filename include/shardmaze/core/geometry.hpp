#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <array>

namespace shardmaze {

// Lengths are metres. x runs east, y up and z south.
using Vec2 = glm::vec2;
using Vec3 = glm::vec3;
/// A place on a plan: x east, y south.
using Point = glm::ivec2;
/// The 1 m cube whose lowest corner has these coordinates.
using Cell = glm::ivec3;

inline constexpr Vec3 up{0, 1, 0};
/// North, east, south, west.
inline constexpr std::array<Point, 4> compass{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

struct Box {
    Vec3 min{};
    Vec3 max{};

    Vec3 nearest_to(Vec3 point) const { return glm::clamp(point, min, max); }
};

/// std::floor is a library call on baseline x86-64, and this runs in the innermost loops.
constexpr int floor_to_int(float value) {
    const int truncated = static_cast<int>(value);
    return static_cast<float>(truncated) > value ? truncated - 1 : truncated;
}

inline Cell cell_at(Vec3 point) {
    return {floor_to_int(point.x), floor_to_int(point.y), floor_to_int(point.z)};
}

inline Point column_of(Cell cell) {
    return {cell.x, cell.z};
}

inline Point column_at(Vec3 point) {
    return {floor_to_int(point.x), floor_to_int(point.z)};
}

inline Vec3 centre_of(Cell cell) {
    return Vec3(cell) + 0.5f;
}

inline Vec3 horizontal(Vec3 vector) {
    return {vector.x, 0, vector.z};
}

/// The one of `compass` that is nearest to a direction.
inline Point compass_way(Vec3 direction) {
    if (std::abs(direction.x) > std::abs(direction.z)) {
        return compass[direction.x > 0 ? 1 : 3];
    }
    return compass[direction.z > 0 ? 2 : 0];
}

inline float length_squared(Vec3 vector) {
    return glm::dot(vector, vector);
}

/// The unit vector along `vector`, or zero if it is too short to have a direction.
inline Vec3 direction_of(Vec3 vector) {
    const float length = glm::length(vector);
    return length > 1e-6f ? vector / length : Vec3{};
}

inline Vec3 move_towards(Vec3 from, Vec3 to, float max_distance) {
    const float distance = glm::distance(from, to);
    return distance <= max_distance ? to : from + (to - from) * (max_distance / distance);
}

inline float saturate(float value) {
    return glm::clamp(value, 0.0f, 1.0f);
}

} // namespace shardmaze
