#pragma once

#include "shardmaze/core/angle.hpp"

#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>

#include <optional>

namespace shardmaze {

struct Camera {
    static constexpr float far_distance = 120;

    Vec3 position{};
    /// Columns: right, up and backwards.
    glm::mat3 orientation{1};
    /// The tangent of half the vertical field of view, which holds at any window shape.
    float half_height = 0.7f;
    float aspect = 16.0f / 9;

    Vec3 forward() const { return -orientation[2]; }
    glm::mat4 view_projection(float near_distance = 0.08f) const;
    /// From (0, 0) at the top left to (1, 1), or nothing for a point behind the camera.
    std::optional<Vec2> project(Vec3 point) const;
};

/// The space that a camera frames.
class Frustum {
public:
    explicit Frustum(const Camera& camera = {})
        : camera_(camera), slopes_(Vec2{camera.aspect, 1} * camera.half_height),
          secants_(glm::sqrt(1.0f + slopes_ * slopes_)) {}

    /// Whether any of a sphere may be in it.
    bool meets(Vec3 centre, float radius) const {
        const Vec3 local = (centre - camera_.position) * camera_.orientation;
        const Vec2 excess = glm::abs(Vec2(local)) + slopes_ * local.z - radius * secants_;
        return -local.z < Camera::far_distance && excess.x < 0 && excess.y < 0;
    }

private:
    Camera camera_;
    /// Of the angles from its axis to its side and to its top.
    Vec2 slopes_;
    Vec2 secants_;
};

glm::mat3 orientation_of(float yaw_radians, float pitch_radians, float roll_radians = 0);

} // namespace shardmaze
